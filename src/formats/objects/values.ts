/** Puzzles as arrays, handed to the library or found in JSON. */
import { CLASSIC } from "../../core/geometry.ts";
import type { PuzzleRecord } from "../../core/record.ts";
import { LARGEST_SIZE, SMALLEST_SIZE } from "../../core/rules.ts";
import { usualLength } from "../arrays.ts";
import { readGrid } from "../cells/notation.ts";
import { readCells } from "../nine-by-nine/index.ts";
import { readFlatCells } from "../other-sizes/line.ts";
import { sizeDetail, unreadableData, wrongCount } from "../records.ts";
import { asAsked, GUESSED_SIZES, type Sizes, shapeFor, withBoxes } from "../rules/shape.ts";
import { isArrayLike, isObject } from "./fields.ts";

/** Reads a value for each cell, or rows of them. A row may be a string. */
export function readArray(array: ArrayLike<unknown>, at: string, expected: Sizes = {}): PuzzleRecord {
  const { length } = array;
  // The digits of an array count from 1, in whatever notation they are to be shown.
  const asked = expected.asked && { ...expected.asked, writtenIn: undefined };
  const sizes = { ...expected, asked };
  if (length > LARGEST_SIZE ** 2) return wrongCount(length, at, asked?.size);
  const items = Array.from(array);
  const rows = length > LARGEST_SIZE ? [] : items.map((item) => asRow(item, length));
  const isFlat = rows.every((row) => row.length < SMALLEST_SIZE);
  return asAsked(isFlat ? readFlat(items.map(cellText), at, sizes) : readRows(rows, at, sizes), asked);
}

function readFlat(cells: readonly string[], at: string, sizes: Sizes): PuzzleRecord {
  if (cells.length === CLASSIC.cellCount) return withBoxes(readCells(cells, at), sizes.asked);
  return readFlatCells(cells, at, sizes) ?? wrongCount(cells.length, at, sizes.asked?.size);
}

function readRows(rows: readonly ArrayLike<unknown>[], at: string, { asked }: Sizes): PuzzleRecord {
  const [height, width] = [rows.length, usualLength(rows)];
  const isSquare = rows.every((row) => row.length === height);
  const size = isSquare
    ? height
    : (asked?.size ?? (height !== CLASSIC.size && GUESSED_SIZES.includes(width) ? width : CLASSIC.size));
  const odd = rows.findIndex((row) => row.length !== size);
  if (odd >= 0) return unreadableData("row-length", at, { row: odd + 1, found: rows[odd].length, ...sizeDetail(size) });
  if (!isSquare) return unreadableData("row-count", at, { found: height, ...sizeDetail(size) });
  const cells = rows.flatMap((row) => Array.from(row, cellText));
  if (size === CLASSIC.size) return withBoxes(readCells(cells, at), asked);
  const isSure = asked !== undefined || GUESSED_SIZES.includes(size);
  return isSure ? readGrid(cells, shapeFor(size, asked), at) : unreadableData("other-size", at, { size });
}

function asRow(item: unknown, height: number): ArrayLike<unknown> {
  if (typeof item !== "string") return isArrayLike(item) ? item : [item];
  const tokens = item.match(/[^\s|,]+/g) ?? [];
  return tokens.length === height ? tokens : tokens.join("");
}

/** The key under which ipuz keeps a cell that has a style, as in `{ given: 5, style: … }`. */
export function dressedKey(value: unknown): string | undefined {
  if (!isObject(value)) return undefined;
  return ["cell", "given"].find((key) => key in value && typeof value[key] !== "boolean");
}

export function cellText(value: unknown): string {
  const key = dressedKey(value);
  const cell = key && isObject(value) ? value[key] : value;
  if (cell === null) return "";
  if (isObject(cell)) return "[object]";
  // In text `NaN` is a blank, but in code it is more often a mistake.
  return Number.isNaN(cell) ? "not-a-number" : String(cell).trim();
}
