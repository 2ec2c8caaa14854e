import type { Position, PuzzleInput } from "../../core/puzzle.ts";
import { readDrawnPattern } from "../../formats/pattern.ts";
import { parse } from "./parse.ts";

/** A line with `x` for each given and `.` for each other cell. */
export function patternOfPuzzle({ givens }: Position): string {
  return givens.replace(/[^.]/g, "x");
}

/** The same line for a drawing, or for any puzzle that `parse` reads. */
export function patternOf(input: PuzzleInput): string {
  return (typeof input === "string" && readDrawnPattern(input)) || patternOfPuzzle(parse(input));
}
