/** Which bytes may stand for a cell in a puzzle's 81. */
import { and, get } from "./vector";

/**
 * A byte is a cell if the entries for its two halves share a bit. The bits stand for the rows of the ASCII table:
 * 1 for `*-.`, 2 for `0123456789?`, 4 for `X_` and 8 for `x`.
 */
const BY_HIGH_HALF: usize = memory.data<u8>([0, 0, 1, 2, 0, 4, 0, 8, 0, 0, 0, 0, 0, 0, 0, 0], 16);
const BY_LOW_HALF: usize = memory.data<u8>([2, 2, 2, 2, 2, 2, 2, 2, 14, 2, 1, 0, 0, 1, 1, 6], 16);

export function isCell(byte: u8): bool {
  return i8x16.all_true(classify(i8x16.splat(byte)));
}

/** Whether all 81 bytes at `text` are cells. */
export function isReadable(text: usize): bool {
  const first = i8x16.min_u(i8x16.min_u(classify(get(text)), classify(get(text + 16))), classify(get(text + 32)));
  const last = i8x16.min_u(i8x16.min_u(classify(get(text + 48)), classify(get(text + 64))), classify(get(text + 65)));
  return i8x16.all_true(i8x16.min_u(first, last));
}

function classify(bytes: v128): v128 {
  const half = i8x16.splat(15);
  const high = i8x16.swizzle(get(BY_HIGH_HALF), and(i16x8.shr_u(bytes, 4), half));
  return and(high, i8x16.swizzle(get(BY_LOW_HALF), and(bytes, half)));
}
