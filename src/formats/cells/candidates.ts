/** Puzzles that are given as pencil marks: a list of digits in each cell, or a line with a slot for each digit. */
import { countBits, type DigitSet, lowestDigit } from "../../core/digit-set.ts";
import { cellName, type Geometry, geometryOf, range } from "../../core/geometry.ts";
import { type Puzzle, toCandidates, toGrid, toLine } from "../../core/puzzle.ts";
import type { PuzzleRecord } from "../../core/record.ts";
import { makeRules, type PuzzleRules } from "../../core/rules.ts";
import { fitsSize, NOTATIONS, SYMBOLS } from "../../core/symbols.ts";
import { chunks } from "../arrays.ts";
import { sizeDetail, unreadableData } from "../records.ts";
import type { Shape } from "../rules/shape.ts";
import { symbolsOf } from "./notation.ts";
import { toDigitSet } from "./position.ts";
import { digitOf } from "./symbols.ts";

/** A cell with one candidate is filled if no peer still holds that digit. Otherwise it is a naked single. */
export function filledBy({ peers }: Geometry, marks: readonly DigitSet[]): number[] {
  return marks.map((set, cell) =>
    countBits(set) === 1 && !peers[cell].some((peer) => marks[peer] & set) ? lowestDigit(set) : 0,
  );
}

function fromMarks(rules: PuzzleRules, marks: readonly DigitSet[]): Puzzle {
  const geometry = geometryOf(rules);
  return { rules, givens: toLine(filledBy(geometry, marks)), candidates: toCandidates(geometry, marks) };
}

/** Where the first slot is that holds neither its own digit nor a blank, or -1. */
export function firstBadSlot(slots: string, size: number): number {
  return [...slots].findIndex((slot, index) => slot !== "." && slot !== "0" && slot !== SYMBOLS[index % size]);
}

/** Reads a line with `size` characters for each cell, each its digit or a blank. */
export function readCandidates(slots: string, { size, boxes, notation }: Shape, at: string): PuzzleRecord {
  const rules = makeRules(size, boxes, notation);
  const length = size ** 3;
  const bad = firstBadSlot(slots.slice(0, length), size);
  if (bad < 0 && slots.length === length) {
    const marks = chunks([...toGrid(slots)], size).map((digits) => toDigitSet(digits.filter(Boolean)));
    return { at, puzzle: fromMarks(rules, marks) };
  }
  const cell = Math.floor((bad < 0 ? Math.min(slots.length, length - 1) : bad) / size);
  return unreadableData("bad-candidates", at, { cell: cellName(geometryOf(rules).toCell(cell)), ...sizeDetail(size) });
}

/** The set that a list of symbols such as `247` stands for. Undefined if one is no digit, or comes twice. */
export function markSet(list: string, symbols: readonly string[]): DigitSet | undefined {
  const digits = range(list.length).map((index) => symbols.indexOf(list[index].toUpperCase()) + 1);
  const set = toDigitSet(digits);
  return digits.includes(0) || countBits(set) < digits.length ? undefined : set;
}

/** Reads cells that list their candidates. Undefined if that is not what they are. */
export function readMarkLists(cells: readonly string[], { size, boxes }: Shape, at: string): PuzzleRecord | undefined {
  const longer = cells.filter((cell) => cell.length > 1);
  if (longer.length === 0) return undefined;
  const listsZero = longer.some((cell) => cell.includes("0"));
  for (const notation of [undefined, ...NOTATIONS.filter((each) => each !== "numbers" && fitsSize(each, size))]) {
    const symbols = symbolsOf(size, notation);
    const isBlank = (cell: string): boolean => digitOf(cell) === 0 && !symbols.includes(cell);
    // Forums flag cells with signs such as `*` and `#`.
    const lists = cells.map((cell) => (isBlank(cell) ? "" : cell.replace(/[^\p{L}\d]/gu, "")));
    // Among many blanks, `12` is a slip and not a pair of candidates.
    const areListed = lists.filter((list) => list.length > 1).length > lists.filter((list) => list === "").length;
    const marks = areListed && (notation !== "hex" || listsZero) ? lists.map((list) => markSet(list, symbols)) : [];
    const sets = marks.filter((set) => set !== undefined);
    if (sets.length === cells.length) return { at, puzzle: fromMarks(makeRules(size, boxes, notation), sets) };
  }
  return undefined;
}
