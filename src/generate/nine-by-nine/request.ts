import { CLASSIC } from "../../core/geometry.ts";
import { LEVEL_RATINGS, LEVELS } from "../../core/level.ts";
import { fail } from "../../core/making-error.ts";
import { ofType, oneOf } from "../../core/options.ts";
import type { TechniqueId } from "../../core/technique.ts";
import {
  type Bounds,
  boundsOf,
  type Conditions,
  checkClueCounts,
  checkMinimal,
  checkTechniquesAndSymmetry,
  fewestSymmetric,
  type Range,
  techniquesInForce,
} from "../conditions.ts";
import type { Symmetry } from "../symmetry.ts";
import { FEWEST_CLUES } from "./dig.ts";
import { highestRatingWith, isOnScale, lowestRatingNeeding, onlyFullHouses } from "./scale-limits.ts";

/** Conditions that have been checked, with what they imply filled in. */
export interface Request {
  /** The rating, in tenths. Present whenever a difficulty was asked for. */
  readonly tenths?: Range;
  readonly needs?: TechniqueId;
  /** `explain` uses nothing harder than this. It is `needs`, where no other difficulty was asked for. */
  readonly hardest?: TechniqueId;
  readonly techniques?: readonly TechniqueId[];
  readonly clues?: Range;
  readonly symmetry: Symmetry;
  /** No single given may be spare. */
  readonly minimal: boolean;
  /** Goes into the seed: the same text for the same conditions, and different text for any others. */
  readonly key: string;
}

/** Each full house completes a new house, and only 21 of the 27 houses are independent of the others. */
const FEWEST_CLUES_FOR_FULL_HOUSES = 60;
const BEGINNER_CLUES: Range = { min: 36, max: 45 };
const ANY_RATING: Range = { min: 1, max: 20 };

function checkClues(clues: Bounds, symmetry: Symmetry): Range {
  const { min, max } = checkClueCounts(clues, 81, BEGINNER_CLUES.max);
  if (max < FEWEST_CLUES) fail("too-few-clues", undefined, { clues: max });
  const fewest = Math.max(min, FEWEST_CLUES);
  const symmetric = fewestSymmetric(CLASSIC, symmetry, fewest, (count) => count <= (clues.max ?? count));
  return { min: fewest, max: Math.max(max, symmetric) };
}

function checkRating(rating: Bounds): Range {
  const { min = ANY_RATING.min, max = ANY_RATING.max } = boundsOf("rating", rating);
  return { min: ofType("rating.min", min, "number"), max: ofType("rating.max", max, "number") };
}

/** The ratings that both the level and the range allow, in tenths. */
function checkDifficulty({ level, rating }: Conditions): Range {
  const ofLevel = level === undefined ? ANY_RATING : LEVEL_RATINGS[oneOf("level", level, LEVELS)];
  const asked = rating === undefined ? ofLevel : checkRating(rating);
  const min = Math.ceil(Math.max(asked.min, ofLevel.min) * 10);
  const max = Math.floor(Math.min(asked.max, ofLevel.max) * 10);
  if (isOnScale({ min, max })) return { min, max };
  return level === undefined
    ? fail("no-such-rating", undefined, asked)
    : fail("rating-outside-level", undefined, { ...asked, level });
}

function checkNeeds(needs: TechniqueId, tenths: Range): void {
  const lowest = lowestRatingNeeding(needs);
  if (lowest > tenths.max) fail("needs-too-hard", undefined, { needs, lowest: lowest / 10, max: tenths.max / 10 });
}

function checkTechniques(techniques: readonly TechniqueId[], tenths: Range): void {
  const highest = highestRatingWith(techniques);
  if (highest < tenths.min) fail("techniques-too-easy", undefined, { highest: highest / 10, min: tenths.min / 10 });
}

/** Throws where the conditions are malformed, or plainly cannot be met. */
export function checkRequest(conditions: Conditions): Request {
  const { level, rating, needs, symmetry = "none" } = conditions;
  const range = checkDifficulty(conditions);
  checkTechniquesAndSymmetry(CLASSIC, conditions);
  const techniques = techniquesInForce(CLASSIC, conditions);
  if (techniques !== undefined) checkTechniques(techniques, range);
  if (needs !== undefined) checkNeeds(needs, range);
  const impliedClues = level === "easy" && !conditions.minimal ? BEGINNER_CLUES : undefined;
  const clues = conditions.clues === undefined ? impliedClues : checkClues(conditions.clues, symmetry);
  const minimal = checkMinimal(CLASSIC, conditions, clues?.min ?? FEWEST_CLUES);
  const hardest = level || rating || techniques ? undefined : needs;
  const fullHousesOnly = hardest === "full-house" || onlyFullHouses(range, techniques);
  if (fullHousesOnly && (clues?.max ?? 0) < FEWEST_CLUES_FOR_FULL_HOUSES) {
    fail("needs-more-clues", undefined, { clues: FEWEST_CLUES_FOR_FULL_HOUSES });
  }
  const tenths = level || rating || needs || techniques ? range : undefined;
  const named = [...new Set(techniques)].sort();
  const key = [
    tenths?.min,
    tenths?.max,
    needs,
    clues?.min,
    clues?.max,
    symmetry,
    ...named,
    ...(minimal ? ["minimal"] : []),
  ].join();
  return { tenths, needs, hardest, techniques, clues, symmetry, minimal, key };
}
