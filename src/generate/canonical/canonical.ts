/** Canonical forms of classic puzzles. Two puzzles have the same form exactly if one is the other in disguise. */
import { toGrid } from "../../core/puzzle.ts";
import type { Disguise } from "../disguise.ts";
import { searchPlainly } from "./plain-search.ts";

/** The bytes that a form takes in a batch: 81 cells and a line feed. */
export const FORM_STRIDE = 82;

export interface CanonicalForm {
  /** The least string among all disguises, with `.` for an empty cell, which is lowest. */
  readonly canonical: string;
  /** How many of the 3,359,232 arrangements give the puzzle back, after a relabelling. */
  readonly automorphisms: number;
}

/** Both are views that the next call may overwrite. */
export interface CanonicalForms {
  /** A line of ASCII for each puzzle, which means nothing if the puzzle is unreadable. */
  readonly forms: Uint8Array;
  /** A count for each puzzle, which is 0 if the puzzle is unreadable. */
  readonly automorphisms: Uint32Array;
}

const READABLE = /^[0-9.*\-_?xX]{81}$/;

/** The form of 81 givens, which may break the rules. */
export function canonicalForm(givens: string): CanonicalForm {
  const { forms, automorphisms } = canonicalBatch(new TextEncoder().encode(givens), Int32Array.of(0));
  return { canonical: new TextDecoder().decode(forms.subarray(0, 81)), automorphisms: automorphisms[0] };
}

/** The forms of the puzzles that lie, 81 ASCII bytes each, at `starts` in `text`. Any of `.0*-_?xX` is an empty cell. */
export function canonicalBatch(text: Uint8Array, starts: Int32Array): CanonicalForms {
  const forms = new Uint8Array(starts.length * FORM_STRIDE).fill(10);
  const automorphisms = Uint32Array.from(starts, (start, index) => {
    const cells = text.subarray(start, start + 81);
    if (!READABLE.test(new TextDecoder().decode(cells))) return 0;
    const found = searchPlainly(cells.map((byte) => (byte > 0x30 && byte <= 0x39 ? byte - 0x30 : 0)));
    forms.set(
      found.form.map((digit) => digit + (digit ? 0x30 : 0x2e)),
      index * FORM_STRIDE,
    );
    return found.automorphisms;
  });
  return { forms, automorphisms };
}

/** A disguise that turns 81 givens into their form. Digits that the puzzle lacks take the last labels, in order. */
export function canonicalDisguise(givens: string): Disguise {
  const grid = toGrid(givens);
  const { isTransposed, rows, columns } = searchPlainly(grid).arrangement;
  const cells = new Array<number>(81).fill(0);
  const digits = new Array<number>(10).fill(0);
  let labelCount = 0;
  for (let place = 0; place < 81; place++) {
    const row = rows[(place / 9) | 0];
    const column = columns[place % 9];
    const cell = isTransposed ? column * 9 + row : row * 9 + column;
    cells[cell] = place;
    if (grid[cell] > 0) digits[grid[cell]] ||= ++labelCount;
  }
  for (let digit = 1; digit <= 9; digit++) digits[digit] ||= ++labelCount;
  return { cells, digits };
}
