/** What a caller may ask of a puzzle, and the checks that hold at every size. */

import type { Geometry } from "../core/geometry.ts";
import type { Level } from "../core/level.ts";
import { fail } from "../core/making-error.ts";
import { listOf, ofType, oneOf, wholeNumber } from "../core/options.ts";
import { isVariant } from "../core/rules.ts";
import { PLAIN_TECHNIQUES, SINGLES, TECHNIQUES, type TechniqueId } from "../core/technique.ts";
import { teachingLadder } from "../logic/ladder.ts";
import { isLarge } from "../logic/large-grids.ts";
import { clueCountsOf, SYMMETRIES, type Symmetry } from "./symmetry.ts";

/** Both ends are included. */
export interface Bounds {
  readonly min?: number;
  readonly max?: number;
}

/** What every puzzle must be like. All the conditions given hold together. */
export interface Conditions {
  /** `easy` also implies plenty of clues (36 to 45 for a classic puzzle), unless `clues` or `minimal` is given. */
  readonly level?: Level;
  /** On the scale of `rate`, for classic puzzles only. */
  readonly rating?: Bounds;
  /**
   * The techniques easier than this one cannot finish the puzzle, and this one takes it further. Unless `level`,
   * `rating` or `techniques` is given too, `explain` uses nothing harder.
   */
  readonly needs?: TechniqueId;
  /** These techniques are enough to finish the puzzle. */
  readonly techniques?: readonly TechniqueId[];
  /**
   * Without this a classic puzzle is minimal within its symmetry, and without `max` it gets at most 45 clues, or `min`.
   * Other puzzles keep enough for singles to finish them, unless their difficulty needs fewer.
   */
  readonly clues?: Bounds;
  /** Of the pattern of clues. The default is `none`. */
  readonly symmetry?: Symmetry;
  /** Without any one of its givens it has a second solution, even where the symmetry would not let that one go alone. */
  readonly minimal?: boolean;
}

export type Range = Required<Bounds>;

const MOST_MINIMAL_IN_4X4 = 6;

export function boundsOf(option: string, bounds: Bounds): Bounds {
  if (bounds?.min !== undefined || bounds?.max !== undefined) return bounds;
  return fail("bad-option", undefined, { option, value: String(JSON.stringify(bounds)), expected: "{ min, max }" });
}

/** Without a `max`, it is `usualMax` or else the `min`. */
export function checkClueCounts(clues: Bounds, cellCount: number, usualMax: number): Range {
  const { min = 0, max = Math.max(min, usualMax) } = boundsOf("clues", clues);
  return { min: wholeNumber("clues.min", min, 0, cellCount), max: wholeNumber("clues.max", max, min, cellCount) };
}

/** The least number of clues from `min` up that the symmetry can have. Throws unless that one `willDo`. */
export function fewestSymmetric(
  geometry: Geometry,
  symmetry: Symmetry,
  min: number,
  willDo: (clues: number) => boolean,
): number {
  const { size } = geometry;
  const counts = clueCountsOf(geometry, symmetry);
  const next = counts.findIndex((count) => count >= min);
  const [below, above] = [counts[next - 1], counts[next]];
  if (above === min || willDo(above)) return above;
  return above - below === 2
    ? fail("odd-clues-with-symmetry", undefined, { clues: min, size, symmetry })
    : fail("clues-not-symmetric", undefined, { size, symmetry, below, above });
}

/** Whether the puzzle must be minimal. Throws if it must, and has to have more clues than a search could find one with. */
export function checkMinimal({ size, cellCount }: Geometry, { minimal = false }: Conditions, fewest: number): boolean {
  const most = size === 4 ? MOST_MINIMAL_IN_4X4 : Math.floor(cellCount / 2);
  if (ofType("minimal", minimal, "boolean") && fewest > most) {
    fail("too-many-clues-for-minimal", undefined, { clues: fewest, size, most });
  }
  return minimal;
}

/** Those that can find anything under these rules. */
function techniquesFor(geometry: Geometry): readonly TechniqueId[] {
  const ladder = teachingLadder({ geometry, unique: true });
  const rungs = ladder.filter(({ needsLargeGrid }) => !needsLargeGrid || isLarge(geometry));
  return TECHNIQUES.filter((technique) => rungs.some(({ id }) => id === technique));
}

/** Any stretch of `TECHNIQUES` names some for variants, which must make no difference to the request for a plain grid. */
export function techniquesInForce({ rules }: Geometry, { techniques }: Conditions): readonly TechniqueId[] | undefined {
  return isVariant(rules) ? techniques : techniques?.filter((id) => PLAIN_TECHNIQUES.includes(id));
}

/** Throws unless the techniques, the technique needed and the symmetry are known, and go together. */
export function checkTechniquesAndSymmetry(
  geometry: Geometry,
  { needs, techniques, symmetry = "none" }: Conditions,
): void {
  if (techniques !== undefined) {
    for (const id of listOf("techniques", techniques)) oneOf("techniques", id, TECHNIQUES);
    if (!SINGLES.some((single) => techniques.includes(single))) fail("techniques-without-singles", undefined);
  }
  if (needs !== undefined) {
    oneOf("needs", needs, techniquesFor(geometry));
    if (techniques && !techniques.includes(needs)) fail("needs-not-allowed", undefined, { needs });
  }
  oneOf("symmetry", symmetry, SYMMETRIES);
}
