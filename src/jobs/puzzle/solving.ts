/** The solving functions, given a way to read their input. `shudu` and `shudu/solver` differ only in that. */

import type { Budget, SearchProgress } from "../../core/budget.ts";
import { fail } from "../../core/data-error.ts";
import { ShuduError } from "../../core/error.ts";
import { ofType, optionsObject, wholeNumber } from "../../core/options.ts";
import type { Puzzle, PuzzleInput } from "../../core/puzzle.ts";
import type { RulesOptions } from "../../core/rules.ts";
import type { Unsettled, Verdict } from "../../core/verdict.ts";
import { countWithin, type SolutionCount, solutionsWithin, type UnfinishedCount } from "../../solve/count.ts";
import { verdictsWithin, verdictWithin } from "../../solve/verdict.ts";

export const DEFAULT_COUNT_LIMIT = 1_000_000;

/** Some seconds of searching, at any size. The command and the page allow each puzzle this much. */
export const DEFAULT_SEARCH_BUDGET = 500_000_000;

export interface BudgetOption {
  /**
   * The most searching to do for a puzzle. It is counted, not timed, so every run stops at the same point. Without it
   * there is no limit. It does not apply to the givens of a classic puzzle, whose verdict is always quick.
   */
  readonly budget: number | undefined;
}

export interface SolveOptions extends RulesOptions {
  /**
   * Called some tens of times a second during a long search. Throw from it to stop the search. Like a budget, it does not
   * apply to the givens of a classic puzzle.
   */
  readonly onProgress?: (progress: SearchProgress) => void;
}

export interface CountOptions extends SolveOptions {
  /** Count no further than this. The default is 1,000,000. */
  readonly limit?: number;
}

/** The work that an option allows. `options` may also be the index that `Array.prototype.map` passes. */
export function budgetOf(options?: Partial<BudgetOption>): Budget {
  return { left: wholeNumber("budget", options?.budget ?? Number.POSITIVE_INFINITY, 0) };
}

type Read = (input: PuzzleInput, options?: RulesOptions) => Puzzle;

type Options = SolveOptions & Partial<BudgetOption>;

function watchedBudgetOf(options?: Options): Budget {
  const onProgress = options?.onProgress;
  if (onProgress !== undefined) ofType("onProgress", onProgress, "function");
  return { left: budgetOf(options).left, onProgress };
}

export interface Solve {
  /** Solves a puzzle, or says that its status is `unknown` if the budget runs out first. */
  (input: PuzzleInput, options: SolveOptions & BudgetOption): Verdict | Unsettled;
  /** Solves a puzzle whose size or boxes cannot be seen from its cells, or reports progress on the way. */
  (input: PuzzleInput, options: SolveOptions): Verdict;
  /**
   * Solves a puzzle and proves whether the solution is the only one.
   *
   * @throws ShuduError if the input is not a puzzle. A puzzle with no solution is a result, not an error.
   */
  (input: PuzzleInput): Verdict;
}

export function solveWith(read: Read): Solve {
  return function solve(input: PuzzleInput, options?: Options) {
    return verdictWithin(read(input, options), watchedBudgetOf(options));
  } as Solve;
}

export interface SolveMany {
  /** Gives what `solve` gives for each puzzle, in order. Each puzzle has the whole budget. */
  (inputs: Iterable<PuzzleInput>, options: SolveOptions & BudgetOption): (Verdict | Unsettled)[];
  /** Solves puzzles whose size or boxes cannot be seen from their cells. */
  (inputs: Iterable<PuzzleInput>, options: SolveOptions): Verdict[];
  /**
   * Gives what `solve` gives for each puzzle, in order. For proper classic puzzles it is about twice as fast as a loop.
   *
   * @throws ShuduError, located at `inputs[N]`, if one of them is not a puzzle.
   */
  (inputs: Iterable<PuzzleInput>): Verdict[];
}

export function solveManyWith(read: Read): SolveMany {
  return function solveMany(inputs: Iterable<PuzzleInput>, options?: Options) {
    if (typeof inputs === "string" || typeof inputs?.[Symbol.iterator] !== "function") {
      fail("bad-option", undefined, { option: "inputs", value: typeof inputs, expected: "[…]" });
    }
    const puzzles = Array.from(inputs, (input, index) => puzzleAt(read, input, index, options));
    return verdictsWithin(puzzles, watchedBudgetOf(options));
  } as SolveMany;
}

function puzzleAt(read: Read, input: PuzzleInput, index: number, options?: RulesOptions): Puzzle {
  try {
    return read(input, options);
  } catch (error) {
    if (!(error instanceof ShuduError)) throw error;
    const { code, details, at, message } = error;
    const item = `inputs[${index}]`;
    throw new ShuduError({
      code,
      details,
      at: at ? `${item}, ${at}` : item,
      message: `${item}${at ? "," : ":"} ${message}`,
    });
  }
}

export interface CountSolutions {
  /** Counts a puzzle's solutions, up to a limit, or as many as it finds before the budget runs out. */
  (input: PuzzleInput, options: CountOptions & BudgetOption): SolutionCount | UnfinishedCount;
  /** Counts a puzzle's solutions exactly, up to a limit. */
  (input: PuzzleInput, options?: CountOptions): SolutionCount;
}

export function countSolutionsWith(read: Read): CountSolutions {
  return function countSolutions(input: PuzzleInput, options: CountOptions & Partial<BudgetOption> = {}) {
    const { limit = DEFAULT_COUNT_LIMIT } = optionsObject(options);
    wholeNumber("limit", limit, 1);
    return countWithin(read(input, options), limit, watchedBudgetOf(options));
  } as CountSolutions;
}

export interface Solutions {
  /** A puzzle's solutions, as far as the budget lasts. The generator returns `"budget"` if it was cut short. */
  (input: PuzzleInput, options: RulesOptions & BudgetOption): Generator<string, "budget" | undefined>;
  /** The solutions of a puzzle whose size or boxes cannot be seen from its cells. */
  (input: PuzzleInput, options: RulesOptions): IterableIterator<string>;
  /** A puzzle's solutions, each found only when it is asked for, always in the same order. */
  (input: PuzzleInput): IterableIterator<string>;
}

export function solutionsWith(read: Read): Solutions {
  return function solutions(input: PuzzleInput, options?: Options) {
    return solutionsWithin(read(input, options), budgetOf(options));
  };
}
