/** Chooses the cell to guess in, for all 128 lanes at once: of those with the fewest candidates, the last with the best score. */
import { FEWEST, markFewest } from "./count";
import { CELL } from "./layout";
import { COLUMN_TRIADS, NEXT_BOX, NEXT_TRIAD, SCORE, scoreTriads, TRIADS } from "./score";
import { byteOfLane, transposeBits } from "./transpose";
import { and, get, majority, or, parity, put, VECTOR, without, xor, zeros } from "./vector";

/** The chosen cell, counted box by box: first a vector for each bit, then a byte for each lane. */
const CHOICE: usize = memory.data(i32(8 * VECTOR), 64);

export function chooseCells(): void {
  markFewest();
  scoreTriads();
  keepLeaders();
  numberLastLeaders();
}

export function chosenCell(lane: usize): usize {
  return load<u8>(byteOfLane(lane), CHOICE);
}

/** Leaves in `FEWEST` the cells that score no less than any before them. The stores to `CHOICE` only keep the loads apart. */
function keepLeaders(): void {
  let best1 = zeros();
  let best2 = zeros();
  let best4 = zeros();
  let best8 = zeros();
  let best16 = zeros();
  let cell = FEWEST;
  for (let box = TRIADS + SCORE; box < TRIADS + 9 * NEXT_BOX; box += NEXT_BOX) {
    for (let row = box; row < box + COLUMN_TRIADS; row += NEXT_TRIAD) {
      let column = box + COLUMN_TRIADS;
      do {
        const row1 = get(row);
        const column1 = get(column);
        const row2 = get(row + VECTOR);
        const column2 = get(column + VECTOR);
        const carry2 = and(row1, column1);
        const differs1 = parity(row1, column1, best1);
        const differs2 = xor(parity(row2, column2, carry2), best2);
        const carry4 = majority(row2, column2, carry2);
        let less = pick(differs2, best2, and(differs1, best1));
        put(CHOICE, less);
        put(CHOICE, carry4);
        const row4 = get(row + 2 * VECTOR);
        const column4 = get(column + 2 * VECTOR);
        const differs4 = xor(parity(row4, column4, carry4), best4);
        const carry8 = majority(row4, column4, carry4);
        put(CHOICE, carry8);
        const row8 = get(row + 3 * VECTOR);
        const column8 = get(column + 3 * VECTOR);
        const differs8 = xor(parity(row8, column8, carry8), best8);
        const differs16 = xor(majority(row8, column8, carry8), best16);
        less = pick(differs16, best16, pick(differs8, best8, pick(differs4, best4, less)));
        const leads = without(get(cell), less);
        put(cell, leads);
        best1 = xor(best1, and(differs1, leads));
        best2 = xor(best2, and(differs2, leads));
        best4 = xor(best4, and(differs4, leads));
        best8 = xor(best8, and(differs8, leads));
        best16 = xor(best16, and(differs16, leads));
        cell += CELL;
        column += NEXT_TRIAD;
      } while (column < box + NEXT_BOX);
    }
  }
}

function pick(which: v128, yes: v128, no: v128): v128 {
  return xor(no, and(which, xor(yes, no)));
}

/** Each step of a count flips one bit of its Gray code, so a lane flips one for each cell up to its last leader. */
function numberLastLeaders(): void {
  const end = CHOICE + 8 * VECTOR;
  for (let bit = CHOICE; bit < end; bit += VECTOR) put(bit, zeros());
  let reached = zeros();
  for (let cell: usize = 80; cell > 0; cell--) {
    reached = or(reached, v128.load(cell * CELL, FEWEST));
    const bit = ctz(cell) * VECTOR;
    v128.store(bit, xor(v128.load(bit, CHOICE), reached), CHOICE);
  }
  for (let bit = end - VECTOR; bit > CHOICE; bit -= VECTOR) put(bit - VECTOR, xor(get(bit - VECTOR), get(bit)));
  transposeBits(CHOICE, end);
}
