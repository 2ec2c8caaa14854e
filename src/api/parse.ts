import { fail } from "../core/error.ts";
import { type Puzzle, type PuzzleInput, toLine } from "../core/puzzle.ts";

/** Reads one puzzle. */
export function parse(input: PuzzleInput): Puzzle {
  if (typeof input !== "string" && "givens" in input) return input;
  const givens =
    typeof input === "string"
      ? input.replace(/[^\d.]/g, "").replaceAll("0", ".")
      : toLine(Array.from(input as ArrayLike<number>).flat());
  if (givens.length !== 81) fail("cell-count", undefined, { found: givens.length });
  return { rules: "classic", givens };
}
