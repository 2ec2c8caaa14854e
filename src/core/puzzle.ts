import { type Candidate, CELLS, PEERS, toCandidate } from "./geometry.ts";

/** A puzzle as read from text or a file. */
export interface Puzzle {
  /** The rules that it follows. `classic` is a 9x9 grid with rows, columns and 3x3 boxes. */
  readonly rules: "classic";
  /** 81 characters in reading order, `.` for an empty cell. */
  readonly givens: string;
  /** Pencil marks, if the source had any: nine characters for each cell, each its digit or `.`. */
  readonly candidates?: string;
}

/** Text in any layout that `parse` reads, a parsed puzzle, 81 numbers, or nine rows of nine. 0 or null is empty. */
export type PuzzleInput = string | Puzzle | ArrayLike<number | null> | ArrayLike<ArrayLike<number | null>>;

/** 81 digits in reading order, 0 for an empty cell. */
export type Grid = Uint8Array;

const ZERO = 48;
const DOT = 46;

export function toGrid(line: string): Grid {
  const grid = new Uint8Array(81);
  for (let cell = 0; cell < 81; cell++) grid[cell] = Math.max(0, line.charCodeAt(cell) - ZERO);
  return grid;
}

export function toLine(grid: ArrayLike<number>): string {
  return String.fromCharCode(...CELLS.map((cell) => (grid[cell] ? ZERO + grid[cell] : DOT)));
}

/** Every digit that repeats in its row, column or box, in reading order. */
export function findConflicts(grid: Grid): Candidate[] {
  return CELLS.filter((cell) => grid[cell] !== 0 && PEERS[cell].some((peer) => grid[peer] === grid[cell])).map((cell) =>
    toCandidate(cell, grid[cell]),
  );
}
