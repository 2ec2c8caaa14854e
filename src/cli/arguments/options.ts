/** The commands and their options, as tables from which both the parser and the help are made. */

import { LAYOUTS, levelNamed, NOTATIONS, symmetryNamed } from "../../api/command.ts";
import { LEVELS, SYMMETRIES } from "../../api/index.ts";
import {
  boxes,
  choice,
  type Option,
  size,
  span,
  statuses,
  technique,
  techniques,
  text,
  toggle,
  whole,
} from "./values.ts";

export const OPTIONS = {
  method: choice(["fast", "classic"]),
  trace: toggle,
  "max-steps": whole(0),
  limit: whole(1),
  list: toggle,
  candidates: toggle,
  progress: text("INPUT"),
  "progress-sheet": text("NAME"),
  "progress-range": text("B2:J10"),
  detail: choice(["nudge", "where", "full"]),
  all: toggle,
  path: choice(["simplest", "short"]),
  techniques,
  proof: toggle,
  eureka: toggle,
  budget: whole(1),
  "search-budget": whole(1),
  count: whole(1),
  level: { ...choice(LEVELS, "LEVEL"), read: levelNamed },
  rating: span(/^\d+(\.\d+)?$/, "3.0-4.5, 7.2, 8-"),
  needs: technique,
  clues: span(/^\d+$/, "28-32, 30"),
  symmetry: { ...choice(SYMMETRIES, "KIND"), read: symmetryNamed },
  minimal: toggle,
  pattern: text("INPUT"),
  seed: text("TEXT"),
  start: whole(1),
  generator: whole(1),
  status: statuses,
  minimize: toggle,
  "keep-symmetry": toggle,
  distinct: toggle,
  sort: choice(["rating", "clues"]),
  descending: toggle,
  rerate: toggle,
  canonical: toggle,
  disguise: toggle,
  summary: toggle,
  layout: choice(LAYOUTS, "NAME"),
  from: text("GAPS|LEVEL"),
  to: text("GAPS|LEVEL"),
  technique,
  pupils: text("N|NAMES|FILE"),
  class: text("TEXT"),
  date: text("TEXT"),
  sections: text("TEXT"),
  "no-sort": toggle,
  overwrite: toggle,
  against: text("INPUT"),
  marked: text("FOLDER"),
  port: whole(0, 65535),
  size,
  boxes,
  notation: choice(NOTATIONS, "NAME"),
  rules: text("NAME,..."),
  sheet: text("NAME"),
  range: text("B2:J10"),
  output: { ...text("FILE"), short: "o" },
  "in-place": toggle,
  format: choice(["grid", "line", "csv", "json"]),
  "per-page": choice([1, 2, 4, 6]),
  "answers-per-page": whole(4, 12),
  paper: { value: "SIZE", read: (given: string) => given.toLowerCase() },
  margin: text("LENGTH"),
  gutter: text("LENGTH"),
  "start-page": whole(1, 9999),
  "large-print": toggle,
  "name-line": toggle,
  title: text("TEXT"),
  subtitle: text("TEXT"),
  author: text("TEXT"),
  "no-answers": toggle,
  "no-front-matter": toggle,
  font: text("FILE"),
  grids: choice(["svg", "png"]),
  dpi: whole(72, 1200),
  threads: whole(1, 1024),
  quiet: { ...toggle, short: "q" },
  lang: choice(["en", "zh"]),
  help: { ...toggle, short: "h" },
  version: { ...toggle, short: "v" },
} satisfies Record<string, Option<unknown>>;

export type OptionName = keyof typeof OPTIONS;

export type Options = { readonly [Name in OptionName]?: NonNullable<ReturnType<(typeof OPTIONS)[Name]["read"]>> };

