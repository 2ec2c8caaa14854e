/** Holds a draft against the difficulty that was asked for. Only one that logic finishes can fit, so it has one solution. */
import { LEVELS, type Level } from "../../core/level.ts";
import type { Grid } from "../../core/puzzle.ts";
import type { TechniqueId } from "../../core/technique.ts";
import { SINGLES } from "../../core/technique.ts";
import { levelOfPath, techniquesBefore } from "../../logic/levels.ts";
import { underClues } from "./clues.ts";
import { type Clue, countGivens, type Ground, padWith } from "./draft.ts";
import { singlesAmong } from "./pad/scratchpad.ts";
import { otherSolution } from "./pad/search.ts";
import { Path } from "./path.ts";
import type { VariantRequest } from "./request.ts";

/** One that is what was asked for. */
export interface Draft {
  readonly clues: readonly Clue[];
  /** If a difficulty was asked for. */
  readonly level?: Level;
  /** If it is not that of the ground. */
  readonly solution?: Grid;
}

export interface Judgement extends Pick<Draft, "level"> {
  readonly is: "too-easy" | "fitting" | "too-hard";
}

/** A draft whose proof meets more is beyond the people that it is for. */
export const MOST_DEAD_ENDS = 400;

const TOO_EASY: Judgement = { is: "too-easy" };
const FITTING: Judgement = { is: "fitting" };
const TOO_HARD: Judgement = { is: "too-hard" };

export function judge(ground: Ground, clues: readonly Clue[], request: VariantRequest): Judgement {
  const { graded, needs, techniques, allowed } = request;
  if ((needs ?? techniques) && !new Path(ground, clues).finishes(allowed)) return TOO_HARD;
  if (needs && !isNeeded(needs, ground, clues, request)) return TOO_EASY;
  const path = new Path(ground, clues);
  const judgement = graded ? byLevel(path, countGivens(clues), request) : path.finishesByTrials() ? FITTING : TOO_HARD;
  if (judgement.is !== "fitting") return judgement;
  const hasTooMany = countGivens(clues) > request.clues.max || (request.minimal && spareGivens(ground, clues) > 0);
  return hasTooMany ? TOO_EASY : judgement;
}

/** How many givens of a draft with one solution are not proved to be needed, each on its own. */
export function spareGivens(ground: Ground, clues: readonly Clue[]): number {
  const drawn = clues.filter((clue) => clue.drawn);
  const givens = clues.flatMap((clue) => (clue.drawn ? [] : clue.cells));
  // A pad that knew less than the clues say would find second solutions that there are not.
  const exact = underClues(ground, drawn);
  return givens.filter((cell) => {
    const pad = padWith(exact, [...drawn, { cells: givens.filter((other) => other !== cell) }]);
    return otherSolution(pad, ground.solution, [cell], MOST_DEAD_ENDS) !== "found";
  }).length;
}

function isNeeded(needs: TechniqueId, ground: Ground, clues: readonly Clue[], request: VariantRequest): boolean {
  const easier = techniquesBefore(needs, request.specimen);
  const path = new Path(ground, clues, !request.ownTechniques.every((id) => easier.includes(id)));
  if (path.finishes(easier)) return false;
  if (!SINGLES.includes(needs)) return path.takeStep([needs]);
  const stuckAt = path.pad.digits().join();
  path.pad.settle(singlesAmong([needs]));
  return path.pad.digits().join() !== stuckAt;
}

/** The level is the one that `rate` gives: the lowest whose techniques finish the draft and that it has givens enough for. */
function byLevel(path: Path, givens: number, { level: asked, needs, specimen, ladders }: VariantRequest): Judgement {
  const finishes = (level: Level): boolean =>
    level === "extreme" ? path.finishesByTrials() : path.finishes(ladders[level]);
  const least = LEVELS.indexOf(levelOfPath(specimen, specimen.cellCount - givens));
  const wanted = LEVELS.indexOf(asked ?? "easy");
  // The pad knows most of what comes before pairs, and another draft costs less than asking logic for the rest.
  if (asked && wanted >= least && !needs && path.knowsItsCages && !ladders[asked].includes("naked-pair")) {
    const below = wanted > least ? ladders[LEVELS[wanted - 1]] : undefined;
    if (below && path.finishesQuickly(below)) return TOO_EASY;
    if (!path.wouldFinishQuickly(ladders[asked])) return TOO_HARD;
    // Logic may know a step of the level below that the pad does not.
    return below && path.finishesWithLogic(below) ? TOO_EASY : { is: "fitting", level: asked };
  }
  // How far a draft lies below the level that was asked for makes no difference.
  const level = LEVELS.slice(Math.max(least, wanted - 1), asked && wanted + 1).find(finishes);
  if (level === undefined) return TOO_HARD;
  return level === (asked ?? level) ? { is: "fitting", level } : TOO_EASY;
}
