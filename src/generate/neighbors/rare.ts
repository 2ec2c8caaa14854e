/** The search for a classic puzzle that is too rare to come of digging, whose clues may lie anywhere. */

import { range } from "../../core/geometry.ts";
import type { Grid } from "../../core/puzzle.ts";
import { type Random, shuffled } from "../../core/random.ts";
import type { Found } from "../found.ts";
import { digAll } from "../nine-by-nine/dig.ts";
import { randomFullGrid } from "../nine-by-nine/full-grid.ts";
import type { Request } from "../nine-by-nine/request.ts";
import type { Orbit } from "../symmetry.ts";
import { climb } from "./climb.ts";
import { without } from "./givens.ts";
import type { Meter } from "./meter.ts";
import { movesWithin } from "./moves.ts";
import { properAmong } from "./probes.ts";

const FRESH_DRAFTS = 256;

/** Whether no orbit can be spared. */
function isMinimal(grid: Grid, orbits: readonly Orbit[]): boolean {
  const thinner = orbits.filter(([cell]) => grid[cell] !== 0).map((orbit) => without(grid, orbit));
  return [...properAmong(thinner)].flat().length === 0;
}

export function findRare(request: Request, orbits: readonly Orbit[], random: Random, meter: Meter): Found | undefined {
  const floor = request.clues?.min ?? 0;
  const fresh = (): Grid[] => {
    meter.spend(FRESH_DRAFTS);
    const digs = range(FRESH_DRAFTS).map(() => ({
      solution: randomFullGrid(random),
      orbits: shuffled(orbits, random),
      target: floor,
      floor,
    }));
    return digAll(digs).map(({ grid }) => grid);
  };
  // As ever, a puzzle is minimal within its symmetry unless its number of clues was asked for.
  const mayBeRated = (grid: Grid): boolean => request.clues !== undefined || isMinimal(grid, orbits);
  return climb(request, { fresh, moves: movesWithin(orbits, meter), mayBeRated }, meter);
}
