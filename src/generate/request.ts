import { fail } from "../core/error.ts";
import { LEVEL_RATINGS, LEVELS, type Level } from "../core/level.ts";
import { listOf, ofType, oneOf, wholeNumber } from "../core/options.ts";
import { TECHNIQUES, type TechniqueId } from "../core/technique.ts";
import { highestRatingWith, isOnScale, lowestRatingNeeding, onlyFullHouses } from "./scale-limits.ts";
import { SYMMETRIES, type Symmetry } from "./symmetry.ts";

/** Both ends are included. */
export interface Bounds {
  readonly min?: number;
  readonly max?: number;
}

/** What every puzzle must be like. All the conditions given hold together. */
export interface Conditions {
  /** `easy` also implies 36 to 45 clues, unless `clues` is given. */
  readonly level?: Level;
  /** On the scale of `rate`. */
  readonly rating?: Bounds;
  /**
   * The techniques easier than this one cannot finish the puzzle, and this one takes it further. Unless `level`,
   * `rating` or `techniques` is given too, `explain` uses nothing harder.
   */
  readonly needs?: TechniqueId;
  /** These techniques are enough to finish the puzzle. */
  readonly techniques?: readonly TechniqueId[];
  /** Without this the puzzle is minimal within its symmetry. Without `max`, it gets at most 45 clues, or `min`. */
  readonly clues?: Bounds;
  /** Of the pattern of clues. The default is `none`. */
  readonly symmetry?: Symmetry;
}

export type Range = Required<Bounds>;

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
  /** Goes into the seed: the same text for the same conditions, and different text for any others. */
  readonly key: string;
}

const FEWEST_CLUES = 17;
/** Each full house completes a new house, and only 21 of the 27 houses are independent of the others. */
const FEWEST_CLUES_FOR_FULL_HOUSES = 60;
const SINGLES: readonly TechniqueId[] = ["full-house", "hidden-single", "naked-single"];
const BEGINNER_CLUES: Range = { min: 36, max: 45 };
const ANY_RATING: Range = { min: 1, max: 20 };

function boundsOf(option: string, bounds: Bounds): Bounds {
  if (bounds?.min !== undefined || bounds?.max !== undefined) return bounds;
  return fail("bad-option", undefined, { option, value: String(JSON.stringify(bounds)), expected: "{ min, max }" });
}

function checkClues(clues: Bounds): Range {
  const { min = 0, max = Math.max(min, BEGINNER_CLUES.max) } = boundsOf("clues", clues);
  wholeNumber("clues.min", min, 0, 81);
  wholeNumber("clues.max", max, min, 81);
  if (max < FEWEST_CLUES) fail("too-few-clues", undefined, { clues: max });
  return { min: Math.max(min, FEWEST_CLUES), max };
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

function checkNeeds(needs: TechniqueId, techniques: Request["techniques"], tenths: Range): void {
  if (techniques && !techniques.includes(needs)) fail("needs-not-allowed", undefined, { needs });
  const lowest = lowestRatingNeeding(needs);
  if (lowest > tenths.max) fail("needs-too-hard", undefined, { needs, lowest: lowest / 10, max: tenths.max / 10 });
}

function checkTechniques(techniques: readonly TechniqueId[], tenths: Range): void {
  for (const id of listOf("techniques", techniques)) oneOf("techniques", id, TECHNIQUES);
  if (!SINGLES.some((single) => techniques.includes(single))) fail("techniques-without-singles", undefined);
  const highest = highestRatingWith(techniques);
  if (highest < tenths.min) fail("techniques-too-easy", undefined, { highest: highest / 10, min: tenths.min / 10 });
}

/** Throws where the conditions are malformed, or plainly cannot be met. */
export function checkRequest(conditions: Conditions): Request {
  const { level, rating, needs, techniques, symmetry = "none" } = conditions;
  const range = checkDifficulty(conditions);
  if (techniques !== undefined) checkTechniques(techniques, range);
  if (needs !== undefined) checkNeeds(oneOf("needs", needs, TECHNIQUES), techniques, range);
  oneOf("symmetry", symmetry, SYMMETRIES);
  const impliedClues = level === "easy" ? BEGINNER_CLUES : undefined;
  const clues = conditions.clues === undefined ? impliedClues : checkClues(conditions.clues);
  const hardest = level || rating || techniques ? undefined : needs;
  const fullHousesOnly = hardest === "full-house" || onlyFullHouses(range, techniques);
  if (fullHousesOnly && (clues?.max ?? 0) < FEWEST_CLUES_FOR_FULL_HOUSES) {
    fail("needs-more-clues", undefined, { clues: FEWEST_CLUES_FOR_FULL_HOUSES });
  }
  const tenths = level || rating || needs || techniques ? range : undefined;
  const named = [...new Set(techniques)].sort();
  const key = [tenths?.min, tenths?.max, needs, clues?.min, clues?.max, symmetry, ...named].join();
  return { tenths, needs, hardest, techniques, clues, symmetry, key };
}
