/** A puzzle of another size than 9x9 in one line. The number of its cells gives its size. */
import { CLASSIC, geometryOf } from "../../core/geometry.ts";
import { findConflicts, type Puzzle, toGrid } from "../../core/puzzle.ts";
import type { PuzzleRecord } from "../../core/record.ts";
import { LARGEST_SIZE, SMALLEST_SIZE } from "../../core/rules.ts";
import { most } from "../arrays.ts";
import { firstBadSlot, readCandidates } from "../cells/candidates.ts";
import { cleanPuzzle, fittingShare, isCellOfAnySize, readGrid } from "../cells/notation.ts";
import { digitOf } from "../cells/symbols.ts";
import { unreadableData, wrongCount } from "../records.ts";
import { GUESSED_SIZES, type Shape, type Sizes, shapeFor } from "../rules/shape.ts";
import { FITTING_SHARE, MOST_MISCOUNTED_AT_OTHER_SIZES } from "../tuning.ts";
import { isProse, withoutCode } from "./rows.ts";

const FEWEST_CELLS = SMALLEST_SIZE ** 2 - MOST_MISCOUNTED_AT_OTHER_SIZES;
const TOKEN = /[^\s,;:|/="'`()[\]{}<>]+/g;

function isOtherSize(size: number): boolean {
  return Number.isInteger(size) && size >= SMALLEST_SIZE && size <= LARGEST_SIZE && size !== 9;
}

function isNearlySquare(count: number): boolean {
  const size = Math.round(Math.sqrt(count));
  return isOtherSize(size) && Math.abs(count - size * size) <= MOST_MISCOUNTED_AT_OTHER_SIZES;
}

/** The quick way to read a line that is written exactly as a puzzle's `givens` are, if its size is sure. */
export function readCleanLine(line: string, sizes: Sizes): Puzzle | undefined {
  const size = Math.sqrt(line.length);
  const puzzle = isOtherSize(size) ? cleanPuzzle(line, shapeFor(size, sizes.asked)) : undefined;
  return puzzle && isSure(puzzle, size, sizes) && !sizeOfMarks(line, sizes.asked) ? puzzle : undefined;
}

/** The puzzles in a line of plain text, or else what is wrong with the cells that it has. */
export function readOtherSizeLine(text: string, at: string, sizes: Sizes): PuzzleRecord[] {
  // Single cells with something between them take twice the room.
  const areSingle = !/[^\s,;|]{2}|[,;\t]{2}/.test(text);
  if (text.length < FEWEST_CELLS * (areSingle ? 2 : 1)) return [];
  const tokens = text.match(TOKEN) ?? [];
  // Most lines that come here are rows of a grid or a table, which their counts alone rule out.
  const counts = [tokens.length, tokens.join("").length, text.split(/[,;\t]/).length];
  const mayFit =
    counts.some(isNearlySquare) || tokens.some(({ length }) => length >= FEWEST_CELLS) || /[[{#/]/.test(text);
  if (!mayFit) return [];
  const long = [...new Set(tokens.filter((token) => token.length >= FEWEST_CELLS && !isProse(token)))];
  const records =
    long.length > 0 && !areRows(tokens)
      ? long.flatMap((token) => readToken(withoutFullStop(token), at, sizes) ?? [])
      : separatedCells(text).flatMap((cells) => readFlatCells(cells, at, sizes) ?? []);
  // A solution beside its puzzle is not another puzzle.
  const open = records.filter(({ puzzle }) => puzzle?.givens.includes("."));
  const wasOpen = long.some((token) => token.includes("."));
  if (open.length > 0) return open;
  return [records.find(({ error }) => (wasOpen ? error : !error)) ?? records[0] ?? []].flat();
}

/** The end of a sentence looks like a blank, but is not the one that the puzzle uses. */
function withoutFullStop(token: string): string {
  const isOneTooLong = isOtherSize(Math.sqrt(token.length - 1));
  return isOneTooLong && token.includes("0") && /^[^.?]*[.?]$/.test(token) ? token.slice(0, -1) : token;
}

function readToken(token: string, at: string, sizes: Sizes): PuzzleRecord | undefined {
  const size = sizeOfMarks(token, sizes.asked);
  // Without a digit it is a rule, unless it is exactly an empty grid of a size that is expected.
  const isEmptyGrid = /^(?:\.+|0+)$/.test(token) && (sizes.asked || GUESSED_SIZES.includes(Math.sqrt(token.length)));
  if (!isEmptyGrid && !/[1-9A-W]/i.test(token)) return undefined;
  if (size === undefined) return readFlatCells([...token], at, sizes);
  const record = readCandidates(token, shapeFor(size, sizes.asked), at);
  const isSureSize = sizes.asked || (GUESSED_SIZES.includes(size) && (sizes.usual !== 9 || size > SMALLEST_SIZE));
  return record.puzzle && !isSureSize ? unreadableData("other-size", at, { size }) : record;
}

/** The size of a line of pencil marks. Those of a 4x4 are as long as an 8x8, which has fewer givens of 1 to 4. */
export function sizeOfMarks(token: string, asked: Shape | undefined): number | undefined {
  const size = Math.round(Math.cbrt(token.length));
  if (size ** 3 !== token.length || !isOtherSize(size)) return undefined;
  if (size !== SMALLEST_SIZE) return size;
  if (asked) return asked.size === size ? size : undefined;
  return firstBadSlot(token, size) < 0 && token.replace(/[.0]/g, "").length >= size * size ? size : undefined;
}

/** Whether there are as many tokens as each has characters. */
function areRows(tokens: readonly string[]): boolean {
  return tokens.every(({ length }) => length === tokens.length);
}

/** The ways in which a line may be cells with something between them: as fields, as tokens, or as groups. */
function separatedCells(line: string): string[][] {
  const text = withoutCode(line);
  const tokens = text.match(TOKEN) ?? [];
  if (!/[1-9A-Y]/i.test(text) || isProse(text)) return [];
  const fields = text.split(/[,;\t]/).map((field) => field.trim());
  if (fields.length > tokens.length && isOtherSize(Math.sqrt(fields.length))) return [fields];
  if (most(tokens, isCellOfAnySize)) return [tokens];
  return tokens.every(({ length }) => length === tokens[0]?.length) ? [[...tokens.join("")]] : [];
}

/** Reads cells that are not in rows. Undefined if they are nothing like a puzzle of another size. */
export function readFlatCells(cells: readonly string[], at: string, sizes: Sizes): PuzzleRecord | undefined {
  const { asked, usual } = sizes;
  const size = Math.round(Math.sqrt(cells.length));
  const expected = asked?.size ?? usual;
  if (!isNearlySquare(cells.length)) return undefined;
  const fits = size === expected || fittingShare(cells, size) >= FITTING_SHARE;
  const mayBeMeant = size === expected || (expected === undefined && GUESSED_SIZES.includes(size));
  const isSlip = fits && mayBeMeant && (size === expected || !isStartOfClassic(cells, size));
  if (cells.length !== size * size) return isSlip ? wrongCount(cells.length, at, size) : undefined;
  const record = readGrid(cells, shapeFor(size, asked), at);
  if (!record.puzzle) return isSlip ? record : undefined;
  return asked || isSure(record.puzzle, size, sizes) ? record : unreadableData("other-size", at, { size });
}

/** A line whose symbols fit is of its size, unless it stands among 9x9 puzzles or is more like the start of one. */
function isSure({ rules, givens }: Puzzle, size: number, { asked, usual }: Sizes): boolean {
  if (asked) return asked.size === size;
  if (usual === 9 || !GUESSED_SIZES.includes(size)) return false;
  if (usual === size || size === SMALLEST_SIZE || size > 9) return true;
  return findConflicts(geometryOf(rules), toGrid(givens)).length === 0 || clashesAsClassic(toGrid(givens));
}

function clashesAsClassic(digits: ArrayLike<number>): boolean {
  const grid = new Uint8Array(CLASSIC.cellCount);
  grid.set(digits);
  return findConflicts(CLASSIC, grid).length > 0;
}

/** Whether cells that have a digit too high for their size would be right as the first ones of a 9x9 puzzle. */
function isStartOfClassic(cells: readonly string[], size: number): boolean {
  const digits = cells.map((cell) => digitOf(cell) ?? 0);
  return size < 9 && digits.some((digit) => digit > size) && !clashesAsClassic(digits);
}

/** Whether rows of 16 cells are each a 4x4 puzzle, which has four givens or more, and not together a 16x16 one. */
export function areSmallestPuzzles(rows: readonly ArrayLike<unknown>[], asked: Shape | undefined): boolean {
  const count = SMALLEST_SIZE ** 2;
  if (!most(rows, (row) => row?.length === count)) return false;
  if (asked) return asked.size === SMALLEST_SIZE;
  const isPuzzle = (row: ArrayLike<unknown>): boolean => {
    const digits = row?.length === count ? Array.from(row, (cell) => digitOf(String(cell ?? "")) ?? count) : [count];
    const givens = digits.filter(Boolean).length;
    const isFarFromSquare = Math.abs(rows.length - count) > MOST_MISCOUNTED_AT_OTHER_SIZES && rows.length % count !== 0;
    return digits.every((digit) => digit <= SMALLEST_SIZE) && (givens >= SMALLEST_SIZE || isFarFromSquare);
  };
  return most(rows, isPuzzle);
}
