import { findConflicts, toGrid } from "../core/puzzle.ts";
import type { Verdict } from "../core/verdict.ts";
import { plainSolutions } from "./plain.ts";

/** The verdict on 81 characters, each a digit from 1 to 9 or `.`. */
export function verdictOf(puzzle: string): Verdict {
  const grid = toGrid(puzzle);
  const conflicts = findConflicts(grid);
  if (conflicts.length > 0) return { status: "invalid", puzzle, conflicts };
  const [first, second] = plainSolutions(grid);
  if (first === undefined) return { status: "none", puzzle };
  if (second === undefined) return { status: "unique", puzzle, solution: first };
  return { status: "multiple", puzzle, examples: [first, second] };
}

/** The verdicts on many such puzzles, in order. */
export function verdictsOf(puzzles: readonly string[]): Verdict[] {
  return puzzles.map(verdictOf);
}
