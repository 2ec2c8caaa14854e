/** A best-first search over the digits of a classic pattern: towards one solution, and then towards what was asked for. */
import type { Budget } from "../../core/budget.ts";
import type { Grid } from "../../core/puzzle.ts";
import { refillings } from "../neighbors/givens.ts";
import type { Pattern } from "./check.ts";
import { countEach } from "./count.ts";
import type { Filler } from "./filling.ts";

// A change to any of these changes what a seed gives, and so is a new generator version.
/** Only the best few fillings wait for their turn, which sets how far the solutions of new ones need be counted. */
const ROOM = 8;
/** Where there are more givens than this, few can change alone. A step redraws some, once for each further one. */
const UNCROWDED = 26;
/** A search ends after so many steps that came no nearer, by whether it has met a proper puzzle. */
const PATIENCE = { improper: 30, proper: 60 };
/** What counting costs. It is reckoned from the outcome, so that a faster kernel changes no puzzle. */
const WORK = { grid: 150, solution: 8 };

/** Givens with at least one solution. */
interface Entry {
  readonly grid: Grid;
  readonly solutions: number;
  /** How far a proper puzzle is from what was asked for. */
  readonly miss: number;
}

const compare = (a: Entry, b: Entry): number => a.solutions - b.solutions || a.miss - b.miss;

/** The same for givens that differ only in the names of their digits. */
function keyOf(grid: Grid, pattern: Pattern): string {
  const digits = pattern.map((cell) => grid[cell]);
  return String.fromCharCode(...digits.map((digit) => digits.indexOf(digit)));
}

export function countAll(grids: readonly Grid[], limit: number, budget: Budget): number[] {
  const counts = countEach(grids, limit);
  for (const count of counts) budget.left -= WORK.grid + WORK.solution * count;
  return counts;
}

/** The first proper puzzle that it meets whose `missOf` is 0. `start` has that many `solutions`. */
export function descend(
  start: Omit<Entry, "miss">,
  filler: Filler,
  missOf: (proper: Grid) => number,
  budget: Budget,
): Grid | undefined {
  const { pattern } = filler;
  const seen = new Set<string>();
  const waiting: Entry[] = [];
  let best: Entry | undefined;
  let offers = [start];
  for (let stale = 0; stale < (best?.solutions === 1 ? PATIENCE.proper : PATIENCE.improper); stale++) {
    for (const { grid, solutions } of offers) {
      const key = keyOf(grid, pattern);
      if (seen.has(key) || budget.left < 0) continue;
      seen.add(key);
      const entry = { grid, solutions, miss: solutions === 1 ? missOf(grid) : 1 };
      if (entry.miss === 0) return grid;
      if (!best || compare(entry, best) < 0) [best, stale] = [entry, 0];
      // Of equals the newest goes first, which crosses a plateau sooner.
      waiting.unshift(entry);
    }
    const next = waiting.sort(compare).shift();
    if (!next || budget.left < 0) break;
    const grids = pattern.flatMap((cell) => [...refillings(next.grid, [cell])]);
    for (let crowd = pattern.length; crowd > UNCROWDED; crowd--) {
      const redrawn = filler.redrawn(next.grid);
      if (redrawn) grids.push(filler.givensOf(redrawn));
    }
    const limit = 1 + (waiting[ROOM]?.solutions ?? 3 * next.solutions);
    const counts = countAll(grids, limit, budget);
    offers = grids.flatMap((grid, at) => (counts[at] > 0 && counts[at] < limit ? { grid, solutions: counts[at] } : []));
  }
  return undefined;
}
