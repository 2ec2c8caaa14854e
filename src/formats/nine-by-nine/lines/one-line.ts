/** 9x9 puzzles that take one line: bare, in a sentence, a link or a tag, or with separators. */
import { cellName } from "../../../core/geometry.ts";
import { toCell } from "../../../core/nine-by-nine.ts";
import type { PuzzleRecord } from "../../../core/record.ts";
import { chunks } from "../../arrays.ts";
import { readCandidates } from "../../cells/candidates.ts";
import { BLANKS, hasWord } from "../../cells/symbols.ts";
import { classic, quoted, unreadable, wrongCount } from "../../records.ts";
import { CLASSIC_SHAPE } from "../../rules/shape.ts";
import { CELL_SHARE_OF_LINE, FEWEST_CELLS_IN_LINE, MOST_PUNCTUATION } from "../../tuning.ts";
import { isNearlyWhole, readCellsOrMarks } from "../cells.ts";
import { isRounded } from "../rounded.ts";
import { cellShare, scanLine } from "./scan.ts";

/** What may stand round a puzzle and look like blanks. */
const PUNCTUATION = ".*_?-";
/** The rules of a frame: those of plain dashes, and those that also have corners such as HoDoKu's. */
const FRAME_RULES = [/[-=+]{5,}/g, /[.*':]?(?:[-=+]{3,}[.*':]?)+/g];

const LONG_TOKEN = new RegExp(`[^\\s,;:|="'\`/<>()[\\]{}]{${FEWEST_CELLS_IN_LINE},}`, "g");
const CELL = `[1-9${BLANKS}]`;
const RUN = new RegExp(`${CELL}+`, "g");
const FIRST_TO_LAST_CELL = new RegExp(`${CELL}(?:.*${CELL})?`);
const OTHER_BLANK = new RegExp(`[${BLANKS.replace(".", "")}]`, "g");

/** For each ASCII code, that of the digit that it is, or else of a dot. */
const GIVEN_OF_CODE = /* @__PURE__ */ Uint8Array.from({ length: 128 }, (_, code) =>
  code > 0x30 && code <= 0x39 ? code : 0x2e,
);

/** The givens of a line that is exactly 81 digits and usual blanks. */
export function cleanGivens(line: string): string | undefined {
  if (line.length !== 81) return undefined;
  // Digits and blanks alternate unpredictably, and a pattern that branches on them takes longer than solving an easy puzzle.
  if (/^[.-9]*$/.test(line) && !line.includes("0") && !line.includes("/")) return line;
  if (/[^\d.*_?xX-]/.test(line)) return undefined;
  const codes = new Array<number>(81);
  for (let cell = 0; cell < 81; cell++) codes[cell] = GIVEN_OF_CODE[line.charCodeAt(cell)];
  return String.fromCharCode(...codes);
}

/** The puzzles in a line of plain text, and whatever nearly is one. A puzzle outranks an error. */
export function readNineByNineLine(text: string, at: string): PuzzleRecord[] {
  if (isRounded(text.trim()) && !cleanGivens(text)) return [unreadable("rounded-number", at, { value: text.trim() })];
  if (text.length < FEWEST_CELLS_IN_LINE) return [];
  const hasPuzzle = (records: readonly PuzzleRecord[]): boolean => records.some(({ puzzle }) => puzzle);
  const unseparated = readUnseparated(text, at);
  const isFrame = text.includes("|") && /---|===|\+\+\+/.test(text);
  const unframed =
    isFrame && !hasPuzzle(unseparated) ? FRAME_RULES.map((rule) => readSeparated(text.replace(rule, " "), at)) : [];
  const collapsed = unframed.find(hasPuzzle);
  if (collapsed) return collapsed;
  if (unseparated.length === 1 || hasPuzzle(unseparated)) return unseparated;
  const separated = readSeparated(text, at);
  if (hasPuzzle(separated)) return separated;
  return unseparated.length > 0 ? unseparated : (unframed[0] ?? separated);
}

/** Cells with nothing between them. */
function readUnseparated(text: string, at: string): PuzzleRecord[] {
  const inSentence = hasWord(text);
  const tokens = text.match(LONG_TOKEN) ?? [];
  const spans = tokens.map((token) => withoutPunctuation(cellsIn(token), inSentence)).filter(isLikePuzzle);
  // A solution beside its puzzle is not another puzzle, and nor is a long id.
  const open = spans.filter((span) => /[^1-9]/.test(span));
  const whole = open.filter(({ length }) => isNearlyWhole(length));
  const chosen = [whole, open].find(({ length }) => length > 0) ?? [...new Set(spans)];
  return chosen.map((span) => readSpan(span, at, text));
}

function isLikePuzzle(span: string): boolean {
  // Without a digit it is a rule, unless it is exactly an empty grid.
  if (!/[1-9]/.test(span)) return /^[.0]{81}$/.test(span);
  return span.length >= FEWEST_CELLS_IN_LINE && cellShare(span) > CELL_SHARE_OF_LINE;
}

/** The part of a token that is meant as a puzzle, with any bad symbols in it. */
function cellsIn(token: string): string {
  if (token.length === 81) return token;
  return token.match(RUN)?.find((run) => run.length === 81) ?? FIRST_TO_LAST_CELL.exec(token)?.[0] ?? "";
}

/** Punctuation round a puzzle looks like blanks: `**`, `_`, a closing `.` or `?`. It is not the blank used inside. */
function withoutPunctuation(span: string, inSentence: boolean): string {
  const inside = span.slice(MOST_PUNCTUATION, -MOST_PUNCTUATION);
  if ((span.length === 81 && !inSentence) || !/[^1-9]/.test(inside)) return span;
  const isCell = (char: string): boolean => !PUNCTUATION.includes(char) || inside.includes(char);
  if (isCell(span[0]) && isCell(span[span.length - 1]) && span.length !== 82) return span;
  const chars = [...span];
  const trimmed = chars.slice(chars.findIndex(isCell), chars.findLastIndex(isCell) + 1).join("");
  if (!inSentence) return trimmed.length === 81 ? trimmed : span;
  return trimmed.length === 82 ? trimmed.replace(/\.$/, "") : trimmed;
}

function readSpan(span: string, at: string, line: string): PuzzleRecord {
  const cells = span.replace(OTHER_BLANK, ".");
  const bad = /[^1-9.]/u.exec(cells);
  if (bad && bad.index < 81 && (cells.length < 81 || isNearlyWhole(cells.length))) {
    const position = line.indexOf(span) + bad.index + 1;
    return unreadable("bad-symbol", at, { position, cell: cellName(toCell(bad.index)), value: quoted(bad[0]) });
  }
  if (cells.length === 729) return readCandidates(cells, CLASSIC_SHAPE, at);
  return cells.length === 81 ? { at, puzzle: classic(cells) } : wrongCount(cells.length, at);
}

/** Cells parted by spaces, commas or brackets. */
function readSeparated(text: string, at: string): PuzzleRecord[] {
  const { cells } = scanLine(text);
  if (cells.length % 81 === 0) return chunks(cells, 81).map((grid) => readCellsOrMarks(grid, at));
  return cells.length >= FEWEST_CELLS_IN_LINE && /[1-9]/.test(cells.join("")) ? [wrongCount(cells.length, at)] : [];
}
