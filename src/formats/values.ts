/** Puzzles as data: arrays handed to the library, and JSON documents, ipuz among them. */
import { fail, problem } from "../core/error.ts";
import type { PuzzleRecord } from "../core/record.ts";
import { readCandidates, readCells, unreadable } from "./cells.ts";
import { DEEPEST_NESTING } from "./limits.ts";

type Fields = Readonly<Record<string, unknown>>;

/** Finds the puzzles in a string of a document. */
type ReadString = (text: string, at: string) => PuzzleRecord[];

export const PUZZLE_NAME = /^(?:puzzles?|quiz(?:zes)?|givens|questions?|problems?|mission|sudoku|题目|数独)$/i;
export const SOLUTION_NAME = /solution|solved|answer|^saved$|^examples$|答案|解答|^解$/i;

/** The ipuz fields that change the rules. */
const VARIANT_FIELDS = ["cages", "cageborder", "diagonal", "diagonals", "thermometers"];

export function isList(value: unknown): value is ArrayLike<unknown> {
  return isObject(value) && Number.isInteger(value.length);
}

export function isObject(value: unknown): value is Fields {
  return typeof value === "object" && value !== null;
}

/** Reads 81 cells, or nine rows of nine. A row may be a string. */
export function readArray(array: ArrayLike<unknown>, at: string): PuzzleRecord {
  const { length } = array;
  if (length > 729) return unreadable(at, problem("cell-count", at, { found: length }));
  const items = Array.from(array);
  if (length > 25 || !items.some(isRow)) return readCells(items.map(cellText), at);
  const rows = items.map((row) => (typeof row === "string" ? row.replace(/[\s|,]/g, "") : isList(row) ? row : [row]));
  const short = rows.findIndex((row) => row.length !== 9);
  if (short < 0 && length === 9)
    return readCells(
      rows.flatMap((row) => Array.from(row, cellText)),
      at,
    );
  if (short < 0) return unreadable(at, problem("row-count", at, { found: length }));
  if (rows.every((row) => row.length === length)) return unreadable(at, problem("other-size", at, { size: length }));
  return unreadable(at, problem("row-length", at, { row: short + 1, found: rows[short].length }));
}

function isRow(item: unknown): boolean {
  return isList(item) || (typeof item === "string" && item.length > 3);
}

function cellText(value: unknown): string {
  if (value === null) return "";
  // ipuz dresses a cell as `{ cell: 5, style: … }`.
  if (isObject(value)) return "cell" in value && !isObject(value.cell) ? cellText(value.cell) : "an object";
  const text = String(value).trim();
  return typeof value === "string" || /^\d$/.test(text) ? text : `(${text})`;
}

/** Reads a JSON document. Undefined if the text is not JSON. */
export function readJson(text: string, at: string, readString: ReadString): PuzzleRecord[] | undefined {
  const json = text.trim().replace(/^ipuz\((.*)\);?$/s, "$1");
  if (!/^[[{]/.test(json)) return undefined;
  checkNesting(json, at);
  let document: unknown;
  try {
    document = JSON.parse(json);
  } catch {
    return undefined;
  }
  const walk = (value: unknown, path: string): PuzzleRecord[] => {
    const here = path.replace(/^\./, "") || at;
    if (typeof value === "string") return readString(value, here);
    if (Array.isArray(value)) {
      if (looksLikeGrid(value)) return [readArray(value, here)];
      const found = value.map((item, index) => walk(item, `${path}[${index}]`));
      // In a list of puzzles, an item that is none still has its place.
      if (found.filter((records) => records.length > 0).length * 2 <= value.length) return found.flat();
      return found.flatMap((records, index) => (records.length > 0 ? records : [missing(`${path}[${index}]`)]));
    }
    return isObject(value) ? readObject(value, here, (key) => walk(value[key], `${path}.${key}`)) : [];
  };
  return walk(document, "");
}

function missing(at: string): PuzzleRecord {
  return unreadable(at, problem("no-puzzle", at));
}

function readObject(fields: Fields, at: string, readField: (key: string) => PuzzleRecord[]): PuzzleRecord[] {
  const rules = otherRules(fields);
  if (rules !== undefined) return [unreadable(at, problem("other-rules", at, { rules }))];
  if (typeof fields.candidates === "string" && typeof fields.givens === "string") return [readPosition(fields, at)];
  const keys = Object.keys(fields).filter((key) => !SOLUTION_NAME.test(key));
  const named = keys.filter((key) => PUZZLE_NAME.test(key)).flatMap(readField);
  if (named.length === 1) return [{ ...named[0], at }];
  return named.length > 0 ? named : keys.filter((key) => !PUZZLE_NAME.test(key)).flatMap(readField);
}

/** Reads a `Puzzle`, whose givens stand as they are whatever its candidates imply. */
export function readPosition({ givens, candidates }: Fields, at: string): PuzzleRecord {
  const record = readArray(String(givens), at);
  if (record.error || candidates === undefined) return record;
  const marked = readCandidates(String(candidates), at);
  return marked.error ? marked : { at, puzzle: { ...marked.puzzle, ...record.puzzle } };
}

export function otherRules(fields: Fields): string | undefined {
  if ("givens" in fields && (fields.rules ?? "classic") !== "classic") return String(fields.rules);
  if (!("puzzle" in fields && Array.isArray(fields.kind))) return undefined;
  const kind = String(fields.kind[0]);
  return /\/sudoku(?:#|$)/.test(kind) ? VARIANT_FIELDS.find((name) => fields[name]) : kind.slice(0, 80);
}

function looksLikeGrid(items: readonly unknown[]): boolean {
  const isCell = (item: unknown): boolean => (isObject(item) ? "cell" in item : String(item).length < 5);
  const most = (list: readonly unknown[], test: (item: unknown) => boolean): boolean =>
    list.filter(test).length * 2 > list.length;
  const isShortRow = (item: unknown): boolean =>
    Array.isArray(item)
      ? item.length > 3 && item.length < 26 && most(item, isCell)
      : typeof item === "string" && /^[\d.*_x? |,-]{4,25}$/.test(item);
  if (items.length > 3 && items.length < 26 && most(items, isShortRow)) return true;
  return (items.length > 60 ? items.length < 100 || items.length === 256 : items.length === 36) && most(items, isCell);
}

function checkNesting(json: string, at: string): void {
  let depth = 0;
  let inString = false;
  for (let index = 0; index < json.length; index++) {
    const char = json[index];
    if (char === '"') inString = !inString;
    else if (inString) index += char === "\\" ? 1 : 0;
    else if (char === "]" || char === "}") depth--;
    else if ((char === "[" || char === "{") && ++depth > DEEPEST_NESTING) {
      fail("nested-too-deep", at, { limit: DEEPEST_NESTING });
    }
  }
}
