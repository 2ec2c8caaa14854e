/** Puzzles as data: arrays and objects, handed to the library or found in JSON. */
import type { PuzzleRecord } from "../core/record.ts";
import { readCandidates, readCells, unreadable } from "./cells.ts";

export type Fields = Readonly<Record<string, unknown>>;

/** The rows of the largest grid that is refused by name. */
export const MOST_ROWS = 25;

export function isObject(value: unknown): value is Fields {
  return typeof value === "object" && value !== null;
}

export function isArrayLike(value: unknown): value is ArrayLike<unknown> {
  return isObject(value) && Number.isInteger(value.length);
}

/** Reads 81 cells, or nine rows of nine. A row may be a string. */
export function readArray(array: ArrayLike<unknown>, at: string): PuzzleRecord {
  const { length } = array;
  if (length > MOST_ROWS ** 2) return unreadable("cell-count", at, { found: length });
  const items = Array.from(array);
  const rows = items.map((row) =>
    typeof row === "string" ? row.replace(/[\s|,]/g, "") : isArrayLike(row) ? row : [row],
  );
  if (length > MOST_ROWS || rows.every((row) => row.length < 4)) return readCells(items.map(cellText), at);
  const odd = rows.findIndex((row) => row.length !== 9);
  if (odd < 0 && length === 9)
    return readCells(
      rows.flatMap((row) => Array.from(row, cellText)),
      at,
    );
  if (odd < 0) return unreadable("row-count", at, { found: length });
  if (rows.every((row) => row.length === length)) return unreadable("other-size", at, { size: length });
  return unreadable("row-length", at, { row: odd + 1, found: rows[odd].length });
}

function cellText(value: unknown): string {
  // ipuz dresses a cell as `{ cell: 5, style: … }`.
  const cell = isObject(value) && "cell" in value ? value.cell : value;
  if (cell === null) return "";
  // In text `NaN` is a blank, but in code it is more often a mistake.
  return isObject(cell) ? "[object]" : Number.isNaN(cell) ? "not-a-number" : String(cell).trim();
}

/** Reads a `Puzzle`, whose givens stand as they are, whatever its candidates imply. */
export function readPuzzleObject({ rules = "classic", givens, candidates }: Fields, at: string): PuzzleRecord {
  if (rules !== "classic") return unreadable("other-rules", at, { rules: cellText(rules) });
  const record = readArray(String(givens), at);
  if (record.error || candidates === undefined) return record;
  const marked = readCandidates(cellText(candidates), at);
  return marked.error ? marked : { at, puzzle: { ...marked.puzzle, ...record.puzzle } };
}
