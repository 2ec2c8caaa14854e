/** Copies clean lines as the `line` layout writes them, and counts their givens on the way. */
import { latin1Bytes } from "../../stream/bytes.ts";
import { LINE_FEED } from "../../stream/line-breaks.ts";
import { viewOf } from "./byte-writer.ts";

/** A puzzle and its line feed. */
export const LINE_BYTES = 82;
/** In place of a count, for a line whose bytes are not all cells. */
export const NOT_CELLS = -1;

/** Outweighs all the givens of a line. */
const NO_CELL = 128;

const CELLS = "123456789.0*-_?xX";
const DOT = 46;

let pairs: Uint32Array | undefined;

/** For any two bytes: the two to write, and above those, how many are givens. That saves a branch for each cell. */
function pairTable(): Uint32Array {
  const cells = [...latin1Bytes(CELLS)].map((byte, index) => (index < 9 ? [byte, byte, 1] : [byte, DOT, 0]));
  const table = new Uint32Array(1 << 16).fill(NO_CELL << 16);
  for (const [first, writtenFirst, isFirstGiven] of cells) {
    for (const [second, writtenSecond, isSecondGiven] of cells) {
      table[first | (second << 8)] = writtenFirst | (writtenSecond << 8) | ((isFirstGiven + isSecondGiven) << 16);
    }
  }
  return table;
}

/** The 81 bytes at each of `starts`, with `.` for every empty cell and a line feed. */
export function copyLines(input: Uint8Array, starts: Int32Array): { lines: Uint8Array; clues: Int16Array } {
  pairs ??= pairTable();
  const table = pairs;
  const from = viewOf(input);
  const lines = new Uint8Array(starts.length * LINE_BYTES);
  const to = viewOf(lines);
  const clues = new Int16Array(starts.length);
  for (let index = 0; index < starts.length; index++) {
    const start = starts[index];
    const line = index * LINE_BYTES;
    const last = table[input[start + 80] | (DOT << 8)];
    let count = last >>> 16;
    for (let cell = 0; cell < 80; cell += 4) {
      const four = from.getUint32(start + cell, true);
      const low = table[four & 0xffff];
      const high = table[four >>> 16];
      to.setInt32(line + cell, (low & 0xffff) | (high << 16), true);
      count += (low >>> 16) + (high >>> 16);
    }
    lines[line + 80] = last;
    lines[line + 81] = LINE_FEED;
    clues[index] = count < NO_CELL ? count : NOT_CELLS;
  }
  return { lines, clues };
}
