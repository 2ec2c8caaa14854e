import type { Grid } from "../core/puzzle.ts";
import { rateGrid } from "../logic/rate/rate.ts";
import type { Draft } from "./draft.ts";
import type { Range, Request } from "./request.ts";

export interface Assessment {
  /** 0 if the draft meets the request. Otherwise, the smaller it is, the nearer the draft came. */
  readonly miss: number;
  /** What this cost, in units of the budget. */
  readonly work: number;
  readonly tenths?: number;
}

/** Conditions are checked cheapest first, and a draft that passes more of them is always the nearer. */
const FAILED = { clues: 3000, needs: 2000, techniques: 1000 };

/** Work is reckoned from the outcome, not counted inside the logic, so that speeding that up changes no puzzle. */
function ratingWork(tenths: number): number {
  return tenths < 65 ? 2 : 10 * 3 ** Math.max(0, Math.floor((tenths - 75) / 5));
}

function assessRating(grid: Grid, { min, max }: Range): Assessment {
  let reached = 0;
  const { tenths, stopped } = rateGrid(grid, {
    ceiling: max,
    onMove: (_, soFar) => {
      reached = soFar;
    },
  });
  const miss = 2 * Math.max(0, min - reached) + (stopped ? 1 : 0);
  return { miss, work: ratingWork(stopped ? max : tenths), tenths };
}

export function assess(draft: Draft, { clues, tenths }: Request): Assessment {
  if (clues && draft.clues > clues.max) return { miss: FAILED.clues + draft.clues - clues.max, work: 1 };
  if (!tenths) return { miss: 0, work: 1 };
  return assessRating(draft.grid(), tenths);
}
