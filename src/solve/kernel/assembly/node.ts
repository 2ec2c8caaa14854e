/** One lane's node, as words. A node's address is that of its word in the first box. */
import { BOX, FIRST_COLUMN_BIT, FIRST_OPEN_BIT, TRIAD_BITS, WORD } from "./layout";

const ALL_DIGITS: usize = 0x1ff;

/** For each cell of a box and each digit, what `placing` returns. */
const PLACINGS: usize = memory.data(i32(81 * WORD), 64);

export function listPlacings(): void {
  for (let cell: usize = 0; cell < 9; cell++) {
    let otherTriads: u64 = 0;
    for (let line: usize = 0; line < 3; line++) {
      if (line !== cell / 3) otherTriads |= bit(line * TRIAD_BITS);
      if (line !== cell % 3) otherTriads |= bit(FIRST_COLUMN_BIT + line * TRIAD_BITS);
    }
    for (let digit: usize = 0; digit < 9; digit++) {
      store<u64>((cell * 9 + digit) * WORD, ~((otherTriads << u64(digit)) | bit(FIRST_OPEN_BIT + cell)), PLACINGS);
    }
  }
}

function bit(index: usize): u64 {
  return u64(1) << u64(index);
}

/** The bits of a word that stay when a digit, counted from 0, is placed in a cell of its box. */
export function placing(cell: usize, digit: usize): u64 {
  return load<u64>((cell * 9 + digit) * WORD, PLACINGS);
}

/** A bit for each digit that may go in a cell of the word's box. */
export function candidatesOf(word: u64, cell: usize): usize {
  const inRow = word >> u64((cell / 3) * TRIAD_BITS);
  return usize(inRow & (word >> u64(FIRST_COLUMN_BIT + (cell % 3) * TRIAD_BITS))) & ALL_DIGITS;
}

/** Copies a node's nine words side by side. Written out, since an engine checks for interrupts on every turn of a loop. */
export function saveNode(node: usize, to: usize): void {
  store<u64>(to, load<u64>(node));
  store<u64>(to, load<u64>(node, BOX), WORD);
  store<u64>(to, load<u64>(node, 2 * BOX), 2 * WORD);
  store<u64>(to, load<u64>(node, 3 * BOX), 3 * WORD);
  store<u64>(to, load<u64>(node, 4 * BOX), 4 * WORD);
  store<u64>(to, load<u64>(node, 5 * BOX), 5 * WORD);
  store<u64>(to, load<u64>(node, 6 * BOX), 6 * WORD);
  store<u64>(to, load<u64>(node, 7 * BOX), 7 * WORD);
  store<u64>(to, load<u64>(node, 8 * BOX), 8 * WORD);
}

export function restoreNode(from: usize, node: usize): void {
  store<u64>(node, load<u64>(from));
  store<u64>(node, load<u64>(from, WORD), BOX);
  store<u64>(node, load<u64>(from, 2 * WORD), 2 * BOX);
  store<u64>(node, load<u64>(from, 3 * WORD), 3 * BOX);
  store<u64>(node, load<u64>(from, 4 * WORD), 4 * BOX);
  store<u64>(node, load<u64>(from, 5 * WORD), 5 * BOX);
  store<u64>(node, load<u64>(from, 6 * WORD), 6 * BOX);
  store<u64>(node, load<u64>(from, 7 * WORD), 7 * BOX);
  store<u64>(node, load<u64>(from, 8 * WORD), 8 * BOX);
}
