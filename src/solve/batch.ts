/** Solves many classic puzzles at once, bytes in and bytes out. */
import { CLASSIC } from "../core/geometry.ts";
import { findConflicts } from "../core/puzzle.ts";
import { sharedSearch } from "./bitboard/search.ts";
import { cellsAt, gridOf, isReadable } from "./cell-bytes.ts";
import { GIVEN_UP, runKernel, SOLUTION_STRIDE } from "./kernel/kernel.ts";
import { loneSolver } from "./lone/lone.ts";

export { SOLUTION_STRIDE };

/** The code of each verdict in a batch's answers. */
export const VERDICT = { none: 0, unique: 1, multiple: 2, invalid: 3, unreadable: 4 } as const;

/** The status that each code stands for. */
export const STATUS_OF = ["none", "unique", "multiple", "invalid", "unreadable"] as const;

/** Both are views that the next call, or any other solving, may overwrite. */
export interface BatchAnswers {
  /** A `VERDICT` code for each puzzle. */
  readonly verdicts: Uint8Array;
  /** A line of ASCII for each puzzle: its solution, or for `multiple` any one of them, which may depend on the batch. */
  readonly solutions: Uint8Array;
}

/** Fewer puzzles than this leave most of the kernel's lanes empty, and are quicker one at a time. */
export const MIN_BATCH = 64;

const LINE_FEED = 10;

/** Solves the puzzles that lie, 81 ASCII bytes each, at `starts` in `text`. Any of `.0*-_?xX` is an empty cell. */
export function solveBatch(text: Uint8Array, starts: Int32Array): BatchAnswers {
  const answers = searchBatch(text, starts);
  for (const index of indexesOf(answers.verdicts, VERDICT.none)) {
    if (givensClash(cellsAt(text, starts[index]))) answers.verdicts[index] = VERDICT.invalid;
  }
  return answers;
}

/** As `solveBatch`, but a puzzle with a repeated given counts as `none`, which is quicker where many have no solution. */
export function searchBatch(text: Uint8Array, starts: Int32Array): BatchAnswers {
  const run = starts.length < MIN_BATCH ? undefined : runKernel(text, starts, 2);
  const { verdicts, solutions } = run ?? allGivenUp(starts.length);
  for (const index of indexesOf(verdicts, GIVEN_UP)) {
    verdicts[index] = solveAlone(cellsAt(text, starts[index]), solutions.subarray(index * SOLUTION_STRIDE));
  }
  return { verdicts, solutions };
}

function allGivenUp(count: number): BatchAnswers {
  return {
    verdicts: new Uint8Array(count).fill(GIVEN_UP),
    solutions: new Uint8Array(count * SOLUTION_STRIDE).fill(LINE_FEED),
  };
}

function* indexesOf(verdicts: Uint8Array, code: number): Generator<number> {
  for (let index = verdicts.indexOf(code); index >= 0; index = verdicts.indexOf(code, index + 1)) yield index;
}

/** The codes for none, unique and multiple are the number of solutions, counted up to 2. */
function solveAlone(cells: Uint8Array, solution: Uint8Array): number {
  if (!isReadable(cells)) return VERDICT.unreadable;
  const lone = loneSolver();
  const count = lone?.read(cells).count(2);
  if (!lone || count === undefined) return solveOnBitboard(cells, solution);
  if (count > 0) solution.set(lone.solutions[0]);
  return count;
}

function solveOnBitboard(cells: Uint8Array, solution: Uint8Array): number {
  const search = sharedSearch(gridOf(cells));
  if (!search.advance()) return VERDICT.none;
  new TextEncoder().encodeInto(search.solution(), solution);
  return search.advance() ? VERDICT.multiple : VERDICT.unique;
}

function givensClash(cells: Uint8Array): boolean {
  return loneSolver()?.read(cells).givensClash ?? findConflicts(CLASSIC, gridOf(cells)).length > 0;
}
