import { range } from "../core/geometry.ts";
import type { Level } from "../core/level.ts";
import { oneOf, wholeNumber } from "../core/options.ts";
import { seededRandom } from "../core/random.ts";
import { type Conditions, checkRequest } from "../generate/request.ts";
import { makeAll } from "../generate/search.ts";

export { SYMMETRIES, type Symmetry } from "../generate/symmetry.ts";

export interface GenerateOptions extends Conditions {
  /** How many puzzles to make. The default is 1; 0 only checks the options and picks a seed. */
  readonly count?: number;
  /** The number of the first puzzle. The default is 1. */
  readonly start?: number;
  /** Any text, such as a date. Without it, one is picked at random. */
  readonly seed?: string;
  /** The generator version to follow. The default is the newest. */
  readonly version?: number;
  /** The work allowed for each puzzle, in units of about one easy candidate tried. */
  readonly budget?: number;
  /** Told how many puzzles this call has made so far. */
  readonly onProgress?: (made: number) => void;
}

export interface GeneratedPuzzle {
  readonly number: number;
  readonly puzzle: string;
  readonly solution: string;
  /** Present, with `level`, when a difficulty was asked for. */
  readonly rating?: number;
  readonly level?: Level;
}

export interface Generation {
  readonly seed: string;
  readonly version: number;
  /** Numbered from `start`, without gaps. */
  readonly puzzles: readonly GeneratedPuzzle[];
  /** The puzzle after the last one here was not found within the budget. */
  readonly stopped?: "budget";
}

const VERSION = 1;

function pickSeed(): string {
  return Math.floor(Math.random() * 36 ** 10)
    .toString(36)
    .padStart(10, "0");
}

/** Makes puzzles with exactly one solution. Each depends only on the seed, its number and the conditions. */
export function generate(options: GenerateOptions = {}): Generation {
  const { count = 1, start = 1, seed = pickSeed(), version = VERSION } = options;
  oneOf("version", version, [VERSION]);
  wholeNumber("count", count, 0);
  const randoms = range(count).map((index) => seededRandom(`${seed}#${start + index}`));
  const puzzles = makeAll(checkRequest(options), randoms).map((made, index) => ({ number: start + index, ...made }));
  return { seed, version, puzzles };
}
