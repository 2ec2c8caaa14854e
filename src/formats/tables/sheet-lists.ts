/** The puzzles of a sheet that are not grids: those of its list, and those that stand alone in a cell. */

import { fail, moved } from "../../core/error.ts";
import { CLASSIC } from "../../core/geometry.ts";
import type { Place, PuzzleRecord } from "../../core/record.ts";
import { isVariant } from "../../core/rules.ts";
import { readEmbedded } from "../documents/document.ts";
import { MOST_FIELDS } from "../limits.ts";
import { findColumns } from "../lists/columns.ts";
import { footerRows, readRow } from "../lists/rows.ts";
import type { Shape } from "../rules/shape.ts";
import { SAMPLE_ROWS, SHORTEST_READABLE, WIDE_ROW } from "../tuning.ts";
import type { Judge } from "./placement.ts";
import { cellAddress, columnName, onSheet, type Table } from "./table.ts";
import type { TableCells } from "./table-cells.ts";

/** A cell that may hold a puzzle or what rounding has left of one, and failing that, one that may hold a small puzzle. */
const PUZZLE_CELLS = [/^\S{70}|e\+\d\d$/i, /^(?:[0-4.]{16}|[0-6.]{36}|[0-8.]{64})$/];
const SAMPLE_CHARACTERS = 1_000_000;
/** Each filled cell of a list allows this many more fields. */
const FIELDS_PER_CELL = 5;

export function hasColumnPerCell(list: readonly PuzzleRecord[]): boolean {
  return (list[0]?.fields?.length ?? 0) >= WIDE_ROW;
}

/** The fields of a row, up to its last cell. `rank` counts only the rows that hold something. */
function fieldsAt(cells: TableCells, rank: number): string[] {
  const [start, end] = [cells.rowStarts[rank], cells.rowStarts[rank + 1]];
  const fields = Array<string>(cells.columns[end - 1]).fill("");
  for (let index = start; index < end; index++) fields[cells.columns[index] - 1] = cells.text(index);
  return fields;
}

/** The rows that decide the layout of a list. A file may repeat one long text in all their cells, so they are cut short. */
function sampleFrom(cells: TableCells, start: number): string[][] {
  const sample: string[][] = [];
  let room = SAMPLE_CHARACTERS;
  for (let rank = start; rank < Math.min(start + SAMPLE_ROWS, cells.rows.length) && room > 0; rank++) {
    const fields = fieldsAt(cells, rank);
    let count = 0;
    while (count < fields.length && room > 0) room -= fields[count++].length;
    sample.push(fields.slice(0, count));
  }
  return sample;
}

export function readSheetList({ name, cells }: Table, asked?: Shape): PuzzleRecord[] {
  // The list may begin anywhere, so the sample starts a little before the first cell that could hold a puzzle.
  const isLong = PUZZLE_CELLS.map((pattern) => cells.texts.map((text) => pattern.test(text))).find((flags) =>
    flags.includes(true),
  );
  const firstLong = isLong ? cells.columns.findIndex((_, index) => isLong[cells.textIndex(index)]) : -1;
  const start = Math.max(0, cells.rowStarts.findLastIndex((index) => index <= firstLong) - SAMPLE_ROWS / 2);
  const columns = findColumns(sampleFrom(cells, start), asked);
  if (!columns) return [];
  // A record has a field for every column up to its last, so cells far to the right would fill memory with empty ones.
  const fieldCount = cells.rows.reduce((count, _, rank) => count + cells.columns[cells.rowStarts[rank + 1] - 1], 0);
  if (fieldCount > MOST_FIELDS + FIELDS_PER_CELL * cells.length) fail("too-many-fields", name, { limit: MOST_FIELDS });
  const column = columns.column + 1;
  const first = start + columns.skip;
  const records: (PuzzleRecord & { place: Extract<Place, { kind: "row" }> })[] = [];
  const prefix = onSheet(name, columnName(column));
  for (let rank = first; rank < cells.rows.length; rank++) {
    const row = cells.rows[rank];
    const record = readRow(fieldsAt(cells, rank), columns, prefix + row);
    const kind = "row" as const;
    const place = name === undefined ? { kind, row, column } : { kind, sheet: name, row, column };
    // Each record is new, and a copy would take more memory than it does.
    if (record) records.push(Object.assign(record, { place }));
  }
  const [footer = Number.POSITIVE_INFINITY] = footerRows(records);
  return records.filter(({ place }) => place.row < footer);
}

/** Whole puzzles in single cells that make no list. A text is read once, however often it is repeated. */
export function readLooseCells({ name, cells }: Table, judge: Judge, asked?: Shape): PuzzleRecord[] {
  // A short run of digits or dots is more often an id or an ornament than a small puzzle with a fault.
  const isCredible = ({ puzzle, error }: PuzzleRecord): boolean =>
    asked !== undefined ||
    (puzzle
      ? puzzle.rules === "classic" ||
        isVariant(puzzle.rules) ||
        puzzle.rules.size >= CLASSIC.size ||
        judge(puzzle) === "unique"
      : !(Number(error.details.size) < CLASSIC.size));
  const readings = cells.texts.map(({ length }): readonly PuzzleRecord[] | undefined =>
    length < SHORTEST_READABLE ? [] : undefined,
  );
  const records: PuzzleRecord[] = [];
  cells.forEach((index, row, column) => {
    const known = readings[cells.textIndex(index)];
    if (known?.length === 0) return;
    const at = onSheet(name, cellAddress(row, column));
    const found =
      known?.map((record) => movedTo(at, record)) ??
      readEmbedded(cells.text(index), at, judge, asked).filter(isCredible);
    readings[cells.textIndex(index)] = found;
    for (const record of found) records.push(record);
  });
  return records;
}

function movedTo(at: string, record: PuzzleRecord): PuzzleRecord {
  if (record.puzzle) return { ...record, at };
  return { at, error: moved(record.error, at) };
}
