import { unlimited } from "../../core/budget.ts";
import { CLASSIC } from "../../core/geometry.ts";
import { type Grid, toLine } from "../../core/puzzle.ts";
import { CLASSIC_TECHNIQUES, type TechniqueId } from "../../core/technique.ts";
import { Board } from "../../logic/board.ts";
import { rungsUpTo, teachingLadder } from "../../logic/ladder.ts";
import { simplestStep, walk } from "../../logic/path.ts";
import { rateGrid } from "../../logic/rate/rate.ts";
import type { Technique } from "../../logic/technique.ts";
import { redundantInAll } from "../collections/minimality.ts";
import type { Range } from "../conditions.ts";
import type { Draft } from "./dig.ts";
import type { Request } from "./request.ts";

export interface Assessment {
  /** 0 if the draft passes. Otherwise, the smaller it is, the nearer the draft came. */
  readonly miss: number;
  /**
   * In units of the budget, each about the cost of digging one draft. It is reckoned from the outcome, not counted
   * inside the logic, so that speeding the logic up changes no puzzle.
   */
  readonly work: number;
  /** The rating, if the draft was rated. */
  readonly tenths?: number;
}

/** More than any one check can miss by. */
const CHECK_FAILED = 1000;

/** What a walk costs, by the hardest technique that it tries. */
const WALK_WORK: readonly (readonly [from: TechniqueId, work: number])[] = [
  ["naked-pair", 2],
  ["skyscraper", 5],
  ["x-chain", 50],
  ["als-xz", 200],
  ["cell-forcing-chain", 300],
  ["dynamic-chain", 600],
  ["nested-chain", 4000],
];

/** What rating costs, by the highest rating that it tries, in tenths. */
const RATING_WORK: readonly (readonly [from: number, work: number])[] = [
  [65, 50],
  [80, 150],
  [85, 300],
  [90, 400],
  [95, 2000],
  [100, 10_000],
  [105, 50_000],
];

function rankOf(technique: TechniqueId): number {
  return CLASSIC_TECHNIQUES.indexOf(technique);
}

function walkWork(hardest: number): number {
  return WALK_WORK.findLast(([from]) => rankOf(from) <= hardest)?.[1] ?? 1;
}

function ratingWork(tenths: number): number {
  return RATING_WORK.findLast(([from]) => from <= tenths)?.[1] ?? 2;
}

function ladderOf(techniques?: readonly TechniqueId[]): Technique[] {
  return teachingLadder({ unique: true, techniques }).filter(({ needsLargeGrid }) => !needsLargeGrid);
}

/** The more of the easier techniques run dry while the wanted one still has a step to offer, the nearer the miss. */
function assessNeeds(grid: Grid, needs: TechniqueId): Assessment {
  const easier = ladderOf(CLASSIC_TECHNIQUES.slice(0, rankOf(needs)));
  const wanted = rungsUpTo(ladderOf(), needs).filter(({ id }) => id === needs);
  // These are too slow to try in passing, and can do whatever an easier step can.
  const general = rankOf(needs) >= rankOf("dynamic-chain");
  const board = new Board(CLASSIC, grid);
  let hardest = Math.min(rankOf("naked-single"), rankOf(needs) - 1);
  let miss = rankOf(needs) + 1;
  while (board.emptyCount > 0) {
    const step = simplestStep(board, easier, unlimited());
    const rank = rankOf(step?.technique ?? needs);
    if (rank > hardest && ((general && step) || simplestStep(board, wanted, unlimited()))) miss = rankOf(needs) - rank;
    hardest = Math.max(hardest, rank);
    if (!step) break;
    board.apply(step);
  }
  return { miss, work: walkWork(hardest) };
}

/** The fewer cells the ladder leaves empty, the nearer the miss. */
function assessFinish(grid: Grid, ladder: readonly Technique[]): Assessment {
  const board = new Board(CLASSIC, grid);
  const used = Array.from(walk(board, ladder, unlimited()), ({ technique }) => technique);
  const tried = board.emptyCount > 0 ? ladder.map(({ id }) => id) : used;
  return { miss: board.emptyCount, work: walkWork(Math.max(...tried.map(rankOf))) };
}

/** A draft that is too hard, but takes a step in the range on its way, is the nearest miss of all. */
function assessRating(grid: Grid, { min, max }: Range, onStep?: () => void): Assessment {
  let reached = 0;
  const onMove = (_: Board, soFar: number): void => {
    reached = soFar;
    onStep?.();
  };
  const { stopped } = rateGrid(grid, { ceiling: max, onMove });
  const miss = 2 * Math.max(0, min - reached) + (stopped ? 1 : 0);
  return { miss, work: ratingWork(stopped ? max : reached), tenths: reached };
}

/** The fewer givens it has to spare, the nearer the miss. */
function assessMinimal(grid: Grid): Assessment {
  const [spare] = redundantInAll([{ rules: "classic", givens: toLine(grid) }], Number.POSITIVE_INFINITY);
  return { miss: spare.cells.length, work: 2 };
}

/**
 * Checks the conditions, cheapest first, until one fails. A draft that passes more of them is always the nearer. `onStep` is
 * called in the course of rating, which can take seconds.
 */
export function assess(
  draft: Pick<Draft, "grid" | "clues">,
  { clues, minimal, needs, hardest, techniques, tenths }: Request,
  onStep?: () => void,
): Assessment {
  const checks: (undefined | (() => Assessment))[] = [
    clues && (() => ({ miss: Math.max(0, draft.clues - clues.max, clues.min - draft.clues), work: 0 })),
    minimal ? () => assessMinimal(draft.grid) : undefined,
    needs && (() => assessNeeds(draft.grid, needs)),
    hardest && (() => assessFinish(draft.grid, rungsUpTo(ladderOf(), hardest))),
    techniques && (() => assessFinish(draft.grid, ladderOf(techniques))),
    tenths && (() => assessRating(draft.grid, tenths, onStep)),
  ];
  let total: Assessment = { miss: 0, work: 0 };
  for (const [index, check] of checks.entries()) {
    if (!check) continue;
    const result = check();
    total = { ...result, work: total.work + result.work };
    if (result.miss > 0) return { ...total, miss: result.miss + CHECK_FAILED * (checks.length - index) };
  }
  return total;
}
