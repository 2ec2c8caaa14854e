/** How each field of a recipe is read. */

import { LEVELS, type Level } from "../../../core/level.ts";
import { levelNamed, levelsNamed } from "../../../core/level-names.ts";
import { fail } from "../../../core/making-error.ts";
import { isNameOf, ruleNamesIn } from "../../../core/named-rules.ts";
import { oneOf, shown } from "../../../core/options.ts";
import { LARGEST_SIZE, SMALLEST_SIZE } from "../../../core/rules.ts";
import { TECHNIQUES } from "../../../core/technique.ts";
import { checkedSymmetry } from "../../../generate/symmetry-names.ts";
import { VARIANT_NAMES } from "../../../generate/variants/names.ts";
import { techniqueNamed } from "../../../text/technique-names.ts";
import type { LayoutOptions } from "../../draw/publication.ts";
import { bounds, fieldsOf, flag, isNumeral, list, type Reader, type Readers, refuse, text, whole } from "./fields.ts";
import {
  type BookRecipe,
  type KindFields,
  RECIPE_VERSION,
  type SectionConditions,
  type SectionRecipe,
  type WorksheetRecipe,
} from "./recipe.ts";

/** Beyond these, a file gets too large to make on a phone or to print. */
export const MOST = { onSheet: 100, pupils: 500, puzzles: 5000 };

const SQUARE = /^(\d+)[x×]\1$/i;

export function version(value: unknown, name: string): number {
  const stated = whole(1)(value, name);
  return stated > RECIPE_VERSION ? fail("newer-recipe", undefined, { version: stated }) : stated;
}

/** A list of names may be written as one, with commas. */
const joined = (value: unknown, name: string): string =>
  [value]
    .flat()
    .map((each) => text(each, name))
    .join(",");

function levels(value: unknown, name: string): string {
  const named: Level[] = levelsNamed(joined(value, name)) ?? refuse(name, value, `${LEVELS.join(" | ")} | easy-hard`);
  const isRange = named.length > 1 && LEVELS.join().includes(named.join());
  return isRange ? `${named[0]}-${named.at(-1)}` : named.join();
}

function end(value: unknown, name: string): number | Level {
  if (isNumeral(value)) return whole(1, LARGEST_SIZE ** 2)(value, name);
  return levelNamed(shown(value)) ?? refuse(name, value, `1, 2, … | ${LEVELS.join(" | ")}`);
}

const technique: Reader<string> = (value, name) => techniqueNamed(shown(value)) ?? oneOf(name, value, TECHNIQUES);

const KIND: Readers<KindFields> = {
  size: (value, name) => whole(SMALLEST_SIZE, LARGEST_SIZE)(shown(value).replace(SQUARE, "$1"), name),
  boxes: (value, name) => text(value, name) as KindFields["boxes"],
  rules: (value, name) => ruleNamesIn(joined(value, name), VARIANT_NAMES).join() || "classic",
};

const length: Reader<LayoutOptions["margin"]> = (value, name) => text(value, name) as LayoutOptions["margin"];

const TITLES = { title: text, subtitle: text, author: text, class: text, date: text };

/** Whether the values make sense is for the layout to say. */
export const LAYOUT: Readers<Omit<LayoutOptions, keyof typeof TITLES>> = {
  lang: (value, name) => oneOf(name, value, ["en", "zh"] as const),
  paper: (value, name) => text(value, name) as LayoutOptions["paper"],
  margin: length,
  gutter: length,
  startPage: whole(0),
  perPage: (value, name) => whole(0)(value, name) as LayoutOptions["perPage"],
  answersPerPage: whole(0),
  largePrint: flag,
  answers: flag,
  frontMatter: flag,
  nameLine: flag,
};

export const CONDITIONS: Readers<SectionConditions> = {
  count: whole(1, MOST.puzzles),
  ...KIND,
  level: levels,
  rating: bounds,
  needs: technique,
  clues: bounds,
  symmetry: (value, name) => checkedSymmetry(name, shown(value)),
  sort: flag,
};

const SECTION: Readers<SectionRecipe> = { title: text, note: text, ...CONDITIONS, files: list(text) };

/** The fields of a section that is given in short, such as `20 6x6 killer easy`. */
function spelledOut(short: string, name: string): Record<string, string> {
  const fields: Record<string, string> = {};
  for (const word of short.trim().split(/\s+/)) {
    const isRule = word
      .split(/[,，、+]/)
      .every((part) => ["classic", ...VARIANT_NAMES].some((rule) => isNameOf(part, rule)));
    const field = isNumeral(word)
      ? "count"
      : SQUARE.test(word)
        ? "size"
        : isRule
          ? "rules"
          : levelsNamed(word) && "level";
    if (!field || (fields[field] && field !== "rules"))
      refuse(name, `"${short.trim()}"`, '"20 easy", "10 6x6 killer medium-hard", …');
    fields[field] = fields[field] ? `${fields[field]},${word}` : word;
  }
  return fields;
}

const section: Reader<SectionRecipe> = (value, name, spot) =>
  fieldsOf(SECTION, typeof value === "string" ? spelledOut(value, name) : value, name, spot);

/** Text is taken apart at its commas or semicolons. */
function parted(value: unknown, separator: RegExp): unknown {
  return typeof value === "string" ? value.split(separator).filter((part) => part.trim() !== "") : value;
}

function pupil(value: unknown, name: string): string {
  return (
    text(value, name)
      .replace(/[\s\p{Cc}]+/gu, " ")
      .trim() || refuse(name, '""', "string")
  );
}

export const WORKSHEET: Readers<WorksheetRecipe> = {
  recipe: (value, name) => oneOf(name, value, ["worksheet"] as const),
  version,
  ...TITLES,
  seed: text,
  ...KIND,
  count: whole(1, MOST.onSheet),
  from: end,
  to: end,
  level: levels,
  technique,
  ...LAYOUT,
  pupils(value, name, spot) {
    if (!Array.isArray(value) && isNumeral(value)) return whole(1, MOST.pupils)(value, name);
    const names = list(pupil)(parted(value, /[,，、;；\n]/), name, spot);
    whole(1, MOST.pupils)(names.length, name);
    return names;
  },
};

export const BOOK: Readers<BookRecipe> = {
  recipe: (value, name) => oneOf(name, value, ["book"] as const),
  version,
  ...TITLES,
  seed: text,
  ...LAYOUT,
  ...CONDITIONS,
  files: list(text),
  sections: (value, name, spot) => list(section)(parted(value, /[;；]/), name, spot),
};
