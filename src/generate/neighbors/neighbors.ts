/** The proper puzzles that lie at {-m+n} from a grid: m of its givens are taken out, and n others are put in. */
import { digitsIn } from "../../core/digit-set.ts";
import type { Grid } from "../../core/puzzle.ts";
import { VERDICT } from "../../solve/batch.ts";
import { CANDIDATES, MOST_OPENINGS, type Opening, tryAdditions, UNTRIED } from "./additions.ts";
import { digitsUsed, fillings, givenCells, newDigits, without } from "./givens.ts";
import { properAmong } from "./probes.ts";
import { choices, inChunks, type Share } from "./sequences.ts";

/** A given that is put in differs from the one that its cell had, so no neighbour can be reached in two ways. */
export interface Distance {
  readonly remove: number;
  readonly add: number;
  /** The new givens go into the cells of the old ones, so `add` must equal `remove`. */
  readonly sameCells?: boolean;
}

/** It wants every new given from the cell `from` on. */
function openingOf(grid: Grid, source: Grid, from: number): Opening {
  const verdicts = new Uint8Array(CANDIDATES);
  const used = digitsUsed(grid);
  for (let cell = from; cell < 81; cell++) {
    if (grid[cell] !== 0) continue;
    for (const digit of digitsIn(newDigits(used, cell, source))) verdicts[9 * cell + digit - 1] = UNTRIED;
  }
  return { grid, verdicts };
}

/** Openings that have the first `count` of the new givens already. Givens are put in in reading order. */
function* openingsFrom(grid: Grid, source: Grid, count: number, from: number): Generator<Opening> {
  const opening = openingOf(grid, source, from);
  if (count === 0) return yield opening;
  for (const candidate of indexesOf(opening.verdicts, UNTRIED)) {
    yield* openingsFrom(withGiven(grid, candidate), source, count - 1, Math.floor(candidate / 9) + 1);
  }
}

function indexesOf(verdicts: Uint8Array, code: number): number[] {
  const indexes = [];
  for (let at = verdicts.indexOf(code); at >= 0; at = verdicts.indexOf(code, at + 1)) indexes.push(at);
  return indexes;
}

function withGiven(grid: Grid, candidate: number): Grid {
  const fuller = grid.slice();
  fuller[Math.floor(candidate / 9)] = 1 + (candidate % 9);
  return fuller;
}

/** For each given, the candidates that leave several solutions when they replace it alone. */
function ambiguousSwaps(source: Grid, givens: readonly number[]): Map<number, number[]> {
  const openings = givens.map((cell) => openingOf(without(source, [cell]), source, 0));
  tryAdditions(openings);
  return new Map(givens.map((cell, index) => [cell, indexesOf(openings[index].verdicts, VERDICT.multiple)]));
}

function* openingsAt(sources: readonly Grid[], { remove, add }: Distance, share?: Share): Generator<Opening> {
  for (const source of sources) {
    const givens = givenCells(source);
    // To take out more givens only adds solutions, so what is ambiguous without one of them is so without all.
    const ambiguous = remove > 1 && add === 1 ? ambiguousSwaps(source, givens) : undefined;
    for (const removed of choices(givens, remove, share)) {
      for (const opening of openingsFrom(without(source, removed), source, add - 1, 0)) {
        for (const cell of removed) {
          for (const candidate of ambiguous?.get(cell) ?? []) opening.verdicts[candidate] = VERDICT.multiple;
        }
        yield opening;
      }
    }
  }
}

/** Where there is no choice of cells, there are too few trials for one to save another. */
function* refillings(sources: readonly Grid[], { remove, sameCells }: Distance, share?: Share): Generator<Grid> {
  for (const source of sources) {
    for (const cells of choices(givenCells(source), remove, share)) {
      yield* fillings(without(source, cells), sameCells ? cells : [], source);
    }
  }
}

/**
 * The neighbours of each source in turn, ordered by the cells that they lose and then by the givens that they gain. They
 * come a few milliseconds' work at a time, which may have found none. A source need not be proper. With a `share`, only that part of
 * the ways to take givens out is tried.
 */
export function* neighborsAt(sources: readonly Grid[], distance: Distance, share?: Share): Generator<Grid[]> {
  if (distance.add === 0 || distance.sameCells) return yield* properAmong(refillings(sources, distance, share));
  for (const openings of inChunks(openingsAt(sources, distance, share), MOST_OPENINGS)) {
    tryAdditions(openings);
    yield openings.flatMap(({ grid, verdicts }) =>
      indexesOf(verdicts, VERDICT.unique).map((candidate) => withGiven(grid, candidate)),
    );
  }
}
