/** Finds the lines of a text that are rows of cells, and how strongly each is set off from the one above. */
import { LARGEST_SIZE, SMALLEST_SIZE } from "../../core/rules.ts";
import { BLANKS, hasWord, plainText } from "../cells/symbols.ts";
import { FITTING_SHARE, LEAST_SHARE_BESIDE_LETTERS, MOST_MISCOUNTED_AT_OTHER_SIZES } from "../tuning.ts";

/** What lies between two rows, from the weakest to the strongest. */
export const BREAK = { none: 0, emptyLine: 1, rule: 2, heavyRule: 3 } as const;

export interface Row {
  /** Counted from 1. */
  readonly line: number;
  /** Cells, spaces and bars. A heavy bar is two. */
  readonly text: string;
  readonly above: number;
  /** An empty line or two rules are above it, so another grid may start here. */
  readonly mayStart: boolean;
  /** A rule with corners is somewhere above it. Markdown has none. */
  readonly isFramed: boolean;
}

/** A row of 25 cells that each list every candidate. */
const LONGEST_ROW = LARGEST_SIZE * (LARGEST_SIZE + 4);
const NOT_A_DIGIT_OR_BLANK = new RegExp(`[^1-9${BLANKS}]`, "g");
const NOT_A_CELL = new RegExp(`[^1-9A-Ya-y${BLANKS}]`, "g");
const RULE = /^[-=+_*.:'|!#~ ]*(?:[+=]|--|~~)[-=+_*.:'|!#~ ]*$/;
const TOO_LONG_FOR_ROW = new RegExp(`[^\\s|]{${LARGEST_SIZE + MOST_MISCOUNTED_AT_OTHER_SIZES + 1}}`);
/** A date, or a size such as `6x6`. */
const TITLE = /^(?:\d{4}[-.]\d\d?[-.]\d\d?|(\d\d?) ?[x×] ?\1)$/i;

/** Above a grid, these are no row with a slip in its first cell. */
const COMMENT = /^#[#A-Z]? /;

/** A row in quotes, or the label of a row, as in `Row 1:`. */
const DRESSED_ROW = /^\s*(?:(["'])([^"',]+)\1,?\s*$|(?:row ?|r|第)\d\d?行?:)/i;

/** Takes an array in JSON, Python or C down to its cells and commas. */
export function withoutCode(line: string): string {
  const text = line.replace(/\s(?:#|\/\/)\s.*/, "").replace(DRESSED_ROW, "$2");
  if (!/[[\]{}]/.test(text)) return text;
  return text
    .replace(/,\s*dtype=.*|^[^=]*=(?=\s*[\w.]*[[{(])/g, "")
    .replace(/^\s*[\w.]*\(/, "")
    .replace(/(["'])\s?\1(?=\s?[,\]])|\[ \]|\b(?:none|null|nil|nan)\b/gi, ".")
    .replace(/[[\]{}(),;"']/g, " ");
}

/** Large grids have letters too, but not in the manner of words. */
export function isProse(text: string): boolean {
  if (!hasWord(text)) return false;
  const tokens = text.match(/[^\s|]+/g) ?? [];
  const chars = tokens.join("");
  if (chars.length <= 9 || /[A-WYZ][a-wyz]|[^\p{ASCII}\P{L}]/u.test(text)) return true;
  const isEven = text.includes("|") || tokens.every(({ length }) => length === tokens[0]?.length);
  const share = chars.replace(NOT_A_DIGIT_OR_BLANK, "").length / chars.length;
  return share < LEAST_SHARE_BESIDE_LETTERS && !isEven;
}

function isRow(text: string): boolean {
  // Rows with commas or tabs are a table's, where a cell may be empty.
  if (/[,;\t]/.test(text) || TOO_LONG_FOR_ROW.test(text)) return false;
  const chars = text.replace(/[\s|]/g, "");
  if (/^\|+[^|]+\|.*\|$/.test(text) && !hasWord(text)) return true;
  if (chars.length < SMALLEST_SIZE - 1 || TITLE.test(text) || isProse(text)) return false;
  return chars.replace(NOT_A_CELL, "").length + 1 >= chars.length * FITTING_SHARE;
}

/** `lines` are plain text. `source` has them as they were written, with their heavy and double lines. */
export function* passagesOf(lines: readonly string[], source: readonly string[]): Generator<Row[]> {
  let rows: Row[] = [];
  let [above, rules, mayStart, isFramed] = [BREAK.none as number, 0, true, false];
  for (const [index, line] of lines.entries()) {
    const isHeavy = /[═━║┃]/.test(source[index]) && plainText(source[index]) === line;
    const drawn = isHeavy ? plainText(source[index].replace(/[║┃]/g, "||").replace(/[═━]/g, "=")) : line;
    const text =
      line.length > LONGEST_ROW
        ? "?!"
        : withoutCode(drawn)
            .replace(/^[\s>]+/, "")
            .replaceAll("!", "|")
            .trimEnd();
    if (text === "") [above, mayStart] = [Math.max(above, BREAK.emptyLine), true];
    else if (RULE.test(text) && !isRowOfDashes(text, lines, index)) {
      above = Math.max(above, text.includes("=") ? BREAK.heavyRule : BREAK.rule);
      mayStart ||= ++rules > 1;
      isFramed ||= /[+=]/.test(text);
    } else {
      if (!(mayStart && COMMENT.test(text)) && isRow(text))
        rows.push({ line: index + 1, text, above, mayStart, isFramed });
      else {
        if (rows.length > 0) yield rows;
        [rows, isFramed] = [[], false];
      }
      [above, rules, mayStart] = [BREAK.none, 0, rows.length === 0];
    }
  }
  if (rows.length > 0) yield rows;
}

/** Dashes are an empty row where a row nearby has them among its digits. */
function isRowOfDashes(text: string, lines: readonly string[], index: number): boolean {
  if (!/^[-| ]+$/.test(text)) return false;
  const isLike = (line: string): boolean => line.trim().length === text.length && /^(?=.*-).*[1-9]/.test(line);
  return lines.slice(Math.max(0, index - 2), index + 3).some(isLike);
}
