import { geometryOf } from "../../core/geometry.ts";
import type { Level } from "../../core/level.ts";
import { checkedLevel } from "../../core/level-names.ts";
import { fail } from "../../core/making-error.ts";
import { RULE_NAMES, type RuleName, ruleNamesIn, withNamedRules } from "../../core/named-rules.ts";
import { listOf, objectOf, ofType, oneOf, wholeNumber } from "../../core/options.ts";
import type { PuzzleInput } from "../../core/puzzle.ts";
import {
  isVariant,
  type PuzzleRules,
  type Rules,
  rulesAskedFor,
  rulesField,
  type SizeOptions,
} from "../../core/rules.ts";
import type { Notation } from "../../core/symbols.ts";
import type { TechniqueId } from "../../core/technique.ts";
import { checkedRules, withVariant } from "../../core/variant.ts";
import { generateAnySize } from "../../generate/any-size/generate.ts";
import type { Conditions } from "../../generate/conditions.ts";
import type { Found } from "../../generate/found.ts";
import { climbOnPattern, isRareOnPattern } from "../../generate/neighbors/on-pattern.ts";
import { generateClassic } from "../../generate/nine-by-nine/generate.ts";
import { checkRequest } from "../../generate/nine-by-nine/request.ts";
import { isRareRequest, RARE_BUDGET, USUAL_BUDGET } from "../../generate/nine-by-nine/versions.ts";
import { fillAnySize } from "../../generate/pattern/any-size.ts";
import { fillClassic } from "../../generate/pattern/classic.ts";
import { checkedSymmetry } from "../../generate/symmetry-names.ts";
import { generateVariants } from "../../generate/variants/generate.ts";
import { VARIANT_NAMES } from "../../generate/variants/names.ts";
import type { RulesToMake } from "../../generate/variants/request.ts";
import { techniqueNamed } from "../../text/technique-names.ts";
import { patternOf } from "./pattern.ts";

export { SYMMETRIES, type Symmetry } from "../../generate/symmetry.ts";
export { VARIANT_NAMES, type VariantName } from "../../generate/variants/names.ts";

export interface GenerateOptions extends Conditions, SizeOptions {
  /**
   * Some of `VARIANT_NAMES`, as a list or as `"killer,diagonal"`. Or the `rules` of another puzzle, in place of `size` and
   * `boxes`: each new puzzle then has just those regions and clues, and other givens.
   */
  readonly rules?: PuzzleRules | string | readonly string[];
  /**
   * Each puzzle has its givens in just these cells. It is a line or a grid with `x` for a clue and `.` for none, or any
   * puzzle. It gives the size too.
   */
  readonly pattern?: PuzzleInput;
  /** How people are shown the digits of a grid of that `size`. */
  readonly notation?: Notation;
  /** How many puzzles to make. The default is 1; 0 only checks the options and picks a seed. */
  readonly count?: number;
  /** The number of the first puzzle. The default is 1. */
  readonly start?: number;
  /** Any text, such as a date. Without it, one is picked at random. */
  readonly seed?: string;
  /** The generator version to follow. The default is 2 for very few clues or a very high rating, and else 1. */
  readonly version?: number;
  /**
   * The work allowed for each puzzle, in units of about one quick attempt. The default is 200,000, or
   * 1,500,000 where version 2 climbs.
   */
  readonly budget?: number;
  /** Told now and then how many puzzles this call has made so far, even while a rare one is being searched for. */
  readonly onProgress?: (made: number) => void;
}

/** The same options, with the level, techniques and symmetry by any of their names, such as `简单` and `rotate90`. */
export interface NamedOptions extends Omit<GenerateOptions, "level" | "needs" | "techniques" | "symmetry"> {
  readonly level?: string;
  readonly needs?: string;
  readonly techniques?: readonly string[];
  readonly symmetry?: string;
}

