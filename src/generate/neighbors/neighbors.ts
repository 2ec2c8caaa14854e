/** The proper puzzles that lie at {-m+n} from a grid: m of its givens are taken out, and n others are put in. */
import type { Grid } from "../../core/puzzle.ts";
import { MOST_OPENINGS, Opening, tryAdditions } from "./additions.ts";
import { givenCells, refillings, without } from "./givens.ts";
import { properAmong } from "./probes.ts";
import { choices, inChunks, type Share } from "./sequences.ts";

/** A given that is put in differs from the one that its cell had, so no neighbour can be reached in two ways. */
export interface Distance {
  readonly remove: number;
  readonly add: number;
  /** The new givens go into the cells of the old ones, so `add` must equal `remove`. */
  readonly sameCells?: boolean;
}

/** Openings that have the first `count` of the new givens already. Givens are put in in reading order. */
function* openingsFrom(grid: Grid, source: Grid, count: number, from: number): Generator<Opening> {
  const opening = new Opening(grid, source, from);
  if (count === 0) return yield opening;
  for (const [fuller, cell] of opening.allAdditions()) yield* openingsFrom(fuller, source, count - 1, cell + 1);
}

/** For each given, the source without it, with all additions tried. */
function singleRemovals(source: Grid, givens: readonly number[]): Opening[] {
  const openings = givens.map((cell) => new Opening(without(source, [cell]), source, 0));
  tryAdditions(openings);
  return openings;
}

function* openingsAt(sources: readonly Grid[], { remove, add }: Distance, share?: Share): Generator<Opening> {
  for (const source of sources) {
    const givens = givenCells(source);
    // To take out more givens only adds solutions, so what is ambiguous without one of them is so without all.
    const fuller = remove > 1 && add === 1 ? singleRemovals(source, givens) : undefined;
    for (const removed of choices(givens, remove, share)) {
      for (const opening of openingsFrom(without(source, removed), source, add - 1, 0)) {
        if (fuller) for (const cell of removed) opening.inherit(fuller[givens.indexOf(cell)]);
        yield opening;
      }
    }
  }
}

/** Where there is no choice of cells, there are too few trials for one to save another. */
function* loneTrials(sources: readonly Grid[], { remove, sameCells }: Distance, share?: Share): Generator<Grid> {
  for (const source of sources) {
    for (const cells of choices(givenCells(source), remove, share)) {
      yield* sameCells ? refillings(source, cells) : [without(source, cells)];
    }
  }
}

/**
 * The neighbours of each source in turn, ordered by the cells that they lose and then by the givens that they gain. They
 * come a few milliseconds' work at a time, which may have found none. A source need not be proper. With a `share`,
 * only that part of the ways to take givens out is tried.
 */
export function* neighborsAt(sources: readonly Grid[], distance: Distance, share?: Share): Generator<Grid[]> {
  if (distance.add === 0 || distance.sameCells) return yield* properAmong(loneTrials(sources, distance, share));
  for (const openings of inChunks(openingsAt(sources, distance, share), MOST_OPENINGS)) {
    tryAdditions(openings);
    yield openings.flatMap((opening) => opening.properGrids());
  }
}
