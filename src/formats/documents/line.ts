/** Reads one line or field in any format: JSON, another program's packed form, or cells of any size. */

import { moved } from "../../core/error.ts";
import { countGivens } from "../../core/puzzle.ts";
import type { PuzzleRecord } from "../../core/record.ts";
import { hasWord, plainText } from "../cells/symbols.ts";
import { LONGEST_LINE, longestLike } from "../limits.ts";
import { cleanGivens, FEWEST_GIVENS, isNearlyWhole, readNineByNineLine, scanLine } from "../nine-by-nine/index.ts";
import { withoutQuotedNotes } from "../notes/quoted.ts";
import { type ReadString, readJson } from "../objects/json.ts";
import { readCollapsedFrame } from "../other-sizes/grids.ts";
import { readCleanLine, readOtherSizeLine } from "../other-sizes/line.ts";
import { isProse } from "../other-sizes/rows.ts";
import { readPacked, refuseClosedLink } from "../programs/packed.ts";
import { classic, unreadable, wrongCount } from "../records.ts";
import { areRuleNames, rulesWithoutClues, withMentionedRules } from "../rules/apply.ts";
import { asAsked, type Sizes, withBoxes } from "../rules/shape.ts";
import { boxesStatedIn, withStatedBoxes } from "../rules/stated-boxes.ts";
import { isLevelName, variantInLabel } from "../rules/variants.ts";
import { readMappedLine } from "./region-maps.ts";
import { isIdleRemark, remarkIn, rulesInRemark } from "./remark.ts";

