/** Makes the rules of a variant, checked and in the one form that equal rules have. */
import { cellsOf } from "./constraints/constraint.ts";
import { checkedConstraint } from "./constraints/forms.ts";
import { checkedUnapplied } from "./constraints/unapplied.ts";
import { fail } from "./data-error.ts";
import { cellName, geometryOf, MADE_RULES } from "./geometry.ts";
import { listOf, objectOf, ofType } from "./options.ts";
import { LARGEST_SIZE, type PuzzleRules, plainRules, rulesAskedFor, type Variant } from "./rules.ts";
import { SYMBOLS } from "./symbols.ts";

/** A 25x25 with a dot on every edge has 1,200. */
const MOST_CLUES = 5000;
/** Between them they may cover no more cells than so many rows would. */
const MOST_CLUE_CELLS = MOST_CLUES * LARGEST_SIZE;

/**
 * The size, boxes and notation of `rules`, with this variant in place of their own. Throws if it makes no sense. The
 * result is frozen, and is plain rules if the variant adds nothing.
 */
export function withVariant(rules: PuzzleRules, { regions, constraints = [], unapplied }: Variant): PuzzleRules {
  const plain = plainRules(rules);
  const geometry = geometryOf(plain);
  const { size } = geometry;
  const count = listOf("constraints", constraints).length + (unapplied?.drawings?.length ?? 0);
  if (count > MOST_CLUES) fail("too-many-clues", undefined, { limit: MOST_CLUES });
  const variant = Object.entries({
    regions: regions === undefined ? undefined : checkedRegions(regions, plain),
    constraints:
      constraints.length === 0
        ? undefined
        : Object.freeze([...constraints].map((each) => checkedConstraint(each, size))),
    unapplied: unapplied === undefined ? undefined : checkedUnapplied(unapplied, size),
  }).filter(([, value]) => value !== undefined);
  if (variant.length === 0) return plain;
  const shape = geometry.rules === "classic" ? { size, boxes: Object.freeze({ height: 3, width: 3 }) } : geometry.rules;
  const made = Object.freeze({ ...shape, ...(Object.fromEntries(variant) as Variant) });
  const load = made.constraints?.reduce((sum, each) => sum + (cellsOf(each).length || size * size), 0) ?? 0;
  if (load > MOST_CLUE_CELLS) fail("too-many-clues", undefined, { limit: MOST_CLUE_CELLS, ofCells: true });
  const needsBoxes = made.constraints?.find(({ kind }) => kind === "disjoint" || kind === "region-sum");
  const hasBoxes = made.regions === undefined ? shape.boxes.height > 1 : /[^.]/.test(made.regions);
  if (needsBoxes && !hasBoxes) fail("needs-boxes", undefined, { kind: needsBoxes.kind });
  MADE_RULES.set(made, undefined);
  return made;
}

/** Rules from a caller. One that this release lacks would change the puzzle, so it is refused and not passed over. */
export function checkedRules(rules: PuzzleRules): PuzzleRules {
  if (rules === "classic" || MADE_RULES.has(rules)) return rules;
  if (typeof rules === "string" || Array.isArray(rules)) fail("other-rules", undefined, { rules: String(rules) });
  const { size, boxes, notation, regions, constraints, unapplied, ...others } = objectOf("rules", rules);
  if (Object.keys(others).length > 0) fail("other-rules", undefined, { rules: Object.keys(others).join(", ") });
  return withVariant(rulesAskedFor({ size, boxes }, notation) ?? "classic", { regions, constraints, unapplied });
}

/** Numbered in reading order. Undefined if they are the boxes that the plain rules have anyway. */
function checkedRegions(regions: string, plain: PuzzleRules): string | undefined {
  const { size, cells, cellCount, regionOf, toCell } = geometryOf(plain);
  const names = [...new Set(ofType("regions", regions, "string").replaceAll(".", ""))];
  if (regions.length !== cellCount || names.length > size) {
    const expected = `${cellCount} × (1..${SYMBOLS[size - 1]} | .)`;
    fail("bad-option", undefined, { option: "regions", value: regions.slice(0, cellCount + 1), expected });
  }
  const numbers = cells.map((cell) => names.indexOf(regions[cell]));
  const counts = names.map(() => 0);
  for (const number of numbers) if (number >= 0) counts[number]++;
  const large = counts.findIndex((found) => found > size);
  if (large >= 0)
    fail("large-region", undefined, { cell: cellName(toCell(numbers.indexOf(large))), found: counts[large], size });
  if (cells.every((cell) => numbers[cell] === regionOf[cell])) return undefined;
  return numbers.map((number) => SYMBOLS[number] ?? ".").join("");
}
