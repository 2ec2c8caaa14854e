/** Canonical forms of classic puzzles. Two puzzles have the same form exactly if one is the other in disguise. */
import { toGrid, toLine } from "../../core/puzzle.ts";
import { cellsAt, gridOf, isReadable } from "../../solve/cell-bytes.ts";
import type { Disguise } from "../disguise.ts";
import { searchPlainly } from "./plain-search.ts";
import { type CanonicalForms, FORM_STRIDE, lastArrangement, searchWithVectors } from "./vector-search.ts";

export { FORM_STRIDE };

export interface CanonicalForm {
  /** The least string among all disguises, with `.` for an empty cell, which is lowest. */
  readonly canonical: string;
  /** How many of the 3,359,232 arrangements give the puzzle back, after a relabelling. */
  readonly automorphisms: number;
}

const LINE_FEED = 10;
const AT_START = Int32Array.of(0);

const oneLine = new Uint8Array(81);

function bytesOf(givens: string): Uint8Array {
  for (let cell = 0; cell < 81; cell++) oneLine[cell] = givens.charCodeAt(cell);
  return oneLine;
}

function stringOf(cells: Uint8Array): string {
  return Reflect.apply(String.fromCharCode, undefined, cells.subarray(0, 81));
}

/** The form of 81 givens, which may break the rules. */
export function canonicalForm(givens: string): CanonicalForm {
  const { forms, automorphisms } = canonicalBatch(bytesOf(givens), AT_START);
  return { canonical: stringOf(forms), automorphisms: automorphisms[0] };
}

/**
 * The forms of the puzzles that lie, 81 ASCII bytes each, at `starts` in `text`. Any of `.0*-_?xX` is an empty cell.
 * A puzzle with any other character counts 0 automorphisms.
 */
export function canonicalBatch(text: Uint8Array, starts: Int32Array): CanonicalForms {
  const { forms, automorphisms } = searchWithVectors(text, starts) ?? {
    forms: new Uint8Array(starts.length * FORM_STRIDE).fill(LINE_FEED),
    automorphisms: new Uint32Array(starts.length),
  };
  for (let index = automorphisms.indexOf(0); index >= 0; index = automorphisms.indexOf(0, index + 1)) {
    const cells = cellsAt(text, starts[index]);
    if (!isReadable(cells)) continue;
    const found = searchPlainly(gridOf(cells));
    new TextEncoder().encodeInto(toLine(found.form), forms.subarray(index * FORM_STRIDE));
    automorphisms[index] = found.automorphisms;
  }
  return { forms, automorphisms };
}

/** A disguise that turns 81 givens into their form. Digits that the puzzle lacks take the last labels, in order. */
export function canonicalDisguise(givens: string): Disguise {
  const grid = toGrid(givens);
  // Where there are several, the two searches may find different ones, and the answer must not depend on which can run.
  const hasOne = searchWithVectors(bytesOf(givens), AT_START)?.automorphisms[0] === 1;
  const { isTransposed, rows, columns } = hasOne ? lastArrangement() : searchPlainly(grid).arrangement;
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
