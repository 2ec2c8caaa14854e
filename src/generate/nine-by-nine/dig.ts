import type { Grid } from "../../core/puzzle.ts";
import { solveBatch, VERDICT } from "../../solve/batch.ts";
import type { Orbit } from "../symmetry.ts";

/** No classic puzzle with fewer has exactly one solution. */
export const FEWEST_CLUES = 17;

/** A puzzle to thin out. Each orbit in turn is removed, unless that allows a second solution. */
export interface Dig {
  readonly solution: Grid;
  /** The clues to start from, in the order in which they are tried. */
  readonly orbits: readonly Orbit[];
  /** The dig ends on reaching this many clues. */
  readonly target: number;
  /** It never goes below this many. */
  readonly floor: number;
}

/** What a dig leaves: a puzzle with exactly one solution, which may or may not meet the request. */
export interface Draft {
  readonly grid: Grid;
  readonly solution: Grid;
  readonly clues: number;
}

/** A dig under way. */
interface Site {
  readonly dig: Dig;
  /** Where its 81 cells start in the text that the solver reads. */
  readonly start: number;
  clues: number;
  /** The index of the orbit that is being tried. */
  trying: number;
}

const ZERO = 48;

/** Writes the orbit's digits where there are zeros, and zeros where there are digits. */
function toggle(text: Uint8Array, site: Site, orbit: Orbit): void {
  site.clues += text[site.start + orbit[0]] === ZERO ? orbit.length : -orbit.length;
  for (const cell of orbit) text[site.start + cell] ^= site.dig.solution[cell];
}

/** Takes out the next orbit that may go. False if the dig is over. */
function removeNext(text: Uint8Array, site: Site): boolean {
  const { orbits, target, floor } = site.dig;
  while (site.clues > target && ++site.trying < orbits.length) {
    if (site.clues - orbits[site.trying].length < floor) continue;
    toggle(text, site, orbits[site.trying]);
    return true;
  }
  return false;
}

function toDraft(text: Uint8Array, { dig, start, clues }: Site): Draft {
  const grid = new Uint8Array(81);
  for (let cell = 0; cell < 81; cell++) grid[cell] = text[start + cell] - ZERO;
  return { grid, solution: dig.solution, clues };
}

/**
 * Carries out the digs in lock-step, to keep the solver's lanes full. An orbit that had to stay cannot become spare as
 * others go, so one pass leaves a minimal puzzle. Only verdicts are read, so how the solver gets them does not matter.
 */
export function digAll(digs: readonly Dig[]): Draft[] {
  const text = new Uint8Array(digs.length * 81).fill(ZERO);
  const starts = new Int32Array(digs.length);
  const sites = digs.map((dig, index): Site => ({ dig, start: index * 81, clues: 0, trying: -1 }));
  for (const site of sites) for (const orbit of site.dig.orbits) toggle(text, site, orbit);
  const goOn = (site: Site): boolean => removeNext(text, site);
  for (let busy = sites.filter(goOn); busy.length > 0; busy = busy.filter(goOn)) {
    for (let index = 0; index < busy.length; index++) starts[index] = busy[index].start;
    const { verdicts } = solveBatch(text, starts.subarray(0, busy.length));
    busy.forEach((site, index) => {
      if (verdicts[index] !== VERDICT.unique) toggle(text, site, site.dig.orbits[site.trying]);
    });
  }
  return sites.map((site) => toDraft(text, site));
}
