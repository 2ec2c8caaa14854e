/** The rules that a name alone states, because they have no clues. They are what `--rules` takes. */
import type { Constraint } from "./constraints/constraint.ts";
import { fail } from "./data-error.ts";
import { cellName, range } from "./geometry.ts";
import { oneOf } from "./options.ts";
import type { PuzzleRules } from "./rules.ts";
import { withVariant } from "./variant.ts";

const NAMED = {
  diagonal: () => [{ kind: "falling-diagonal" }, { kind: "rising-diagonal" }],
  windoku: windows,
  "anti-knight": () => [{ kind: "anti-knight" }],
  "anti-king": () => [{ kind: "anti-king" }],
  disjoint: () => [{ kind: "disjoint" }],
  "non-consecutive": () => [{ kind: "non-consecutive" }],
} satisfies Record<string, (size: number) => Constraint[]>;

/** Open: later releases add names. */
export type RuleName = keyof typeof NAMED;

export const RULE_NAMES: readonly RuleName[] = /* @__PURE__ */ Object.keys(NAMED) as RuleName[];

/** Other spellings, without "sudoku" and without anything between their letters. Some are only for generating. */
const SPELLINGS: Readonly<Record<string, string>> = {
  classic: "standard 标准 经典",
  diagonal: "diagonals x 对角线",
  windoku: "hyper 窗口",
  "anti-knight": "无马",
  "anti-king": "无缘",
  disjoint: "disjointgroups 同位",
  "non-consecutive": "不连续",
  jigsaw: "irregular 锯齿 不规则",
  killer: "杀手",
  thermometer: "thermo 温度计",
  arrow: "箭头",
  kropki: "黑白点",
  "odd-even": "奇偶",
  sandwich: "三明治",
};

/** The squares that lie one cell in from the edge and one cell apart. */
function windows(size: number): Constraint[] {
  const side = Math.sqrt(size);
  if (!Number.isInteger(side)) fail("no-windows", undefined, { size });
  const starts = range(side - 1).map((index) => 2 + index * (side + 1));
  return starts.flatMap((top) =>
    starts.map((left) => ({
      kind: "extra-region",
      cells: range(size).map((cell) => ({ row: top + Math.floor(cell / side), column: left + (cell % side) })),
    })),
  );
}

/** Whether text is this name, in any of its spellings. */
export function isNameOf(text: string, name: string): boolean {
  const letters = (words: string): string => words.toLowerCase().replace(/sudoku|数独|[\s_-]/g, "");
  return [letters(name), ...(SPELLINGS[name]?.split(" ") ?? [])].includes(letters(text));
}

/** Reads an option such as `"diagonal,anti-king"` or a list, in either language. Gives each name once, in the order of `known`. */
export function ruleNamesIn<Name extends string>(option: string | readonly string[], known: readonly Name[]): Name[] {
  const names = [option]
    .flat()
    .flatMap((each) => (typeof each === "string" ? each.split(/[,，、+]/) : oneOf("rules", each, known)))
    .filter((name) => name.trim() !== "")
    .map((given) => {
      const found = ["classic", ...known].find((name) => isNameOf(given, name));
      return found ?? fail("other-rules", undefined, { rules: given.trim(), known: known.join(" | ") });
    });
  return known.filter((name) => names.includes(name));
}

/** @throws ShuduError if a rule does not exist at this size. */
export function constraintsNamed(names: readonly RuleName[], size: number): Constraint[] {
  return names.flatMap((name) => NAMED[name](size));
}

/** Enough to tell the constraints of a name from any others. */
function keyOf(constraint: Constraint): string {
  return constraint.kind === "extra-region" ? constraint.cells.map(cellName).sort().join() : constraint.kind;
}

/** These rules with whatever they lack of the named ones. Throws if that makes no sense. */
export function withNamedRules(rules: PuzzleRules, names: readonly RuleName[]): PuzzleRules {
  const { size = 9, constraints = [], ...variant } = rules === "classic" ? {} : rules;
  const present = new Set(constraints.map(keyOf));
  const added = constraintsNamed(names, size).filter((each) => !present.has(keyOf(each)));
  return added.length === 0 ? rules : withVariant(rules, { ...variant, constraints: [...constraints, ...added] });
}

/** The names that these rules have in full, and the constraints that no name covers. */
export function namesOfRules(rules: PuzzleRules): { readonly names: RuleName[]; readonly others: Constraint[] } {
  const { size = 9, constraints = [] } = rules === "classic" ? {} : rules;
  const present = new Set(constraints.map(keyOf));
  const names = RULE_NAMES.filter((name) => name !== "windoku" || Number.isInteger(Math.sqrt(size))).filter((name) =>
    NAMED[name](size).every((each) => present.has(keyOf(each))),
  );
  const covered = new Set(constraintsNamed(names, size).map(keyOf));
  return { names, others: constraints.filter((each) => !covered.has(keyOf(each))) };
}
