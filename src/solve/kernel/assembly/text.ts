/**
 * Reads a puzzle's 81 bytes into a node and writes a solved node as 81 bytes.
 *
 * Both go by way of the digits' four binary places: `bit0` to `bit3` each hold, in three words, the cells whose digit has
 * that bit. A band's 27 bytes are two overlapping vectors, so nothing outside the 81 is touched.
 */
import { BAND_CELLS, DIGIT_WORDS } from "./layout";
import { and, get, or, or3, put, without } from "./vector";

const BAND_BYTES: usize = 27;
const SECOND_VECTOR: usize = 11;
const ZERO: i8 = 0x30;

/**
 * A byte is a cell if the entries for its two halves share a bit. The bits stand for the rows of the ASCII table:
 * 1 for `*-.`, 2 for `0123456789?`, 4 for `X_` and 8 for `x`.
 */
const BY_HIGH_HALF: usize = memory.data<u8>([0, 0, 1, 2, 0, 4, 0, 8, 0, 0, 0, 0, 0, 0, 0, 0], 16);
const BY_LOW_HALF: usize = memory.data<u8>([2, 2, 2, 2, 2, 2, 2, 2, 14, 2, 1, 0, 0, 1, 1, 6], 16);

/** For each of a band's 27 cells, the byte of its word and the bit of that byte. */
const BYTE_OF: usize = memory.data<u8>([
  0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3,
]);
const BIT_OF: usize = memory.data<u8>([
  1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4,
]);

export function isReadable(text: usize): bool {
  const first = i8x16.min_u(i8x16.min_u(classify(text), classify(text + 16)), classify(text + 32));
  const last = i8x16.min_u(i8x16.min_u(classify(text + 48), classify(text + 64)), classify(text + 65));
  return i8x16.all_true(i8x16.min_u(first, last));
}

function classify(text: usize): v128 {
  const bytes = get(text);
  const half = i8x16.splat(15);
  const high = i8x16.swizzle(get(BY_HIGH_HALF), and(i16x8.shr_u(bytes, 4), half));
  return and(high, i8x16.swizzle(get(BY_LOW_HALF), and(bytes, half)));
}

/** A given becomes a cell with one candidate; propagation does the rest. This overwrites the node's tag. */
export function readPuzzle(text: usize, node: usize): void {
  const top = readBand(text);
  const middle = readBand(text + BAND_BYTES);
  const bottom = readBand(text + 2 * BAND_BYTES);
  // Each band gave a word for each bit. Turn that into a word for each band; the fourth word is unused.
  const low = v128.shuffle<u32>(top, middle, 0, 4, 1, 5);
  const high = v128.shuffle<u32>(top, middle, 2, 6, 3, 7);
  const lowBottom = v128.shuffle<u32>(bottom, bottom, 0, 0, 1, 1);
  const highBottom = v128.shuffle<u32>(bottom, bottom, 2, 2, 3, 3);
  const bit0 = v128.shuffle<u64>(low, lowBottom, 0, 2);
  const bit1 = v128.shuffle<u64>(low, lowBottom, 1, 3);
  const bit2 = v128.shuffle<u64>(high, highBottom, 0, 2);
  const bit3 = v128.shuffle<u64>(high, highBottom, 1, 3);

  const empty = without(i32x4.splat(BAND_CELLS), or(or(bit0, bit1), or(bit2, bit3)));
  put(node, or(empty, without(bit0, or3(bit1, bit2, bit3))));
  putTwoDigits(node + DIGIT_WORDS, without(bit1, bit2), bit0, empty);
  putTwoDigits(node + 3 * DIGIT_WORDS, without(bit2, bit1), bit0, empty);
  putTwoDigits(node + 5 * DIGIT_WORDS, and(bit1, bit2), bit0, empty);
  putTwoDigits(node + 7 * DIGIT_WORDS, bit3, bit0, empty);
}

/** Writes an even digit and the next, given the cells that hold either. */
function putTwoDigits(to: usize, either: v128, odd: v128, empty: v128): void {
  put(to, or(empty, without(either, odd)));
  put(to + DIGIT_WORDS, or(empty, and(either, odd)));
}

function readBand(text: usize): v128 {
  const first = toDigits(get(text));
  const second = toDigits(get(text + SECOND_VECTOR));
  return i32x4(
    cellsWithBit(first, second, 0),
    cellsWithBit(first, second, 1),
    cellsWithBit(first, second, 2),
    cellsWithBit(first, second, 3),
  );
}

/** 1 to 9 for those characters, and 0 for any other. */
function toDigits(bytes: v128): v128 {
  const values = i8x16.sub(bytes, i8x16.splat(ZERO));
  return and(values, i8x16.le_u(values, i8x16.splat(9)));
}

function cellsWithBit(first: v128, second: v128, bit: i32): i32 {
  return i8x16.bitmask(i16x8.shl(first, 7 - bit)) | (i8x16.bitmask(i16x8.shl(second, 7 - bit)) << i32(SECOND_VECTOR));
}

export function writeSolution(node: usize, text: usize): void {
  const bit0 = or3(or3(cellsOf(node, 1), cellsOf(node, 3), cellsOf(node, 5)), cellsOf(node, 7), cellsOf(node, 9));
  const bit1 = or(or(cellsOf(node, 2), cellsOf(node, 3)), or(cellsOf(node, 6), cellsOf(node, 7)));
  const bit2 = or(or(cellsOf(node, 4), cellsOf(node, 5)), or(cellsOf(node, 6), cellsOf(node, 7)));
  const bit3 = or(cellsOf(node, 8), cellsOf(node, 9));
  let word = i8x16.splat(0);
  for (let band = text; band < text + 3 * BAND_BYTES; band += BAND_BYTES) {
    put(band, toCharacters(bit0, bit1, bit2, bit3, word, 0));
    put(band + SECOND_VECTOR, toCharacters(bit0, bit1, bit2, bit3, word, SECOND_VECTOR));
    word = i8x16.add(word, i8x16.splat(4));
  }
}

function cellsOf(node: usize, digit: usize): v128 {
  return get(node + (digit - 1) * DIGIT_WORDS);
}

/** Sixteen cells from `first` on, of the band whose word starts at byte `word`. */
function toCharacters(bit0: v128, bit1: v128, bit2: v128, bit3: v128, word: v128, first: usize): v128 {
  const bytes = i8x16.add(word, get(BYTE_OF + first));
  const bits = get(BIT_OF + first);
  let characters = i8x16.splat(ZERO >> 4);
  characters = appendBit(characters, i8x16.swizzle(bit3, bytes), bits);
  characters = appendBit(characters, i8x16.swizzle(bit2, bytes), bits);
  characters = appendBit(characters, i8x16.swizzle(bit1, bytes), bits);
  return appendBit(characters, i8x16.swizzle(bit0, bytes), bits);
}

/** Doubles each value, and adds one where its byte has its bit: a comparison that holds gives -1. */
function appendBit(values: v128, bytes: v128, bits: v128): v128 {
  return i8x16.sub(i8x16.add(values, values), i8x16.eq(and(bytes, bits), bits));
}
