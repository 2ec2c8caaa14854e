import type { Deduction, Puzzle } from "../../api/index.ts";
import {
  BLANK,
  CELLS,
  DIGITS,
  EMPTY_GRID,
  NO_MARKS,
  PEERS,
  type PencilMarks,
  seesDigit,
  toIndex,
  toMarks,
  withDigit,
} from "./cells.ts";

/** A puzzle and what the player has written on it. Every function here returns a new game. */
export interface Game {
  readonly givens: string;
  readonly entries: string;
  /** The player's own pencil marks. They are kept, out of sight, while `auto` is on. */
  readonly marks: PencilMarks;
  /** Whether the board shows automatic candidates. */
  readonly auto: boolean;
  /** The automatic candidates that the player has struck off. */
  readonly struck: PencilMarks;
}

export function newGame({ givens, candidates }: Pick<Puzzle, "givens" | "candidates">): Game {
  const marks = candidates ? toMarks(candidates) : NO_MARKS;
  return { givens, entries: EMPTY_GRID, marks, auto: false, struck: NO_MARKS };
}

/** Givens and entries together. */
export function gridOf({ givens, entries }: Game): string {
  return CELLS.map((cell) => (givens[cell] === BLANK ? entries[cell] : givens[cell])).join("");
}

function freeDigits(grid: string, cell: number): string {
  return DIGITS.filter((digit) => !seesDigit(grid, cell, digit)).join("");
}

function without(digits: string, unwanted: string): string {
  return [...digits].filter((digit) => !unwanted.includes(digit)).join("");
}

/** The pencil marks that the player sees. */
export function shownMarks(game: Game): PencilMarks {
  const grid = gridOf(game);
  return CELLS.map((cell) => {
    if (grid[cell] !== BLANK) return "";
    return game.auto ? without(freeDigits(grid, cell), game.struck[cell]) : game.marks[cell];
  });
}

export function setGiven(game: Game, cell: number, digit: string): Game {
  const entries = digit === BLANK ? game.entries : withDigit(game.entries, cell, BLANK);
  return { ...game, givens: withDigit(game.givens, cell, digit), entries };
}

/** Writes a digit, and rubs it out of the pencil marks of the cells that see it. */
export function enter(game: Game, cell: number, digit: string): Game {
  if (game.givens[cell] !== BLANK) return game;
  const marks = game.marks.map((digits, other) => (PEERS[cell].includes(other) ? without(digits, digit) : digits));
  return { ...game, entries: withDigit(game.entries, cell, digit), marks };
}

/** Rubs out the cell's entry or, if it has none, the player's work on its pencil marks. */
export function erase(game: Game, cell: number): Game {
  if (game.entries[cell] !== BLANK) return { ...game, entries: withDigit(game.entries, cell, BLANK) };
  const layer = game.auto ? "struck" : "marks";
  return { ...game, [layer]: game[layer].with(cell, "") };
}

export function toggleMark(game: Game, cell: number, digit: string): Game {
  const grid = gridOf(game);
  if (grid[cell] !== BLANK || (game.auto && seesDigit(grid, cell, digit))) return game;
  const layer = game.auto ? "struck" : "marks";
  const digits = game[layer][cell];
  const toggled = digits.includes(digit) ? without(digits, digit) : [...digits, digit].sort().join("");
  return { ...game, [layer]: game[layer].with(cell, toggled) };
}

function strike(game: Game, cell: number, digit: string): Game {
  // A removal shows only among other marks, so a cell with none is given its candidates first.
  const unmarked = !game.auto && game.marks[cell] === "";
  const marked = unmarked ? { ...game, marks: game.marks.with(cell, freeDigits(gridOf(game), cell)) } : game;
  return shownMarks(marked)[cell].includes(digit) ? toggleMark(marked, cell, digit) : game;
}

/** Does what the steps conclude. A player who uses no pencil marks gets only the digits. */
export function follow(game: Game, steps: readonly Deduction[]): Game {
  const removed = shownMarks(game).some(Boolean) ? steps.flatMap((step) => step.remove) : [];
  const placed = steps.flatMap((step) => step.place);
  let next = game;
  for (const candidate of removed) next = strike(next, toIndex(candidate), String(candidate.digit));
  for (const candidate of placed) next = enter(next, toIndex(candidate), String(candidate.digit));
  return next;
}
