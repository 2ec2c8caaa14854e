import type { Cell } from "../../api/index.ts";

/** On the page a cell is an index from 0 to 80, and a grid is 81 characters with `.` for an empty cell. */
export const CELLS: readonly number[] = Array.from({ length: 81 }, (_, cell) => cell);
export const DIGITS: readonly string[] = [..."123456789"];
export const BLANK = ".";
export const EMPTY_GRID = BLANK.repeat(81);

export function toCell(cell: number): Cell {
  return { row: Math.floor(cell / 9) + 1, column: (cell % 9) + 1 };
}

export function toIndex({ row, column }: Cell): number {
  return (row - 1) * 9 + column - 1;
}

function shareHouse(a: Cell, b: Cell): boolean {
  const sameThird = (x: number, y: number): boolean => Math.ceil(x / 3) === Math.ceil(y / 3);
  return a.row === b.row || a.column === b.column || (sameThird(a.row, b.row) && sameThird(a.column, b.column));
}

/** For each cell, the other cells of its row, column and box. */
export const PEERS: readonly (readonly number[])[] = CELLS.map((cell) =>
  CELLS.filter((other) => other !== cell && shareHouse(toCell(cell), toCell(other))),
);

export function seesDigit(grid: string, cell: number, digit: string): boolean {
  return PEERS[cell].some((peer) => grid[peer] === digit);
}

/** The cells whose digit repeats in their row, column or box. */
export function clashes(grid: string): number[] {
  return filledCells(grid).filter((cell) => seesDigit(grid, cell, grid[cell]));
}

export function isSolved(grid: string): boolean {
  return !grid.includes(BLANK) && clashes(grid).length === 0;
}

export function withDigit(grid: string, cell: number, digit: string): string {
  return grid.slice(0, cell) + digit + grid.slice(cell + 1);
}

export function filledCells(grid: string): number[] {
  return CELLS.filter((cell) => grid[cell] !== BLANK);
}

/** For each cell, some digits in ascending order, such as `"137"`. */
export type PencilMarks = readonly string[];

export const NO_MARKS: PencilMarks = CELLS.map(() => "");

/** From the library's form, which has nine characters for each cell. */
export function toMarks(candidates: string): PencilMarks {
  return CELLS.map((cell) => candidates.slice(cell * 9, cell * 9 + 9).replaceAll(BLANK, ""));
}

export function toCandidates(marks: PencilMarks): string {
  return marks.flatMap((digits) => DIGITS.map((digit) => (digits.includes(digit) ? digit : BLANK))).join("");
}
