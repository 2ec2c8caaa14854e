/** What a climb aims for. A change to any number here changes what a seed gives, and so is a new generator version. */
import type { Grid } from "../../core/puzzle.ts";
import type { Assessment } from "../nine-by-nine/assess.ts";
import type { Request } from "../nine-by-nine/request.ts";
import { countClues } from "./givens.ts";
import { hardness, withstandsTrials } from "./hardness.ts";
import type { Meter } from "./meter.ts";

export interface Goal {
  /** How many puzzles wait in the pool. */
  readonly room: number;
  /** A climb is abandoned when it has used up this much since its best score. */
  readonly patience: number;
  /** The higher, the more promising. Below `floor` it need not be exact. */
  score(grid: Grid, floor: number): number;
  /** Is shown the puzzles from which the next step is taken. It says how much patience that step uses up. */
  review(grids: readonly Grid[]): number;
}

/** Checks a puzzle against the request, charges for that, and ends the search if it passes. */
export type Judge = (grid: Grid) => Assessment;

/** From this rating up, in tenths, puzzles are too rare to meet by chance. */
const HIGH_RATING = 93;

/** Puzzles that rate up to this nearly all yield to single assumptions. */
const YIELDS_UP_TO = 95;

/** What a clue too many takes from a score. It must outweigh the hardness that one clue can bring. */
const SURPLUS_CLUE = 200;

const MEASURE_WORK = 2;
const TRIALS_WORK = 20;

export function wantsHighRating({ tenths, needs }: Request): boolean {
  return (tenths?.min ?? 0) >= HIGH_RATING || needs === "nested-chain";
}

/** The number of clues is checked first, and costs nothing. A puzzle with few enough is drawn on by the other conditions. */
export function fewClues(judge: Judge): Goal {
  return { room: 1024, patience: 1000, score: (grid) => -judge(grid).miss, review: () => 1 };
}

/** The climb follows a cheap measure, and spends as much again on rating its best puzzles. */
export function highRating(
  { tenths, clues }: Request,
  judge: Judge,
  mayBeRated: (grid: Grid) => boolean,
  meter: Meter,
): Goal {
  const mayWithstand = (tenths?.max ?? Number.POSITIVE_INFINITY) > YIELDS_UP_TO;
  const start = meter.spent;
  let judging = 0;
  return {
    room: 32,
    patience: 32,
    score(grid, floor) {
      meter.spend(MEASURE_WORK);
      const penalty = SURPLUS_CLUE * Math.max(0, countClues(grid) - (clues?.max ?? 81));
      return hardness(grid, floor + penalty) - penalty;
    },
    review(grids) {
      meter.spend(TRIALS_WORK * grids.length);
      const finalists = grids.filter((grid) => withstandsTrials(grid) === mayWithstand);
      for (const grid of finalists)
        if (2 * judging <= meter.spent - start && mayBeRated(grid)) judging += judge(grid).work;
      // Where puzzles withstand trials, harder ones are often near.
      return mayWithstand && finalists.length > 0 ? 1 : 4;
    },
  };
}
