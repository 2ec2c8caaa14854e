import { type Candidate, cellIndex } from "../core/geometry.ts";
import type { Grid } from "../core/puzzle.ts";
import type { Deduction } from "../core/step.ts";
import type { TechniqueId } from "../core/technique.ts";
import { Board } from "./board.ts";
import { teachingLadder } from "./ladder.ts";
import { reliesOn } from "./premises.ts";
import type { Budget, Technique } from "./technique.ts";

/** The deductions of one rung. Looking costs a unit for each empty cell; a long search charges for the rest itself. */
function attempt(rung: Technique, board: Board, budget: Budget): Iterable<Deduction> {
  budget.left -= board.emptyCount;
  return budget.left < 0 ? [] : rung.find(board, budget);
}

export function simplestStep(board: Board, ladder: readonly Technique[], budget: Budget): Deduction | undefined {
  for (const rung of ladder) for (const deduction of attempt(rung, board, budget)) return deduction;
  return undefined;
}

/** Takes the simplest step again and again, changing the board, until it is full, no rung applies or work runs out. */
export function* walk(board: Board, ladder: readonly Technique[], budget: Budget): Iterable<Deduction> {
  while (board.emptyCount > 0) {
    const deduction = simplestStep(board, ladder, budget);
    if (!deduction) return;
    board.apply(deduction);
    yield deduction;
  }
}

/** The steps up to the next digit, without those that it does not need; or all that there are, if no digit comes. */
export function stepsToDigit(board: Board, ladder: readonly Technique[], budget: Budget): Deduction[] {
  const steps: Deduction[] = [];
  for (const step of walk(board.copy(), ladder, budget)) {
    if (step.place.length > 0) return steps.reduceRight(keepIfNeeded, [step]);
    steps.push(step);
  }
  return steps;
}

function keepIfNeeded(later: Deduction[], step: Deduction): Deduction[] {
  const needed = later.some(({ pattern }) => step.remove.some((candidate) => reliesOn(pattern, candidate)));
  return needed ? [step, ...later] : later;
}

/** Every step that applies now, except one that concludes nothing beyond the earlier steps of its technique. */
export function availableSteps(board: Board, ladder: readonly Technique[], budget: Budget): Deduction[] {
  const key = (candidate: Candidate): number => cellIndex(candidate) * 9 + candidate.digit;
  const steps: Deduction[] = [];
  const concluded = new Map<TechniqueId, Set<number>>();
  for (const rung of ladder) {
    const known = concluded.get(rung.id) ?? new Set();
    concluded.set(rung.id, known);
    for (const step of attempt(rung, board, budget)) {
      const before = known.size;
      for (const candidate of step.remove) known.add(key(candidate));
      for (const candidate of step.place) known.add(-key(candidate));
      if (known.size > before) steps.push(step);
    }
  }
  return steps;
}

/** The techniques with which a puzzle that has one solution gets finished, or undefined if these do not finish it. */
export function techniquesUsed(grid: Grid, techniques?: readonly TechniqueId[]): Set<TechniqueId> | undefined {
  const board = new Board(grid);
  const steps = walk(board, teachingLadder({ unique: true, techniques }), { left: Number.POSITIVE_INFINITY });
  const used = new Set(Array.from(steps, ({ technique }) => technique));
  return board.emptyCount === 0 ? used : undefined;
}
