/** Fills a pattern in a plain grid that is not classic. */
import type { Budget } from "../../core/budget.ts";
import type { Geometry } from "../../core/geometry.ts";
import { type Grid, toLine } from "../../core/puzzle.ts";
import type { Random } from "../../core/random.ts";
import { Difficulty } from "../any-size/difficulty.ts";
import { attemptCost } from "../any-size/dig.ts";
import { Draft } from "../any-size/draft.ts";
import { GridFiller } from "../any-size/full-grid.ts";
import { checkRequest } from "../any-size/request.ts";
import type { Conditions } from "../conditions.ts";
import { type Found, makeInTurn, type Order } from "../found.ts";
import { blankOf } from "../variants/grounds.ts";
import type { Judgement } from "../variants/judge.ts";
import { checkPattern, type Pattern, withCluesOf } from "./check.ts";
import { wander } from "./wander.ts";

/** Makes puzzles in order, up to the first that runs out of budget. `onWork` is called all the while. */
export function fillAnySize(
  geometry: Geometry,
  pattern: Pattern,
  conditions: Conditions,
  order: Order,
  onWork: (made: number) => void,
): Found[] {
  const request = checkRequest(geometry, withCluesOf(pattern, geometry, conditions));
  checkPattern(pattern, geometry, conditions);
  const difficulty = new Difficulty(geometry, request);
  const grids = new GridFiller(geometry);
  const empty = geometry.cells.filter((cell) => !pattern.includes(cell));

  function draftOf(solution: Grid): Draft {
    const draft = new Draft(geometry, solution);
    for (const cell of empty) draft.toggle(cell);
    return draft;
  }

  function judge(solution: Grid, budget: Budget): Judgement {
    const draft = draftOf(solution);
    budget.left -= 10 * geometry.cellCount;
    if (!difficulty.isWithin(draft, budget)) return { is: "too-hard" };
    const graded = difficulty.isReached(draft, budget) && difficulty.grade(draft.grid, budget);
    return graded ? { is: "fitting", ...graded } : { is: "too-easy" };
  }

  function find(random: Random, left: number, report: () => void): Found | undefined {
    const budget = { left };
    const blank = blankOf(geometry, budget);
    for (;;) {
      const ground = { ...blank, solution: grids.randomGrid(random) };
      const filled = wander(ground, pattern, request, random, (solution) => judge(solution, budget));
      if (budget.left < 0) return undefined;
      if (filled) {
        const { solution, level } = filled;
        return { puzzle: toLine(draftOf(solution).grid), solution: toLine(solution), ...(level && { level }) };
      }
      budget.left -= attemptCost(geometry);
      report();
    }
  }

  return makeInTurn(order, `${request.key}#${pattern}`, onWork, find);
}
