/** Writes a solved node as a line of 81 digits. */
import { BAND, BOX } from "./layout";
import { and, or3, put } from "./vector";

const LINE_FEED: i8 = 10;

/** Ends a solution's line, and leaves nothing of an earlier batch in case no solution gets written. */
export function clearLine(text: usize): void {
  const lineFeeds = i8x16.splat(LINE_FEED);
  put(text, lineFeeds);
  put(text + 16, lineFeeds);
  put(text + 32, lineFeeds);
  put(text + 48, lineFeeds);
  put(text + 64, lineFeeds);
  put(text + 66, lineFeeds);
}

/** A band's 27 bytes are two overlapping vectors. The columns begin three bytes and three bits into a word. */
export function writeSolution(node: usize, text: usize): void {
  const end = text + 81;
  do {
    const rows = toBytes(ofBand(node));
    const columns = toBytes(i32x4.shr_u(ofBand(node + 3), 3));
    const firstRows = i8x16.swizzle(rows, i8x16(0, 0, 0, 4, 4, 4, 8, 8, 8, 1, 1, 1, 5, 5, 5, 9));
    const firstColumns = i8x16.swizzle(columns, i8x16(0, 1, 2, 4, 5, 6, 8, 9, 10, 0, 1, 2, 4, 5, 6, 8));
    put(text, toCharacters(and(firstRows, firstColumns)));
    const lastRows = i8x16.swizzle(rows, i8x16(1, 5, 5, 5, 9, 9, 9, 2, 2, 2, 6, 6, 6, 10, 10, 10));
    const lastColumns = i8x16.swizzle(columns, i8x16(2, 4, 5, 6, 8, 9, 10, 0, 1, 2, 4, 5, 6, 8, 9, 10));
    put(text + 11, toCharacters(and(lastRows, lastColumns)));
    node += BAND;
    text += 27;
  } while (text < end);
}

/** Four bytes from the word of each of a band's boxes. */
function ofBand(at: usize): v128 {
  return v128.load32_lane(at, v128.load32_lane(at, v128.load32_zero(at), 1, BOX), 2, 2 * BOX);
}

/** Turns three triads of nine bits into three bytes, without the digit 9. */
function toBytes(triads: v128): v128 {
  return or3(
    and(triads, i32x4.splat(0xff)),
    and(i32x4.shr_u(triads, 1), i32x4.splat(0xff00)),
    and(i32x4.shr_u(triads, 2), i32x4.splat(0xff0000)),
  );
}

/** Each byte has the bit of a digit from 1 to 8, or none for 9. A swizzle gives 0 for a byte above 15. */
function toCharacters(digits: v128): v128 {
  const high = and(i16x8.shr_u(digits, 4), i8x16.splat(15));
  const fiveToNine = i8x16.swizzle(i8x16(0x39, 0x35, 0x36, 0, 0x37, 0, 0, 0, 0x38, 0, 0, 0, 0, 0, 0, 0), high);
  return i8x16.sub(fiveToNine, i8x16.swizzle(i8x16(0, 8, 7, 0, 6, 0, 0, 0, 5, 0, 0, 0, 0, 0, 0, 0), digits));
}
