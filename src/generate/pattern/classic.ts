/** Fills a classic pattern: anneals on the scratchpad down to few solutions, and descends from there on the kernel. */
import type { Budget } from "../../core/budget.ts";
import { CLASSIC } from "../../core/geometry.ts";
import type { Grid } from "../../core/puzzle.ts";
import type { Random } from "../../core/random.ts";
import type { Conditions } from "../conditions.ts";
import { type Found, foundClassic, makeInTurn, type Order, WORK_PER_UNIT } from "../found.ts";
import { assess } from "../nine-by-nine/assess.ts";
import { randomFullGrid } from "../nine-by-nine/full-grid.ts";
import { checkRequest, type Request } from "../nine-by-nine/request.ts";
import { blankOf } from "../variants/grounds.ts";
import { type Singles, singlesAmong } from "../variants/pad/scratchpad.ts";
import { checkPattern, type Pattern, withCluesOf } from "./check.ts";
import { countAll, descend } from "./descent.ts";
import { Filler } from "./filling.ts";

/** A random filling with fewer solutions than the first is not annealed, which would only make it easy. */
const SOLUTIONS = { few: 20, tooMany: 2000 };
/** In tenths. A puzzle that rates less needs no naked single. */
const NAKED_SINGLE = 23;
const GRID_WORK = 1000;

function singlesFor({ tenths, techniques = ["hidden-single", "naked-single"] }: Request): Singles {
  const { hidden, naked } = singlesAmong(techniques);
  return { hidden, naked: naked && (tenths?.max ?? NAKED_SINGLE) >= NAKED_SINGLE };
}

/** Undefined if the budget runs out. A larger budget never changes a puzzle that a smaller one found. */
export function findClassic(
  pattern: Pattern,
  request: Request,
  random: Random,
  budget: Budget,
  onWork: () => void,
): Found | undefined {
  const filler = new Filler(blankOf(CLASSIC, budget), pattern, singlesFor(request), random);
  let rated: number | undefined;

  function missOf(grid: Grid): number {
    const { miss, work, tenths } = assess({ grid, clues: pattern.length }, request);
    budget.left -= work * WORK_PER_UNIT;
    rated = tenths;
    onWork();
    return miss;
  }

  function counted(solution: Grid, limit: number): { grid: Grid; solutions: number } | undefined {
    const grid = filler.givensOf(solution);
    const [solutions] = countAll([grid], limit, budget);
    return solutions < limit ? { grid, solutions } : undefined;
  }

  for (;;) {
    const fresh = randomFullGrid(random);
    const start = counted(fresh, SOLUTIONS.few) ?? counted(filler.anneal(fresh).solution, SOLUTIONS.tooMany);
    const grid = start && descend(start, filler, missOf, budget);
    if (budget.left < 0) return undefined;
    if (grid) return foundClassic(grid, rated);
    budget.left -= GRID_WORK;
    onWork();
  }
}

/** Makes puzzles in order, up to the first that runs out of budget. `onWork` is called all the while. */
export function fillClassic(
  pattern: Pattern,
  conditions: Conditions,
  order: Order,
  onWork: (made: number) => void,
): Found[] {
  const request = checkRequest(withCluesOf(pattern, CLASSIC, conditions));
  checkPattern(pattern, CLASSIC, conditions);
  return makeInTurn(order, `${request.key}#${pattern}`, onWork, (random, left, report) =>
    findClassic(pattern, request, random, { left }, report),
  );
}
