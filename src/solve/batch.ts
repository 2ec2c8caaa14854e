import { findConflicts, toGrid } from "../core/puzzle.ts";
import { plainSolutions } from "./plain.ts";

/** The code of each verdict in a batch's answers. */
export const VERDICT = { none: 0, unique: 1, multiple: 2, invalid: 3, unreadable: 4 } as const;

/** The status that each code stands for. */
export const STATUS_OF = ["none", "unique", "multiple", "invalid", "unreadable"] as const;

/** The bytes that a solution takes: 81 digits and a line feed. */
export const SOLUTION_STRIDE = 82;

/** Both are views that the next call overwrites. */
export interface BatchAnswers {
  /** A `VERDICT` code for each puzzle. */
  readonly verdicts: Uint8Array;
  /** A line for each puzzle. Its digits mean something only where the verdict is `unique`. */
  readonly solutions: Uint8Array;
}

/** Solves the puzzles that lie, 81 ASCII bytes each, at `starts` in `text`. Any of `.0*-_?xX` is an empty cell. */
export function solveBatch(text: Uint8Array, starts: Int32Array): BatchAnswers {
  const verdicts = new Uint8Array(starts.length);
  const solutions = new Uint8Array(starts.length * SOLUTION_STRIDE).fill(10);
  starts.forEach((start, index) => {
    const line = String.fromCharCode(...text.subarray(start, start + 81)).replace(/[0*\-_?xX]/g, ".");
    if (!/^[1-9.]{81}$/.test(line)) verdicts[index] = VERDICT.unreadable;
    else if (findConflicts(toGrid(line)).length > 0) verdicts[index] = VERDICT.invalid;
    else {
      const [first, second] = plainSolutions(toGrid(line));
      verdicts[index] = second ? VERDICT.multiple : first ? VERDICT.unique : VERDICT.none;
      if (first) solutions.set(new TextEncoder().encode(first), index * SOLUTION_STRIDE);
    }
  });
  return { verdicts, solutions };
}
