/** The rules of Sudoku, written again so that a slip in the library cannot hide in its own check. */

import type { Candidate, Cell, House } from "../../../src/core/geometry.ts";

/** `givens` are the 81 cells as now filled. `candidates` has nine characters for each; the default is all that fit. */
export interface Position {
  readonly givens: string;
  readonly candidates?: string;
}

/** Candidates of which at least one is true. */
export type Fact = readonly Candidate[];

export class Rejection extends Error {}

export function demand(holds: unknown, otherwise: string): asserts holds {
  if (!holds) throw new Rejection(otherwise);
}

export const NINE = [1, 2, 3, 4, 5, 6, 7, 8, 9];
export const CELLS: Cell[] = NINE.flatMap((row) => NINE.map((column) => ({ row, column })));
export const HOUSES: House[] = (["row", "column", "box"] as const).flatMap((kind) =>
  NINE.map((number) => ({ kind, number })),
);

export const indexOf = ({ row, column }: Cell): number => row * 9 + column - 10;
export const nameOf = ({ row, column, digit }: Cell & { digit?: number }): string => `${digit ?? ""}r${row}c${column}`;
export const at = ({ row, column }: Cell, digit: number): Candidate => ({ row, column, digit });

const boxOf = ({ row, column }: Cell): number => 3 * Math.ceil(row / 3) + Math.ceil(column / 3) - 3;
export const lies = (cell: Cell, { kind, number }: House): boolean =>
  (kind === "box" ? boxOf(cell) : cell[kind]) === number;
export const sameCell = (a: Cell, b: Cell): boolean => a.row === b.row && a.column === b.column;
export const same = (a: Candidate, b: Candidate): boolean => sameCell(a, b) && a.digit === b.digit;
export const among = (cell: Cell, cells: readonly Cell[]): boolean => cells.some((other) => sameCell(cell, other));
export const sees = (a: Cell, b: Cell): boolean =>
  !sameCell(a, b) && (a.row === b.row || a.column === b.column || boxOf(a) === boxOf(b));

/** Whether the two cannot both be true. */
export const clash = (a: Candidate, b: Candidate): boolean => (a.digit === b.digit ? sees(a, b) : sameCell(a, b));
export const allClash = (some: Fact, others: Fact): boolean => some.every((a) => others.every((b) => clash(a, b)));

type Item = Cell | number;
const keyOf = (item: Item): string | number => (typeof item === "number" ? item : nameOf(item));
export const countOf = (items: readonly Item[]): number => new Set(items.map(keyOf)).size;

/** Whether `listed` names each of `actual` once, and nothing else. */
export function lists(listed: readonly Item[], actual: readonly Item[]): boolean {
  return [listed, actual, [...listed, ...actual]].every((items) => countOf(items) === listed.length);
}

export const cellsIn = (items: readonly Cell[]): Cell[] => items.map(({ row, column }) => ({ row, column }));
export const digitsIn = (candidates: Fact): number[] => candidates.map(({ digit }) => digit);

export class Board {
  private constructor(
    readonly digits: string,
    private readonly marks: readonly Fact[],
  ) {}

  static of({ givens, candidates }: Position): Board {
    const marked = (cell: Cell): number[] =>
      NINE.filter((digit) => candidates?.[indexOf(cell) * 9 + digit - 1] !== ".");
    const empty = new Board(
      ".".repeat(81),
      CELLS.map((cell) => marked(cell).map((digit) => at(cell, digit))),
    );
    return empty.placing(CELLS.map((cell) => at(cell, Number(givens[indexOf(cell)]))).filter(({ digit }) => digit));
  }

  get position(): Required<Position> {
    const text = this.marks.map((marks) =>
      NINE.map((digit) => (digitsIn(marks).includes(digit) ? digit : ".")).join(""),
    );
    return { givens: this.digits, candidates: text.join("") };
  }

  private keeping(digits: string, keep: (mark: Candidate) => boolean): Board {
    return new Board(
      digits,
      this.marks.map((marks) => marks.filter(keep)),
    );
  }

  placing(placed: Fact): Board {
    const digits = [...this.digits];
    for (const candidate of placed) digits[indexOf(candidate)] = String(candidate.digit);
    return this.keeping(digits.join(""), (mark) => !placed.some((other) => same(mark, other) || clash(mark, other)));
  }

  without(removed: Fact): Board {
    return this.keeping(this.digits, (mark) => !removed.some((other) => same(mark, other)));
  }

  get emptyCells(): Cell[] {
    return CELLS.filter((cell) => this.digits[indexOf(cell)] === ".");
  }

  has(candidate: Candidate): boolean {
    return this.marks[indexOf(candidate)]?.some((mark) => same(mark, candidate)) ?? false;
  }

  /** An empty cell holds one of its candidates. */
  inCell(cell: Cell): Fact {
    const marks = this.marks[indexOf(cell)];
    demand(marks?.length && sameCell(marks[0], cell), `${nameOf(cell)} has no candidates`);
    return marks;
  }

  /** A house that lacks a digit has it in one of its places. */
  inHouse(house: House, digit: number): Fact {
    const places = CELLS.filter((cell) => lies(cell, house))
      .map((cell) => at(cell, digit))
      .filter((place) => this.has(place));
    demand(places.length, `${house.kind} ${house.number} has no place for ${digit}`);
    return places;
  }
}

/** Whether one candidate can be taken from each fact with no two that clash. */
export function canAllHold(facts: readonly Fact[]): boolean {
  if (facts.length === 0) return true;
  const [shortest, ...rest] = facts.toSorted((a, b) => a.length - b.length);
  return shortest.some((taken) => canAllHold(rest.map((fact) => fact.filter((other) => !clash(taken, other)))));
}
