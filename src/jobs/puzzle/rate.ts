import { geometryOf } from "../../core/geometry.ts";
import { type Level, levelOf } from "../../core/level.ts";
import { ofType, optionsObject } from "../../core/options.ts";
import { marksOf, type PuzzleInput, toGrid } from "../../core/puzzle.ts";
import type { Rules, RulesOptions } from "../../core/rules.ts";
import type { TechniqueId } from "../../core/technique.ts";
import type { AboutPuzzle, Unsettled, Verdict } from "../../core/verdict.ts";
import { Board } from "../../logic/board.ts";
import { gradeBoard } from "../../logic/levels.ts";
import { rateGrid } from "../../logic/rate/rate.ts";
import { verdictWithin } from "../../solve/verdict.ts";
import { budgetFor, type SearchBudgetOption, settingsOf } from "./logic-options.ts";
import { parse } from "./parse.ts";

export interface RateProgress {
  /** The cells that are still empty. */
  readonly empty: number;
  /** The highest rating so far. It stays 0 for a puzzle that is not classic. */
  readonly rating: number;
}

export interface RateOptions extends RulesOptions {
  /**
   * The most work to do, counted and not timed. The hardest classic puzzles take about 200,000,000. By default there is
   * no limit for classic puzzles, and others get what `explain` gets.
   */
  readonly budget?: number;
  /** Called after each step. */
  readonly onProgress?: (progress: RateProgress) => void;
}

interface Graded extends AboutPuzzle {
  readonly status: "unique";
  readonly level: Level;
  /** The technique of the hardest step. Absent if no step was taken. */
  readonly hardest?: TechniqueId;
  /** The puzzle was not finished, so it is at least this hard. */
  readonly stopped?: "budget" | "stuck";
}

/** The two further numbers of Sudoku Explainer. Each is absent only if the work stopped before it was known. */
interface Opening {
  /** EP: the highest rating of any step up to the first that places a digit, that step included. */
  readonly pearl?: number;
  /** ED: the rating of the first step. */
  readonly diamond?: number;
}

export type Rating =
  | Exclude<Verdict, { status: "unique" }>
  /** `rating` is from 1.0 to about 12, with one decimal. A grid that is already full rates 0. */
  | (Graded & Opening & { readonly rules?: undefined; readonly rating: number })
  /** A puzzle that has `rules` has a level, and no `rating`. */
  | (Graded & { readonly rules: Rules; readonly rating: never; readonly pearl?: never; readonly diamond?: never });

/** Rates a puzzle, or says that its status is `unknown` if the search runs out of budget before its verdict. */
export function rate(input: PuzzleInput, options: RateOptions & SearchBudgetOption): Rating | Unsettled;
/**
 * Rates a puzzle from its givens, and its marks where the verdict uses them, with the same result on every run: a classic
 * one on the Sudoku Explainer 1.2.1 scale, any other by level. A puzzle without exactly one solution has no rating, and gets its verdict instead.
 */
export function rate(input: PuzzleInput, options?: RateOptions): Rating;
export function rate(input: PuzzleInput, options: RateOptions & Partial<SearchBudgetOption> = {}): Rating | Unsettled {
  const { budget, searchBudget, onProgress } = optionsObject(options);
  const settings = settingsOf({ budget, searchBudget });
  if (onProgress !== undefined) ofType("onProgress", onProgress, "function");
  const position = parse(input, options);
  const verdict = verdictWithin(position, settings.searchBudget);
  if (verdict.status !== "unique") return verdict;
  const { solution, ...about } = verdict;
  const grid = toGrid(about.puzzle);
  const marks = verdict.marks === "used" ? marksOf(position) : undefined;
  if (verdict.rules) {
    const board = new Board(geometryOf(verdict.rules), grid, marks);
    const onStep = onProgress && ((empty: number) => onProgress({ empty, rating: 0 }));
    return { ...about, ...gradeBoard(board, budgetFor(settings, board.geometry), onStep) } as Rating;
  }
  const { tenths, hardest, pearl, diamond, stopped } = rateGrid(grid, {
    marks,
    budget: { left: budget ?? Number.POSITIVE_INFINITY },
    onMove: onProgress && ((board, soFar) => onProgress({ empty: board.emptyCount, rating: soFar / 10 })),
  });
  const rating = tenths / 10;
  return {
    ...about,
    rating,
    level: levelOf(rating),
    ...(hardest && { hardest }),
    ...((pearl || !stopped) && { pearl: (pearl ?? 0) / 10 }),
    ...((diamond || !stopped) && { diamond: (diamond ?? 0) / 10 }),
    ...(stopped && stopped !== "ceiling" && { stopped }),
  } as Rating;
}
