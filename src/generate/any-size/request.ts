/** Turns the conditions on a puzzle that is not classic into what a dig has to keep and to reach. */

import type { Geometry } from "../../core/geometry.ts";
import { LEVELS, type Level } from "../../core/level.ts";
import { fail } from "../../core/making-error.ts";
import { oneOf } from "../../core/options.ts";
import { isVariant } from "../../core/rules.ts";
import { SINGLES, TECHNIQUES, type TechniqueId } from "../../core/technique.ts";
import { hasClues } from "../../logic/clues/demands.ts";
import { levelOfPath, scaleFor, techniquesBefore } from "../../logic/levels.ts";
import {
  type Conditions,
  checkClueCounts,
  checkMinimal,
  checkTechniquesAndSymmetry,
  fewestSymmetric,
  type Range,
  techniquesInForce,
} from "../conditions.ts";

export interface Request extends Pick<Conditions, "level" | "needs" | "techniques" | "minimal"> {
  /** Whether a difficulty was asked for. */
  readonly graded: boolean;
  /** These must finish a graded puzzle. */
  readonly allowed: readonly TechniqueId[];
  /** What the conditions allow. */
  readonly clues: Range;
  /** Where in that the dig aims to stop. Without it, it goes on while singles can finish the puzzle. */
  readonly aim?: Range;
  /** Nothing was asked of its difficulty or clues, so any proper puzzle will do. */
  readonly isFree: boolean;
  /** Goes into the seed: the same text for the same conditions, and different text for any others. */
  readonly key: string;
}

/** The share of cells that are given at the lowest levels, where a fully dug grid would be a slog. By largest size. */
const GENTLE_SHARES: readonly (readonly [size: number, shares: Partial<Record<Level, Range>>])[] = [
  [4, { easy: { min: 0.62, max: 0.75 }, medium: { min: 0.5, max: 0.57 }, hard: { min: 0.37, max: 0.44 } }],
  [6, { easy: { min: 0.66, max: 0.78 }, medium: { min: 0.44, max: 0.56 } }],
  [12, { easy: { min: 0.48, max: 0.56 } }],
  [25, { easy: { min: 0.56, max: 0.62 } }],
];

/** Proved by exhaustive search, by size. A grid without boxes needs no fewer. */
const FEWEST_CLUES: Readonly<Record<number, number>> = { 4: 4, 6: 8 };

/** With two digits absent from the givens, the two could change places, unless some clue tells them apart. */
function fewestClues(geometry: Geometry): number {
  const { size, rules } = geometry;
  if (!isVariant(rules)) return FEWEST_CLUES[size] ?? size - 1;
  return hasClues(geometry) ? 0 : size - 1;
}

/** The techniques and the numbers of clues that keep a puzzle from rising above a level. */
export function ceilingOf(
  geometry: Geometry,
  level: Level,
): { techniques: readonly TechniqueId[]; fewestClues: number } {
  const above = LEVELS.slice(LEVELS.indexOf(level) + 1).map((higher) => scaleFor(geometry)[higher]);
  const empty = Math.min(1, ...above.map((threshold) => threshold.empty ?? 1));
  return {
    techniques: techniquesBefore(above.find(({ technique }) => technique)?.technique, geometry),
    fewestClues: hasClues(geometry) ? 0 : geometry.cellCount - Math.ceil(empty * geometry.cellCount) + 1,
  };
}

function gentleAim({ size, cellCount }: Geometry, level: Level): Range | undefined {
  const share = GENTLE_SHARES.find(([largest]) => size <= largest)?.[1][level];
  return share && { min: Math.ceil(share.min * cellCount), max: Math.floor(share.max * cellCount) };
}

function allowedBy(
  geometry: Geometry,
  { needs, techniques }: Conditions,
  ofLevel: readonly TechniqueId[] | undefined,
): readonly TechniqueId[] {
  if (!ofLevel && !techniques) return needs ? [...techniquesBefore(needs, geometry), needs] : SINGLES;
  return (ofLevel ?? TECHNIQUES).filter((id) => techniques?.includes(id) ?? true);
}

/** Throws where the conditions are malformed, or plainly cannot be met. */
export function checkRequest(geometry: Geometry, conditions: Conditions): Request {
  const { size, cellCount } = geometry;
  const { level, rating, needs, symmetry = "none" } = conditions;
  if (rating !== undefined) fail("rating-needs-classic", undefined, { size });
  checkTechniquesAndSymmetry(geometry, conditions);
  const techniques = techniquesInForce(geometry, conditions);
  const ceiling = level === undefined ? undefined : ceilingOf(geometry, oneOf("level", level, LEVELS));
  const asked = conditions.clues === undefined ? undefined : checkClueCounts(conditions.clues, cellCount, cellCount);
  if (asked && asked.max < fewestClues(geometry)) fail("too-few-clues-for-size", undefined, { clues: asked.max, size });
  const clues = { min: Math.max(asked?.min ?? 0, ceiling?.fewestClues ?? 0), max: asked?.max ?? cellCount };
  const allowed = allowedBy(geometry, conditions, ceiling?.techniques);
  const leavesRoom = (fewest: number): boolean =>
    fewest <= clues.max &&
    LEVELS.indexOf(levelOfPath(geometry, cellCount - fewest, allowed.at(-1))) >= LEVELS.indexOf(level ?? "easy");
  if (level && (!leavesRoom(clues.min) || (needs && !allowed.includes(needs)))) {
    fail("level-out-of-reach", undefined, { level, size });
  }
  const minimal = checkMinimal(geometry, conditions, fewestSymmetric(geometry, symmetry, clues.min, leavesRoom));
  const named = [...new Set(techniques)].sort();
  const shape = geometry.rules === "classic" ? [] : [geometry.rules.boxes.height, geometry.rules.boxes.width];
  return {
    level,
    needs,
    techniques,
    minimal,
    graded: Boolean(level ?? needs ?? techniques),
    isFree: !(level ?? needs ?? techniques ?? asked),
    allowed,
    clues,
    aim: asked ? clues : level && gentleAim(geometry, level),
    key: [...shape, level, needs, asked?.min, asked?.max, symmetry, ...named, ...(minimal ? ["minimal"] : [])].join(),
  };
}
