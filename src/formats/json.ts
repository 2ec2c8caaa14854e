/** Finds the puzzles in a JSON document of any shape, ipuz included. */
import type { PuzzleRecord } from "../core/record.ts";
import { most } from "./arrays.ts";
import { LARGEST_SIDE, OTHER_SIZES, SMALLEST_SIDE, unreadable } from "./cells.ts";
import { DEEPEST_NESTING } from "./limits.ts";
import { PUZZLE_NAME, SOLUTION_NAME } from "./names.ts";
import { type Fields, isObject, readArray, readPuzzleObject } from "./values.ts";

/** Finds the puzzles in a string of the document. */
type ReadString = (text: string, at: string) => PuzzleRecord[];

/** The ipuz fields that change the rules. */
const VARIANT_FIELDS = ["cages", "cageborder", "diagonal"];

/** The length of `null`. */
const LONGEST_CELL = 4;
/** A flat array may have lost or gained two rows. */
const MOST_MISCOUNTED = 19;

/** A record is located by its path, such as `puzzles[2]`, or by `at` if it has none. Undefined if this is not JSON. */
export function readJson(text: string, at: string, readString: ReadString): PuzzleRecord[] | undefined {
  const json = text.trim().replace(/^ipuz\((.*)\);?$/s, "$1");
  if (!/^[[{]/.test(json)) return undefined;
  if (isTooDeep(json)) return [unreadable("nested-too-deep", at, { limit: DEEPEST_NESTING })];
  const walk = (value: unknown, path: string): PuzzleRecord[] => {
    const here = path || at;
    if (typeof value === "string") return readString(value, here);
    if (!isObject(value)) return [];
    if (!Array.isArray(value)) return readObject(value, here, (key) => walk(value[key], path ? `${path}.${key}` : key));
    if (looksLikeGrid(value)) return [readArray(value, here)];
    const found = value.map((item, index) => walk(item, `${path}[${index}]`));
    if (!most(found, (records) => records.length)) return found.flat();
    // In a list of puzzles, an item that is none still has its place.
    return found.flatMap((records, index) => (records.length ? records : unreadable("no-puzzle", `${path}[${index}]`)));
  };
  const document = tryParse(json);
  return document === undefined ? undefined : walk(document, "");
}

function tryParse(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

/** A key that names the puzzle outranks the others, which may be a player's progress. */
function readObject(fields: Fields, at: string, readField: (key: string) => PuzzleRecord[]): PuzzleRecord[] {
  const rules = ipuzVariant(fields);
  if (rules) return [unreadable("other-rules", at, { rules })];
  if (typeof fields.givens === "string" && "rules" in fields) return [readPuzzleObject(fields, at)];
  const keys = Object.keys(fields).filter((key) => !SOLUTION_NAME.test(key));
  const named = keys.filter((key) => PUZZLE_NAME.test(key)).flatMap(readField);
  return named.length > 0 ? named : keys.filter((key) => !PUZZLE_NAME.test(key)).flatMap(readField);
}

function ipuzVariant(fields: Fields): string | undefined {
  const [kind] = Array.isArray(fields.kind) ? fields.kind : [];
  const name = typeof kind === "string" ? /ipuz\.org\/(\w{1,40})/.exec(kind)?.[1] : undefined;
  return name === "sudoku" ? VARIANT_FIELDS.find((field) => fields[field]) : name;
}

/** Loosely, so that a grid with a slip in it is reported and not passed over. */
function looksLikeGrid(items: readonly unknown[]): boolean {
  const isCell = (item: unknown): boolean => (isObject(item) ? "cell" in item : String(item).length <= LONGEST_CELL);
  const isSide = ({ length }: ArrayLike<unknown>): boolean => length >= SMALLEST_SIDE && length <= LARGEST_SIDE;
  const isRow = (item: unknown): boolean =>
    Array.isArray(item)
      ? isSide(item) && most(item, isCell)
      : typeof item === "string" && isSide(item) && /^[\d.*_x? |,-]+$/.test(item);
  if (isSide(items)) return most(items, isRow);
  const isOtherSize = items.length > LARGEST_SIDE && OTHER_SIZES.includes(Math.sqrt(items.length));
  return (Math.abs(items.length - 81) <= MOST_MISCOUNTED || isOtherSize) && most(items, isCell);
}

function isTooDeep(json: string): boolean {
  let depth = 0;
  let inString = false;
  for (let index = 0; index < json.length && depth <= DEEPEST_NESTING; index++) {
    const char = json[index];
    if (char === '"') inString = !inString;
    else if (inString) index += char === "\\" ? 1 : 0;
    else if (char === "[" || char === "{") depth++;
    else if (char === "]" || char === "}") depth--;
  }
  return depth > DEEPEST_NESTING;
}
