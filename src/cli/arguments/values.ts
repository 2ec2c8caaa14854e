/** The kinds of value that options take, and how each is read. */

import { LARGEST_SIZE, SMALLEST_SIZE, techniqueNamed } from "../../api/command.ts";
import { type Boxes, type Status, TECHNIQUES, type TechniqueId } from "../../api/index.ts";

export interface Option<Value> {
  readonly short?: string;
  /** How help names the value. A switch has none. */
  readonly value?: string;
  /** What an error offers in place of a bad value. */
  readonly expected?: string;
  /** Undefined for a value that the option does not take. */
  read(text: string): Value | undefined;
}

export interface Span {
  readonly min?: number;
  readonly max?: number;
}

export const toggle: Option<true> = { read: () => true };

export function text(value: string): Option<string> {
  return { value, read: (given) => given || undefined };
}

export function choice<const Value extends string | number>(
  choices: readonly Value[],
  value = choices.join("|"),
): Option<Value> {
  return {
    value,
    expected: choices.join(", "),
    read: (given) => choices.find((one) => String(one) === given.toLowerCase()),
  };
}

export function whole(min: number, max = Number.MAX_SAFE_INTEGER): Option<number> {
  return {
    value: "N",
    expected: `${min}, ${min + 1}, ${min + 2}, ...${max < Number.MAX_SAFE_INTEGER ? ` ${max}` : ""}`,
    read(given) {
      const number = /^\d+([,_]\d{3})*(e\d+)?$/.test(given) ? Number(given.replace(/[,_]/g, "")) : Number.NaN;
      return number >= min && number <= max ? number : undefined;
    },
  };
}

/** `3-5`, `3-` and `-5`, or `3` for exactly that. */
export function span(number: RegExp, expected: string): Option<Span> {
  return {
    value: "MIN-MAX",
    expected,
    read(given) {
      const ends = given.includes("-") ? given.split("-") : [given, given];
      if (ends.length !== 2 || !ends.some(Boolean) || !ends.every((end) => !end || number.test(end))) return undefined;
      const [min, max] = ends.map((end) => (end ? Number(end) : undefined));
      return { min, max };
    },
  };
}

const side = whole(SMALLEST_SIZE, LARGEST_SIZE);

/** `6`, or `6x6`. */
export const size: Option<number> = { ...side, read: (given) => side.read(given.replace(/^(\d+)[x×]\1$/i, "$1")) };

/** Whether the shape goes with `--size` is for the library to say. */
export const boxes: Option<Boxes> = {
  value: "3x2",
  expected: "2x2, 2x3, 3x2, ... 5x5",
  read(given) {
    const [, height, width] = /^(\d{1,2})[x×](\d{1,2})$/i.exec(given) ?? [];
    return height === undefined ? undefined : { height: Number(height), width: Number(width) };
  },
};

export const technique = { ...choice(TECHNIQUES, "ID"), read: techniqueNamed };

/** One value or several, with commas between them. */
function several<Value>({ value, expected, read }: Option<Value>): Option<Value[]> {
  return {
    value: `${value},...`,
    expected,
    read(given) {
      const values = given.split(/[,，、]/).map((one) => read(one.trim()));
      return values.every((one) => one !== undefined) ? values : undefined;
    },
  };
}

export const techniques: Option<TechniqueId[]> = several(technique);

export const statuses: Option<Status[]> = several(choice(["unique", "multiple", "none", "invalid"], "STATUS"));
