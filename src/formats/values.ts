/** Puzzles as data: arrays and objects, handed to the library or found in JSON. */
import type { PuzzleRecord } from "../core/record.ts";
import { LARGEST_SIDE, readCandidates, readCells, SMALLEST_SIDE, unreadable } from "./cells.ts";

export type Fields = Readonly<Record<string, unknown>>;

export function isObject(value: unknown): value is Fields {
  return typeof value === "object" && value !== null;
}

export function isArrayLike(value: unknown): value is ArrayLike<unknown> {
  return isObject(value) && Number.isInteger(value.length);
}

/** Reads 81 cells, or nine rows of nine. A row may be a string. */
export function readArray(array: ArrayLike<unknown>, at: string): PuzzleRecord {
  const { length } = array;
  if (length > LARGEST_SIDE ** 2) return unreadable("cell-count", at, { found: length });
  const items = Array.from(array);
  const rows = items.map(asRow);
  const isFlat = length > LARGEST_SIDE || rows.every((row) => row.length < SMALLEST_SIDE);
  if (isFlat) return readCells(items.map(cellText), at);
  const odd = rows.findIndex((row) => row.length !== 9);
  if (odd < 0 && length === 9) {
    const cells = rows.flatMap((row) => Array.from(row, cellText));
    return readCells(cells, at);
  }
  if (odd < 0) return unreadable("row-count", at, { found: length });
  if (rows.every((row) => row.length === length)) return unreadable("other-size", at, { size: length });
  return unreadable("row-length", at, { row: odd + 1, found: rows[odd].length });
}

function asRow(item: unknown): ArrayLike<unknown> {
  if (typeof item === "string") return item.replace(/[\s|,]/g, "");
  return isArrayLike(item) ? item : [item];
}

function cellText(value: unknown): string {
  // ipuz dresses a cell as `{ cell: 5, style: … }`.
  const cell = isObject(value) && "cell" in value ? value.cell : value;
  if (cell === null) return "";
  if (isObject(cell)) return "[object]";
  // In text `NaN` is a blank, but in code it is more often a mistake.
  return Number.isNaN(cell) ? "not-a-number" : String(cell).trim();
}

/** Reads a `Puzzle`, whose givens stand as they are, whatever its candidates imply. */
export function readPuzzleObject({ rules = "classic", givens, candidates }: Fields, at: string): PuzzleRecord {
  if (rules !== "classic") return unreadable("other-rules", at, { rules: cellText(rules) });
  const record = readArray(String(givens), at);
  if (record.error || candidates === undefined) return record;
  const marked = readCandidates(cellText(candidates), at);
  return marked.error ? marked : { at, puzzle: { ...marked.puzzle, ...record.puzzle } };
}
