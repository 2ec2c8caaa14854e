/**
 * Finds hidden singles and locked candidates, digit by digit, for all 128 lanes at once and without a branch.
 *
 * A band has nine row triads, and a digit must take one in each row and one in each box, so the triads that are left must
 * contain a permutation. A stack is the same with columns.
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
 * V8 does all the loads between two stores before any arithmetic on them, and x86 has 16 vector registers. So loads and
 * stores alternate, here and in the other passes over the slices.
 *
 * An argument named `triads` is the address of a digit's first slice in a box, and `open` that of the box's open cells.
 */
import { BAND, BOX, BOXES, BOXES_END, CELL, CELL_ROW, COLUMNS, DIGIT, OPEN, ROWS, TRIAD } from "./layout";
import { and, get, keep, or, or3, put, without } from "./vector";

/** Each step visits all nine boxes before the next begins, so that none waits for what was only just stored. */
export function sweep(): void {
  for (let digit: usize = 0; digit < TRIAD; digit += DIGIT) {
    for (let box = BOXES; box < BOXES_END; box += BAND) {
      narrowRows(box + digit, box + OPEN);
      narrowRows(box + digit + BOX, box + BOX + OPEN);
      narrowRows(box + digit + 2 * BOX, box + 2 * BOX + OPEN);
    }
    for (let box = BOXES; box < BOXES_END; box += BAND) keepPermutations(box + digit, box + OPEN, BOX, ROWS);
    for (let box = BOXES; box < BOXES + BAND; box += BOX) keepPermutations(box + digit, box + OPEN, BAND, COLUMNS);
  }
}

function narrowRows(triads: usize, open: usize): void {
  const columns = triads + COLUMNS;
  narrow(triads + ROWS, get(columns), get(columns + TRIAD), get(columns + 2 * TRIAD), open, CELL_ROW, CELL);
}

/**
 * Strikes those of three triads that meet none of the crossing `x`, `y` and `z` in an open cell. A digit's last triad stays,
 * since the digit may be what has closed its cell. In `open`, `step` leads to the next triad and `along` to its next cell.
 */
function narrow(first: usize, x: v128, y: v128, z: v128, open: usize, step: usize, along: usize): void {
  const a = get(first);
  const b = get(first + TRIAD);
  const c = get(first + 2 * TRIAD);
  put(first, without(a, without(or(b, c), meets(x, y, z, open, along))));
  put(first + TRIAD, without(b, without(or(a, c), meets(x, y, z, open + step, along))));
  put(first + 2 * TRIAD, without(c, without(or(a, b), meets(x, y, z, open + 2 * step, along))));
}

function meets(x: v128, y: v128, z: v128, open: usize, along: usize): v128 {
  return or3(and(x, get(open)), and(y, get(open + along)), and(z, get(open + 2 * along)));
}

/** Keeps those `ROWS` or `COLUMNS` of three boxes, `next` apart, that are part of one of the six permutations. */
function keepPermutations(triads: usize, open: usize, next: usize, kind: usize): void {
  const second = triads + next;
  const third = second + next;
  const b0 = get(second + kind);
  const b1 = get(second + kind + TRIAD);
  const b2 = get(second + kind + 2 * TRIAD);
  const c0 = get(third + kind);
  const c1 = get(third + kind + TRIAD);
  const c2 = get(third + kind + 2 * TRIAD);
  const a0 = get(triads + kind);
  const a1 = get(triads + kind + TRIAD);
  const a2 = get(triads + kind + 2 * TRIAD);
  const p012 = and(a0, and(b1, c2));
  const p021 = and(a0, and(b2, c1));
  const p102 = and(a1, and(b0, c2));
  const p120 = and(a1, and(b2, c0));
  const p201 = and(a2, and(b0, c1));
  const p210 = and(a2, and(b1, c0));
  update(triads, open, kind, or(p012, p021), or(p102, p120), or(p201, p210));
  update(second, open + next, kind, or(p102, p201), or(p012, p210), or(p021, p120));
  update(third, open + 2 * next, kind, or(p120, p210), or(p021, p201), or(p012, p102));
}

/** Stores the rows that a box has left and narrows its columns by them, or stores its columns and closes a cell. */
function update(triads: usize, open: usize, kind: usize, x: v128, y: v128, z: v128): void {
  put(triads + kind, x);
  put(triads + kind + TRIAD, y);
  put(triads + kind + 2 * TRIAD, z);
  if (kind === ROWS) narrow(triads + COLUMNS, x, y, z, open, CELL, CELL_ROW);
  else close(triads + ROWS, open, or(y, z), or(x, z), or(x, y));
}

/** A cell stays open if the digit has another row in its box, or another column, as `x`, `y` and `z` say. */
function close(rows: usize, open: usize, x: v128, y: v128, z: v128): void {
  const top = get(rows);
  const middle = get(rows + TRIAD);
  const bottom = get(rows + 2 * TRIAD);
  closeInRow(open, or(middle, bottom), x, y, z);
  closeInRow(open + CELL_ROW, or(top, bottom), x, y, z);
  closeInRow(open + 2 * CELL_ROW, or(top, middle), x, y, z);
}

function closeInRow(open: usize, otherRow: v128, x: v128, y: v128, z: v128): void {
  keep(open, or(otherRow, x));
  keep(open + CELL, or(otherRow, y));
  keep(open + 2 * CELL, or(otherRow, z));
}
