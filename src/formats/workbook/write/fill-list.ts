/** Adds status and solution columns beside a list in the user's own sheet. */
import type { Answer, Place } from "../../../core/record.ts";
import type { Area, Table } from "../../table.ts";
import { setValue } from "../xlsx/markup.ts";
import type { SheetEditor } from "../xlsx/sheet-editor.ts";
import type { StyleSheet } from "../xlsx/style-sheet.ts";
import { RESULT_COLUMNS } from "./list-sheet.ts";

export interface ListEntry {
  readonly answer: Answer;
  readonly place: Extract<Place, { kind: "row" }>;
}

const STATUS = /^(unique|multiple|none|invalid|unreadable)$/;
const SOLUTION = /^[1-9]{81}$/;

/** `grids` are the sheet's other puzzles, whose blanks are not free for results. */
export function fillLists(
  entries: readonly ListEntry[],
  table: Table,
  grids: readonly Area[],
  sheet: SheetEditor,
  styles: StyleSheet,
): void {
  const texts = new Map<number, Map<number, string>>();
  for (const { row, column, text } of table.cells) texts.set(row, (texts.get(row) ?? new Map()).set(column, text));
  const occupied = [...grids, ...(table.merges ?? [])];
  for (const list of splitLists(entries)) {
    const headerRow = findHeader(list[0], texts);
    const rows = list.map(({ place }) => texts.get(place.row) ?? new Map<number, string>());
    const [top, bottom] = [headerRow ?? list[0].place.row, list[list.length - 1].place.row];
    const beside = occupied.filter((area) => area.top <= bottom && area.bottom >= top);
    const first = earlierResults(list[0].place.column, rows, beside) ?? lastUsed(list, rows, beside) + 1;
    occupied.push({ top, bottom, left: first, right: first + 1 });
    RESULT_COLUMNS.forEach(({ heading }, index) => {
      if (headerRow === undefined) return;
      const style = sheet.styleAt(headerRow, list[0].place.column);
      write(sheet, headerRow, first + index, heading, style);
    });
    for (const { answer, place } of list) {
      RESULT_COLUMNS.forEach(({ value, format }, index) => {
        const style = sheet.styleAt(place.row, first + index);
        write(sheet, place.row, first + index, value(answer), format ? styles.derive(style, format) : style);
      });
    }
  }
}

function write(
  sheet: SheetEditor,
  row: number,
  column: number,
  value: number | string | undefined,
  style: number,
): void {
  const cell = sheet.cell(row, column);
  cell.attributes.s = style ? String(style) : undefined;
  setValue(cell, value);
}

/** A sheet may hold lists side by side, or one under another with its own header. */
function splitLists(entries: readonly ListEntry[]): ListEntry[][] {
  const lists = new Map<string, ListEntry[]>();
  for (const entry of entries) {
    const key = JSON.stringify([entry.place.column, entry.answer.record.header]);
    if (!lists.get(key)?.push(entry)) lists.set(key, [entry]);
  }
  return [...lists.values()];
}

function findHeader(
  { answer, place }: ListEntry,
  texts: ReadonlyMap<number, ReadonlyMap<number, string>>,
): number | undefined {
  const { header } = answer.record;
  if (!header) return undefined;
  return [...texts].findLast(
    ([row, cells]) =>
      row < place.row && [...cells].every(([column, text]) => (header[column - 1] ?? text).trim() === text.trim()),
  )?.[0];
}

/** The status column of an earlier run: nothing but status words, with nothing but solutions to its right. */
function earlierResults(
  puzzleColumn: number,
  rows: readonly ReadonlyMap<number, string>[],
  occupied: readonly Area[],
): number | undefined {
  const candidates = new Set(
    rows.flatMap((cells) => [...cells].filter(([, text]) => STATUS.test(text)).map(([column]) => column)),
  );
  const isOurs = (column: number): boolean =>
    column > puzzleColumn &&
    !occupied.some(({ left, right }) => left <= column + 1 && right >= column) &&
    rows.every((cells) => {
      const [status, solution] = [cells.get(column), cells.get(column + 1)];
      return status === "unique"
        ? SOLUTION.test(solution ?? "")
        : solution === undefined && (status === undefined || STATUS.test(status));
    });
  return [...candidates].find(isOurs);
}

function lastUsed(
  list: readonly ListEntry[],
  rows: readonly ReadonlyMap<number, string>[],
  occupied: readonly Area[],
): number {
  let last = occupied.reduce((most, { right }) => Math.max(most, right), 0);
  for (const cells of rows) last = Math.max(last, ...cells.keys());
  for (const {
    answer: { record },
  } of list)
    last = Math.max(last, record.fields?.length ?? 0, record.header?.length ?? 0);
  return last;
}
