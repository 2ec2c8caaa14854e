import { digitBit } from "../../core/digit-set.ts";
import { type Candidate, geometryOf } from "../../core/geometry.ts";
import { ofType, oneOf } from "../../core/options.ts";
import { marksOf, type PuzzleInput, toCandidates, toGrid, toLine } from "../../core/puzzle.ts";
import type { Step } from "../../core/step.ts";
import type { AboutPuzzle, Status, Unsettled } from "../../core/verdict.ts";
import { availableSteps, nextShortStep, nextStep, shortStepsToDigit, stepsToDigit } from "../../logic/advice.ts";
import { Board } from "../../logic/board.ts";
import { hasCompleteMarks } from "../../logic/marks.ts";
import { findMistakes } from "../../solve/diagnosis/mistakes.ts";
import { verdictWithin } from "../../solve/verdict.ts";
import { narrator } from "../describe/narrator.ts";
import {
  budgetFor,
  type LogicOptions,
  ladderFor,
  type SearchBudgetOption,
  type Stop,
  settingsOf,
  stopOf,
} from "./logic-options.ts";
import { parse } from "./parse.ts";
import { withProgress } from "./progress.ts";

export interface HintOptions extends LogicOptions {
  /**
   * The player's entries, and pencil marks if any, in place of those that came with the puzzle. It may leave the givens
   * out. Marks count only if they are plainly complete: in every empty cell, and for every digit.
   */
  readonly progress?: PuzzleInput;
  /**
   * How much each step's `text` tells: what to look for, also where, or everything (the default). For a nudge of one
   * sentence, show only the first step's.
   */
  readonly detail?: "nudge" | "where" | "full";
  /** Every step that applies now, simplest first. Nested chains are listed only if named, or if nothing else is. */
  readonly all?: boolean;
}

export interface Hint extends AboutPuzzle {
  /** The verdict on the puzzle, whatever the player has made of it. */
  readonly status: Status;
  /** When the status is `invalid`, the givens that repeat or break another rule. */
  readonly conflicts?: readonly Candidate[];
  /** Wrong entries, each with the digit entered, then `missingMarks`. If there are any, there are no steps. */
  readonly mistakes: readonly Candidate[];
  /** Those of the mistakes that are true digits missing from the marks. */
  readonly missingMarks: readonly Candidate[];
  /** The givens and entries from which the steps start, if there are steps and entries. */
  readonly progress?: string;
  /** The pencil marks from which the steps start, if there are steps and they rely on any. */
  readonly candidates?: string;
  /** The next step or, without complete marks, the steps that the next digit needs. None once the grid is full. */
  readonly steps: readonly Step[];
  readonly stopped?: Stop;
}

/** There are no steps, since without a verdict a player's entries cannot be checked. */
export type UnsettledHint = Unsettled & Pick<Hint, "mistakes" | "missingMarks" | "steps">;

/** A player whose marks are not complete has nowhere to keep a removal, and is taken as far as the next digit. */
const ADVISERS = {
  simplest: { marked: nextStep, unmarked: stepsToDigit },
  short: { marked: nextShortStep, unmarked: shortStepsToDigit },
};

/** Gives a hint, or says that the status is `unknown` if the search for the verdict runs out of budget. */
export function hint(input: PuzzleInput, options: HintOptions & SearchBudgetOption): Hint | UnsettledHint;
/** Checks the player's position for mistakes and, if there are none, says what to do next. It tells no solution. */
export function hint(input: PuzzleInput, options?: HintOptions): Hint;
export function hint(
  input: PuzzleInput,
  options: HintOptions & Partial<SearchBudgetOption> = {},
): Hint | UnsettledHint {
  const settings = settingsOf(options);
  const detail = oneOf("detail", options.detail ?? "full", ["nudge", "where", "full"] as const);
  const all = ofType("all", options.all ?? false, "boolean");
  const puzzle = parse(input, options);
  const position = options.progress === undefined ? puzzle : withProgress(puzzle, options.progress);

  const verdict = verdictWithin(puzzle, settings.searchBudget);
  const none = { mistakes: [], missingMarks: [], steps: [] };
  if (verdict.status !== "unique" && verdict.status !== "multiple") return { ...verdict, ...none };
  const { solution, examples, ...about } = { solution: undefined, examples: undefined, ...verdict };
  const nothing = { ...about, ...none };
  const grid = toGrid(position.progress ?? position.givens);
  const isMarked = hasCompleteMarks(position);
  const marks = marksOf(isMarked ? position : { rules: puzzle.rules, givens: puzzle.givens });
  const { wrongEntries, missingMarks } = findMistakes(verdict, grid, marks, settings.searchBudget);
  const mistakes = [...wrongEntries, ...missingMarks];
  if (mistakes.length > 0 || !grid.includes(0)) return { ...nothing, mistakes, missingMarks };

  const geometry = geometryOf(puzzle.rules);
  // Marks that decide the puzzle hold whatever the player has pencilled in.
  const candidates = verdict.marks === "used" ? marksOf(puzzle).map((clue, cell) => clue & marks[cell]) : marks;
  const narrows = candidates.some((digits, cell) => !grid[cell] && digits !== geometry.allDigits);
  const advise = all ? availableSteps : ADVISERS[settings.path][isMarked && narrows ? "marked" : "unmarked"];
  const budget = budgetFor(settings, geometry);
  const { deductions, complete } = advise(new Board(geometry, grid, candidates), ladderFor(settings, verdict), budget);
  const fromStart = (): ReturnType<typeof narrator> => narrator(geometry, grid, settings.lang, detail);
  const steps = all ? deductions.map((deduction) => fromStart()(deduction)) : deductions.map(fromStart());
  const progress = toLine(grid);
  const kept = candidates.map((digits, cell) => (grid[cell] ? digitBit(grid[cell]) : digits));
  return {
    ...nothing,
    ...(steps.length > 0 && progress !== puzzle.givens && { progress }),
    ...(steps.length > 0 && narrows && { candidates: toCandidates(geometry, kept) }),
    steps,
    ...(!complete && { stopped: stopOf(budget) }),
  };
}
