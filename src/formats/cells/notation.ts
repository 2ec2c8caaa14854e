/** The cells of a grid of any size, in whichever notation they are written. Text and tables share it. */
import { cellName, geometryOf, range } from "../../core/geometry.ts";
import { type Puzzle, toGrid, toLine } from "../../core/puzzle.ts";
import type { PuzzleRecord } from "../../core/record.ts";
import { makeRules, type PuzzleRules } from "../../core/rules.ts";
import { fitsSize, type Notation, SYMBOLS, symbolOf } from "../../core/symbols.ts";
import { quoted, unreadableData } from "../records.ts";
import { type Shape, shapeOf } from "../rules/shape.ts";
import { digitOf } from "./symbols.ts";

/** One spelling for each cell: `""` for a blank, a number without padding, or a capital letter. Zero stays `0`. */
function spelling(cell: string): string {
  if (cell === "" || (cell.length === 1 && cell >= "0" && cell <= "9")) return cell;
  if (/^[a-z]$/i.test(cell)) return cell.toUpperCase();
  const number = /^['*_`]{0,2}0?([12]\d)(?:[.,]0*)?[*_`]{0,2}$/.exec(cell)?.[1] ?? digitOf(cell);
  return number === 0 && !cell.includes("0") ? "" : String(number ?? cell);
}

/** Whether plain text could be a cell of a grid of some size: a blank, a number up to 25, or a letter up to Y. */
export function isCellOfAnySize(cell: string): boolean {
  return /^(?:|1?\d|2[0-5]|[A-Y])$/.test(spelling(cell));
}

/** The share of these cells that a grid of this size could hold, in one notation or another. */
export function fittingShare(cells: readonly string[], size: number): number {
  const highestLetter = size > 9 ? symbolOf(size, "alphabet") : "";
  const fits = (cell: string): boolean =>
    /^[A-Z]$/.test(cell) ? cell <= highestLetter || cell === "X" : +cell <= size;
  return cells.map(spelling).filter(fits).length / cells.length;
}

/** The symbols of the digits from 1 to `size`. */
export function symbolsOf(size: number, notation?: Notation): string[] {
  return range(size).map((index) => symbolOf(index + 1, notation));
}

/** The notation that these spellings are in. Undefined for 1 to 9 and then A to P, which wins any doubt. */
function notationOf(cells: readonly string[], size: number): Notation | undefined {
  if (size <= 9) return undefined;
  const [digits, numbers, letters] = [/^[1-9]$/, /^\d\d$/, /^[A-WY]$/].map((kind) =>
    cells.filter((cell) => kind.test(cell)),
  );
  if (numbers.length > letters.length) return "numbers";
  // One digit among the letters is a slip.
  const isBeyond = (letter: string): boolean => letter > SYMBOLS[size - 1];
  if (digits.length < Math.min(2, letters.length) && letters.some(isBeyond)) return "alphabet";
  const isFull = cells.filter((cell) => cell === "0").length === size;
  return fitsSize("hex", size) && countsFromZero(cells, SYMBOLS[size - 1], size, isFull) ? "hex" : undefined;
}

/** Zero is a digit if something else is the blank or the grid is full, and the digit that it displaces is absent. */
function countsFromZero(cells: readonly string[], highest: string, size: number, isFull = false): boolean {
  const zeros = cells.filter((cell) => cell === "0").length;
  const hasOtherBlank = cells.includes("") || cells.includes("X");
  return zeros > 0 && zeros <= size + 1 && (isFull || hasOtherBlank) && !cells.includes(highest);
}

/** The notation, if every spelling is a digit of it or a blank. More zeros than a digit has places are blanks. */
function fitting(notation: Notation | undefined, cells: readonly string[], size: number): Notation | undefined {
  if (!notation || (notation === "hex" && cells.filter((cell) => cell === "0").length > size + 1)) return undefined;
  return digitsOf(cells, symbolsOf(size, notation)).includes(-1) ? undefined : notation;
}

/** The digit of each spelling: 0 for a blank, and -1 for what is neither. */
function digitsOf(spellings: readonly string[], symbols: readonly string[]): number[] {
  return spellings.map((cell) => symbols.indexOf(cell) + 1 || (cell === "" || cell === "0" || cell === "X" ? 0 : -1));
}

/** The digit of each cell of plain text in a puzzle's notation: 0 for a blank, and -1 for what is neither. */
export function digitsUnder(rules: PuzzleRules, cells: readonly string[]): number[] {
  const { size, notation } = shapeOf(rules);
  const spellings = cells.map(spelling);
  const own = digitsOf(spellings, symbolsOf(size, notation));
  // Those who are shown letters may type numbers, and the other way round.
  const other = digitsOf(spellings, symbolsOf(size, notation ? undefined : "numbers"));
  return notation === undefined || notation === "numbers"
    ? own.map((digit, cell) => Math.max(digit, other[cell]))
    : own;
}

/**
 * Reads `size` x `size` cells of plain text, in reading order. `locate` says where a bad cell is, given its index.
 * `writtenIn` is their notation, where the source says what it is.
 */
export function readGrid(
  cells: readonly string[],
  shape: Shape,
  at: string,
  locate: (cell: number) => string = () => at,
  writtenIn?: Notation,
): PuzzleRecord {
  const { size, boxes } = shape;
  const spellings = cells.map(spelling);
  const notation = writtenIn ?? fitting(shape.writtenIn, spellings, size) ?? notationOf(spellings, size);
  const rules = makeRules(size, boxes, shape.notation ?? notation);
  const symbols = symbolsOf(size, notation);
  const [first, last] = [symbols[0], symbols[size - 1]];
  const grid = digitsOf(spellings, symbols);
  // Digits that count from 0 in any other way than hexadecimal would lose their zeros, as blanks.
  const losesZeros = notation !== "hex" && countsFromZero(spellings, last, size);
  const bad = grid.findIndex((digit, cell) => digit < 0 || (losesZeros && spellings[cell] === "0"));
  if (bad < 0) return { at, puzzle: { rules, givens: toLine(grid) } };
  const details = { cell: cellName(geometryOf(rules).toCell(bad)), value: quoted(cells[bad]), first, last };
  return { ...unreadableData("bad-cell", locate(bad), details), at };
}

const CLEAN_LINES = range(SYMBOLS.length + 1).map((size) => new RegExp(`^[.${SYMBOLS.slice(0, size)}]*$`));

/** The quick way to read a line that is written exactly as a puzzle's `givens` are. */
export function cleanPuzzle(line: string, { size, boxes, notation }: Shape): Puzzle | undefined {
  const isClean = line.length === size * size && CLEAN_LINES[size].test(line);
  return isClean ? { rules: makeRules(size, boxes, notation), givens: line } : undefined;
}

/** The digits of a second grid that goes with a puzzle, such as a player's. It may be in the puzzle's notation. */
export function digitsBeside({ rules, givens }: Puzzle, cells: readonly string[]): number[] | undefined {
  if (cells.length !== givens.length) return undefined;
  const { size, notation } = shapeOf(rules);
  const [spellings, given] = [cells.map(spelling), toGrid(givens)];
  const readings = [undefined, notation, "numbers" as const]
    .map((each) => digitsOf(spellings, symbolsOf(size, each)))
    .filter((digits) => !digits.includes(-1));
  return readings.find((digits) => given.every((digit, cell) => !digit || digit === digits[cell])) ?? readings[0];
}

/** The notation to write where a cell has room for only one character. */
export function packedNotation(rules: PuzzleRules): Notation | undefined {
  const { notation } = shapeOf(rules);
  return notation === "numbers" ? undefined : notation;
}

/**
 * The cells of a puzzle in a notation, with `blank` for an empty one. If the few digits that it has would read back as
 * others, they are written as 1 to 9 and A to P with dots, which cannot be mistaken.
 */
export function writtenCells({ rules, givens }: Puzzle, blank: string, notation?: Notation): string[] {
  const cells = Array.from(toGrid(givens), (digit) => (digit ? symbolOf(digit, notation) : blank));
  const readsBack = rules === "classic" || readGrid(cells, rules, "").puzzle?.givens === givens;
  return readsBack ? cells : [...givens];
}
