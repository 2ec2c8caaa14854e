/** Puzzles that take one line: bare, in a sentence, a link or a tag, with separators, or as JSON. */
import { cellName, toCell } from "../../core/geometry.ts";
import type { PuzzleRecord } from "../../core/record.ts";
import { chunks } from "../arrays.ts";
import { classic, quoted, readCandidates, readCellsOrMarks, unreadable, wrongCount } from "../cells.ts";
import { readJson } from "../json.ts";
import { LONGEST_LINE } from "../limits.ts";
import { BLANKS, hasWord, plainText } from "../symbols.ts";
import { cellShare, scanLine } from "./scan.ts";

/** No shorter stretch of cells is taken for a damaged puzzle, unless a list says that it is one. */
const FEWEST_CELLS = 40;
const LONG_TOKEN = /[^\s,;:|="'`/<>()[\]{}]{40,}/g;
const CELL = `[1-9${BLANKS}]`;
const RUN = new RegExp(`${CELL}+`, "g");
const FIRST_TO_LAST_CELL = new RegExp(`${CELL}(?:.*${CELL})?`);
const BLANK = new RegExp(`[${BLANKS}]`, "g");
/** In a link, what follows the puzzle is a player's progress or a setting. */
const LATER_PARAMETERS = /&(?<=[\d.]{40}&)\w+=\S*/g;
/** OpenSudoku exports each cell as its digit, its notes, and whether the player may change it. */
const SAVED_CELL = /(\d)\|[-\d,]{1,18}\|([01])\|/g;
const SAVED_GAME = new RegExp(`(?:${SAVED_CELL.source}){81}`, "g");
/** What a spreadsheet makes of 81 digits. */
const ROUNDED = /^\d(?:[.,]\d+)?e\+?(?:[67]\d|80)$/i;

/** The givens of a line that is exactly 81 digits and usual blanks. */
export function cleanGivens(line: string): string | undefined {
  return line.length === 81 && !/[^\d.*_?xX-]/.test(line) ? line.replace(/[^1-9.]/g, ".") : undefined;
}

/** The puzzles in a line, and whatever nearly is one. */
export function readLine(line: string, at: string): PuzzleRecord[] {
  const givens = cleanGivens(line);
  if (givens) return [{ at, puzzle: classic(givens) }];
  if (line.length > LONGEST_LINE) return [unreadable("line-too-long", at, { limit: LONGEST_LINE })];
  const text = plainText(line);
  if (ROUNDED.test(text.trim())) return [unreadable("rounded-number", at, { value: text.trim() })];
  if (text.length < FEWEST_CELLS) return [];
  const json = readJson(text, at, (value) => readUnseparated(value, at));
  if (json) return json.map((record) => ({ ...record, at }));
  const saved = text.match(SAVED_GAME);
  if (saved) return saved.map((game) => ({ at, puzzle: classic(game.replace(SAVED_CELL, givenOf)) }));
  const unseparated = readUnseparated(text, at);
  if (unseparated.length === 1 || unseparated.some(({ puzzle }) => puzzle)) return unseparated;
  const separated = readSeparated(text, at);
  return separated.some(({ puzzle }) => puzzle) || unseparated.length === 0 ? separated : unseparated;
}

/** Like `readLine`, for a line or field that must be a puzzle: it always gives a record. */
export function readListed(line: string, at: string): PuzzleRecord[] {
  const found = readLine(line, at);
  if (found.length > 0) return found;
  const { length } = scanLine(plainText(line)).cells;
  return [length === 0 || hasWord(line) || line.includes("{") ? unreadable("no-puzzle", at) : wrongCount(length, at)];
}

function givenOf(_cell: string, digit: string, editable: string): string {
  return editable === "1" || digit === "0" ? "." : digit;
}

/** Cells with nothing between them. */
function readUnseparated(text: string, at: string): PuzzleRecord[] {
  const inSentence = hasWord(text);
  const spans = (text.replace(LATER_PARAMETERS, "").match(LONG_TOKEN) ?? [])
    .map((token) => withoutPunctuation(cellsIn(token), inSentence))
    .filter((span) => span.length >= FEWEST_CELLS && cellShare(span) > (span.length === 256 ? 0.5 : 0.85))
    .filter((span) => /[1-9]/.test(span) || (span.length === 81 && /^[.0]+$/.test(span)));
  // A solution beside its puzzle is not another puzzle, and nor is a long id.
  const open = spans.filter((span) => /[^1-9]/.test(span));
  const whole = open.filter((span) => Math.abs(span.length - 81) < 10);
  const chosen = whole.length > 0 ? whole : open.length > 0 ? open : [...new Set(spans)];
  return chosen.map((span) => readSpan(span, at, text));
}

/** The part of a token that is meant as a puzzle, with any bad symbols in it. */
function cellsIn(token: string): string {
  if (token.length === 81) return token;
  return token.match(RUN)?.find((run) => run.length === 81) ?? FIRST_TO_LAST_CELL.exec(token)?.[0] ?? "";
}

/** Punctuation round a puzzle looks like blanks: `**`, `_`, a closing `.` or `?`. It is not the blank used inside. */
function withoutPunctuation(span: string, inSentence: boolean): string {
  const inside = span.slice(3, -3);
  if ((span.length === 81 && !inSentence) || !/[^1-9]/.test(inside)) return span;
  const isCell = (char: string): boolean => !".*_?-".includes(char) || inside.includes(char);
  const chars = [...span];
  const trimmed = chars.slice(chars.findIndex(isCell), chars.findLastIndex(isCell) + 1).join("");
  if (!inSentence) return trimmed.length === 81 ? trimmed : span;
  return trimmed.length === 82 ? trimmed.replace(/\.$/, "") : trimmed;
}

function readSpan(span: string, at: string, line: string): PuzzleRecord {
  const cells = span.replace(BLANK, ".");
  const bad = /[^1-9.]/u.exec(cells);
  if (bad && bad.index < 81 && cells.length < 90) {
    const position = line.indexOf(span) + bad.index + 1;
    return unreadable("bad-symbol", at, { position, cell: cellName(toCell(bad.index)), value: quoted(bad[0]) });
  }
  if (cells.length === 729) return readCandidates(cells, at);
  return cells.length === 81 ? { at, puzzle: classic(cells) } : wrongCount(cells.length, at);
}

/** Cells parted by spaces, commas or brackets. */
function readSeparated(text: string, at: string): PuzzleRecord[] {
  const { cells } = scanLine(text);
  if (cells.length % 81 === 0) return chunks(cells, 81).map((grid) => readCellsOrMarks(grid, at));
  return cells.length >= FEWEST_CELLS && /[1-9]/.test(cells.join("")) ? [wrongCount(cells.length, at)] : [];
}
