/** The tasks that reason about the puzzle on the board. */
import { applyStep, type Deduction, type Explanation, explain, type Hint, hint, type Puzzle } from "../../api/index.ts";
import { BLANK, type PencilMarks, toCandidates, toMarks } from "../game/cells.ts";
import { type Game, gridOf, shownMarks } from "../game/game.ts";
import type { Report } from "./tasks.ts";

/** A step, and the position from which it starts. */
export interface Frame {
  readonly grid: string;
  readonly candidates: PencilMarks;
  readonly step: Deduction;
}

interface Film {
  readonly frames: readonly Frame[];
  /** The grid after the last step. */
  readonly end: string;
}

export type Lesson = Film & { readonly explanation: Explanation };

export type Tip = Film & { readonly hint: Hint };

function film(start: Puzzle, steps: readonly Deduction[]): Film {
  let position = applyStep(start, { place: [], remove: [] });
  const frames = steps.map((step) => {
    const grid = position.givens;
    const candidates = toMarks(position.candidates).map((digits, cell) => (grid[cell] === BLANK ? digits : ""));
    position = applyStep(position, step);
    return { grid, candidates, step };
  });
  return { frames, end: position.givens };
}

export function teach(givens: string, report: Report): Lesson {
  const blanks = givens.split(BLANK).length - 1;
  // The hardest puzzles take longest before their first digit, when a bar that stood at zero would look stuck.
  const explanation = explain(givens, { onStep: (_, empty) => empty < blanks && report(blanks - empty, blanks) });
  return { explanation, ...film({ rules: "classic", givens }, explanation.steps) };
}

export interface Question {
  readonly game: Game;
  /** A check looks only for wrong entries. */
  readonly kind: "check" | "hint" | "hint-without-marks";
}

export function advise({ game, kind }: Question): Tip {
  const candidates = kind === "hint" ? toCandidates(shownMarks(game)) : undefined;
  const progress: Puzzle = { rules: "classic", givens: gridOf(game), candidates };
  const found = hint(game.givens, { progress, techniques: kind === "check" ? [] : undefined });
  return { hint: found, ...film(progress, found.steps) };
}
