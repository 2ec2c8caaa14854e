import { and, get, or, put, VECTOR, zeros } from "../../kernel/assembly/vector";
import { readPuzzle } from "./cells";
import { COLUMN, DEPTH, DIGITS, LOWEST, NODE, nextBand, nextStack, ROW, single, triadAt } from "./layout";

const GIVENS: usize = memory.data(i32(NODE), 16);

/** Whether the puzzle has a given twice in a box, or in two triads of a row or column. */
export function givensClash(): bool {
  readPuzzle(GIVENS);
  let boxes = zeros();
  let repeated = zeros();
  for (let cell = GIVENS; cell < GIVENS + DEPTH; cell += VECTOR) {
    const givens = single(get(cell), get(DIGITS), get(LOWEST));
    put(cell, givens);
    repeated = or(repeated, and(boxes, givens));
    boxes = or(boxes, givens);
  }
  for (let line: usize = 0; line < 3; line++) {
    const rows = triadAt(GIVENS + line * ROW, COLUMN);
    const columns = triadAt(GIVENS + line * COLUMN, ROW);
    repeated = or(repeated, or(and(rows, nextStack(rows)), and(columns, nextBand(columns))));
  }
  return v128.any_true(repeated);
}
