/** Fills a pattern at any size and under any rules, with the scratchpad alone. */
import type { Level } from "../../core/level.ts";
import type { Grid } from "../../core/puzzle.ts";
import type { Random } from "../../core/random.ts";
import type { Request } from "../any-size/request.ts";
import type { Ground } from "../variants/draft.ts";
import { type Judgement, MOST_DEAD_ENDS, spareGivens } from "../variants/judge.ts";
import { singlesAmong } from "../variants/pad/scratchpad.ts";
import { otherSolution } from "../variants/pad/search.ts";
import type { Pattern } from "./check.ts";
import { Filler, type Filling } from "./filling.ts";

/** A walk among proper puzzles tries so many moves for each given. */
const MOVES_PER_GIVEN = 50;

export interface Filled {
  readonly solution: Grid;
  readonly level?: Level;
}

interface Stop extends Filling, Judgement {
  /** Givens to spare, if it may have none. */
  readonly spare: number;
}

/**
 * Anneals the digits of the ground's solution until they are proper, and then moves among proper puzzles: to more doubt
 * while the `judge` finds them too easy, and to less while too hard. Undefined if it meets none that fits.
 */
export function wander(
  ground: Ground,
  pattern: Pattern,
  { allowed, minimal }: Request,
  random: Random,
  judge: (solution: Grid) => Judgement,
): Filled | undefined {
  const filler = new Filler(ground, pattern, singlesAmong(allowed), random);
  const { geometry, budget } = ground.pad;
  const isProper = ({ solution, doubt }: Filling): boolean =>
    doubt === 0 ||
    otherSolution(filler.padWith(solution, pattern), solution, geometry.cells, MOST_DEAD_ENDS) === "none";
  const stopAt = (filling: Filling): Stop => {
    const { solution } = filling;
    const spare = minimal ? spareGivens({ ...ground, solution }, [{ cells: pattern }]) : 0;
    return { ...filling, spare, ...(spare > 0 ? { is: "too-easy" } : judge(solution)) };
  };

  const first = filler.anneal(ground.solution);
  if (!isProper(first)) return undefined;
  let stop = stopAt(first);
  for (let left = MOVES_PER_GIVEN * pattern.length; stop.is !== "fitting"; left--) {
    if (left === 0 || budget.left < 0) return undefined;
    const redrawn = filler.redrawn(stop.solution);
    if (!redrawn) continue;
    const next = filler.fillingOf(redrawn);
    const gain = stop.is === "too-easy" ? next.doubt - stop.doubt : stop.doubt - next.doubt;
    if ((stop.spare === 0 && gain < 0) || !isProper(next)) continue;
    const nextStop = stopAt(next);
    if (nextStop.spare <= stop.spare) stop = nextStop;
  }
  return stop;
}
