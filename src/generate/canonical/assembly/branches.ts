/**
 * A branch is one way to write the rows of the form so far.
 *
 *   ORDER    for each lane, the column that stands there; the lanes from 9 on are out of range, and so read as 0
 *   LABELS   for each digit, its label, or `NEW` while it has none
 *   PATH     the lines taken, five bits each, the last one lowest
 *   LEFT     the lines not taken yet, as bits
 *   NEXT     those of them that may come next
 *
 * Lane 0 is the last column of the form and lane 8 the first, so that a row compares as a number.
 */
import { get, put } from "../../../solve/kernel/assembly/vector";

export const ORDER: usize = 0;
export const LABELS: usize = 16;
export const PATH: usize = 32;
export const LEFT: usize = 40;
export const NEXT: usize = 44;
export const BRANCH: usize = 48;

/** Enough for any full grid. A search that needs more gives up. */
export const MOST_BRANCHES: usize = 4096;

/** The branches of one row lie in one of these, and those of the next in the other. */
export const BRANCHES: usize = memory.data(i32(MOST_BRANCHES * BRANCH), 64);
export const OTHER_BRANCHES: usize = memory.data(i32(MOST_BRANCHES * BRANCH), 64);

/** Above every label. Where no digit repeats in a row, rows compare with this as they would with their final labels. */
export const NEW: i8 = 15;

const FIRST_ORDER: usize = memory.data<i8>([0, 1, 2, 3, 4, 5, 6, 7, 8, -1, -1, -1, -1, -1, -1, -1], 16);
const NO_LABELS: usize = memory.data<u8>([0, 15, 15, 15, 15, 15, 15, 15, 15, 15, 0, 0, 0, 0, 0, 0], 16);

export function beginBranch(branch: usize, left: u32, next: u32): void {
  put(branch + ORDER, get(FIRST_ORDER));
  put(branch + LABELS, get(NO_LABELS));
  store<u32>(branch + LEFT, left);
  store<u32>(branch + NEXT, next);
}
