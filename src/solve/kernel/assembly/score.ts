/**
 * Scores each triad, for all 128 lanes at once. The scores of a cell's two triads add up to these points for its open peers:
 *
 *    ? -1 -1 │ 1  1  1 │ 1  1  1
 *   -1  2  2 │
 *   -1  2  2 │
 *   ─────────┘
 *    1           and so on down the column
 *
 * The weights are measured: they make a quarter fewer guesses on the hardest puzzles than counting all peers alike.
 * Numbers are in binary, with a vector for each bit, and a name's last digits are its bit's value.
 */
import { BOX, BOXES, BOXES_END, CELL, CELL_ROW, OPEN } from "./layout";
import { and, get, majority, or, parity, put, VECTOR, xor } from "./vector";

/** For each box, six triads: rows, then columns. Each has two bits that count its open cells, and four for its score. */
export const SCORE: usize = 2 * VECTOR;
export const NEXT_TRIAD: usize = 6 * VECTOR;
export const COLUMN_TRIADS: usize = 3 * NEXT_TRIAD;
export const NEXT_BOX: usize = 6 * NEXT_TRIAD;
export const TRIADS: usize = memory.data(i32(9 * NEXT_BOX), 64);

export function scoreTriads(): void {
  let triads = TRIADS;
  for (let open = BOXES + OPEN; open < BOXES_END; open += BOX) {
    countOpen(open, CELL, triads);
    countOpen(open + CELL_ROW, CELL, triads + NEXT_TRIAD);
    countOpen(open + 2 * CELL_ROW, CELL, triads + 2 * NEXT_TRIAD);
    countOpen(open, CELL_ROW, triads + COLUMN_TRIADS);
    countOpen(open + CELL, CELL_ROW, triads + COLUMN_TRIADS + NEXT_TRIAD);
    countOpen(open + 2 * CELL, CELL_ROW, triads + COLUMN_TRIADS + 2 * NEXT_TRIAD);
    triads += NEXT_BOX;
  }
  for (let index: usize = 0; index < 3; index++) {
    scoreBoxes(TRIADS + index * 3 * NEXT_BOX, NEXT_BOX);
    scoreBoxes(TRIADS + index * NEXT_BOX + COLUMN_TRIADS, 3 * NEXT_BOX);
  }
}

function countOpen(open: usize, along: usize, triad: usize): void {
  const a = get(open);
  const b = get(open + along);
  const c = get(open + 2 * along);
  put(triad, parity(a, b, c));
  put(triad + VECTOR, majority(a, b, c));
}

/** The nine triads of a band or stack. */
function scoreBoxes(first: usize, step: usize): void {
  let second = first + step;
  let third = second + step;
  for (let turn = 0; turn < 3; turn++) {
    scoreTriad(first, first + NEXT_TRIAD, first + 2 * NEXT_TRIAD, second, third);
    scoreTriad(first + NEXT_TRIAD, first, first + 2 * NEXT_TRIAD, second + NEXT_TRIAD, third + NEXT_TRIAD);
    scoreTriad(first + 2 * NEXT_TRIAD, first, first + NEXT_TRIAD, second + 2 * NEXT_TRIAD, third + 2 * NEXT_TRIAD);
    const done = first;
    first = second;
    second = third;
    third = done;
  }
}

/**
 * A point for each open cell of four triads, two in its box and two in its line, and two points for each closed cell of its
 * own. The highest score, 16, is too rare to be worth a fifth bit, and counts as 8.
 */
function scoreTriad(own: usize, a: usize, b: usize, c: usize, d: usize): void {
  const a1 = get(a);
  const b1 = get(b);
  const c1 = get(c);
  const d1 = get(d);
  const abc1 = parity(a1, b1, c1);
  put(own + SCORE, xor(abc1, d1));
  const x2 = majority(a1, b1, c1);
  const y2 = and(abc1, d1);
  const a2 = get(a + VECTOR);
  const b2 = get(b + VECTOR);
  const c2 = get(c + VECTOR);
  const d2 = get(d + VECTOR);
  const closed2 = v128.not(get(own));
  const abc2 = parity(a2, b2, c2);
  const xyd2 = parity(x2, y2, d2);
  put(own + SCORE + VECTOR, parity(abc2, xyd2, closed2));
  const x4 = majority(a2, b2, c2);
  const y4 = majority(x2, y2, d2);
  const z4 = majority(abc2, xyd2, closed2);
  const closed4 = v128.not(get(own + VECTOR));
  const xyz4 = parity(x4, y4, z4);
  put(own + SCORE + 2 * VECTOR, xor(xyz4, closed4));
  put(own + SCORE + 3 * VECTOR, or(majority(x4, y4, z4), and(xyz4, closed4)));
}
