/** How well a proper puzzle withstands trial and error, which costs a thousandth of a high rating to find out. */
import type { Grid } from "../../core/puzzle.ts";
import { Trials } from "./trials.ts";

// What each thing takes from the score. A change to any of these is a new generator version.
const REFUTED = 8;
const STRONG_LINK = 5;
/** For two givens in one triad. Those of the hardest puzzles lie on slants, and this leads a climb there. */
const CROWDED_PAIR = 60;
/** For each open candidate fewer than enough. Without this, a puzzle that is nearly solved would seem hard. */
const SHORTFALL = 10;
const ENOUGH_OPEN = 200;

let shared: Trials | undefined;

function trialsOn(grid: Grid): Trials {
  shared ??= new Trials();
  shared.start(grid);
  return shared;
}

/** The pairs of givens that share both a box and a line. */
function crowdedPairs(grid: Grid): number {
  let pairs = 0;
  for (let cell = 0; cell < 81; cell++) {
    if (grid[cell] === 0) continue;
    for (let right = cell + 1; right % 3 > 0; right++) if (grid[right] !== 0) pairs++;
    for (let below = cell + 9; below % 27 >= 9; below += 9) if (grid[below] !== 0) pairs++;
  }
  return pairs;
}

/**
 * The hardest puzzles have some 240 open candidates, few strong links, and hardly a candidate that fails when it is
 * assumed. Random ones score far below 0. Where the score is below `floor`, which shows early, the
 * result is only some number below `floor`.
 */
export function hardness(grid: Grid, floor = Number.NEGATIVE_INFINITY): number {
  const trials = trialsOn(grid);
  const open = trials.openCandidates();
  const room = open.length - SHORTFALL * Math.max(0, ENOUGH_OPEN - open.length);
  const atMost = room - STRONG_LINK * trials.strongLinks() - CROWDED_PAIR * crowdedPairs(grid);
  return atMost - REFUTED * trials.refuted(open, (atMost - floor) / REFUTED).length;
}

/** Whether no number of single assumptions finishes it. Plain dynamic chains then fail too, so it rates about 9.5 or more. */
export function withstandsTrials(grid: Grid): boolean {
  const trials = trialsOn(grid);
  for (let open = trials.openCandidates(); open.length > 0; open = trials.openCandidates()) {
    const refuted = trials.refuted(open, open.length);
    if (refuted.length === 0) return true;
    trials.remove(refuted);
  }
  return false;
}
