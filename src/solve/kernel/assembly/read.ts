/** Reads a puzzle's 81 bytes into a node. */
import { BAND, BOX, WORD } from "./layout";
import { placing } from "./node";
import { isCell } from "./text";

const ONE: usize = 0x31;

/** For each cell of a box and each byte: what `placing` gives for a digit, all bits for an empty cell, and else none. */
const BYTES: usize = 256;
const NEXT_CELL: usize = BYTES * WORD;
const GIVENS: usize = memory.data(i32(9 * NEXT_CELL), 64);

export function listGivens(): void {
  for (let byte: usize = 0; byte < BYTES; byte++) {
    if (!isCell(u8(byte))) continue;
    const digit = byte - ONE;
    for (let cell: usize = 0; cell < 9; cell++) {
      store<u64>(GIVENS + cell * NEXT_CELL + byte * WORD, digit < 9 ? placing(cell, digit) : ~0);
    }
  }
}

/** Returns false if some byte is not a cell. That clears a whole word, while a given leaves its top bit. */
export function readPuzzle(text: usize, node: usize): bool {
  let readable: i64 = -1;
  const end = text + 81;
  do {
    const left = readBox(text);
    store<u64>(node, left);
    const middle = readBox(text + 3);
    store<u64>(node, middle, BOX);
    const right = readBox(text + 6);
    store<u64>(node, right, 2 * BOX);
    readable &= left & middle & right;
    node += BAND;
    text += 27;
  } while (text < end);
  return readable < 0;
}

/** Written out, since only a constant can be the offset of a load. */
function readBox(text: usize): u64 {
  return (
    load<u64>(usize(load<u8>(text, 0)) * WORD, GIVENS) &
    load<u64>(usize(load<u8>(text, 1)) * WORD, GIVENS + NEXT_CELL) &
    load<u64>(usize(load<u8>(text, 2)) * WORD, GIVENS + 2 * NEXT_CELL) &
    load<u64>(usize(load<u8>(text, 9)) * WORD, GIVENS + 3 * NEXT_CELL) &
    load<u64>(usize(load<u8>(text, 10)) * WORD, GIVENS + 4 * NEXT_CELL) &
    load<u64>(usize(load<u8>(text, 11)) * WORD, GIVENS + 5 * NEXT_CELL) &
    load<u64>(usize(load<u8>(text, 18)) * WORD, GIVENS + 6 * NEXT_CELL) &
    load<u64>(usize(load<u8>(text, 19)) * WORD, GIVENS + 7 * NEXT_CELL) &
    load<u64>(usize(load<u8>(text, 20)) * WORD, GIVENS + 8 * NEXT_CELL)
  );
}
