/** Splits one line of free text into cells, leaving out frames, brackets and the words round them. */
import { BLANKS, digitOf } from "../symbols.ts";

export interface ScannedLine {
  readonly cells: readonly string[];
  /** The line also has words, so its cells may be part of a sentence. */
  readonly worded: boolean;
}

const NOT_CELL = new RegExp(`[^1-9${BLANKS}]`, "g");
const TOKEN = /[^\s,;:|[\](){}"'+/\\!&<>`]+/g;

/** The share of characters that could be cells. */
export function cellShare(text: string): number {
  return text.replace(NOT_CELL, "").length / text.length;
}

/** The longest stretch of cells in a line of plain text. */
export function scanLine(line: string): ScannedLine {
  const boxed = cellsBetweenBars(line);
  if (boxed) return { cells: boxed, worded: false };
  const tokens =
    line
      .replace(/\s(?:#|\/\/)\s.*/, "")
      .replace(/(["'])\s?\1(?=\s*[,\]])/g, " . ")
      // An arrow, a `=` or the colon after a caption parts two stretches as a word does.
      .replace(/--?>|<--?|[=→]|(?<=\w):(?!\S)/g, " ¶¶ ")
      .match(TOKEN) ?? [];
  let longest: string[] = [];
  let stretch: string[] = [];
  let words = 0;
  const endStretch = (): void => {
    if (stretch.join("").length > longest.join("").length) longest = stretch;
    stretch = [];
  };
  tokens.forEach((token, index) => {
    // One odd symbol between two cells is a bad cell.
    if (isCells(token) || (token.length === 1 && stretch.length > 0 && isCells(tokens[index + 1] ?? "¶"))) {
      stretch.push(token);
    } else {
      if (/\p{L}{2}/u.test(token)) words++;
      if (stretch.length > 0) endStretch();
    }
  });
  endStretch();
  return { cells: toCells(longest), worded: words > 0 };
}

function isCells(token: string): boolean {
  return digitOf(token) !== undefined || cellShare(token) > 0.6;
}

/** A token is either one cell (`5`, `5.0`, `None`, the candidates `247`) or a group of cells (`53.`). */
function toCells(tokens: string[]): string[] {
  const groups = tokens.filter(
    (token) => token.length % 3 === 0 && digitOf(token) === undefined && !isAscending(token),
  );
  if (tokens.length > 6 && groups.length * 2 < tokens.length) {
    return tokens.flatMap((token) => (/\./.test(token) && digitOf(token) === undefined ? [...token] : [token]));
  }
  // `1. 53..7....` is a numbered row.
  const numbered = /^\d\.$/.test(tokens[0]) && tokens.join("").length === 11;
  return [...(numbered ? tokens.with(0, tokens[0][0]) : tokens).join("")];
}

function isAscending(token: string): boolean {
  return /^\W?1?2?3?4?5?6?7?8?9?[*#]?$/.test(token) && !token.includes(".");
}

/** Reads `| 5 3   |   7   |       |`, where only its position shows that a cell is empty. */
function cellsBetweenBars(line: string): string[] | undefined {
  if (line.length > 80 || !/^[\d |]+$/.test(line)) return undefined;
  const parts = line.split("|");
  const boxes = parts.length === 5 ? parts.slice(1, 4) : parts;
  if (boxes.length !== 3 || boxes[1].length < 3 || /0/.test(line)) return undefined;
  const width = boxes[1].length;
  const cells = Array<string>(9).fill(" ");
  for (const [box, text] of boxes.entries()) {
    // The first box may be indented, and the last may have lost its trailing spaces.
    const padded = box === 0 ? text.padStart(width).slice(-Math.max(width, text.trimStart().length)) : text;
    for (const { 0: digit, index } of padded.matchAll(/\d/g)) {
      const slot = Math.floor((index * 3) / width);
      if (slot > 2 || cells[box * 3 + slot] !== " ") return undefined;
      cells[box * 3 + slot] = digit;
    }
  }
  return cells.map((cell) => cell.trim());
}
