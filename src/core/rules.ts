/** What kind of Sudoku a puzzle is, as plain data. `geometryOf` turns it into tables. */
import type { Constraint } from "./constraints/constraint.ts";
import type { Unapplied } from "./constraints/unapplied.ts";
import { fail } from "./data-error.ts";
import { oneOf, wholeNumber } from "./options.ts";
import { fitsSize, NOTATIONS, type Notation } from "./symbols.ts";

export const SMALLEST_SIZE = 4;
export const LARGEST_SIZE = 25;

/** The shape of a box, in cells. A box as long as a row or a column adds nothing, so such a grid has no boxes. */
export interface Boxes {
  readonly height: number;
  readonly width: number;
}

/** What makes a puzzle a variant. */
export interface Variant {
  /**
   * For a jigsaw, in place of the shape in `boxes`: one character for each cell, which is the number of its box, written
   * as digits are, or `.` if it lies in none.
   */
  readonly regions?: string;
  readonly constraints?: readonly Constraint[];
  /** No verdict takes account of this. */
  readonly unapplied?: Unapplied;
}

/** The rules of any puzzle but the classic one. Open: later releases add fields. */
export interface Rules extends Variant {
  /** The side of the grid, from 4 to 25. */
  readonly size: number;
  readonly boxes: Boxes;
  /** How the puzzle's source writes its digits, where that is not 1 to 9 and then A to P. People are shown the same. */
  readonly notation?: Notation;
}

/** `classic` is a 9x9 grid with rows, columns and 3x3 boxes. Open: later releases add rules. */
export type PuzzleRules = "classic" | Rules;

export interface SizeOptions {
  /** The side of the grid, from 4 to 25. */
  readonly size?: number;
  /** Rows by columns, such as `3x2`. The default is the most nearly square, no taller than wide. */
  readonly boxes?: Boxes | `${number}x${number}`;
}

export interface RulesOptions extends SizeOptions {
  /**
   * Rules that the input does not state itself: names from `RULE_NAMES`, as a list or with commas between them, which are
   * added to every puzzle. Or the `rules` of another puzzle, for an input that has only cells.
   */
  readonly rules?: string | readonly string[] | Rules;
}

/** The most nearly square, no taller than wide. For a prime size that is a row. */
export function usualBoxes(size: number): Boxes {
  let height = Math.floor(Math.sqrt(size));
  while (size % height !== 0) height--;
  return { height, width: size / height };
}

/** The one form that equal rules have: `classic` where it applies, and no notation that changes nothing. */
export function makeRules(size: number, { height, width }: Boxes = usualBoxes(size), notation?: Notation): PuzzleRules {
  const boxes = width === 1 ? { height: 1, width: size } : { height, width };
  if (size === 9 && height === 3) return "classic";
  return notation && fitsSize(notation, size) ? { size, boxes, notation } : { size, boxes };
}

/** The rules that a caller's options ask for, if they ask for any. */
export function rulesAskedFor({ size, boxes }: SizeOptions, notation?: Notation): PuzzleRules | undefined {
  if (size !== undefined) wholeNumber("size", size, SMALLEST_SIZE, LARGEST_SIZE);
  if (notation !== undefined) oneOf("notation", notation, NOTATIONS);
  if (boxes === undefined) return size === undefined ? undefined : makeRules(size, undefined, notation);
  const [height, width] =
    typeof boxes === "string"
      ? (/^(\d+)[x×](\d+)$/i.exec(boxes)?.slice(1).map(Number) ?? [])
      : [boxes?.height, boxes?.width];
  const area = [height, width].every((side) => Number.isInteger(side) && side > 0) ? height * width : 0;
  if (area >= (size ?? SMALLEST_SIZE) && area <= (size ?? LARGEST_SIZE)) {
    return makeRules(area, { height, width }, notation);
  }
  const value = typeof boxes === "string" ? boxes : `${height}x${width}`;
  const expected = size === undefined ? "2x2, 2x3, 3x2, … 5x5" : boxShapes(size).join(" | ");
  return fail("bad-option", undefined, { option: "boxes", value, expected });
}

/** Whether there is more to the rules than rows, columns and rectangular boxes. */
export function isVariant(rules: PuzzleRules): boolean {
  return rules !== "classic" && (rules.regions ?? rules.constraints ?? rules.unapplied) !== undefined;
}

/** The size, boxes and notation alone. */
export function plainRules(rules: PuzzleRules): PuzzleRules {
  return rules === "classic" ? rules : makeRules(rules.size, rules.boxes, rules.notation);
}

function boxShapes(size: number): string[] {
  const heights = Array.from({ length: size - 1 }, (_, index) => index + 1);
  return heights.filter((height) => size % height === 0).map((height) => `${height}x${size / height}`);
}

/** To spread into a result or a step, which have `rules` only when they are not classic. */
export function rulesField(rules: PuzzleRules): { readonly rules?: Rules } {
  return rules === "classic" ? {} : { rules };
}
