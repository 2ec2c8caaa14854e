/** What can be said of a puzzle's givens, and the same as a job on records. */
import { type Candidate, geometryOf } from "../../core/geometry.ts";
import { optionsObject } from "../../core/options.ts";
import { countGivens, type Position, type PuzzleInput, toGrid } from "../../core/puzzle.ts";
import type { RulesOptions } from "../../core/rules.ts";
import type { AboutPuzzle, Status } from "../../core/verdict.ts";
import { redundantInAll, type Spare } from "../../generate/collections/minimality.ts";
import { type Symmetry, symmetryOf } from "../../generate/symmetry.ts";
import { parse } from "../puzzle/parse.ts";
import { type BudgetOption, budgetOf } from "../puzzle/solving.ts";
import { formsOf, judgeAll } from "./judged.ts";

export interface InspectOptions extends RulesOptions, Partial<BudgetOption> {}

export interface Inspection extends AboutPuzzle {
  /** It is `unknown` only if a budget was set, and ran out. */
  readonly status: Status | "unknown";
  /** The number of givens. */
  readonly clues: number;
  /** The greatest symmetry of their pattern. */
  readonly symmetry: Symmetry;
  /** There is exactly one solution, and no given is redundant. Absent if the budget ran out before that was known. */
  readonly minimal?: boolean;
  /** Each given without which there is still exactly one solution. A puzzle that is not unique has none. */
  readonly redundant: readonly Candidate[];
  /** For a classic puzzle: the least line among all its disguises, where an empty cell is lowest. */
  readonly canonical?: string;
  /** For a classic puzzle: how many disguises leave it as it is, counting the one that changes nothing. */
  readonly automorphisms?: number;
  /** More givens may be redundant. */
  readonly stopped?: "budget";
}

/** Each position may take `work` for its verdict, and as much again for its givens. */
export function inspectAll(positions: readonly Position[], work: number): Inspection[] {
  const judged = judgeAll(positions, work);
  const proper = judged.filter(({ verdict }) => verdict.status === "unique").map(({ puzzle }) => puzzle);
  const spares = redundantInAll(proper, work).values();
  const forms = formsOf(positions).values();
  return judged.map(({ puzzle, verdict: { status, rules, marks, candidates } }) => {
    const geometry = geometryOf(puzzle.rules);
    const grid = toGrid(puzzle.givens);
    const { cells, stopped }: Spare = (status === "unique" && spares.next().value) || { cells: [] };
    const isStopped = status === "unknown" || stopped !== undefined;
    return {
      status,
      puzzle: puzzle.givens,
      ...(rules && { rules }),
      ...(marks && { marks }),
      ...(candidates && { candidates }),
      clues: countGivens(puzzle),
      symmetry: symmetryOf(geometry, grid),
      ...((!isStopped || cells.length > 0) && { minimal: status === "unique" && cells.length === 0 }),
      redundant: cells.map((cell) => geometry.toCandidate(cell, grid[cell])),
      ...(!rules && forms.next().value),
      ...(isStopped && { stopped: "budget" }),
    };
  });
}

/**
 * Counts a puzzle's givens, names their symmetry and finds those that it could do without. A classic puzzle also gets
 * its canonical form and the number of its automorphisms.
 *
 * @throws ShuduError if the input is not a puzzle.
 */
export function inspect(input: PuzzleInput, options: InspectOptions = {}): Inspection {
  const { left } = budgetOf(optionsObject(options));
  return inspectAll([parse(input, options)], left)[0];
}
