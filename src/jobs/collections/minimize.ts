/** Takes givens out of a puzzle until it has none to spare. */
import { type Candidate, geometryOf } from "../../core/geometry.ts";
import { ofType, optionsObject } from "../../core/options.ts";
import { type Position, type Puzzle, type PuzzleInput, toGrid } from "../../core/puzzle.ts";
import type { RulesOptions } from "../../core/rules.ts";
import type { Unsettled, Verdict } from "../../core/verdict.ts";
import { surplusOfAll } from "../../generate/collections/minimality.ts";
import { type Symmetry, symmetryOf } from "../../generate/symmetry.ts";
import { parse } from "../puzzle/parse.ts";
import { type BudgetOption, budgetOf } from "../puzzle/solving.ts";
import { judgeAll } from "./judged.ts";

export interface MinimizeOptions extends RulesOptions, Partial<BudgetOption> {
  /** Givens go only together with their images under the puzzle's symmetry, so single ones may still be redundant. */
  readonly keepSymmetry?: boolean;
}

/** The verdict on what is left of the puzzle. It is `unknown` only if a budget was set, and ran out. */
export type Minimized = (Verdict | Unsettled) & {
  /** The givens that were taken out. A puzzle that is not unique loses none. */
  readonly removed: readonly Candidate[];
  /** More givens might go. */
  readonly stopped?: "budget";
};

export function ownSymmetry({ rules, givens }: Puzzle): Symmetry {
  return symmetryOf(geometryOf(rules), toGrid(givens));
}

/** The position with nothing at all in these cells. */
export function without(position: Position, cells: readonly number[]): Position {
  const { givens, progress, candidates } = position;
  const emptied = (line: string): string => {
    const width = line.length / givens.length;
    const slots = [...line];
    for (const cell of cells) slots.fill(".", cell * width, (cell + 1) * width);
    return slots.join("");
  };
  return {
    ...position,
    givens: emptied(givens),
    ...(progress && { progress: emptied(progress) }),
    ...(candidates && { candidates: emptied(candidates) }),
  };
}

/**
 * Takes givens out of a puzzle, always the same ones, until each that is left is needed. The solution stays the same.
 *
 * @throws ShuduError if the input is not a puzzle.
 */
export function minimize(input: PuzzleInput, options: MinimizeOptions = {}): Minimized {
  const { keepSymmetry = false } = optionsObject(options);
  ofType("keepSymmetry", keepSymmetry, "boolean");
  const { left } = budgetOf(options);
  const [{ puzzle, verdict }] = judgeAll([parse(input, options)], left);
  if (verdict.status !== "unique") return { ...verdict, removed: [] };
  const [{ cells, stopped }] = surplusOfAll([{ puzzle, symmetry: keepSymmetry ? ownSymmetry(puzzle) : "none" }], left);
  const { givens, candidates } = without(puzzle, cells);
  const grid = toGrid(puzzle.givens);
  return {
    ...verdict,
    puzzle: givens,
    ...(candidates && { candidates }),
    removed: cells.map((cell) => geometryOf(puzzle.rules).toCandidate(cell, grid[cell])),
    ...(stopped && { stopped }),
  };
}
