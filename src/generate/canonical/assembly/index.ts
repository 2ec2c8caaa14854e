/** Canonical forms of puzzles in which no digit repeats in a row or a column. See docs/canonical.md. */
import { isReadable } from "../../../solve/kernel/assembly/text";
import { ORDER, PATH } from "./branches";
import { hasRepeats, readLines } from "./lines";
import { search, winner } from "./search";

const FORM_STRIDE: usize = 82;
const LINE_FEED = 10;

/** The memory from here on is the caller's. */
export const BATCH: usize = (__heap_base + 15) & ~15;

/**
 * Writes a form and a word with its automorphisms for each puzzle. The word is 0 if the puzzle is unreadable, or is left
 * to the plain search. Up to seven bytes are read beyond each puzzle, and written beyond the last form.
 */
export function run(count: u32, starts: usize, automorphisms: usize, forms: usize, text: usize): void {
  for (let index: u32 = 0; index < count; index++) {
    const form = forms + index * FORM_STRIDE;
    store<u32>(automorphisms + index * 4, canonicalize(text + load<u32>(starts + index * 4), form));
    store<u8>(form + 81, LINE_FEED);
  }
}

function canonicalize(text: usize, form: usize): u32 {
  if (!isReadable(text)) return 0;
  readLines(text);
  return hasRepeats() ? 0 : search(form);
}

/** The line that a row of the last form came from: a row below 9, or else 9 more than a column. */
export function lineOf(row: u32): u32 {
  return u32(load<u64>(winner + PATH) >> (5 * (8 - row))) & 31;
}

/** The place in those lines that a column of the last form came from. */
export function placeOf(column: u32): u32 {
  return load<u8>(winner + ORDER + 8 - column);
}