const RULES = ["size", "boxes", "notation", "rules"] as const;
const KIND = ["size", "boxes", "rules"] as const;
const FILE_SET = ["output", "overwrite"] as const;
const READING = [...RULES, "sheet", "range"] as const;
const PROGRESS = ["progress", "progress-sheet", "progress-range"] as const;
const BUDGETS = ["budget", "search-budget"] as const;
/** What only printed pages have, and a workbook does not. */
export const PAGE_LAYOUT = ["answers-per-page", "margin", "gutter", "start-page", "large-print", "name-line"] as const;
const PRINTING = ["per-page", "paper", "title", "no-answers", ...PAGE_LAYOUT, "font"] as const;
const BARE_GRIDS = ["grids", "dpi", "overwrite"] as const;
const FILTERS = ["clues", "symmetry", "status", "minimal", "level", "rating", "needs", "techniques", "rerate"] as const;
const ALWAYS = ["lang", "help", "version"] as const;
const WRITING = ["output", "in-place", "format", "threads", "quiet"] as const;

export const COMMAND_OPTIONS = {
  solve: ["method", "trace", "max-steps", "budget", ...READING, ...WRITING, ...PRINTING, ...ALWAYS],
  count: ["limit", "list", "candidates", "budget", ...READING, ...WRITING, ...ALWAYS],
  hint: [
    ...PROGRESS,
    "detail",
    "all",
    "path",
    "techniques",
    "proof",
    "eureka",
    ...BUDGETS,
    ...READING,
    ...WRITING,
    ...ALWAYS,
  ],
  explain: ["path", "techniques", "proof", "eureka", ...BUDGETS, ...READING, ...WRITING, "title", ...ALWAYS],
  rate: ["layout", ...BUDGETS, ...READING, ...WRITING, ...ALWAYS],
  generate: [
    "count",
    ...RULES,
    "level",
    "rating",
    "needs",
    "techniques",
    "clues",
    "symmetry",
    "minimal",
    "pattern",
    "sheet",
    "range",
    "seed",
    "start",
    "generator",
    "budget",
    "layout",
    "output",
    "format",
    "threads",
    "quiet",
    ...PRINTING,
    ...BARE_GRIDS,
    ...ALWAYS,
  ],
  convert: [
    "layout",
    "minimize",
    "keep-symmetry",
    ...FILTERS,
    "distinct",
    "sort",
    "descending",
    "canonical",
    "disguise",
    "seed",
    "generator",
    "budget",
    ...READING,
    ...WRITING,
    ...PRINTING,
    ...BARE_GRIDS,
    ...ALWAYS,
  ],
  inspect: ["summary", "budget", ...READING, ...WRITING, ...ALWAYS],
  check: ["against", "marked", "budget", ...READING, "output", "format", "threads", "quiet", ...ALWAYS],
  worksheet: [
    ...KIND,
    "count",
    "from",
    "to",
    "level",
    "technique",
    "pupils",
    "class",
    "date",
    "seed",
    ...FILE_SET,
    ...PRINTING.filter((name) => name !== "name-line"),
    "quiet",
    ...ALWAYS,
  ],
  book: [
    "count",
    "level",
    ...KIND,
    "sections",
    "rating",
    "needs",
    "clues",
    "symmetry",
    "no-sort",
    "seed",
    ...FILE_SET,
    "subtitle",
    "author",
    ...PRINTING,
    "no-front-matter",
    "grids",
    "dpi",
    "threads",
    "quiet",
    ...ALWAYS,
  ],
  serve: ["port", ...ALWAYS],
} satisfies Record<string, readonly OptionName[]>;

export type CommandName = keyof typeof COMMAND_OPTIONS;

export const COMMANDS = Object.keys(COMMAND_OPTIONS) as readonly CommandName[];

/** These make a recipe of their options, and read no puzzles unless they are given some. */
export function isPublishing(command: string | undefined): command is "worksheet" | "book" {
  return command === "worksheet" || command === "book";
}

export function optionSpec(name: OptionName, command?: CommandName): Option<unknown> {
  // A recipe takes a range of levels too, and checks it.
  return name === "level" && isPublishing(command) ? text("LEVEL") : OPTIONS[name];
}
