import { fail } from "./error.ts";

/** Checks on the type of an option, for callers whom the types do not reach. */

export function ofType<Value>(option: string, value: Value, type: "string" | "number" | "boolean" | "function"): Value {
  if (typeof value === type && !Number.isNaN(value)) return value;
  return fail("bad-option", undefined, { option, value: String(value), expected: type });
}

export function listOf<Item>(option: string, value: readonly Item[]): readonly Item[] {
  return Array.isArray(value)
    ? value
    : fail("bad-option", undefined, { option, value: String(value), expected: "[…]" });
}
