/** Reads a puzzle together with the fields beside it: its rules, a player's progress, and its difficulty. */
import { LEVEL_RATINGS } from "../../core/level.ts";
import { levelNamed } from "../../core/level-names.ts";
import type { PuzzleRecord } from "../../core/record.ts";
import { readCandidates } from "../cells/candidates.ts";
import { digitsBeside } from "../cells/notation.ts";
import { withPlay } from "../cells/position.ts";
import { refused, withCredits, withLostProgress } from "../records.ts";
import { STATED_IN_FULL, withMentionedRules, withStatedRules } from "../rules/apply.ts";
import { NO_RULES_WITHIN, otherRulesWithin } from "../rules/nested-rules.ts";
import { withRegionMap } from "../rules/region-map.ts";
import { asAsked, type Shape, shapeOf, withRules } from "../rules/shape.ts";
import { readStatedRules } from "../rules/stated-rules.ts";
import { doubted } from "../rules/variants.ts";
import { type Fields, isObject } from "./fields.ts";
import { EXTRA_NAME, plainName } from "./names.ts";
import { withoutUnfinishedRating } from "./unfinished-rating.ts";

/** Finds the puzzles among the fields, given their shape if it is known, and the keys that hold rules. */
type ReadPuzzles = (shape: Shape | undefined, ruleKeys: readonly string[]) => Found;

interface Found {
  readonly records: readonly PuzzleRecord[];
  /** The keys that they were found under. */
  readonly keys: readonly string[];
}

export function readWithFields(fields: Fields, asked: Shape | undefined, read: ReadPuzzles): PuzzleRecord[] {
  const stated = readStatedRules(fields);
  const shape =
    stated.shape && stated.shape.size === asked?.size ? { boxes: asked.boxes, ...stated.shape } : stated.shape;
  const { records, keys } = read(shape ?? asked, stated.keys);
  if (records.length === 0) return [];
  // The other fields of our own records describe their rules, and add none.
  const isOurs = stated.variant !== undefined || (fields.status !== undefined && typeof fields.at === "string");
  const beside = Object.keys(isOurs ? {} : fields).filter(
    (key) => isObject(fields[key]) && !keys.includes(key) && !stated.keys.includes(key) && !NO_RULES_WITHIN.test(key),
  );
  if (stated.variant) STATED_IN_FULL.add(stated.variant);
  const mentioned = [...stated.mentioned, ...beside.flatMap((key) => otherRulesWithin(fields[key])).map(doubted)];
  return records.map((record) => {
    if (stated.problem) return refused(stated.problem, record.at);
    const mapped = stated.map ? withRegionMap(record, stated.map) : record;
    const whole = stated.variant ? withRules(mapped, stated.variant) : mapped;
    const read = withStatedRules(
      records.length === 1 ? withExtras(whole, withoutUnfinishedRating(fields)) : whole,
      stated.others,
    );
    return asAsked(isOurs ? withCredits(read, fields) : withMentionedRules(read, mentioned), asked);
  });
}

function withExtras(record: PuzzleRecord, fields: Fields): PuzzleRecord {
  if (!record.puzzle) return record;
  const keys = Object.keys(fields).filter((key) => EXTRA_NAME.test(plainName(key)));
  if (keys.length === 0) return record;
  const extras: Record<string, unknown> = {};
  for (const key of keys) extras[plainName(key)] = fields[key];
  const { at } = record;
  let { puzzle } = record;
  // Other programs use these names for a percentage or a count.
  const isGrid = (cells: ArrayLike<unknown>): boolean => cells.length * 2 > puzzle.givens.length;
  const candidates = typeof extras.candidates === "string" ? extras.candidates.trim() : "";
  if (isGrid(candidates) || (candidates && "givens" in fields)) {
    const marked = readCandidates(candidates, shapeOf(puzzle.rules), at);
    // A parsed puzzle is our own object, where a slip is a programmer's.
    if (marked.error && "givens" in fields) return marked;
    puzzle = marked.error
      ? withLostProgress(puzzle, at, "candidates")
      : { ...puzzle, candidates: marked.puzzle.candidates };
  }
  const progress = cellsIn(extras.progress);
  if (isGrid(progress)) {
    const entries = digitsBeside(puzzle, progress);
    puzzle = entries ? withPlay(puzzle, { entries }) : withLostProgress(puzzle, at, "progress");
  }
  return { ...record, puzzle, ...difficultyIn("level", extras.level), ...difficultyIn("rating", extras.rating) };
}

/** What a field with the plain name `level` or `rating` adds to a record, if its value is on our scale. */
export function difficultyIn(name: string, value: unknown): Pick<PuzzleRecord, "level" | "rating"> | undefined {
  if (name === "level") {
    const level = typeof value === "string" ? levelNamed(value) : undefined;
    return level && { level };
  }
  const rating = /^\d\d?(?:[.,]\d)?$/.test(String(value)) ? Number(String(value).replace(",", ".")) : 0;
  return rating >= LEVEL_RATINGS.easy.min && rating <= LEVEL_RATINGS.extreme.max ? { rating } : undefined;
}

function cellsIn(grid: unknown): string[] {
  if (typeof grid === "string") return [...grid.replace(/\s/g, "")];
  return Array.isArray(grid) ? grid.flat().map((cell) => (isObject(cell) ? "?!" : String(cell ?? ""))) : [];
}
