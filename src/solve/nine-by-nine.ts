/** Verdicts and counts for classic givens, from whichever solver suits them. A puzzle here is 81 characters. */
import { CLASSIC } from "../core/geometry.ts";
import { findConflicts, toGrid } from "../core/puzzle.ts";
import type { Verdict } from "../core/verdict.ts";
import { MIN_BATCH, SOLUTION_STRIDE, solveBatch, VERDICT } from "./batch.ts";
import { sharedSearch } from "./bitboard/search.ts";
import { GIVEN_UP, MAX_LIMIT, runKernel } from "./kernel/kernel.ts";
import { loneSolver } from "./lone/lone.ts";

/** A count that reaches this many solutions has a tree wide enough to fill the kernel's lanes, and starts again there. */
const LONE_COUNT = 10_000;

/** Enough puzzles to keep the lanes full, and few enough to stay in the processor's cache. */
const BATCH_SIZE = 4096;

/** Loading the lone solver takes about as long as the bitboard solver does for its first few nodes, so it has this many. */
let headStart = 8;

export function nineByNineVerdict(puzzle: string): Verdict {
  const early = headStart > 0 ? bitboardVerdict(puzzle, headStart) : undefined;
  return early ?? loneVerdict(puzzle) ?? (bitboardVerdict(puzzle) as Verdict);
}

export function nineByNineVerdicts(puzzles: readonly string[]): Verdict[] {
  if (puzzles.length < MIN_BATCH) return puzzles.map(nineByNineVerdict);
  const verdicts: Verdict[] = [];
  for (let first = 0; first < puzzles.length; first += BATCH_SIZE) {
    verdicts.push(...batchVerdicts(puzzles.slice(first, first + BATCH_SIZE)));
  }
  return verdicts;
}

/** How many solutions a puzzle has, counting no further than `limit`. */
export function nineByNineCount(puzzle: string, limit: number): number {
  const few = loneSolver()?.read(puzzle).count(Math.min(limit, LONE_COUNT));
  const counted = few !== undefined && (few < LONE_COUNT || few === limit) ? few : kernelCount(puzzle, limit);
  if (counted !== undefined) return counted;
  const search = sharedSearch(toGrid(puzzle));
  let count = 0;
  while (count < limit && search.advance()) count++;
  return count;
}

/** Undefined if the kernel cannot run, gives up, or would have to count further than it can. */
function kernelCount(puzzle: string, limit: number): number | undefined {
  const run = runKernel(new TextEncoder().encode(puzzle), Int32Array.of(0), Math.min(limit, MAX_LIMIT));
  return run && run.verdicts[0] !== GIVEN_UP && run.tallies[0] < MAX_LIMIT ? run.tallies[0] : undefined;
}

function batchVerdicts(puzzles: readonly string[]): Verdict[] {
  const starts = new Int32Array(puzzles.length).map((_, index) => index * 81);
  const { verdicts, solutions } = solveBatch(new TextEncoder().encode(puzzles.join("")), starts);
  const lines = new TextDecoder().decode(solutions);
  return puzzles.map((puzzle, index): Verdict => {
    const start = index * SOLUTION_STRIDE;
    if (verdicts[index] === VERDICT.unique)
      return { status: "unique", puzzle, solution: lines.slice(start, start + 81) };
    if (verdicts[index] === VERDICT.none) return { status: "none", puzzle };
    // Which solutions the kernel meets first depends on the rest of the batch, so examples come from a search in order.
    return nineByNineVerdict(puzzle);
  });
}

/** Undefined if the lone solver cannot run, gives up, or has left the order in which examples must come. */
function loneVerdict(puzzle: string): Verdict | undefined {
  const lone = loneSolver();
  if (!lone) return undefined;
  const count = lone.read(puzzle).count(2);
  if (count === 1) return { status: "unique", puzzle, solution: lone.solution(0) };
  if (count === 0) return lone.givensClash ? unsolvable(puzzle) : { status: "none", puzzle };
  if (count === undefined || !lone.isInOrder) return undefined;
  return { status: "multiple", puzzle, examples: [lone.solution(0), lone.solution(1)] };
}

/** Undefined if it would take more than `maxNodes`. */
function bitboardVerdict(puzzle: string, maxNodes?: number): Verdict | undefined {
  const search = sharedSearch(toGrid(puzzle));
  const solution = search.advance(maxNodes) ? search.solution() : undefined;
  const hasSecond = solution && search.advance(maxNodes);
  headStart = Math.max(0, headStart - search.nodes);
  if (hasSecond) return { status: "multiple", puzzle, examples: [solution, search.solution()] };
  if (!search.exhausted) return undefined;
  return solution ? { status: "unique", puzzle, solution } : unsolvable(puzzle);
}

function unsolvable(puzzle: string): Verdict {
  const conflicts = findConflicts(CLASSIC, toGrid(puzzle));
  return conflicts.length > 0 ? { status: "invalid", puzzle, conflicts } : { status: "none", puzzle };
}
