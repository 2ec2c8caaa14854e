/** The proper puzzles that differ from a given one in a few givens. */
import { fail } from "../../core/making-error.ts";
import { ofType, oneOf, optionsObject, wholeNumber } from "../../core/options.ts";
import { type Position, type PuzzleInput, toGrid, toLine } from "../../core/puzzle.ts";
import { redundantInAll } from "../../generate/collections/minimality.ts";
import { type Distance, neighborsAt } from "../../generate/neighbors/neighbors.ts";
import type { Share } from "../../generate/neighbors/sequences.ts";
import { parse } from "../puzzle/parse.ts";

export interface NeighborOptions {
  /** How many givens to take out, up to 6. The default is 1, or with `sameCells` as many as `add`. */
  readonly remove?: number;
  /** How many others to put in, up to 3. The default is 1, or with `sameCells` as many as `remove`. */
  readonly add?: number;
  /** The new givens go into the cells of the old ones, so the pattern stays. `add` may then be up to 6. */
  readonly sameCells?: boolean;
  /** Only puzzles that have no given to spare. */
  readonly minimal?: boolean;
  /** Called every few milliseconds, even while none is found. */
  readonly onProgress?: () => void;
}

/** Options that have been checked. */
export interface Neighborhood extends Distance {
  readonly minimal: boolean;
}

const MOST_REMOVED = 6;
/** Each one more takes about a hundred times as long. */
const MOST_ADDED = 3;

export function neighborhoodOf({ sameCells = false, minimal = false, ...counts }: NeighborOptions): Neighborhood {
  ofType("sameCells", sameCells, "boolean");
  ofType("minimal", minimal, "boolean");
  const { remove = sameCells && counts.add !== undefined ? counts.add : 1, add = sameCells ? remove : 1 } = counts;
  wholeNumber("remove", remove, add === 0 ? 1 : 0, MOST_REMOVED);
  if (sameCells) oneOf("add", add, [remove]);
  else wholeNumber("add", add, 0, MOST_ADDED);
  return { remove, add, sameCells, minimal };
}

function minimalAmong(lines: readonly string[]): string[] {
  const puzzles = lines.map((givens): Position => ({ rules: "classic", givens }));
  const spares = redundantInAll(puzzles, Number.POSITIVE_INFINITY);
  return lines.filter((_, index) => spares[index].cells.length === 0);
}

/** The neighbours of each of these lines in turn, a few milliseconds' work at a time. */
export function* neighborLines(sources: readonly string[], wanted: Neighborhood, share?: Share): Generator<string[]> {
  for (const grids of neighborsAt(sources.map(toGrid), wanted, share)) {
    const lines = grids.map(toLine);
    yield wanted.minimal ? minimalAmong(lines) : lines;
  }
}

function* oneByOne(batches: Iterable<string[]>, onProgress: () => void): Generator<string, void> {
  for (const lines of batches) {
    onProgress();
    yield* lines;
  }
}

/**
 * Each puzzle with exactly one solution that comes of taking `remove` givens out of a classic grid and putting `add` others
 * in, which setters write as {-m+n}. They come lazily, as lines, each once and in a fixed order. The grid itself may have
 * any number of solutions.
 *
 * @throws ShuduError if the input is not a classic puzzle.
 */
export function neighbors(input: PuzzleInput, options: NeighborOptions = {}): Generator<string, void> {
  const { onProgress = () => {}, ...asked } = optionsObject(options);
  const wanted = neighborhoodOf(asked);
  ofType("onProgress", onProgress, "function");
  const { rules, givens } = parse(input);
  if (rules !== "classic") fail("neighbors-need-classic", undefined);
  return oneByOne(neighborLines([givens], wanted), onProgress);
}
