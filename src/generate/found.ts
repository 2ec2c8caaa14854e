import { type Level, levelOf } from "../core/level.ts";
import { type Grid, toLine } from "../core/puzzle.ts";
import { type Random, seededRandom } from "../core/random.ts";
import type { Rules } from "../core/rules.ts";
import { bitboardSolutions } from "../solve/bitboard/search.ts";

/** A finished puzzle, before it is given its number. */
export interface Found {
  readonly puzzle: string;
  readonly solution: string;
  /** For a variant, with its own regions and clues. */
  readonly rules?: Rules;
  /** For a classic puzzle, if a difficulty was asked for. */
  readonly rating?: number;
  /** If a difficulty was asked for. */
  readonly level?: Level;
}

/** A proper classic puzzle, with its rating in tenths if it was rated. Its solution is found unless it is known. */
export function foundClassic(grid: Grid, tenths: number | undefined, known?: Grid): Found {
  const [solution] = known ? [toLine(known)] : bitboardSolutions(grid);
  const graded = tenths === undefined ? {} : { rating: tenths / 10, level: levelOf(tenths / 10) };
  return { puzzle: toLine(grid), solution, ...graded };
}

/** Which puzzles of a seed to make, and how much work each may take. */
export interface Order {
  readonly seed: string;
  readonly start: number;
  readonly count: number;
  readonly budget: number;
}

/** A unit of an order's budget in the units of the solver and of logic. It takes about as long as for classic puzzles. */
export const WORK_PER_UNIT = 2500;

/** Finds each puzzle of an order from random numbers of its own, up to the first that is not found. `key` names the request. */
export function makeInTurn(
  { seed, start, count, budget }: Order,
  key: string,
  onWork: (made: number) => void,
  find: (random: Random, work: number, onWork: () => void) => Found | undefined,
): Found[] {
  const made: Found[] = [];
  const report = (): void => onWork(made.length);
  while (made.length < count) {
    const found = find(seededRandom(`${seed}#${key}#${start + made.length}`), budget * WORK_PER_UNIT, report);
    if (!found) break;
    made.push(found);
    report();
  }
  return made;
}
