/** Finds room beside a list in the user's own sheet for its status and solution columns. */
import { geometryOf } from "../../../core/geometry.ts";
import type { Area, TableCell } from "../../tables/table.ts";
import type { TableCells } from "../../tables/table-cells.ts";
import { AreaIndex, overlap } from "../areas.ts";
import { MAX_COLUMNS } from "../limits.ts";
import { type ExcelTable, tablesOf } from "../xlsx/tables.ts";
import type { Archive } from "../zip.ts";
import { isSpread } from "./answers.ts";
import { RESULT_COLUMNS } from "./list-sheet.ts";
import type { Placed, UserSheet } from "./user-sheet.ts";

type ListEntry = Placed<"row">;
type Row = readonly TableCell[];

export interface SheetList {
  readonly entries: readonly ListEntry[];
  readonly header: Row | undefined;
  /** Where our columns go, with their headings. */
  readonly results: Area;
  /** An earlier run added them. */
  readonly again: boolean;
  /** The Excel table that ends where our columns begin, if it has room to take them in. */
  readonly table: ExcelTable | undefined;
  /** Whether the range of a table or a filter can grow over our columns. */
  readonly canGrow: (range: Area | undefined) => boolean;
}

const STATUS = /^(unique|multiple|none|invalid|unknown|unreadable)$/;
/** A line of symbols, or of numbers with a separator. */
const SOLUTION = /^(?:[\da-y]{16,}|(?:\d\d?[ ,;]){15,}\d\d?)$/i;

/** A sheet may hold lists side by side. */
export function listsOf(sheet: UserSheet, archive: Archive): SheetList[] {
  if (sheet.listed.length === 0) return [];
  const { cells, merges = [] } = sheet.table;
  const tables = tablesOf(archive, sheet);
  // These are the user's even where they show nothing, as a formula whose result is empty does.
  const reserved = new AreaIndex([...sheet.grids, ...sheet.formulas, ...merges.map((area) => ({ area }))]);
  const placed: Area[] = [];
  return byColumn(sheet.listed).map((entries) => {
    const header = findHeader(entries[0], cells);
    const [top, bottom] = [header?.[0].row ?? entries[0].place.row, entries[entries.length - 1].place.row];
    const isBeside = (area: Area): boolean => area.top <= bottom && area.bottom >= top;
    const inRows = reserved.overlapping({ top, left: 1, bottom, right: MAX_COLUMNS });
    const beside = [...inRows.map(({ area }) => area), ...placed.filter(isBeside)];
    const earlier = earlierResults(entries, cells, header, beside);
    const lastColumns = [
      entries.reduce((last, entry) => Math.max(last, lastColumnOf(entry, cells)), header?.at(-1)?.column ?? 0),
      ...[...beside, ...tables.map(({ area }) => area).filter(isBeside)].map(({ right }) => right),
    ];
    const left = earlier ?? lastColumns.reduce((a, b) => Math.max(a, b)) + 1;
    const results = { top, left, bottom, right: left + RESULT_COLUMNS.length - 1 };
    placed.push(results);
    const isFree = (area: Area): boolean =>
      reserved.overlapping(area, 1).length === 0 &&
      !tables.some((table) => overlap(table.area, area)) &&
      !cells.rows.some((row) => row >= area.top && row <= area.bottom && cells.inRow(row, left, area.right).length > 0);
    const canGrow = (range: Area | undefined): boolean =>
      range?.top === top &&
      range.right === left - 1 &&
      range.left <= entries[0].place.column &&
      isFree({ ...range, left, right: results.right });
    return {
      entries,
      header,
      results,
      again: earlier !== undefined,
      table: tables.find(({ area }) => canGrow(area)),
      canGrow,
    };
  });
}

function byColumn(listed: readonly ListEntry[]): ListEntry[][] {
  const lists = new Map<number, ListEntry[]>();
  for (const entry of listed.toSorted((a, b) => a.place.row - b.place.row)) {
    const list = lists.get(entry.place.column);
    if (list) list.push(entry);
    else lists.set(entry.place.column, [entry]);
  }
  return [...lists.values()];
}

function findHeader({ answer: { record }, place }: ListEntry, cells: TableCells): Row | undefined {
  const { header } = record;
  const isHeader = (row: number): boolean | undefined =>
    header?.every((name, index) => name === "" || name === cells.inRow(row, index + 1, index + 1)[0]?.text);
  const found = cells.rows.findLast((row) => row < place.row && isHeader(row));
  return found === undefined ? undefined : cells.inRow(found);
}

/**
 * The status column of an earlier run: it holds only status words, and the next only the solutions that go with them.
 * Since a user may write "none" too, the headings or a solution must also show that they are ours.
 */
function earlierResults(
  entries: readonly ListEntry[],
  cells: TableCells,
  header: Row | undefined,
  reserved: readonly Area[],
): number | undefined {
  const textAt = (row: number, column: number): string => cells.inRow(row, column, column)[0]?.text ?? "";
  const isOurs = (column: number): boolean => {
    const vouched = header
      ? RESULT_COLUMNS.every(
          ({ heading }, index) => textAt(header[0].row, column + index).replaceAll("shudu_", "") === heading,
        )
      : entries.some(({ place }) => textAt(place.row, column) === "unique");
    const fits = ({ place: { row } }: ListEntry): boolean => {
      const [status, solution] = [textAt(row, column), textAt(row, column + 1)];
      return status === "unique" ? SOLUTION.test(solution) : solution === "" && (status === "" || STATUS.test(status));
    };
    return vouched && entries.every(fits) && !reserved.some(({ left, right }) => left <= column + 1 && right >= column);
  };
  const candidates = new Set<number>();
  for (const { place } of entries) {
    for (const { text, column } of cells.inRow(place.row)) if (STATUS.test(text)) candidates.add(column);
  }
  return [...candidates].find(isOurs);
}

/** Where each cell of a puzzle has its own column, the last of those may all be empty. */
function lastColumnOf({ answer, place }: ListEntry, cells: TableCells): number {
  const span = isSpread(answer) ? geometryOf(answer.record.puzzle?.rules).cellCount : 1;
  return Math.max(place.column + span - 1, cells.inRow(place.row, place.column).at(-1)?.column ?? 0);
}
