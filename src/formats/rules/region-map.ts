/** A map of regions: a symbol for each cell, which names its box. */
import { fail } from "../../core/data-error.ts";
import { cellName, geometryOf, range } from "../../core/geometry.ts";
import type { PuzzleRecord } from "../../core/record.ts";
import { type Boxes, LARGEST_SIZE, makeRules, type PuzzleRules, type Rules, SMALLEST_SIZE } from "../../core/rules.ts";
import { SYMBOLS } from "../../core/symbols.ts";
import { withVariant } from "../../core/variant.ts";
import { sum } from "../arrays.ts";
import { attempted, withOutcome } from "../records.ts";
import { shapeOf } from "./shape.ts";

const MOST_SLIPS = 2;

/**
 * Whether a symbol for each cell is a map of regions and not a grid of digits. In a map each symbol comes about as often
 * as a digit would, but neighbours are mostly alike. One with a slip in it counts, so that the slip is reported.
 */
export function isRegionMap(map: ArrayLike<unknown>): boolean {
  const size = Math.sqrt(map.length);
  if (!Number.isInteger(size) || size < SMALLEST_SIZE || size > LARGEST_SIZE) return false;
  let [alike, blanks] = [0, 0];
  for (let cell = 0; cell < map.length; cell++) {
    if (map[cell] === map[cell + 1] || map[cell] === map[cell + size]) alike++;
    if (map[cell] === "." || ((map[cell] === "0" || map[cell] === 0) && ++blanks > size + MOST_SLIPS)) return false;
  }
  if (alike * 2 < map.length) return false;
  const counts = new Map<unknown, number>();
  for (const symbol of Array.from(map)) counts.set(symbol, (counts.get(symbol) ?? 0) + 1);
  const misplaced = sum([...counts.values()].map((count) => Math.min(count, Math.abs(count - size))));
  // Rows or columns of one digit each are typed to see what happens.
  const boxes = rectanglesOf(map);
  return (
    misplaced <= (size > SMALLEST_SIZE ? 2 * MOST_SLIPS : 0) &&
    counts.size >= size &&
    boxes?.height !== 1 &&
    boxes?.width !== 1
  );
}

/** Undefined unless the regions are equal rectangles. */
function rectanglesOf(map: ArrayLike<unknown>): Boxes | undefined {
  const size = Math.sqrt(map.length);
  const width = range(size).filter((column) => map[column] === map[0]).length;
  const height = size / width;
  const corner = (cell: number): number => cell - (Math.floor(cell / size) % height) * size - (cell % width);
  const areRectangles = Number.isInteger(height) && range(map.length).every((cell) => map[cell] === map[corner(cell)]);
  return areRectangles && new Set(Array.from(map)).size === size ? { height, width } : undefined;
}

/**
 * The rules that a square map stands for, with `undefined` for a cell in no box. Rectangles are plain boxes.
 *
 * @throws ShuduError if there are too many regions, or one is too large.
 */
export function rulesOfMap(map: readonly unknown[]): PuzzleRules {
  const size = Math.sqrt(map.length);
  const names: unknown[] = [...new Set(map)].filter((name) => name !== undefined);
  if (names.length === 0) return makeRules(size, { height: 1, width: size });
  if (names.length > size) {
    const count = (name: unknown): number => map.filter((each) => each === name).length;
    const rarest = names.toSorted((a, b) => count(a) - count(b))[0];
    const cell = cellName(geometryOf(makeRules(size)).toCell(map.indexOf(rarest)));
    fail("too-many-regions", undefined, { cell, found: names.length, size });
  }
  const boxes = map.includes(undefined) ? undefined : rectanglesOf(map);
  if (boxes) return makeRules(size, boxes);
  return withVariant(makeRules(size), { regions: map.map((name) => SYMBOLS[names.indexOf(name)] ?? ".").join("") });
}

/** Gives a puzzle the regions of a map, in place of its boxes. */
export function withRegionMap(record: PuzzleRecord, map: readonly unknown[]): PuzzleRecord {
  const { at, puzzle } = record;
  if (!puzzle) return record;
  const { size, notation } = shapeOf(puzzle.rules);
  const read = attempted(at, () => {
    if (map.length !== size * size) fail("map-size", undefined, { found: map.length, size });
    const { boxes, regions } = shapeOf(rulesOfMap(map)) as Rules;
    const own = puzzle.rules === "classic" ? {} : puzzle.rules;
    return { at, puzzle: { ...puzzle, rules: withVariant(makeRules(size, boxes, notation), { ...own, regions }) } };
  });
  return withOutcome(record, read);
}
