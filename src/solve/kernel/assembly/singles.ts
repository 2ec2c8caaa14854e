/** Places naked singles, for all 128 lanes at once. */
import { countInBox } from "./count";
import { BOX, BOX_CELLS, BOXES, BOXES_END, CELL, CELL_ROW, COLUMNS, DIGIT, ROWS, TRIAD } from "./layout";
import { and, get, or, or3, put, without } from "./vector";

const SINGLES: usize = memory.data(i32(BOX_CELLS), 64);

/** Places the first of each box, since a box seldom has two. The next sweep closes its cell. */
export function placeNakedSingles(): void {
  for (let box = BOXES; box < BOXES_END; box += BOX) {
    countInBox(box, SINGLES, true);
    const top = inRow(SINGLES);
    const upper = or(top, inRow(SINGLES + CELL_ROW));
    const left = inFirstRow(SINGLES, top, upper);
    const centre = without(inFirstRow(SINGLES + CELL, top, upper), left);
    const right = without(inFirstRow(SINGLES + 2 * CELL, top, upper), or(left, centre));
    place(box, top, without(upper, top), without(or3(left, centre, right), upper), left, centre, right);
  }
}

function inRow(cells: usize): v128 {
  return or3(get(cells), get(cells + CELL), get(cells + 2 * CELL));
}

/** The lanes in which a column has a single in the first row that has any. */
function inFirstRow(column: usize, top: v128, upper: v128): v128 {
  return or3(get(column), without(get(column + CELL_ROW), top), without(get(column + 2 * CELL_ROW), upper));
}

/** Each lane names a row and a column, or neither. The digit that is in both loses its other triads. */
function place(box: usize, top: v128, middle: v128, bottom: v128, left: v128, centre: v128, right: v128): void {
  let triads = box;
  do {
    const r0 = get(triads + ROWS);
    const r1 = get(triads + ROWS + TRIAD);
    const r2 = get(triads + ROWS + 2 * TRIAD);
    const c0 = get(triads + COLUMNS);
    const c1 = get(triads + COLUMNS + TRIAD);
    const c2 = get(triads + COLUMNS + 2 * TRIAD);
    const inThatRow = or3(and(r0, top), and(r1, middle), and(r2, bottom));
    const placed = and(inThatRow, or3(and(c0, left), and(c1, centre), and(c2, right)));
    put(triads + ROWS, without(r0, without(placed, top)));
    put(triads + ROWS + TRIAD, without(r1, without(placed, middle)));
    put(triads + ROWS + 2 * TRIAD, without(r2, without(placed, bottom)));
    put(triads + COLUMNS, without(c0, without(placed, left)));
    put(triads + COLUMNS + TRIAD, without(c1, without(placed, centre)));
    put(triads + COLUMNS + 2 * TRIAD, without(c2, without(placed, right)));
    triads += DIGIT;
  } while (triads < box + TRIAD);
}
