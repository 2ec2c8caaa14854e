import type { PuzzleInput } from "../core/puzzle.ts";
import type { Verdict } from "../core/verdict.ts";
import { verdictOf } from "../solve/verdict.ts";
import { parse } from "./parse.ts";

/** Solves a puzzle and proves whether the solution is the only one. */
export function solve(input: PuzzleInput): Verdict {
  return verdictOf(parse(input).givens);
}