/** The cells of a 10x10 puzzle. */
const SHORTEST_LARGE = 100;
/** A line with our own rules, or with the grid of f-puzzles. What is left of it must not be read as a classic puzzle. */
const STATES_RULES_IN_JSON = /^\s*\{.*?"(?:rules": ?\{ ?"size"|grid": ?\[ ?\[ ?\{)/;
/** Most lists with names or ratings are written so. */
const PUZZLE_AND_REMARK = /^(?:[1-9.]{81}|\d{81})[ \t;]/;

/** The puzzles in a line, and whatever nearly is one. */
export function readLine(line: string, at: string, sizes: Sizes = {}): PuzzleRecord[] {
  return readString(line, at, sizes, false);
}

/** Like `readLine`, for a line or field that must be a puzzle: it always gives a record. */
export function readListed(line: string, at: string, sizes: Sizes = {}): PuzzleRecord[] {
  const found = readString(line, at, sizes, true);
  return found.length > 0 ? found : [unreadable("no-puzzle", at)];
}

/** The quick way to read a classic puzzle that only a name or a rating follows. */
function givensBeforeRemark(line: string, { asked }: Sizes): string | undefined {
  const isPlain = (asked?.size ?? 9) === 9 && PUZZLE_AND_REMARK.test(line) && isIdleRemark(line.slice(81));
  return isPlain ? cleanGivens(line.slice(0, 81)) : undefined;
}

export const readString: ReadString = (written, at, sizes, isExpected) => {
  const { asked } = sizes;
  const bare = withoutQuotedNotes(written);
  const line = bare === written ? written : bare.trimEnd();
  const givens = cleanGivens(line) ?? givensBeforeRemark(line, sizes);
  if (givens) return [asAsked(withBoxes({ at, puzzle: classic(givens) }, asked), asked)];
  const puzzle = readCleanLine(line, sizes);
  if (puzzle) return [{ at, puzzle }];
  if (line.length > longestLike(line)) return [unreadable("line-too-long", at, { limit: longestLike(line) })];
  const text = plainText(line);
  // To make JSON plain would change a setter's title and rules. An item of an array may have a line to itself.
  const asJson = (source: string): PuzzleRecord[] | undefined =>
    readJson(source.endsWith("},") ? source.slice(0, -1) : source, at, { asked }, readString);
  const json = ((text === line ? undefined : asJson(line)) ?? asJson(text))?.map((record) => relocated(record, at));
  if (!json && line.length > LONGEST_LINE) return [unreadable("line-too-long", at, { limit: LONGEST_LINE })];
  if (!json && STATES_RULES_IN_JSON.test(text)) return [unreadable("damaged-json", at)];
  const found = json ?? readUnstructured(text, at, sizes, isExpected);
  if (found.length > 0 || !isExpected) return found.map((record) => asAsked(record, asked));
  return explainAbsence(text, at, asked?.size ?? sizes.usual);
};

/** In a list or a cell, the line says more of where a record is than its path in the JSON does. */
function relocated(record: PuzzleRecord, at: string): PuzzleRecord {
  const { puzzle, error } = record;
  if (at && error) return { at, error: moved(error, at) };
  if (at && puzzle?.warning) return { ...record, at, puzzle: { ...puzzle, warning: moved(puzzle.warning, at) } };
  return { ...record, at };
}

function readUnstructured(text: string, at: string, sizes: Sizes, isExpected: boolean): PuzzleRecord[] {
  const packed = readPacked(text, at);
  const mapped = readMappedLine(packed.rest, at, sizes.asked);
  const [records, rest] = mapped ? [[...packed.records, mapped.record], mapped.rest] : [packed.records, packed.rest];
  const found = readCellsIn(rest, at, sizes, isExpected);
  // Beside a packed puzzle, a full grid is its solution.
  const all = records.length > 0 ? [...records, ...found.filter(({ puzzle }) => puzzle?.givens.includes("."))] : found;
  const puzzle = all.find((record) => record.puzzle)?.puzzle;
  if (!puzzle) return records.length === 0 && !areRuleNames(packed.named) ? [rulesWithoutClues(packed.named, at)] : all;
  const remark = remarkIn(rest);
  const named = rulesInRemark(remark);
  // A killer's cages leave it with few givens.
  const isLevel =
    named.length > 0 && isLevelName(remark.replace(/\P{L}/gu, "")) && countGivens(puzzle) >= FEWEST_GIVENS;
  const boxes = boxesStatedIn(rest);
  const boxed = boxes ? all.map((record) => withStatedBoxes(record, boxes)) : all;
  const rules = isLevel ? packed.named : [...packed.named, ...named];
  return rules.length > 0 ? boxed.map((record) => withMentionedRules(record, rules)) : boxed;
}

/** A large puzzle may hold 81 cells in a row without a letter, and a 9x9 one may have a number beside it that is small. */
function readCellsIn(text: string, at: string, sizes: Sizes, isExpected: boolean): PuzzleRecord[] {
  const { asked } = sizes;
  const isFrame = text.includes("|") && /\w/.test(text) && /---|===|\+\+\+/.test(text);
  const framed = isFrame ? readCollapsedFrame(text, at, asked) : [];
  if (framed.length > 0) return framed;
  const readOther = (): PuzzleRecord[] => (asked?.size === 9 ? [] : readOtherSizeLine(text, at, sizes));
  const large = text.length >= SHORTEST_LARGE ? readOther() : undefined;
  if (large?.some(isLarge)) return large;
  const nine = readNineByNineLine(text, at).map((record) => withBoxes(record, asked));
  if (nine.some(({ puzzle }) => puzzle)) return nine;
  const other = large ?? readOther();
  const isWorthTelling = ({ error }: PuzzleRecord): boolean =>
    !error || error.code === "other-size" || isExpected || nine.length > 0;
  if (nine.length > 0 && other.some(({ error }) => error) && isNearlyWhole(scanLine(text).cells.length)) return nine;
  if (other.length > 0 && other.every(isWorthTelling)) return other;
  // The number of cells is then measured against the size that is expected.
  const size = asked?.size ?? sizes.usual;
  return nine.map((record) =>
    record.error?.code === "cell-count" ? wrongCount(Number(record.error.details.found), at, size) : record,
  );
}

/** Whether a record is surely about another size, so that no 9x9 puzzle is to be sought in its line. */
function isLarge({ puzzle, error }: PuzzleRecord): boolean {
  if (puzzle) return puzzle.givens.length >= SHORTEST_LARGE || puzzle.candidates !== undefined;
  if (error.code === "other-size") return false;
  return Number(error.details.size) > 9 || /^[A-Y]$|\d\d/.test(String(error.details.last));
}

/** What to say of text that should be a puzzle and has none. Empty if it is nothing like one. */
function explainAbsence(text: string, at: string, size = 9): PuzzleRecord[] {
  const closed = refuseClosedLink(text, at);
  if (closed) return [closed];
  const variant = variantInLabel(text, "with sudoku");
  if (variant) return [rulesWithoutClues([variant], at)];
  const token = text.trim();
  if (size > 9 && /^[\w.]{16,}$/.test(token) && !isProse(token)) return [wrongCount(token.length, at, size)];
  const { length } = scanLine(text).cells;
  return length === 0 || hasWord(text) || text.includes("{") ? [] : [wrongCount(length, at, size)];
}
