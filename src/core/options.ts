import { fail } from "./error.ts";
import type { Language, LanguageOption } from "./language.ts";

/** Checks on options, for callers whom the types do not reach. */

export function wholeNumber(option: string, value: number, min: number, max = Number.POSITIVE_INFINITY): number {
  const unbounded = max === Number.POSITIVE_INFINITY;
  if ((Number.isInteger(value) || (unbounded && value === max)) && value >= min && value <= max) return value;
  const expected = `${min}, ${min + 1}, …${unbounded ? "" : ` ${max}`}`;
  return fail("bad-option", undefined, { option, value: String(value), expected });
}

export function oneOf<Choice>(option: string, value: unknown, choices: readonly Choice[]): Choice {
  if (choices.includes(value as Choice)) return value as Choice;
  return fail("bad-option", undefined, { option, value: String(value), expected: choices.join(" | ") });
}

export function languageOf({ lang = "en" }: LanguageOption): Language {
  return oneOf<Language>("lang", lang, ["en", "zh"]);
}
