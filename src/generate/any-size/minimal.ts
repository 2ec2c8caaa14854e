/** Makes a puzzle of any size from which no given can go: digs to the end, and climbs from the nearest miss. */
import type { Budget } from "../../core/budget.ts";
import type { Geometry } from "../../core/geometry.ts";
import { type Grid, toLine } from "../../core/puzzle.ts";
import { type Random, shuffled } from "../../core/random.ts";
import type { Found } from "../found.ts";
import type { Orbit } from "../symmetry.ts";
import { Difficulty } from "./difficulty.ts";
import { attemptCost, isStillUnique } from "./dig.ts";
import { Draft } from "./draft.ts";
import { GridFiller } from "./full-grid.ts";
import type { Request } from "./request.ts";

/** A climb is abandoned after so many drafts that came no nearer. */
const PATIENCE = 100;
const MAX_ADDED_ORBITS = 4;

interface Dug {
  readonly draft: Draft;
  /** How many givens it has to spare, or too many or too few. */
  readonly miss: number;
}

export class MinimalDigger {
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
    const { difficulty } = this;
    let best: Dug | undefined;
    for (let stale = 0; budget.left >= 0; stale++) {
      if (stale >= PATIENCE) best = undefined;
      const order = shuffled(this.orbits, random);
      const start = best?.draft;
      const given = order.filter(([cell]) => start?.grid[cell] !== 0);
      const added = order.filter(([cell]) => start?.grid[cell] === 0).slice(0, 1 + random(MAX_ADDED_ORBITS));
      const dug = this.dig(start?.solution ?? this.filler.randomGrid(random), [...given, ...added], budget, onWork);
      const { draft, miss } = dug;
      const graded = miss === 0 && difficulty.isReached(draft, budget) && difficulty.grade(draft.grid, budget);
      if (graded && budget.left >= 0)
        return { puzzle: toLine(draft.grid), solution: toLine(draft.solution), ...graded };
      if (!best || miss < best.miss) stale = 0;
      if (!best || miss <= best.miss) best = dug;
      budget.left -= attemptCost(this.geometry);
    }
    return undefined;
  }

  /** Starts from these orbits, and takes out each in turn unless that allows a second solution or makes it too hard. */
  private dig(solution: Grid, orbits: readonly Orbit[], budget: Budget, onWork: () => void): Dug {
    const { geometry, difficulty, request } = this;
    const draft = new Draft(geometry, solution);
    const toggle = (cells: Orbit): void => {
      for (const cell of cells) draft.toggle(cell);
    };
    const isProperWithout = (cells: Orbit): boolean =>
      difficulty.singlesRestore(draft, cells) || isStillUnique(geometry, draft, cells, budget);
    toggle(this.orbits.filter((orbit) => !orbits.includes(orbit)).flat());
    // A single given that had to stay cannot become spare as others go. Any other may be spare in the end.
    const doubted: number[] = [];
    for (const orbit of orbits) {
      toggle(orbit);
      if (difficulty.singlesRestore(draft, orbit)) continue;
      const isProper = isStillUnique(geometry, draft, orbit, budget);
      onWork();
      if (isProper && difficulty.isWithin(draft, budget)) continue;
      toggle(orbit);
      if (isProper || orbit.length > 1) doubted.push(...orbit);
    }
    const spare = doubted.filter((cell) => {
      toggle([cell]);
      const isSpare = isProperWithout([cell]);
      toggle([cell]);
      return isSpare;
    });
    const { min, max } = request.clues;
    return { draft, miss: spare.length + Math.max(0, min - draft.clues, draft.clues - max) };
  }
}
