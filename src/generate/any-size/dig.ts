/** Makes one puzzle of any size: fills a grid, then takes givens out until the puzzle is what was asked for. */
import type { Budget } from "../../core/budget.ts";
import { digitBit } from "../../core/digit-set.ts";
import type { Geometry } from "../../core/geometry.ts";
import { toLine } from "../../core/puzzle.ts";
import { type Random, shuffled } from "../../core/random.ts";
import { digitSetsOf } from "../../solve/candidates.ts";
import { gridSolutions } from "../../solve/general/solutions.ts";
import type { Found } from "../found.ts";
import type { Orbit } from "../symmetry.ts";
import { Difficulty } from "./difficulty.ts";
import { Draft } from "./draft.ts";
import { GridFiller } from "./full-grid.ts";
import type { Request } from "./request.ts";

/** What filling a grid and digging it by singles cost, in the units of the solver and of logic. */
export const attemptCost = ({ cellCount }: Geometry): number => 1000 + 2 * cellCount ** 2;

/** The draft had one solution before these cells were emptied, so any other differs in one of them. */
export function isStillUnique(geometry: Geometry, { grid, solution }: Draft, emptied: Orbit, budget: Budget): boolean {
  return emptied.every((cell) => {
    const sets = digitSetsOf(geometry, grid);
    sets[cell] &= ~digitBit(solution[cell]);
    const [other] = gridSolutions(geometry, sets, budget);
    return other === undefined;
  });
}

export class Digger {
  private readonly geometry: Geometry;
  private readonly request: Request;
  private readonly orbits: readonly Orbit[];
  private readonly difficulty: Difficulty;
  private readonly filler: GridFiller;

  constructor(geometry: Geometry, request: Request, orbits: readonly Orbit[]) {
    this.geometry = geometry;
    this.request = request;
    this.orbits = orbits;
    this.difficulty = new Difficulty(geometry, request);
    this.filler = new GridFiller(geometry);
  }

  /** Undefined if the budget runs out. A larger budget never changes a puzzle that a smaller one found. */
  find(random: Random, budget: Budget, onWork: () => void): Found | undefined {
    for (;;) {
      const found = this.attempt(random, budget, onWork);
      if (budget.left < 0) return undefined;
      if (found) return found;
      budget.left -= attemptCost(this.geometry);
      onWork();
    }
  }

  private attempt(random: Random, budget: Budget, onWork: () => void): Found | undefined {
    const { geometry, difficulty, request } = this;
    const draft = new Draft(geometry, this.filler.randomGrid(random));
    const aim = request.aim ? request.aim.min + random(request.aim.max - request.aim.min + 1) : 0;
    const toggle = (orbit: Orbit): void => {
      for (const cell of orbit) draft.toggle(cell);
    };
    const isDone = (): boolean => draft.clues <= request.clues.max && difficulty.isReached(draft, budget);

    // If singles can put back what was taken out, they still finish the grid, which proves that it has one solution.
    const kept: Orbit[] = [];
    for (const orbit of shuffled(this.orbits, random)) {
      if (draft.clues - orbit.length < request.clues.min) continue;
      toggle(orbit);
      if (!difficulty.singlesRestore(draft, orbit)) {
        toggle(orbit);
        kept.push(orbit);
        // Proving that a given must stay is the slow part, and the last few that could go make the puzzle no better.
        if (request.isFree && kept.length >= geometry.size / 2) break;
      } else if (draft.clues <= aim && isDone()) return this.finished(draft, budget);
    }
    if (isDone()) return this.finished(draft, budget);

    // Large grids soon get too hard for anyone, so past singles the dig stops at the first puzzle that will do.
    for (const orbit of difficulty.goesPastSingles ? kept : []) {
      if (budget.left < 0 || draft.clues - orbit.length < request.clues.min) continue;
      toggle(orbit);
      if (!isStillUnique(geometry, draft, orbit, budget) || !difficulty.isWithin(draft, budget)) toggle(orbit);
      else if (isDone()) return this.finished(draft, budget);
      onWork();
    }
    return undefined;
  }

  private finished({ grid, solution }: Draft, budget: Budget): Found | undefined {
    const graded = this.difficulty.grade(grid, budget);
    return graded && { puzzle: toLine(grid), solution: toLine(solution), ...graded };
  }
}
