/** The climb to a high rating where the cells of the givens are fixed, as in the forums' Patterns Game. */
import { CLASSIC } from "../../core/geometry.ts";
import { type Grid, toGrid } from "../../core/puzzle.ts";
import type { Conditions } from "../conditions.ts";
import { type Found, makeInTurn, type Order, WORK_PER_UNIT } from "../found.ts";
import { checkRequest, type Request } from "../nine-by-nine/request.ts";
import { checkPattern, type Pattern, withCluesOf } from "../pattern/check.ts";
import { findClassic } from "../pattern/classic.ts";
import { climb } from "./climb.ts";
import { wantsHighRating } from "./goals.ts";
import { Meter } from "./meter.ts";
import { movesOnSameCells } from "./moves.ts";

const FRESH_FILLINGS = 8;

/** The most units to spend on one of them. */
const FILLING_WORK = 20_000;

function requestOn(pattern: Pattern, conditions: Conditions): Request {
  return checkRequest(withCluesOf(pattern, CLASSIC, conditions));
}

export function isRareOnPattern(pattern: Pattern, conditions: Conditions): boolean {
  return wantsHighRating(requestOn(pattern, conditions));
}

/** Makes puzzles in order, up to the first that runs out of budget. `onWork` is called all the while. */
export function climbOnPattern(
  pattern: Pattern,
  conditions: Conditions,
  order: Order,
  onWork: (made: number) => void,
): Found[] {
  const request = requestOn(pattern, conditions);
  const anyFilling = requestOn(pattern, {});
  checkPattern(pattern, CLASSIC, conditions);
  return makeInTurn(order, `${request.key}#${pattern}#neighbors`, onWork, (random, _, report) => {
    const meter = new Meter(order.budget, report);
    function fresh(): Grid[] {
      const grids: Grid[] = [];
      while (grids.length < FRESH_FILLINGS && !meter.isOver) {
        const budget = { left: FILLING_WORK * WORK_PER_UNIT };
        const found = findClassic(pattern, anyFilling, random, budget, report);
        meter.spend(Math.ceil(FILLING_WORK - budget.left / WORK_PER_UNIT));
        if (found) grids.push(toGrid(found.puzzle));
      }
      return grids;
    }
    return climb(request, { fresh, moves: movesOnSameCells(meter) }, meter);
  });
}
