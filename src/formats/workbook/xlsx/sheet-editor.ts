import { LARGEST_SIZE } from "../../../core/rules.ts";
import { firstAtLeast } from "../../tables/number-list.ts";
import { type Area, areaAddress, cellAddress, parseArea } from "../../tables/table.ts";
import { cellArea, enclose } from "../areas.ts";
import { damaged } from "../limits.ts";
import { valueAt } from "../runs.ts";
import { child, isTrue, type XmlElement } from "../xml/element.ts";
import { PlainElementReader } from "../xml/plain-element.ts";
import { parseXml } from "../xml/scan.ts";
import type { PackedPart } from "../zip.ts";
import { copyOf, element, prefixOf } from "./markup.ts";
import { checkFits } from "./new-sheet.ts";
import { cellsOf, NEVER, withCells, withCellsAdded } from "./rows.ts";
import type { SheetIndex, SpannedElement } from "./sheet-index.ts";
import { StoredRows } from "./stored-rows.ts";
import { SPREADSHEET } from "./vocabulary.ts";

/** A change to make to each of some rows, which are in order. */
interface LaterChange {
  readonly rows: Int32Array;
  readonly change: (index: number) => void;
}

interface OpenRow {
  readonly row: number;
  /** Absent while the row is not parsed. `cells` are then only those that are being added at its end. */
  element?: XmlElement;
  readonly cells: Map<number, XmlElement>;
  changed: boolean;
}

export interface FormulaCell {
  readonly row: number;
  readonly column: number;
  readonly formula: XmlElement;
}

/** Enough for the rows of the tallest grid, so that each is parsed once however many grids stand side by side. */
const MOST_OPEN_ROWS = 2 * LARGEST_SIZE;

const copied = (found: SpannedElement | undefined): SpannedElement | undefined =>
  found && { ...found, element: copyOf(found.element) };

/** Changes cells in a sheet's XML. Only the rows that change are rewritten, and only a few are held parsed at a time. */
export class SheetEditor {
  readonly formulas: FormulaCell[] = [];
  readonly #index: SheetIndex;
  readonly #stored: StoredRows;
  readonly #filter: SpannedElement | undefined;
  readonly #changedRows = new Map<number, string>();
  readonly #later: LaterChange[] = [];
  /** The oldest comes first. */
  #open = new Map<number, OpenRow>();
  #changedArea: Area | undefined;

  constructor(text: Iterable<string>, index: SheetIndex) {
    this.#index = index;
    this.#stored = new StoredRows(text, index);
    this.#filter = copied(index.filter);
    for (const row of index.rowsWithFormulas) {
      for (const { column, element } of cellsOf(this.#parse(row))) {
        const formula = child(element, "f");
        if (formula) this.formulas.push({ row, column, formula });
      }
    }
  }

  /** The sheet's `autoFilter` element, which may be changed. */
  get filter(): XmlElement | undefined {
    return this.#filter?.element;
  }

  /** A cell that is not stored has the style of its row, or else of its column. */
  styleAt(row: number, column: number): number {
    const { element, cells } = this.#openRow(row, column);
    const styled = cells.get(column) ?? (isTrue(element?.attributes.customFormat) ? element : undefined);
    return styled ? Number(styled.attributes.s ?? 0) : (valueAt(this.#index.columnStyles, column) ?? 0);
  }

  /** A cell to change, made if need be. It may be changed until another row is asked for. */
  cell(row: number, column: number): XmlElement {
    checkFits(row, column);
    const open = this.#openRow(row, column);
    const cell = open.cells.get(column) ?? element("c", { r: "", s: this.styleAt(row, column) || undefined });
    open.cells.set(column, cell);
    open.changed = true;
    this.#changedArea = enclose(this.#changedArea, cellArea(row, column));
    return cell;
  }

  /**
   * Has `change` called with the index of each of `rows` only as that row is written, so that the rows of a long list
   * are never held. It may change that row alone, within `area`.
   */
  changeLater(rows: Int32Array, area: Area, change: LaterChange["change"]): void {
    this.#changedArea = enclose(this.#changedArea, area);
    for (const [index, row] of rows.entries()) if (!this.#stored.has(row)) change(index);
    this.#later.push({ rows, change });
  }

  /** The sheet with its changes, or undefined if it has none. This is the last thing to ask. */
  toPart(): PackedPart | undefined {
    if (!this.#changedArea) return undefined;
    this.#closeAll();
    const dimension = copied(this.#index.dimension);
    const area = parseArea(dimension?.element.attributes.ref ?? "");
    if (dimension && area) dimension.element.attributes.ref = areaAddress(enclose(area, this.#changedArea));
    return this.#stored.write({
      elements: [dimension, this.#filter].filter((found) => found !== undefined),
      added: [...this.#changedRows.keys()].filter((row) => !this.#stored.has(row)).sort((a, b) => a - b),
      changedXml: (row) => this.#finish(row),
    });
  }

  #finish(row: number): string | undefined {
    for (const { rows, change } of this.#later) {
      for (let index = firstAtLeast(rows, row, 0, rows.length); rows[index] === row; index++) change(index);
    }
    const open = this.#open.get(row);
    // To empty a long-lived map would leave garbage that only a full collection frees.
    if (open) this.#open = new Map();
    return open?.changed ? this.#xmlOf(open) : this.#changedRows.get(row);
  }

  #openRow(row: number, column: number): OpenRow {
    let open = this.#open.get(row);
    if (!open) {
      if (this.#open.size === MOST_OPEN_ROWS) this.#close(this.#open.values().next().value as OpenRow);
      open = { row, element: undefined, cells: new Map(), changed: false };
      this.#open.set(row, open);
    }
    if (!open.element && column < (this.#changedRows.has(row) ? NEVER : this.#stored.firstFree(row))) {
      open.element = this.#parse(row);
      for (const cell of cellsOf(open.element)) open.cells.set(cell.column, cell.element);
    }
    return open;
  }

  #parse(row: number): XmlElement {
    const xml = this.#changedRows.get(row) ?? this.#stored.xml(row);
    if (xml === undefined) return element("row");
    const scope = this.#index.sheetData?.element.scope;
    return (scope && new PlainElementReader().read(xml, scope)) ?? parseXml([xml], scope ?? SPREADSHEET);
  }

  #closeAll(): void {
    for (const open of this.#open.values()) this.#close(open);
  }

  #close(open: OpenRow): void {
    this.#open.delete(open.row);
    if (open.changed) this.#changedRows.set(open.row, this.#xmlOf(open));
  }

  #xmlOf({ row, element, cells }: OpenRow): string {
    const inOrder: XmlElement[] = [];
    for (const column of [...cells.keys()].sort((a, b) => a - b)) {
      const cell = cells.get(column) as XmlElement;
      cell.attributes.r ||= cellAddress(row, column);
      inOrder.push(cell);
    }
    if (!element) return withCellsAdded(this.#stored.xml(row) ?? damaged(), inOrder);
    return withCells(element, row, inOrder, prefixOf(this.#index.sheetData?.element ?? damaged()));
  }
}
