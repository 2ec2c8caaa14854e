/** Puzzles that take one line: bare, in a sentence, a link or a tag, with separators, or as JSON. */
import { problem, ShuduError } from "../../core/error.ts";
import { range } from "../../core/geometry.ts";
import type { PuzzleRecord } from "../../core/record.ts";
import { classic, quoted, readCandidates, readCellsOrMarks, unreadable, wrongCount } from "../cells.ts";
import { LONGEST_LINE } from "../limits.ts";
import { BLANKS, plainText } from "../symbols.ts";
import { readJson } from "../values.ts";
import { cellShare, scanLine } from "./scan.ts";

const CELL = `[1-9${BLANKS}]`;
const ODD_SYMBOL = `[^1-9${BLANKS}\\s,;:|="'/<>()[\\]{}]`;
/** Cells with nothing between them but, perhaps, a few bad symbols. */
const SPAN = new RegExp(`${CELL}+(?:${ODD_SYMBOL}{1,3}${CELL}+){0,99}`, "g");
const RUN = new RegExp(`${CELL}+`, "g");
const ANY_BLANK = new RegExp(`[${BLANKS}]`, "g");
/** What a spreadsheet makes of 81 digits. */
const ROUNDED = /^\d(?:[.,]\d+)?e\+?(?:[67]\d|80)$/i;
/** No shorter stretch of cells is taken for a damaged puzzle, unless a list says that it is one. */
const FEWEST_CELLS = 40;

/** The givens of a line that is exactly 81 digits or dots. */
export function cleanGivens(line: string): string | undefined {
  return line.length === 81 && !/[^\d.]/.test(line) ? line.replaceAll("0", ".") : undefined;
}

/** The puzzles in a line, and whatever nearly is one. */
export function readLine(line: string, at: string): PuzzleRecord[] {
  const givens = cleanGivens(line);
  if (givens) return [{ at, puzzle: classic(givens) }];
  if (line.length > LONGEST_LINE) return [unreadable(at, problem("line-too-long", at, { limit: LONGEST_LINE }))];
  const text = plainText(line).trim();
  if (ROUNDED.test(text)) return [unreadable(at, problem("rounded-number", at, { value: text }))];
  if (text.length < FEWEST_CELLS) return [];
  return readJsonLine(text, at) ?? readSpans(text, at) ?? readSeparated(text, at);
}

/** Like `readLine`, for a line or field that must be a puzzle: it always gives a record. */
export function readListed(line: string, at: string): PuzzleRecord[] {
  const found = readLine(line, at);
  if (found.length > 0) return found;
  const { cells, worded } = scanLine(plainText(line));
  return [unreadable(at, worded || cells.length === 0 ? problem("no-puzzle", at) : wrongCount(cells.length, at))];
}

function readJsonLine(text: string, at: string): PuzzleRecord[] | undefined {
  try {
    return readJson(text, at, (value) => (/^\s*[[{]/.test(value) ? [] : readLine(value, at)))?.map((record) => ({
      ...record,
      at,
    }));
  } catch (error) {
    if (!(error instanceof ShuduError)) throw error;
    return [unreadable(at, problem("nested-too-deep", at, error.details as { limit: number }))];
  }
}

function readSpans(text: string, at: string): PuzzleRecord[] | undefined {
  // What follows the puzzle in a link is a player's progress or a setting.
  const bare = text.replace(/&(?<=[\d.]{40}&)\w+=\S*/g, "");
  const spans = (bare.match(SPAN) ?? [])
    .filter((span) => span.length >= FEWEST_CELLS)
    .map((span) => trimSpan(span, /\p{L}{2}\s|[\u4e00-\u9fff]/u.test(bare.slice(0, 200).replaceAll(/x/gi, ""))))
    .filter((span) => span.length === 81 || (cellShare(span) > 0.85 && /[1-9].*[1-9]/.test(span)));
  if (spans.length === 0) return undefined;
  // A solution beside its puzzle is not another puzzle.
  const open = spans.filter((span) => /[^1-9]/.test(span));
  const whole = open.filter((span) => Math.abs(span.length - 81) < 10);
  const chosen = whole.length > 0 ? whole : open.length > 0 ? [open[0]] : [...new Set(spans)];
  const records = chosen.map((span) => readSpan(span, at, () => text.indexOf(span)));
  if (records.some((record) => record.puzzle)) return records;
  const [separated] = readSeparated(text, at);
  return separated?.puzzle ? [separated] : records;
}

/** Drops the punctuation round a puzzle, which looks like blanks: `**`, `_`, a closing `.` or `?`. */
function trimSpan(span: string, inSentence: boolean): string {
  const run = span.match(RUN)?.find((cells) => cells.length === 81) ?? span;
  if (run.length === 81 && !inSentence) return run;
  const blanks = run.slice(3, -3).match(ANY_BLANK);
  const isMark = (char: string): boolean => /[.*_?-]/.test(char) && !blanks?.includes(char);
  const chars = [...run];
  const trimmed = chars
    .slice(
      chars.findIndex((char) => !isMark(char)),
      chars.findLastIndex((char) => !isMark(char)) + 1,
    )
    .join("");
  if (inSentence && trimmed.length === 82 && trimmed.endsWith(".")) return trimmed.slice(0, 81);
  return trimmed.length === 81 || (blanks && inSentence) ? trimmed : run;
}

function readSpan(span: string, at: string, start: () => number): PuzzleRecord {
  const cells = span.replace(ANY_BLANK, ".");
  const bad = /[^1-9.]/u.exec(cells);
  if (bad && cells.length !== 256) {
    return unreadable(at, problem("bad-symbol", at, { position: start() + bad.index + 1, value: quoted(bad[0]) }));
  }
  if (cells.length === 729) return readCandidates(cells, at);
  return cells.length === 81 ? { at, puzzle: classic(cells) } : unreadable(at, wrongCount(cells.length, at));
}

/** Cells parted by spaces, commas or brackets. */
function readSeparated(text: string, at: string): PuzzleRecord[] {
  const { cells } = scanLine(text);
  if (cells.length % 81 === 0) {
    return range(cells.length / 81).map((index) => readCellsOrMarks(cells.slice(index * 81, index * 81 + 81), at));
  }
  return cells.length >= FEWEST_CELLS && cells.some((cell) => /[1-9]/.test(cell)) ? [readCellsOrMarks(cells, at)] : [];
}
