/** From cells, however they were laid out, to a record. */
import { type Problem, problem } from "../core/error.ts";
import { cellName, range, toCell } from "../core/geometry.ts";
import { type Puzzle, toLine } from "../core/puzzle.ts";
import type { PuzzleRecord } from "../core/record.ts";
import { fromCandidates } from "./candidates.ts";
import { digitOf } from "./symbols.ts";

export function classic(givens: string): Puzzle {
  return { rules: "classic", givens };
}

export function unreadable(at: string, error: Problem): PuzzleRecord {
  return { at, error };
}

/** The user's text as a message quotes it: short, on one line, and with control characters spelled out. */
export function quoted(text: string): string {
  const short = text.length > 24 ? `${text.slice(0, 24)}…` : text;
  return /^\d+$/.test(short) ? short : JSON.stringify(short).replace(/\p{C}/gu, "\ufffd");
}

/** Refuses a number of cells, by name if it is a whole grid of another size. */
export function wrongCount(found: number, at: string | undefined): Problem {
  const size = Math.sqrt(found);
  return [4, 6, 12, 16, 25].includes(size) ? problem("other-size", at, { size }) : problem("cell-count", at, { found });
}

/** Reads cells that each hold a digit or a blank. `locate` says where a bad one is. */
export function readCells(cells: readonly string[], at: string, locate = (_cell: number): string => at): PuzzleRecord {
  if (cells.length !== 81) return unreadable(at, wrongCount(cells.length, at));
  const digits = cells.map(digitOf);
  const bad = digits.indexOf(undefined);
  if (bad < 0) return { at, puzzle: classic(toLine(digits as number[])) };
  return unreadable(at, problem("bad-cell", locate(bad), { cell: cellName(toCell(bad)), value: quoted(cells[bad]) }));
}

/** Like `readCells`, for text, where cells may instead list their candidates. */
export function readCellsOrMarks(
  cells: readonly string[],
  at: string,
  locate?: (cell: number) => string,
): PuzzleRecord {
  // Forums flag cells with signs such as `*` and `#`.
  const marks = cells.map((cell) => (digitOf(cell) === 0 ? "" : cell.replace(/[^\p{L}\d]/gu, "")));
  // Among many blanks, `12` is a slip and not a pair of candidates.
  const listed = marks.filter((mark) => mark.length > 1).length > marks.filter((mark) => mark === "").length;
  if (cells.length !== 81 || !listed || !marks.every(isMarkList)) return readCells(cells, at, locate);
  const slots = marks.flatMap((mark) => range(9).map((slot) => (mark.includes(`${slot + 1}`) ? slot + 1 : ".")));
  return { at, puzzle: fromCandidates(slots.join("")) };
}

function isMarkList(text: string): boolean {
  return /^[1-9]{0,9}$/.test(text) && new Set(text).size === text.length;
}

/** Reads 729 characters, each a digit or `.`. */
export function readCandidates(slots: string, at: string): PuzzleRecord {
  const bad = range(729).find((slot) => slots[slot] !== "." && slots[slot] !== `${(slot % 9) + 1}`);
  if (bad === undefined && slots.length === 729) return { at, puzzle: fromCandidates(slots) };
  return unreadable(at, problem("bad-candidates", at, { cell: cellName(toCell(Math.floor((bad ?? 728) / 9))) }));
}
