/** Counts the candidates of each cell, for all 128 lanes at once. */
import { BOX, BOX_CELLS, BOXES, BOXES_END, CELL, CELL_ROW, COLUMNS, DIGIT, OPEN, ROWS, TRIAD } from "./layout";
import { and, get, keep, majority, ones, or, or3, parity, put, without, zeros } from "./vector";

/** A vector for each cell, box by box. */
const PLANE: usize = 9 * BOX_CELLS;

/** What `markFewest` leaves: a plane of the cells that are worth a guess. */
export const FEWEST: usize = memory.data(i32(2 * PLANE), 64);

/** It also leaves the lanes in which every cell has a candidate, and those in which an open cell has no second. */
export const COVERED: usize = memory.data(16, 16);
export const WITH_SINGLE: usize = memory.data(16, 16);

/** The plane after it has the open cells with at most three candidates. */
const FEW: usize = FEWEST + PLANE;

/** Marks a lane's cells with two candidates, or else those with three, or else all that are open. */
export function markFewest(): void {
  put(COVERED, ones());
  put(WITH_SINGLE, zeros());
  let cells: usize = 0;
  for (let box = BOXES; box < BOXES_END; box += BOX) {
    countInBox(box, FEWEST + cells, false);
    cells += BOX_CELLS;
  }
  const withPair = inAnyCell(FEWEST);
  const withFew = inAnyCell(FEW);
  cells = 0;
  for (let open = BOXES + OPEN; open < BOXES_END; open += BOX) {
    for (let cell = open; cell < open + BOX_CELLS; cell += CELL) {
      const fallback = or(v128.load(cells, FEW), without(get(cell), withFew));
      v128.store(cells, or(v128.load(cells, FEWEST), without(fallback, withPair)), FEWEST);
      cells += CELL;
    }
  }
}

function inAnyCell(first: usize): v128 {
  let lanes = zeros();
  for (let cells = first; cells < first + PLANE; cells += CELL_ROW) {
    lanes = or(lanes, or3(get(cells), get(cells + CELL), get(cells + 2 * CELL)));
  }
  return lanes;
}

/** Writes at `to`, for each cell of a box, the lanes in which it is a naked single, or else those in which it has a pair. */
export function countInBox(box: usize, to: usize, singles: bool): void {
  let open = box + OPEN;
  let row = box + ROWS;
  do {
    countInCell(row, box + COLUMNS, open, to, singles);
    countInCell(row, box + COLUMNS + TRIAD, open + CELL, to + CELL, singles);
    countInCell(row, box + COLUMNS + 2 * TRIAD, open + 2 * CELL, to + 2 * CELL, singles);
    open += CELL_ROW;
    to += CELL_ROW;
    row += TRIAD;
  } while (row < box + COLUMNS);
}

/** A chain of four adders, each of which may carry a two. The store halfway keeps the loads apart. */
function countInCell(row: usize, column: usize, open: usize, to: usize, singles: bool): void {
  const a = inBoth(row, column, 0);
  const b = inBoth(row, column, 1);
  const c = inBoth(row, column, 2);
  const d = inBoth(row, column, 3);
  const e = inBoth(row, column, 4);
  const oddToC = parity(a, b, c);
  const firstTwo = majority(a, b, c);
  const secondTwo = majority(d, e, oddToC);
  const earlyTwo = or(firstTwo, secondTwo);
  put(to, earlyTwo);
  const oddToE = parity(d, e, oddToC);
  const f = inBoth(row, column, 5);
  const g = inBoth(row, column, 6);
  const h = inBoth(row, column, 7);
  const i = inBoth(row, column, 8);
  const oddToG = parity(f, g, oddToE);
  const thirdTwo = majority(f, g, oddToE);
  const fourthTwo = majority(h, i, oddToG);
  const lateTwo = or(thirdTwo, fourthTwo);
  const two = or(earlyTwo, lateTwo);
  const isOpen = get(open);
  if (singles) {
    put(to, without(isOpen, two));
    return;
  }
  const odd = parity(h, i, oddToG);
  const few = without(isOpen, or3(and(firstTwo, secondTwo), and(thirdTwo, fourthTwo), and(earlyTwo, lateTwo)));
  put(to, without(few, odd));
  v128.store(to, few, PLANE);
  put(WITH_SINGLE, or(get(WITH_SINGLE), without(isOpen, two)));
  keep(COVERED, or(two, odd));
}

function inBoth(row: usize, column: usize, digit: usize): v128 {
  return and(get(row + digit * DIGIT), get(column + digit * DIGIT));
}
