/** Finds the lines of a list on which only a name or a rating follows the puzzle, without reading them one by one. */
import { isIdleRemark } from "../../documents/remark.ts";
import { decodeLines, type Encoding } from "../../encoding.ts";
import { RETURN } from "../../stream/line-breaks.ts";
import { MOST_PUNCTUATION } from "../../tuning.ts";

const [TAB, SPACE, DOT, ZERO, ONE, NINE, SEMICOLON, LAST_ASCII] = [9, 32, 46, 48, 49, 57, 59, 127];

/** At either end of a puzzle in a sentence, a blank that it does not use inside is punctuation. */
function isCellAtEdge(bytes: Uint8Array, start: number, edge: number): boolean {
  if (bytes[edge] !== DOT) return bytes[edge] >= ZERO && bytes[edge] <= NINE;
  for (let at = start + MOST_PUNCTUATION; at < start + 81 - MOST_PUNCTUATION; at++) if (bytes[at] === DOT) return true;
  return false;
}

/** Gives a test of the line from `start` to `end`. The remarks of a list mostly differ only in their digits. */
export function idleRemarks(bytes: Uint8Array, encoding: Encoding): (start: number, end: number) => boolean {
  let [known, knownLength] = [0, -1];
  const isLikeKnown = (from: number): boolean => {
    for (let index = 0; index < knownLength; index++) {
      const byte = bytes[from + index];
      const other = bytes[known + index];
      // In GB 18030, a digit may be part of a character.
      if (byte > LAST_ASCII && encoding !== "utf-8") return false;
      if (byte !== other && !(byte >= ONE && byte <= NINE && other >= ONE && other <= NINE)) return false;
    }
    return true;
  };
  return (start, end) => {
    const from = start + 81;
    if (from >= end || (bytes[from] !== SPACE && bytes[from] !== TAB && bytes[from] !== SEMICOLON)) return false;
    if (!isCellAtEdge(bytes, start, start) || !isCellAtEdge(bytes, start, from - 1)) return false;
    if (end - from === knownLength && isLikeKnown(from)) return true;
    const remark = bytes.subarray(from, end);
    const isIdle = !remark.includes(RETURN) && isIdleRemark(decodeLines(remark, encoding));
    if (isIdle) [known, knownLength] = [from, end - from];
    return isIdle;
  };
}
