import { fail } from "../core/error.ts";
import { LEVEL_RATINGS, LEVELS, type Level } from "../core/level.ts";
import { oneOf, wholeNumber } from "../core/options.ts";
import { TECHNIQUES, type TechniqueId } from "../core/technique.ts";
import { SYMMETRIES, type Symmetry } from "./symmetry.ts";

/** Both ends are included, and either may be left open. */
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
  /** The techniques easier than this one cannot finish the puzzle, and this one takes it further. */
  readonly needs?: TechniqueId;
  /** These techniques are enough to finish the puzzle. */
  readonly techniques?: readonly TechniqueId[];
  /** Without this, no clue can be removed (with its image, under a symmetry). */
  readonly clues?: Bounds;
  /** Of the pattern of clues. The default is `none`. */
  readonly symmetry?: Symmetry;
}

export type Range = Required<Bounds>;

/** Conditions that have been checked, with their defaults filled in. */
export interface Request {
  readonly rating?: Range;
  readonly needs?: TechniqueId;
  readonly techniques?: readonly TechniqueId[];
  readonly clues?: Range;
  readonly symmetry: Symmetry;
}

const BEGINNER_CLUES: Range = { min: 36, max: 45 };

function checkClues({ min = 0, max = 81 }: Bounds): Range {
  wholeNumber("clues.min", min, 0, 81);
  wholeNumber("clues.max", max, min, 81);
  if (max < 17) fail("too-few-clues", undefined, { clues: max });
  return { min: Math.max(min, 17), max };
}

export function checkRequest({ level, rating, needs, techniques, clues, symmetry = "none" }: Conditions): Request {
  return {
    rating: level ? LEVEL_RATINGS[oneOf("level", level, LEVELS)] : rating && { min: 1, max: 20, ...rating },
    needs: needs && oneOf("needs", needs, TECHNIQUES),
    techniques,
    clues: clues ? checkClues(clues) : level === "easy" ? BEGINNER_CLUES : undefined,
    symmetry: oneOf("symmetry", symmetry, SYMMETRIES),
  };
}
