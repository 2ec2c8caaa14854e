/** The size and boxes of a grid: as a caller asks for them, as a source states them, and as they may be guessed. */
import type { PuzzleRecord } from "../../core/record.ts";
import {
  type Boxes,
  isVariant,
  makeRules,
  type PuzzleRules,
  type Rules,
  type RulesOptions,
  rulesAskedFor,
} from "../../core/rules.ts";
import type { Notation } from "../../core/symbols.ts";
import { commonest } from "../arrays.ts";
import { unreadableData } from "../records.ts";

/** What is known of a grid before its cells are read. Without `boxes`, they are the usual ones or the source's own. */
export interface Shape {
  readonly size: number;
  readonly boxes?: Boxes;
  /** How the puzzle is to be shown. */
  readonly notation?: Notation;
  /** How its cells are read, if they all fit that notation. */
  readonly writtenIn?: Notation;
}

export interface ParseOptions extends RulesOptions {
  /**
   * With `size` or `boxes`: how the digits are written, and are to be shown. A line of 1 to 9, A to P and dots is read
   * as such all the same, because that is how results have their grids.
   */
  readonly notation?: Notation;
}

/** What decides the size of cells in a line. */
export interface Sizes {
  readonly asked?: Shape;
  /** The size of most puzzles in the same list. If it is 9, no other is guessed. */
  readonly usual?: number;
}

export const CLASSIC_SHAPE: Shape = { size: 9, boxes: { height: 3, width: 3 } };

/** The sizes other than 9 that are read without being asked for. Grids of the rest are more often something else. */
export const GUESSED_SIZES: readonly number[] = [4, 6, 8, 10, 12, 16, 25];

export function shapeOf(rules: PuzzleRules): Shape {
  return rules === "classic" ? CLASSIC_SHAPE : rules;
}

/** What was asked for, if it is of this size. */
export function shapeFor(size: number, asked: Shape | undefined): Shape {
  return asked?.size === size ? asked : { size };
}

/** The size of the puzzles of a list: 9 if at least half are that, and otherwise the commonest. */
export function usualSize(records: readonly PuzzleRecord[]): number | undefined {
  const sizes = records.flatMap(({ puzzle }) => (puzzle ? shapeOf(puzzle.rules).size : []));
  const others = sizes.filter((size) => size !== 9);
  return others.length * 2 <= sizes.length && sizes.length > 0 ? 9 : commonest(others);
}

/** Checks the options. Anything but an object, such as the index that `map` passes, asks for nothing. */
export function shapeAskedFor(options: ParseOptions | number | undefined): Shape | undefined {
  if (typeof options !== "object" || options === null) return undefined;
  const given = rulesObjectIn(options) ?? options;
  const rules = rulesAskedFor(given, given.notation);
  if (!rules) return undefined;
  const { size, boxes, notation } = shapeOf(rules);
  return { size, ...(given.boxes !== undefined && { boxes }), ...(notation && { notation, writtenIn: notation }) };
}

/** The rules of another puzzle may be given as the option `rules`, or in place of the options. */
export function rulesObjectIn(options: ParseOptions): Rules | undefined {
  const { rules } = options;
  if (typeof rules === "object" && rules !== null && !Array.isArray(rules)) return rules as Rules;
  return isVariant(options as Rules) ? (options as Rules) : undefined;
}

/** Rows by columns, such as `2x3`. */
export function boxesText(rules: PuzzleRules): string {
  const { height, width } = rules === "classic" ? { height: 3, width: 3 } : rules.boxes;
  return `${height}x${width}`;
}

export function hasUsualBoxes(rules: PuzzleRules): boolean {
  return boxesText(rules) === boxesText(makeRules(shapeOf(rules).size));
}

/** Gives the boxes of a shape to a puzzle of that size whose source shows none. */
export function withBoxes(record: PuzzleRecord, shape: Shape | undefined): PuzzleRecord {
  if (!record.puzzle || !shape?.boxes) return record;
  const { size, notation } = shapeOf(record.puzzle.rules);
  // The source of a variant has stated its rules whole.
  if (size !== shape.size || isVariant(record.puzzle.rules)) return record;
  return { ...record, puzzle: { ...record.puzzle, rules: makeRules(size, shape.boxes, shape.notation ?? notation) } };
}

/** Gives the rules that a source states to its puzzle, which must be of their size. */
export function withRules(record: PuzzleRecord, rules: Rules): PuzzleRecord {
  const sized = asAsked(record, { size: rules.size });
  return sized.puzzle ? { ...sized, puzzle: { ...sized.puzzle, rules } } : sized;
}

/** Refuses a puzzle that has another size or other boxes than those asked for. */
export function asAsked(record: PuzzleRecord, asked: Shape | undefined): PuzzleRecord {
  if (!record.puzzle || !asked) return record;
  const { puzzle, ...rest } = record;
  const [{ size }, boxes] = [shapeOf(puzzle.rules), boxesText(puzzle.rules)];
  const askedBoxes = asked.boxes ? boxesText(makeRules(asked.size, asked.boxes)) : boxes;
  if (size !== asked.size) return { ...rest, ...unreadableData("wrong-size", record.at, { size, asked: asked.size }) };
  return boxes === askedBoxes
    ? record
    : { ...rest, ...unreadableData("wrong-boxes", record.at, { boxes, asked: askedBoxes }) };
}
