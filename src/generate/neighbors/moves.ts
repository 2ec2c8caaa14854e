/** The steps that a climb takes from puzzle to puzzle. Each keeps the shape that the clues must have. */
import type { Grid } from "../../core/puzzle.ts";
import type { Orbit } from "../symmetry.ts";
import { countClues, fillings, givenCells, refillings, without } from "./givens.ts";
import type { Meter } from "./meter.ts";
import { neighborsAt } from "./neighbors.ts";
import { properAmong } from "./probes.ts";
import { choices } from "./sequences.ts";

/** Gives the proper puzzles one step from these, in a fixed order. */
export type Moves = (grids: readonly Grid[]) => Grid[];

/** What it costs to try every addition to one grid, and how many lone trials cost one unit. */
const OPENING_WORK = 2;
const TRIALS_PER_UNIT = 32;

/** A larger orbit can be filled in millions of ways. */
const LARGEST_ORBIT = 4;

function collect(batches: Iterable<Grid[]>, meter: Meter): Grid[] {
  const found: Grid[] = [];
  for (const batch of batches) {
    found.push(...batch);
    meter.spend(0);
  }
  return found;
}

function freeMoves(meter: Meter): Moves {
  return (grids) => {
    for (const grid of grids) meter.spend(OPENING_WORK * countClues(grid));
    return [0, 1].flatMap((add) => collect(neighborsAt(grids, { remove: 1, add }), meter));
  };
}

/** Tries each of the grids that `trialsOf` makes of each source. */
function tryAll(grids: readonly Grid[], meter: Meter, trialsOf: (source: Grid) => Iterable<Grid>): Grid[] {
  let count = 0;
  function* trials(): Generator<Grid> {
    for (const source of grids) {
      for (const trial of trialsOf(source)) {
        count++;
        yield trial;
      }
    }
  }
  const found = collect(properAmong(trials()), meter);
  meter.spend(Math.ceil(count / TRIALS_PER_UNIT));
  return found;
}

/** No digit is barred from a cell for having been there, since the rest of its orbit may change. */
const ANY_DIGITS: Grid = /* @__PURE__ */ new Uint8Array(81);

function symmetricMoves(orbits: readonly Orbit[], meter: Meter): Moves {
  const targets = [[], ...orbits.filter(({ length }) => length <= LARGEST_ORBIT)];
  function* exchanges(source: Grid): Generator<Grid> {
    for (const removed of orbits.filter(([cell]) => source[cell] !== 0)) {
      const rest = without(source, removed);
      for (const orbit of targets) if (!rest[orbit[0]]) yield* fillings(rest, orbit, ANY_DIGITS);
    }
  }
  return (grids) => tryAll(grids, meter, exchanges);
}

/** One given is dropped, or exchanged for any other. Under a symmetry, so is a whole orbit. */
export function movesWithin(orbits: readonly Orbit[], meter: Meter): Moves {
  return orbits.length === 81 ? freeMoves(meter) : symmetricMoves(orbits, meter);
}

/** Within a pattern only digits change, of one or two givens. */
export function movesOnSameCells(meter: Meter): Moves {
  function* changes(source: Grid): Generator<Grid> {
    for (const count of [1, 2]) {
      for (const cells of choices(givenCells(source), count)) yield* refillings(source, cells);
    }
  }
  return (grids) => tryAll(grids, meter, changes);
}
