import { fail } from "./data-error.ts";
import type { Language, LanguageOption } from "./language.ts";

/** Checks on options, for callers whom the types do not reach. */

/** An object without a prototype cannot be made a string. */
export function shown(value: unknown): string {
  if (Array.isArray(value)) return value.map((item) => (Array.isArray(item) ? "[…]" : shown(item))).join();
  return typeof value === "object" && value !== null ? "{…}" : String(value);
}

export function wholeNumber(option: string, value: number, min: number, max = Number.POSITIVE_INFINITY): number {
  const unbounded = max === Number.POSITIVE_INFINITY;
  if ((Number.isInteger(value) || (unbounded && value === max)) && value >= min && value <= max) return value;
  const expected = `${min}, ${min + 1}, …${unbounded ? "" : ` ${max}`}`;
  return fail("bad-option", undefined, { option, value: shown(value), expected });
}

export function oneOf<Choice>(option: string, value: unknown, choices: readonly Choice[]): Choice {
  if (choices.includes(value as Choice)) return value as Choice;
  return fail("bad-option", undefined, { option, value: shown(value), expected: choices.join(" | ") });
}

export function ofType<Value>(option: string, value: Value, type: "string" | "number" | "boolean" | "function"): Value {
  if (typeof value === type && !Number.isNaN(value)) return value;
  return fail("bad-option", undefined, { option, value: shown(value), expected: type });
}

export function listOf<Item>(option: string, value: readonly Item[]): readonly Item[] {
  return Array.isArray(value) ? value : fail("bad-option", undefined, { option, value: shown(value), expected: "[…]" });
}

export function objectOf<Value>(option: string, value: Value): Value {
  if (typeof value === "object" && value !== null && !Array.isArray(value)) return value;
  return fail("bad-option", undefined, { option, value: shown(value), expected: "{…}" });
}

/**
 * Refuses a value that stands where options belong, as in `hint(puzzle, "nudge")`, since it would be ignored. A number is
 * the index that `Array.prototype.map` passes, and asks for nothing.
 */
export function optionsObject<Options extends object>(options: Options | undefined): Partial<Options> {
  return options === undefined || typeof options === "number" ? {} : objectOf("options", options);
}

export function languageOf(options: LanguageOption): Language {
  const { lang = "en" } = optionsObject(options);
  return oneOf<Language>("lang", lang, ["en", "zh"]);
}
