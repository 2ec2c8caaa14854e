/** What the symbols of a puzzle mean, in every layout. */
import { HOUSES_OF } from "../core/geometry.ts";

/** The characters that stand for an empty cell, for use inside a character class. */
export const BLANKS = "0.*_?xX·•∙⋅・□☐◻○〇×–—\\-";

const BLANK = new RegExp(`^[${BLANKS}]$`);
const BLANK_WORD = /^(?:none|null|nil|undefined|nan|<?n\/?a>?|-1|--|__|&nbsp;|0[.,]0*)$/i;
const DRESSED_DIGIT = /^[*_`'+]*0?([1-9])(?:[.,]0*)?[*_`]*$/;

/** Makes full-width forms, odd spaces and box drawing plain, and drops invisible characters. */
export function plainText(text: string): string {
  if (!/[^\t-~]/.test(text)) return text;
  return text
    .normalize("NFKC")
    .replace(/\p{Cf}|\ufe0f|\u20e3/gu, "")
    .replace(/[│┃║╎┆┊¦]/g, "|")
    .replace(/[─-╿]/g, "+")
    .replace(/[“”„]/g, '"')
    .replace(/[‘’]/g, "'")
    .replaceAll("、", ",")
    .replaceAll("−", "-");
}

/** The digit that plain text stands for, 0 for a blank, or undefined if it is neither. */
export function digitOf(text: string): number | undefined {
  if (text.length === 1) return text >= "1" && text <= "9" ? Number(text) : BLANK.test(text) ? 0 : undefined;
  if (text === "" || BLANK_WORD.test(text)) return 0;
  const dressed = text.length < 20 && DRESSED_DIGIT.exec(text);
  return dressed ? Number(dressed[1]) : undefined;
}

const LABEL_RUNS = ["123456789", "987654321", "012345678", "abcdefghi", "abcdefghj", "ihgfedcba", "一二三四五六七八九"];

/** Whether nine texts count rows or columns: `1` to `9`, `A` to `I`, `r1` to `r9`, `第一行` and so on. */
export function areLabels(texts: readonly string[]): boolean {
  const counters = texts.map(
    (text) => /^\D{0,8}?([\d一二三四五六七八九])\D?$/.exec(text)?.[1] ?? (text.length === 1 ? text : "?"),
  );
  return LABEL_RUNS.includes(counters.join("").toLowerCase());
}

/** How many digits repeat an earlier one in their row, column or box. A misplaced grid has many. */
export function countClashes(digits: ArrayLike<number | undefined>): number {
  const seen = new Uint16Array(27);
  let clashes = 0;
  HOUSES_OF.forEach(([row, column, box], cell) => {
    const bit = (1 << (digits[cell] ?? 0)) & ~1;
    if ((seen[row] | seen[column] | seen[box]) & bit) clashes++;
    seen[row] |= bit;
    seen[column] |= bit;
    seen[box] |= bit;
  });
  return clashes;
}

/** The value that occurs most often. */
export function commonest<Value>(values: Iterable<Value>): Value | undefined {
  const counts = new Map<Value | undefined, number>();
  let best: Value | undefined;
  for (const value of values) {
    const count = (counts.get(value) ?? 0) + 1;
    if (count > (counts.get(best) ?? 0)) best = value;
    counts.set(value, count);
  }
  return best;
}
