/** Copies clean lines as the `line` layout writes them, and counts their givens on the way. */
import { LINE_FEED } from "../../stream/line-breaks.ts";
import { viewOf } from "./byte-writer.ts";

/** A puzzle and its line feed. */
export const LINE_BYTES = 82;
/** In place of a count, for a line whose bytes are not all cells. */
export const NOT_CELLS = -1;

/** Outweighs all the givens of a line. */
const NO_CELL = 128;

let pairs: Uint32Array | undefined;

/** For any two bytes: the two to write, and above those, how many are givens. That halves the steps for a line. */
function pairTable(): Uint32Array {
  const cells = [..."123456789.0*-_?xX"].map((cell, index) =>
    index < 9 ? [cell.charCodeAt(0), cell.charCodeAt(0), 1] : [cell.charCodeAt(0), 46, 0],
  );
  const table = new Uint32Array(1 << 16).fill(NO_CELL << 16);
  for (const [first, writtenFirst, isFirstGiven] of cells) {
    for (const [second, writtenSecond, isSecondGiven] of [...cells, [LINE_FEED, LINE_FEED, NO_CELL]]) {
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
  for (let index = 0, end = 0; index < starts.length; index++) {
    let count = -NO_CELL;
    const last = starts[index] + 80;
    for (let at = starts[index]; at <= last; at += 2, end += 2) {
      const pair = table[at < last ? from.getUint16(at, true) : input[last] | (LINE_FEED << 8)];
      to.setUint16(end, pair, true);
      count += pair >>> 16;
    }
    clues[index] = count < NO_CELL ? count : NOT_CELLS;
  }
  return { lines, clues };
}
