/** The search for a rare puzzle: from the best puzzles so far to their neighbours, again and again. */
import type { Grid } from "../../core/puzzle.ts";
import { type Found, foundClassic } from "../found.ts";
import { assess } from "../nine-by-nine/assess.ts";
import type { Request } from "../nine-by-nine/request.ts";
import { countClues } from "./givens.ts";
import { fewClues, highRating, type Judge, wantsHighRating } from "./goals.ts";
import type { Meter } from "./meter.ts";
import type { Moves } from "./moves.ts";
import { Pool } from "./pool.ts";

/** Where a search may go. `fresh` and `moves` charge the meter for their work. */
export interface Ground {
  /** Some new proper puzzles to start from. */
  fresh(): readonly Grid[];
  readonly moves: Moves;
  /** Whether a puzzle is worth rating, where that takes more than the request says. */
  mayBeRated?(grid: Grid): boolean;
}

/** How many puzzles take a step together, which fills the kernel's lanes. It is part of the generator's version. */
const TEAM = 4;

/** Climbs from one fresh start after another, until a puzzle meets the request or the budget is spent. */
export function climb(
  request: Request,
  { fresh, moves, mayBeRated = () => true }: Ground,
  meter: Meter,
): Found | undefined {
  let found: Found | undefined;
  const isOver = (): boolean => found !== undefined || meter.isOver;
  const judge: Judge = (grid) => {
    if (isOver()) return { miss: Number.POSITIVE_INFINITY, work: 0 };
    const assessment = assess({ grid, clues: countClues(grid) }, request, () => meter.spend(0));
    meter.spend(assessment.work);
    if (assessment.miss === 0) found = foundClassic(grid, assessment.tenths);
    return assessment;
  };
  const goal = wantsHighRating(request) ? highRating(request, judge, mayBeRated, meter) : fewClues(judge);

  function offer(pool: Pool, grids: readonly Grid[]): void {
    for (const grid of grids) {
      if (isOver() || countClues(grid) < (request.clues?.min ?? 0) || !pool.isNew(grid)) continue;
      const { floor } = pool;
      const score = goal.score(grid, floor);
      if (score >= floor) pool.add(grid, score);
    }
  }

  while (!isOver()) {
    const pool = new Pool(goal.room);
    offer(pool, fresh());
    for (let stale = 0; stale < goal.patience && !isOver(); ) {
      const { record } = pool;
      const team = pool.take(TEAM);
      if (team.length === 0) break;
      stale += goal.review(team);
      if (!isOver()) offer(pool, moves(team));
      if (pool.record > record) stale = 0;
    }
  }
  return found;
}
