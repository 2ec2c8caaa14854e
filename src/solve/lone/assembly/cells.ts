/** Finds single cells and houses in a node, reads a puzzle into one, and writes a solution out. */
import { ALL_DIGITS, BAND, COLUMN, FIELD_BITS, ROW } from "./layout";

/** For each cell, where its field is in a node: the offset of the word times 32, plus the field's first bit. */
const FIELDS: usize = memory.data(81 * 2, 2);

/** The nine cells of each row, then of each column, then of each box. */
const HOUSES: usize = memory.data(27 * 9);

/** The puzzle as ASCII, in which any byte but `1` to `9` is an empty cell. */
export const PUZZLE: usize = memory.data(81);

/** For each byte, the candidates of a cell that holds it. */
const CANDIDATES: usize = memory.data(256 * 2, 2);

export function listCells(): void {
  for (let cell: usize = 0; cell < 81; cell++) {
    const row = cell / 9;
    const column = cell % 9;
    const word = (row / 3) * BAND + (row % 3) * ROW + (column % 3) * COLUMN;
    store<u16>(FIELDS + 2 * cell, word * 32 + (column / 3) * FIELD_BITS);
    store<u8>(HOUSES + cell, cell);
    store<u8>(HOUSES + 81 + column * 9 + row, cell);
    store<u8>(HOUSES + 162 + (row / 3) * 27 + (column / 3) * 9 + (row % 3) * 3 + (column % 3), cell);
  }
  for (let byte: u32 = 0; byte < 256; byte++) {
    store<u16>(CANDIDATES + 2 * byte, u16(byte - 0x31 < 9 ? u32(1) << (byte - 0x31) : ALL_DIGITS));
  }
}

export function fieldOf(cell: usize): u32 {
  return load<u16>(FIELDS + 2 * cell);
}

export function cellOf(house: usize, place: usize): usize {
  return load<u8>(HOUSES + 9 * house + place);
}

export function digitsAt(node: usize, field: u32): u32 {
  return (load<u32>(node + (field >> 5)) >> field) & ALL_DIGITS;
}

/** A candidate is named as its field is, by its own bit. */
export function lowestCandidate(node: usize, field: u32): i32 {
  return field + ctz(digitsAt(node, field));
}

function given(cell: usize): u32 {
  return load<u16>(CANDIDATES + 2 * load<u8>(PUZZLE + cell));
}

export function readPuzzle(node: usize): void {
  for (let cell: usize = 0; cell < 81; cell += 9) {
    const word = node + (fieldOf(cell) >> 5);
    store<u32>(word, readWord(cell));
    store<u32>(word + COLUMN, readWord(cell + 1));
    store<u32>(word + 2 * COLUMN, readWord(cell + 2));
  }
}

function readWord(cell: usize): u32 {
  return given(cell) | (given(cell + 3) << FIELD_BITS) | (given(cell + 6) << (2 * FIELD_BITS));
}

export function writeSolution(node: usize, text: usize): void {
  for (let cell: usize = 0; cell < 81; cell += 9) {
    const word = node + (fieldOf(cell) >> 5);
    writeWord(load<u32>(word), text + cell);
    writeWord(load<u32>(word + COLUMN), text + cell + 1);
    writeWord(load<u32>(word + 2 * COLUMN), text + cell + 2);
  }
}

function writeWord(word: u32, text: usize): void {
  store<u8>(text, 0x31 + ctz(word));
  store<u8>(text + 3, 0x31 + ctz(word >> FIELD_BITS));
  store<u8>(text + 6, 0x31 + ctz(word >> (2 * FIELD_BITS)));
}
