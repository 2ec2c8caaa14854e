/**
 * One digit's deductions, for all 128 lanes at once and without a branch.
 *
 * A triad is the three cells that a box shares with a row or a column. A band has nine, and the digit must take one in
 * each row and one in each box, so the triads that are left must contain a permutation. A stack is the same with columns.
 *
 *             box 0   box 1   box 2
 *           ┌───────┬───────┬───────┐
 *   row 0   │   ?   │       │       │     The triad at ? can stay only if
 *   row 1   │       │   a   │   b   │     both a and d are left, or both b and c.
 *   row 2   │       │   c   │   d   │
 *           └───────┴───────┴───────┘
 *
 * That one rule is all of pointing and claiming. It also clears the row and column of a digit that is placed in a box.
 *
 * Arguments are addresses within planes:
 *   cells          where the digit may go
 *   before, after  where some digit that comes earlier, or later, in this sweep may go
 *   free           the cells that no earlier digit has taken
 *
 * V8 does all the loads between two stores before any arithmetic on them, and x86 has 16 vector registers. So loads and
 * stores alternate here, and partial results go through memory: holding them in variables is slower.
 */
import { BAND, BOX, CELL, PLANE, ROW } from "./layout";
import { and, get, or, or3, put, VECTOR } from "./vector";

/** Distances between the triads of a band or stack: to the next line in a box, and to the next box. */
const NEXT_LINE: usize = VECTOR;
const NEXT_BOX: usize = 3 * VECTOR;
const TRIADS: usize = 3 * NEXT_BOX;

/** Whether the digit may go in each triad of the current band. */
const ROW_TRIADS: usize = memory.data(i32(TRIADS), 64);

/** The same for the triads of all three stacks. */
const COLUMN_TRIADS: usize = memory.data(i32(3 * TRIADS), 64);

/** For each row of the current box, whether all of its cells can do without the digit. */
const OPTIONAL: usize = memory.data(i32(NEXT_BOX), 64);

/** Applies naked singles and the bands' rule to `cells`, and notes which column triads are left. */
export function narrowBands(cells: usize, before: usize, after: usize, free: usize): void {
  for (let band: usize = 0; band < 3; band++) {
    const at = band * BAND;
    narrowBand(cells + at, before + at, after + at, free + at, COLUMN_TRIADS + band * NEXT_BOX);
  }
}

function narrowBand(cells: usize, before: usize, after: usize, free: usize, columnTriads: usize): void {
  readBox(cells, before, after, free, ROW_TRIADS);
  readBox(cells + BOX, before + BOX, after + BOX, free + BOX, ROW_TRIADS + NEXT_BOX);
  readBox(cells + 2 * BOX, before + 2 * BOX, after + 2 * BOX, free + 2 * BOX, ROW_TRIADS + 2 * NEXT_BOX);
  keepPermutations(ROW_TRIADS);
  narrowBox(cells, ROW_TRIADS, columnTriads);
  narrowBox(cells + BOX, ROW_TRIADS + NEXT_BOX, columnTriads + TRIADS);
  narrowBox(cells + 2 * BOX, ROW_TRIADS + 2 * NEXT_BOX, columnTriads + 2 * TRIADS);
}

/** Finds a box's row triads. A cell that has no other digit needs this one, which strikes it from the rest of the box. */
function readBox(cells: usize, before: usize, after: usize, free: usize, triads: usize): void {
  readTriad(cells, before, after, free, triads, OPTIONAL);
  readTriad(cells + ROW, before + ROW, after + ROW, free + ROW, triads + NEXT_LINE, OPTIONAL + NEXT_LINE);
  const last = 2 * ROW;
  readTriad(cells + last, before + last, after + last, free + last, triads + 2 * NEXT_LINE, OPTIONAL + 2 * NEXT_LINE);
  const top = get(OPTIONAL);
  const middle = get(OPTIONAL + NEXT_LINE);
  const bottom = get(OPTIONAL + 2 * NEXT_LINE);
  keep(triads, and(middle, bottom));
  keep(triads + NEXT_LINE, and(top, bottom));
  keep(triads + 2 * NEXT_LINE, and(top, middle));
}

function readTriad(cells: usize, before: usize, after: usize, free: usize, triad: usize, optional: usize): void {
  const left = or(get(before), get(after));
  const middle = or(get(before + CELL), get(after + CELL));
  const right = or(get(before + 2 * CELL), get(after + 2 * CELL));
  const leftAndMiddle = and(left, middle);
  put(optional, and(leftAndMiddle, right));
  const a = keep(cells, and(get(free), and(middle, right)));
  const b = keep(cells + CELL, and(get(free + CELL), and(left, right)));
  const c = keep(cells + 2 * CELL, and(get(free + 2 * CELL), leftAndMiddle));
  put(triad, or3(a, b, c));
}

