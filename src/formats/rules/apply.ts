/** Gives a puzzle the rules that its source names, or that a caller adds. What is not sure is refused, never dropped. */
import type { Problem } from "../../core/error.ts";
import { RULE_NAMES, type RuleName, ruleNamesIn, withNamedRules } from "../../core/named-rules.ts";
import type { Position } from "../../core/puzzle.ts";
import type { PuzzleRecord } from "../../core/record.ts";
import { isVariant, type PuzzleRules, type Rules } from "../../core/rules.ts";
import { checkedRules } from "../../core/variant.ts";
import { attempted, shortened, unreadableData, withOutcome } from "../records.ts";
import { VARIANTS } from "./known-variants.ts";
import { type ParseOptions, rulesObjectIn, withRules } from "./shape.ts";
import { isDoubted, variantNamed } from "./variants.ts";

/** The rules that a caller's options add to every puzzle, as plain data. */
export interface AddedRules {
  readonly names: readonly RuleName[];
  /** For a puzzle that has only its cells. */
  readonly variant?: Rules;
}

const MOST_NAMED = 8;

/** The rules of puzzles whose format can state any rule. A title or a note beside such a puzzle adds nothing. */
export const STATED_IN_FULL = new WeakSet<Rules>();

/** The puzzles behind refusals that a caller can settle by naming the rules, by the details of each refusal. */
const HELD_BACK = new WeakMap<Problem["details"], { puzzle: Position; doubted: readonly RuleName[] }>();

const isRuleName = (name: string): name is RuleName => RULE_NAMES.includes(name as RuleName);

/** The rows of `VARIANTS` that a phrase names, or the phrase itself. */
function namesIn(phrase: string): string[] {
  return phrase.split(", ").flatMap((part) => variantNamed(part, "any")?.split(", ") ?? part);
}

/** Whether these are all rules without clues. */
export function areRuleNames(phrases: readonly string[]): boolean {
  return phrases.flatMap(namesIn).every(isRuleName);
}

export function otherRules(phrases: readonly string[], at: string, remedy?: "clues" | "option"): PuzzleRecord {
  const names = phrases.flatMap((phrase) => phrase.replace(/\?$/, "").split(", "));
  const rules = [...new Set(names)].slice(0, MOST_NAMED).map(shortened).join(", ");
  return unreadableData("other-rules", at, { rules, ...(remedy && { remedy }) });
}

/** For rules that are named where no puzzle can take them. Those that shudu has lack only their clues. */
export function rulesWithoutClues(phrases: readonly string[], at: string): PuzzleRecord {
  const needsClues = (name: string): boolean => Object.hasOwn(VARIANTS, name) && "kinds" in VARIANTS[name];
  if (areRuleNames(phrases)) return otherRules(phrases, at, "option");
  const others = phrases.flatMap(namesIn).filter((name) => !isRuleName(name));
  return otherRules(phrases, at, others.every(needsClues) ? "clues" : undefined);
}

function hasRule(rules: PuzzleRules, name: string): boolean {
  if (rules === "classic") return false;
  const kinds: readonly string[] = (Object.hasOwn(VARIANTS, name) && VARIANTS[name].kinds) || [name];
  if (kinds.includes("regions")) return rules.regions !== undefined;
  if (kinds.includes("no-boxes")) return rules.boxes.height === 1 && rules.regions === undefined;
  return rules.constraints?.some(({ kind }) => kinds.includes(kind)) ?? false;
}

/** Applies what a field that is meant for rules says. A rule that the puzzle has already is only described by it. */
export function withStatedRules(record: PuzzleRecord, phrases: readonly string[]): PuzzleRecord {
  if (phrases.length === 0) return record;
  const { at, error } = record;
  const held = error && HELD_BACK.get(error.details);
  const puzzle = record.puzzle ?? held?.puzzle;
  if (!puzzle) return record;
  const lacking = (phrase: string): string[] => namesIn(phrase).filter((name) => !hasRule(puzzle.rules, name));
  const refused = phrases.filter((phrase) => !lacking(phrase).every(isRuleName));
  if (refused.length > 0) return withOutcome(record, rulesWithoutClues(refused, at));
  const named = (some: readonly string[]): RuleName[] => some.flatMap(lacking).filter(isRuleName);
  const sure = named(phrases.filter((phrase) => !isDoubted(phrase)));
  const doubted = [...(held?.doubted ?? []), ...named(phrases)].filter((name) => !sure.includes(name));
  const read = withNames({ at, puzzle }, [...new Set(sure)]);
  if (!read.puzzle || doubted.length === 0) return withOutcome(record, read);
  const refusal = otherRules(doubted, at, "option");
  if (refusal.error) HELD_BACK.set(refusal.error.details, { puzzle: read.puzzle, doubted });
  return withOutcome(record, refusal);
}

/** The same for a title, a remark or a note. */
export function withMentionedRules(record: PuzzleRecord, phrases: readonly string[]): PuzzleRecord {
  const rules = record.puzzle?.rules;
  return typeof rules === "object" && STATED_IN_FULL.has(rules) ? record : withStatedRules(record, phrases);
}

function withNames(record: PuzzleRecord, names: readonly RuleName[]): PuzzleRecord {
  const { at, puzzle } = record;
  if (!puzzle || names.length === 0) return record;
  return attempted(at, () => ({ at, puzzle: { ...puzzle, rules: withNamedRules(puzzle.rules, names) } }));
}

/** Checks the options. Undefined if they add nothing. */
export function rulesAddedBy(options: ParseOptions | number | undefined): AddedRules | undefined {
  if (typeof options !== "object" || options === null) return undefined;
  const whole = rulesObjectIn(options);
  if (whole) {
    const variant = isVariant(whole) ? checkedRules(whole) : "classic";
    return variant === "classic" ? undefined : { names: [], variant };
  }
  const names = options.rules === undefined ? [] : ruleNamesIn(options.rules as string, RULE_NAMES);
  return names.length > 0 ? { names } : undefined;
}

export function withAddedRules(
  records: readonly PuzzleRecord[],
  added: AddedRules | undefined,
): readonly PuzzleRecord[] {
  if (!added) return records;
  const { names, variant } = added;
  return records.map((record) => {
    const held = record.error && HELD_BACK.get(record.error.details);
    const isSettled = held?.doubted.every((name) => names.includes(name));
    const read = held && isSettled ? { at: record.at, puzzle: held.puzzle } : record;
    const isBare = read.puzzle && !isVariant(read.puzzle.rules);
    return withOutcome(record, variant && isBare ? withRules(read, variant) : withNames(read, names));
  });
}
