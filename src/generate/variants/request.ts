/** Turns the rules and conditions of a variant into what a maker has to keep and to reach. */
import type { Constraint } from "../../core/constraints/constraint.ts";
import { type Geometry, geometryOf } from "../../core/geometry.ts";
import { LEVELS, type Level } from "../../core/level.ts";
import { fail } from "../../core/making-error.ts";
import { namesOfRules } from "../../core/named-rules.ts";
import { seededRandom } from "../../core/random.ts";
import type { PuzzleRules, Rules } from "../../core/rules.ts";
import type { TechniqueId } from "../../core/technique.ts";
import { withVariant } from "../../core/variant.ts";
import { demandsIn } from "../../logic/clues/demands.ts";
import { ceilingOf, checkRequest, type Request } from "../any-size/request.ts";
import type { Conditions, Range } from "../conditions.ts";
import { checkPattern, type Pattern, withCluesOf } from "../pattern/check.ts";
import { type Images, imagesOf, type Orbit, orbitsOf } from "../symmetry.ts";
import { KINDS } from "./kinds.ts";
import { layRegions } from "./layout/regions.ts";
import type { VariantName } from "./names.ts";

/** The rules that every puzzle has, and the kinds whose regions or clues each puzzle gets anew. */
export interface RulesToMake {
  readonly rules: PuzzleRules;
  readonly kinds: readonly VariantName[];
}

/** For each level, the techniques that keep a puzzle within it. */
type Ladders = Readonly<Record<Level, readonly TechniqueId[]>>;

export interface VariantRequest extends Request, RulesToMake {
  readonly specimen: Geometry;
  /** Those that read a clue by itself. */
  readonly ownTechniques: readonly TechniqueId[];
  readonly ladders: Ladders;
  readonly pattern?: Pattern;
  /** A pattern is one orbit: its givens come and go together. */
  readonly orbits: readonly Orbit[];
  readonly images: Images;
  /** Whether the puzzle should have no given or clue to spare. */
  readonly isMinimal: boolean;
  /** Singles finish nearly every draft with many givens, so a harder one may first be dug below the number asked for. */
  readonly fewestOnTheWay: number;
}

/** Above this size a puzzle with nothing to spare is too hard for anyone, and slow to prove. */
const LARGEST_MINIMAL = 9;

/** Rules of the right kinds, whose clues mean nothing. The scale of levels and the techniques that apply go by those. */
export function specimenOf({ rules, kinds }: RulesToMake): Geometry {
  const geometry = geometryOf(rules);
  if (kinds.length === 0) return geometry;
  const { size, cells, toCell } = geometry;
  const random = seededRandom("");
  const solution = new Uint8Array(cells.map((cell) => ((Math.floor(cell / size) + cell) % size) + 1));
  const drawn = kinds.flatMap((kind): Constraint[] =>
    kind === "killer"
      ? [{ kind: "cage", cells: [0, 1].map(toCell), value: 3 }]
      : (KINDS[kind].lay?.({ geometry, solution, random, taken: new Set(), share: 0.25 }).slice(0, 1) ?? []),
  );
  const regions = kinds.includes("jigsaw") ? layRegions(geometry, random) : undefined;
  return geometryOf(withVariant(rules, { regions, constraints: [...geometry.constraints, ...drawn] }));
}

/** All the rules that have a name. */
function namesOf({ rules, kinds }: RulesToMake): VariantName[] {
  const hasRegions = rules !== "classic" && rules.regions !== undefined;
  return [...namesOfRules(rules).names, ...(hasRegions ? ["jigsaw" as const] : []), ...kinds];
}

function scaled({ min, max }: Range, share: number): Range {
  return { min: Math.floor(min * share), max: Math.floor(max * share) };
}

/** Throws where the conditions are malformed, or plainly cannot be met. */
export function checkVariantRequest(wanted: RulesToMake, asked: Conditions, pattern?: Pattern): VariantRequest {
  const specimen = specimenOf(wanted);
  const conditions = pattern ? withCluesOf(pattern, specimen, asked) : asked;
  const request = checkRequest(specimen, conditions);
  if (pattern) checkPattern(pattern, specimen, asked);
  const { symmetry = "none" } = asked;
  const { level = "easy", needs, techniques, allowed, aim } = request;
  const names = namesOf(wanted);
  const demands = specimen.derived(demandsIn);
  const unusable = (needs ?? techniques) && demands.find(({ technique }) => !allowed.includes(technique));
  if (unusable) {
    fail("rule-needs-technique", undefined, {
      rule: String(unusable.source.constraint?.kind),
      technique: unusable.technique,
    });
  }
  const share = names.reduce((product, name) => product * KINDS[name].givens, 1);
  const { regions, constraints } = wanted.rules as Partial<Rules>;
  const isPastSingles = level !== "easy" || needs !== undefined;
  const fewestOfLevel = request.level ? ceilingOf(specimen, level).fewestClues : 0;
  const isHard = LEVELS.indexOf(level) >= LEVELS.indexOf("hard");
  return {
    ...request,
    ...wanted,
    specimen,
    ownTechniques: [...new Set(demands.map(({ technique }) => technique))],
    ladders: Object.fromEntries(LEVELS.map((each) => [each, ceilingOf(specimen, each).techniques])) as Ladders,
    aim: conditions.clues === undefined ? aim && scaled(aim, share) : isPastSingles ? undefined : aim,
    fewestOnTheWay: isPastSingles ? fewestOfLevel : request.clues.min,
    pattern,
    orbits: pattern ? [pattern] : orbitsOf(specimen, symmetry),
    images: imagesOf(specimen, symmetry),
    isMinimal: request.minimal || (isHard && conditions.clues === undefined && specimen.size <= LARGEST_MINIMAL),
    key: JSON.stringify([request.key, wanted.kinds, regions, constraints, ...(pattern ? [pattern, symmetry] : [])]),
  };
}
