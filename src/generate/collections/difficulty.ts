/** Holds a given puzzle against what the generator can be asked for. It has one solution, and marks only if they decide it. */
import type { Budget } from "../../core/budget.ts";
import { geometryOf } from "../../core/geometry.ts";
import { LEVEL_RATINGS } from "../../core/level.ts";
import { marksOf, type Puzzle, toGrid } from "../../core/puzzle.ts";
import type { TechniqueId } from "../../core/technique.ts";
import { Board } from "../../logic/board.ts";
import { rungsUpTo, teachingLadder } from "../../logic/ladder.ts";
import { gradeBoard, techniquesBefore } from "../../logic/levels.ts";
import { simplestStep, walk } from "../../logic/path.ts";
import { rateGrid } from "../../logic/rate/rate.ts";
import type { Technique } from "../../logic/technique.ts";
import type { Conditions } from "../conditions.ts";

function boardOf(puzzle: Puzzle): Board {
  const marks = puzzle.candidates === undefined ? undefined : marksOf(puzzle);
  return new Board(geometryOf(puzzle.rules), toGrid(puzzle.givens), marks);
}

function ladderOf({ rules, candidates }: Puzzle, techniques?: readonly TechniqueId[]): Technique[] {
  const uniqueByMarks = candidates !== undefined;
  return teachingLadder({ geometry: geometryOf(rules), unique: true, uniqueByMarks, techniques });
}

function stuckAt(puzzle: Puzzle, ladder: readonly Technique[], budget: Budget): Board {
  const board = boardOf(puzzle);
  Array.from(walk(board, ladder, budget));
  return board;
}

/** Whether it meets `needs` and `techniques`. That is not known if the budget runs out. */
export function meetsTechniques(puzzle: Puzzle, conditions: Conditions, budget: Budget): boolean {
  const { needs, techniques, level, rating } = conditions;
  const finishes = (ladder: readonly Technique[]): boolean => stuckAt(puzzle, ladder, budget).emptyCount === 0;
  if (needs) {
    const upToNeeded = rungsUpTo(ladderOf(puzzle), needs);
    const board = stuckAt(puzzle, ladderOf(puzzle, techniquesBefore(needs, geometryOf(puzzle.rules))), budget);
    const needed = upToNeeded.filter(({ id }) => id === needs);
    if (board.emptyCount === 0 || !simplestStep(board, needed, budget)) return false;
    if (!(level ?? rating ?? techniques)) return finishes(upToNeeded);
  }
  return !techniques || finishes(ladderOf(puzzle, techniques));
}

/**
 * The rating in tenths, or Infinity as soon as it is known to be above the ceiling. A puzzle that is not classic has the
 * lowest of its level. Undefined if the budget runs out.
 */
export function tenthsOf(puzzle: Puzzle, ceiling: number, budget: Budget): number | undefined {
  if (puzzle.rules !== "classic") {
    const { level, stopped } = gradeBoard(boardOf(puzzle), budget);
    return stopped === "budget" ? undefined : LEVEL_RATINGS[level].min * 10;
  }
  const marks = puzzle.candidates === undefined ? undefined : marksOf(puzzle);
  const { tenths, stopped } = rateGrid(toGrid(puzzle.givens), { ceiling, marks, budget });
  if (stopped === "budget") return undefined;
  return stopped === "ceiling" ? Number.POSITIVE_INFINITY : tenths;
}
