import type { Grid } from "../core/puzzle.ts";
import { TECHNIQUES, type TechniqueId } from "../core/technique.ts";
import { Board } from "../logic/board.ts";
import { teachingLadder } from "../logic/ladder.ts";
import { simplestStep, walk } from "../logic/path.ts";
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

const UNLIMITED = { left: Number.POSITIVE_INFINITY };

function rankOf(technique: TechniqueId): number {
  return TECHNIQUES.indexOf(technique);
}

function ladderWork(rank: number): number {
  if (rank >= rankOf("nested-chain")) return 1000;
  if (rank >= rankOf("nishio")) return 100;
  if (rank >= rankOf("x-chain")) return 10;
  return rank >= rankOf("x-wing") ? 3 : 1;
}

function assessNeeds(grid: Grid, needs: TechniqueId): Assessment {
  const easier = teachingLadder({ unique: true, techniques: TECHNIQUES.slice(0, rankOf(needs)) });
  const wanted = teachingLadder({ unique: true, techniques: [needs] });
  const board = new Board(grid);
  let hardest = -1;
  let openUntil = -1;
  while (board.emptyCount > 0) {
    const step = simplestStep(board, easier, UNLIMITED);
    const rank = rankOf(step?.technique ?? needs);
    if (rank > hardest && (rank > 2 || !step) && simplestStep(board, wanted, UNLIMITED)) openUntil = rank;
    hardest = Math.max(hardest, rank);
    if (!step) break;
    board.apply(step);
  }
  return { miss: rankOf(needs) - openUntil, work: ladderWork(hardest) };
}

function assessTechniques(grid: Grid, techniques: readonly TechniqueId[]): Assessment {
  const board = new Board(grid);
  const steps = walk(board, teachingLadder({ unique: true, techniques }), UNLIMITED);
  const used = Array.from(steps, ({ technique }) => technique);
  const tried = board.emptyCount > 0 ? techniques : used;
  return { miss: board.emptyCount, work: ladderWork(Math.max(...tried.map(rankOf))) };
}

export function assess(draft: Draft, { clues, needs, techniques, tenths }: Request): Assessment {
  const grid = draft.grid();
  const checks = [
    clues && (() => ({ miss: Math.max(0, draft.clues - clues.max), work: 0 })),
    needs && (() => assessNeeds(grid, needs)),
    techniques && (() => assessTechniques(grid, techniques)),
    tenths && (() => assessRating(grid, tenths)),
  ].filter((check) => check !== undefined);
  let total: Assessment = { miss: 0, work: 1 };
  for (const [index, check] of checks.entries()) {
    const { miss, work, ...rest } = check();
    total = { ...rest, miss: miss && miss + 1000 * (checks.length - index), work: total.work + work };
    if (miss > 0) break;
  }
  return total;
}