export interface GeneratedPuzzle {
  readonly number: number;
  readonly puzzle: string;
  readonly solution: string;
  /** With the regions and clues of a variant. Absent for a classic puzzle. */
  readonly rules?: Rules;
  /** Present for a classic puzzle when a difficulty was asked for. */
  readonly rating?: number;
  /** Present when a difficulty was asked for. */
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

const VERSIONS = [1, 2];
/** Low enough that `start` plus `count` is exact. */
const MAX_NUMBER = 1e15;

export function pickSeed(): string {
  return Math.floor(Math.random() * 36 ** 10)
    .toString(36)
    .padStart(10, "0");
}

const isNames = (rules: GenerateOptions["rules"]): rules is string | readonly string[] =>
  typeof rules === "string" || Array.isArray(rules);

/** A request for rules that cannot be made is refused, never answered with a classic puzzle. */
export function rulesToMake({ rules = "classic", size, boxes, notation }: GenerateOptions): RulesToMake {
  if (isNames(rules)) {
    const names = ruleNamesIn(rules, VARIANT_NAMES);
    const fixed = RULE_NAMES.filter((name) => names.includes(name));
    return {
      rules: withNamedRules(rulesAskedFor({ size, boxes }, notation) ?? "classic", fixed),
      kinds: names.filter((name) => !fixed.includes(name as RuleName)),
    };
  }
  const stated = checkedRules(rules) as Rules;
  const resized = rulesAskedFor({ size, boxes }, notation ?? stated.notation);
  if (!isVariant(stated)) return { rules: resized ?? stated, kinds: [] };
  // Regions and clues fit one grid only.
  oneOf("size", geometryOf(resized ?? stated).size, [stated.size]);
  return { rules: boxes === undefined ? stated : withVariant(resized ?? stated, stated), kinds: [] };
}

/** What names no technique is left for the generator to refuse, which knows the ones that these rules have. */
function withIds({ level, needs, techniques, symmetry, ...others }: NamedOptions): GenerateOptions {
  const idOf = (name: unknown): TechniqueId =>
    ((typeof name === "string" && techniqueNamed(name)) || name) as TechniqueId;
  return {
    ...others,
    level: level === undefined ? level : checkedLevel("level", level),
    needs: idOf(needs),
    techniques: techniques === undefined ? techniques : listOf("techniques", techniques).map(idOf),
    symmetry: symmetry === undefined ? symmetry : checkedSymmetry("symmetry", symmetry),
  };
}

/** The rules, and the cells of the pattern if there is one. Unless the options state a size, the pattern does. */
function rulesAndPattern(options: GenerateOptions): [RulesToMake, number[] | undefined] {
  if (options.pattern === undefined) return [rulesToMake(options), undefined];
  const line = patternOf(options.pattern);
  const side = Math.sqrt(line.length);
  const isSized = (options.size ?? options.boxes) !== undefined || !isNames(options.rules ?? "");
  const wanted = rulesToMake(isSized ? options : { ...options, size: side });
  const { size, cells } = geometryOf(wanted.rules);
  if (size !== side) fail("pattern-other-size", undefined, { side, size });
  return [wanted, cells.filter((cell) => line[cell] !== ".")];
}

/** As below, with a level, techniques or a symmetry by another name. */
export function generate(options: NamedOptions): Generation;
/**
 * Makes new puzzles, each with exactly one solution. A puzzle depends only on the version, the seed, its number and the
 * conditions, so a run can be split with `start` and `count`. Throws if the conditions plainly cannot be met.
 */
export function generate(options?: GenerateOptions): Generation;
export function generate(named: NamedOptions = {}): Generation {
  const options = withIds(objectOf("options", named));
  const { count = 1, start = 1, seed = pickSeed(), onProgress } = options;
  if (options.version !== undefined) oneOf("version", options.version, VERSIONS);
  ofType("seed", seed, "string");
  wholeNumber("count", count, 0, MAX_NUMBER);
  wholeNumber("start", start, 1, MAX_NUMBER);
  if (options.budget !== undefined) wholeNumber("budget", options.budget, 1);
  if (onProgress !== undefined) ofType("onProgress", onProgress, "function");
  const [wanted, pattern] = rulesAndPattern(options);
  const { rules } = wanted;
  const isClassic = rules === "classic" && wanted.kinds.length === 0;
  const isRare = isClassic && (pattern ? isRareOnPattern(pattern, options) : isRareRequest(checkRequest(options)));
  // The versions differ only for rare requests, and all others go on naming the version that they always had.
  const { version = isRare ? 2 : 1 } = options;
  const climbs = isRare && version > 1;
  const { budget = climbs ? RARE_BUDGET : USUAL_BUDGET } = options;
  const order = { seed, start, count, budget };
  const onWork = onProgress ?? (() => {});
  const make = (): Found[] => {
    if (isVariant(rules) || wanted.kinds.length > 0) return generateVariants(wanted, pattern, options, order, onWork);
    if (isClassic && pattern) return (climbs ? climbOnPattern : fillClassic)(pattern, options, order, onWork);
    if (isClassic) return generateClassic(options, order, climbs, onWork);
    if (pattern) return fillAnySize(geometryOf(rules), pattern, options, order, onWork);
    return generateAnySize(geometryOf(rules), options, order, onWork);
  };
  const puzzles = make().map((found, index) => ({
    number: start + index,
    ...found,
    ...rulesField(found.rules ?? rules),
  }));
  return { seed, version, puzzles, ...(puzzles.length < count && { stopped: "budget" }) };
}