/** Strikes the cells of a box's lost row triads, and finds its column triads. */
function narrowBox(cells: usize, rowTriads: usize, columnTriads: usize): void {
  const top = get(rowTriads);
  const middle = get(rowTriads + NEXT_LINE);
  const bottom = get(rowTriads + 2 * NEXT_LINE);
  put(columnTriads, narrowColumn(cells, top, middle, bottom));
  put(columnTriads + NEXT_LINE, narrowColumn(cells + CELL, top, middle, bottom));
  put(columnTriads + 2 * NEXT_LINE, narrowColumn(cells + 2 * CELL, top, middle, bottom));
}

function narrowColumn(cells: usize, top: v128, middle: v128, bottom: v128): v128 {
  return or3(keep(cells, top), keep(cells + ROW, middle), keep(cells + 2 * ROW, bottom));
}

/**
 * Follows `narrowBands`: applies the stacks' rule, takes hidden singles out of `free`, and writes to `seen` where this
 * digit or an earlier one may go.
 */
export function narrowStacks(cells: usize, before: usize, seen: usize, free: usize): void {
  for (let stack: usize = 0; stack < 3; stack++) {
    keepPermutations(COLUMN_TRIADS + stack * TRIADS);
    for (let line: usize = 0; line < 3; line++) {
      const at = stack * BOX + line * CELL;
      settleColumn(cells + at, before + at, seen + at, free + at, COLUMN_TRIADS + stack * TRIADS + line * NEXT_LINE);
    }
  }
}

function settleColumn(cells: usize, before: usize, seen: usize, free: usize, triads: usize): void {
  const top = get(triads);
  const middle = get(triads + NEXT_BOX);
  const bottom = get(triads + 2 * NEXT_BOX);
  settleTriad(cells, before, seen, free, top, or(middle, bottom));
  settleTriad(cells + BAND, before + BAND, seen + BAND, free + BAND, middle, or(top, bottom));
  const last = PLANE - BAND;
  settleTriad(cells + last, before + last, seen + last, free + last, bottom, or(top, middle));
}

/**
 * A cell stays free if the digit has another place in its column. Columns are enough: the rules above leave the last
 * place in a row or box alone in its column too.
 */
function settleTriad(cells: usize, before: usize, seen: usize, free: usize, triad: v128, elsewhere: v128): void {
  const a = keep(cells, triad);
  const b = keep(cells + ROW, triad);
  const c = keep(cells + 2 * ROW, triad);
  put(seen, or(get(before), a));
  put(seen + ROW, or(get(before + ROW), b));
  put(seen + 2 * ROW, or(get(before + 2 * ROW), c));
  keep(free, or3(elsewhere, b, c));
  keep(free + ROW, or3(elsewhere, a, c));
  keep(free + 2 * ROW, or3(elsewhere, a, b));
}

/** Keeps those of nine triads that are part of a permutation. */
function keepPermutations(triads: usize): void {
  const a0 = get(triads);
  const a1 = get(triads + NEXT_LINE);
  const a2 = get(triads + 2 * NEXT_LINE);
  const b0 = get(triads + NEXT_BOX);
  const b1 = get(triads + NEXT_BOX + NEXT_LINE);
  const b2 = get(triads + NEXT_BOX + 2 * NEXT_LINE);
  const c0 = get(triads + 2 * NEXT_BOX);
  const c1 = get(triads + 2 * NEXT_BOX + NEXT_LINE);
  const c2 = get(triads + 2 * NEXT_BOX + 2 * NEXT_LINE);
  putBox(triads, a0, a1, a2, b0, b1, b2, c0, c1, c2);
  putBox(triads + NEXT_BOX, b0, b1, b2, a0, a1, a2, c0, c1, c2);
  putBox(triads + 2 * NEXT_BOX, c0, c1, c2, a0, a1, a2, b0, b1, b2);
}

/** Writes those triads of box `a` that boxes `b` and `c` can complete. */
function putBox(
  to: usize,
  a0: v128,
  a1: v128,
  a2: v128,
  b0: v128,
  b1: v128,
  b2: v128,
  c0: v128,
  c1: v128,
  c2: v128,
): void {
  put(to, and(a0, or(and(b1, c2), and(b2, c1))));
  put(to + NEXT_LINE, and(a1, or(and(b0, c2), and(b2, c0))));
  put(to + 2 * NEXT_LINE, and(a2, or(and(b0, c1), and(b1, c0))));
}

/** Clears the lanes at `address` that are not in `lanes`, and returns what is left. */
function keep(address: usize, lanes: v128): v128 {
  const left = and(get(address), lanes);
  put(address, left);
  return left;
}
