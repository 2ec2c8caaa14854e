import { fail } from "../../../core/error.ts";
import { joinBytes } from "../../stream/bytes.ts";
import { areaAddress, cellAddress } from "../../tables/table.ts";
import { TextBuffer } from "../bytes.ts";
import { MAX_COLUMNS, MAX_ROWS } from "../limits.ts";
import type { XmlElement } from "../xml/element.ts";
import { DECLARATION, element, setValue, toXml } from "./markup.ts";
import type { Package } from "./package.ts";
import type { Format } from "./style-sheet.ts";
import { type Validation, validationsOf } from "./validations.ts";
import { DRAWING_LINK } from "./vocabulary.ts";

export type Paper = "a4" | "a5" | "letter";

export interface NewCell {
  readonly value?: number | string;
  readonly format?: Format;
  /** A place in this workbook to go to on a click, such as `Sheet1!B2:J10`. */
  readonly link?: string;
  /** How many columns it takes, if more than one. */
  readonly span?: number;
}

export interface NewRow {
  /** From column A. */
  readonly cells: readonly (NewCell | undefined)[];
  /** In points. Without it the row fits its content. */
  readonly height?: number;
  readonly endsPage?: boolean;
}

export interface NewSheet {
  /** Rows may be made one at a time, so that a long list is never held as objects. */
  readonly rows: Iterable<NewRow>;
  /** In digits of the default font. */
  readonly widths: readonly number[];
  /** Grids hide the sheet's own lines, and a table prints sideways. Both shrink to one page across if they must. */
  readonly shape: "grids" | "table";
  readonly frozenRows?: number;
  readonly paper?: Paper;
  /** Only its unlocked cells can be changed. There is no password. */
  readonly isProtected?: boolean;
  readonly validations?: readonly Validation[];
  /** Shapes over its cells, which `addSheet` must be given too. */
  readonly drawing?: Uint8Array;
}

const PAPER_CODES = { letter: 1, a4: 9, a5: 11 };
const MAX_PAGE_BREAKS = 1023;
/** Only the first so many cells with a link get it. */
export const MAX_LINKS = 1000;

export function checkFits(row: number, column: number): void {
  if (row > MAX_ROWS || column > MAX_COLUMNS) fail("sheet-full", undefined, { rows: MAX_ROWS, columns: MAX_COLUMNS });
}

export function renderSheet(sheet: NewSheet, { styles, dialect }: Package): Uint8Array {
  const chunks: Uint8Array[] = [];
  const rows = new TextBuffer((bytes) => chunks.push(bytes));
  const links: XmlElement[] = [];
  const breaks: XmlElement[] = [];
  const merges: XmlElement[] = [];
  let [row, right] = [0, 1];
  for (const { cells, height, endsPage } of sheet.rows) {
    right = Math.max(right, cells.length);
    checkFits(++row, right);
    const content: XmlElement[] = [];
    for (const [index, { value, format, link, span } = {}] of cells.entries()) {
      if (value === undefined && !format) continue;
      const cell = element("c", { r: cellAddress(row, index + 1), s: format && styles.derive(0, format) });
      setValue(cell, value);
      content.push(cell);
      if (span)
        merges.push(
          element("mergeCell", { ref: areaAddress({ top: row, left: index + 1, bottom: row, right: index + span }) }),
        );
      if (link && links.length < MAX_LINKS)
        links.push(element("hyperlink", { ref: cell.attributes.r, location: link }));
    }
    if (endsPage && breaks.length < MAX_PAGE_BREAKS)
      breaks.push(element("brk", { id: row, max: MAX_COLUMNS - 1, man: 1 }));
    rows.add(toXml(element("row", { r: row, ht: height, customHeight: height && 1 }, content)));
  }
  const area = areaAddress({ top: 1, left: 1, bottom: Math.max(1, row), right });
  const head = `${DECLARATION}<worksheet xmlns="${dialect.main}">${join(viewSettings(sheet, area))}<sheetData>`;
  const merged = merges.length > 0 && element("mergeCells", { count: merges.length }, merges);
  const protection = sheet.isProtected === true && element("sheetProtection", { sheet: 1, objects: 1, scenarios: 1 });
  const drawing = sheet.drawing !== undefined && element("drawing", { "xmlns:r": dialect.links, "r:id": DRAWING_LINK });
  const tail = `</sheetData>${join([protection, merged, validationsOf(sheet.validations), ...pageSettings(sheet, area, links, breaks), drawing])}</worksheet>`;
  rows.add(tail);
  rows.flush();
  return joinBytes([new TextEncoder().encode(head), ...chunks]);
}

function join(elements: readonly (XmlElement | false)[]): string {
  return elements.map((part) => (part ? toXml(part) : "")).join("");
}

function viewSettings({ shape, widths, frozenRows }: NewSheet, area: string): (XmlElement | false)[] {
  const pane = frozenRows
    ? [
        element("pane", {
          ySplit: frozenRows,
          topLeftCell: `A${frozenRows + 1}`,
          activePane: "bottomLeft",
          state: "frozen",
        }),
      ]
    : [];
  const columns = widths.map((width, index) =>
    element("col", { min: index + 1, max: index + 1, width, customWidth: 1 }),
  );
  return [
    element("sheetPr", {}, [element("pageSetUpPr", { fitToPage: 1 })]),
    element("dimension", { ref: area }),
    element("sheetViews", {}, [
      element("sheetView", { showGridLines: shape === "grids" ? 0 : 1, workbookViewId: 0 }, pane),
    ]),
    columns.length > 0 && element("cols", {}, columns),
  ];
}

function pageSettings(
  { shape, paper }: NewSheet,
  area: string,
  links: XmlElement[],
  breaks: XmlElement[],
): (XmlElement | false)[] {
  const orientation = shape === "table" ? "landscape" : "portrait";
  return [
    links.length > 0 && element("hyperlinks", {}, links),
    shape === "grids" && element("printOptions", { horizontalCentered: 1 }),
    element("pageMargins", { left: 0.4, right: 0.4, top: 0.4, bottom: 0.4, header: 0.2, footer: 0.2 }),
    element("pageSetup", { paperSize: paper && PAPER_CODES[paper], fitToHeight: 0, orientation }),
    breaks.length > 0 && element("rowBreaks", { count: breaks.length, manualBreakCount: breaks.length }, breaks),
    // Excel would offer to turn each solution into a number, and so round it to 15 digits.
    shape === "table" &&
      element("ignoredErrors", {}, [element("ignoredError", { sqref: area, numberStoredAsText: 1 })]),
  ];
}
