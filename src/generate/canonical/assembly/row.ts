/** A row of the form as a vector of labels, with the last column in lane 0. */
import { and, get, put } from "../../../solve/kernel/assembly/vector";
import { NEW } from "./branches";

const COUNTING: usize = memory.data<u8>([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15], 16);
const BACKWARDS: usize = memory.data<u8>([8, 7, 6, 5, 4, 3, 2, 1, 0, 15, 15, 15, 15, 15, 15, 15], 16);
/** `NEW` is written as 9, so the last digit need not be given its label. */
const CHARACTERS: usize = memory.data<u8>([46, 49, 50, 51, 52, 53, 54, 55, 56, 57, 0, 0, 0, 0, 0, 57], 16);

/** A label has four bits, so lane 8 fits in the top of lane 7. */
export function toNumber(row: v128): u64 {
  return i64x2.extract_lane(row, 0) | (i64x2.extract_lane(row, 1) << 60);
}

export function fromNumber(value: u64): v128 {
  return i64x2((value << 4) >> 4, value >> 60);
}

/** The lanes whose digits have no label yet, as bits. */
export function newLanesOf(row: v128): u32 {
  return i8x16.bitmask(i8x16.eq(row, i8x16.splat(NEW)));
}

/** Gives the next labels to the digits in these lanes, from the first column to the last. */
export function withNewLabels(labels: v128, labelCount: u32, digits: v128, lanes: u32): v128 {
  while (lanes !== 0) {
    const lane = 31 - clz(lanes);
    lanes ^= 1 << lane;
    const isDigit = i8x16.eq(i8x16.swizzle(digits, i8x16.splat(i8(lane))), get(COUNTING));
    labels = i8x16.sub(labels, and(isDigit, i8x16.splat(NEW - i8(++labelCount))));
  }
  return labels;
}

/** This spoils the seven bytes after the row. */
export function writeRow(form: usize, index: u32, row: v128): void {
  put(form + index * 9, i8x16.swizzle(get(CHARACTERS), i8x16.swizzle(row, get(BACKWARDS))));
}
