import { wholeNumber } from "../core/options.ts";
import { findConflicts, type PuzzleInput, toGrid } from "../core/puzzle.ts";
import type { Status, Verdict } from "../core/verdict.ts";
import { plainSolutions } from "../solve/plain.ts";
import { countUpTo, verdictOf, verdictsOf } from "../solve/verdict.ts";
import { parse } from "./parse.ts";

export interface CountOptions {
  /** Count no further than this. The default is 1,000,000. */
  readonly limit?: number;
}

export interface SolutionCount {
  readonly status: Status;
  readonly puzzle: string;
  readonly count: number;
  /** The limit stopped the count: there are more solutions than `count`. */
  readonly capped: boolean;
}

/** Solves a puzzle and proves whether the solution is the only one. */
export function solve(input: PuzzleInput): Verdict {
  return verdictOf(parse(input).givens);
}

/** Gives what `solve` gives for each puzzle, in order, and is many times faster than calling it in a loop. */
export function solveMany(inputs: Iterable<PuzzleInput>): Verdict[] {
  return verdictsOf(Array.from(inputs, (input) => parse(input).givens));
}

/** Counts a puzzle's solutions exactly, up to a limit. */
export function countSolutions(input: PuzzleInput, { limit = 1_000_000 }: CountOptions = {}): SolutionCount {
  wholeNumber("limit", limit, 1);
  const puzzle = parse(input).givens;
  // One past the limit tells "exactly this many" from "more", and unique from multiple when the limit is 1.
  const found = countUpTo(puzzle, limit + 1);
  if (found === 0 && findConflicts(toGrid(puzzle)).length > 0)
    return { status: "invalid", puzzle, count: 0, capped: false };
  const status = found === 0 ? "none" : found === 1 ? "unique" : "multiple";
  return { status, puzzle, count: Math.min(found, limit), capped: found > limit };
}

/** A puzzle's solutions, each found only when it is asked for, always in the same order. */
export function solutions(input: PuzzleInput): IterableIterator<string> {
  return plainSolutions(toGrid(parse(input).givens));
}
