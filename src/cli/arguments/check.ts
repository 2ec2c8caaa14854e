/** Refuses options that do not go together, or that would otherwise be ignored without a word. */
import { fitsSize, geometryOf, isNameOf, ruleNamesIn } from "../../api/command.ts";
import { emptyPuzzle, RULE_NAMES, VARIANT_NAMES } from "../../api/index.ts";
import { Failure } from "../common/failure.ts";
import { type OptionName, PAGE_LAYOUT } from "./options.ts";
import type { Request } from "./request.ts";
import { isPrinted, type Target } from "./target.ts";

/** A workbook names its paper, and cannot state a size. */
export const WORKBOOK_PAPERS = ["a4", "a5", "letter"] as const;

export function checkRules({ command, options }: Request): void {
  const { rules = "", size, boxes, notation } = options;
  if (command !== "generate") checkNames(rules);
  if (!boxes && !(size && notation)) return;
  // The library throws if no grid has that size and those boxes.
  const geometry = geometryOf(emptyPuzzle({ size, boxes }).rules);
  // Small grids are in numbers already.
  if (notation && notation !== "numbers" && !fitsSize(notation, geometry.size)) {
    throw new Failure((words) => words.exclusive(`--notation ${notation}`, `--size ${geometry.size}`));
  }
}

export function checkOptions({ command, options }: Request, target: Target): void {
  const { format, document } = target;
  const needs = (names: readonly OptionName[], met: unknown, other: string): void => {
    const name = names.find((one) => options[one] !== undefined);
    if (name && !met) throw new Failure((words) => words.needsOption(`--${name}`, other));
  };
  const hasPages = document !== undefined && document !== "layout" && document !== "table" && document !== "grids";
  needs(["trace", "max-steps"], options.method === "classic", "--method classic");
  needs(["notation"], options.size ?? options.boxes, "--size N");
  needs(["trace", "list"], format !== "csv" && document !== "table", "--format grid|line|json");
  if (options.list && options.candidates) throw new Failure((words) => words.exclusive("--list", "--candidates"));
  if (options.all && options.path) throw new Failure((words) => words.exclusive("--all", "--path"));
  needs(["proof", "eureka"], (options.detail ?? "full") === "full", "--detail full");
  needs(["progress-sheet", "progress-range"], options.progress, "--progress FILE");
  needs(["summary"], format !== "csv" && !document, "--format grid|json");
  if (command === "generate") needs(["sheet", "range"], options.pattern, "--pattern FILE");
  if (command === "neighbors") checkDistance(options);
  if (command === "convert") {
    needs(["seed", "generator"], options.disguise, "--disguise");
    needs(["keep-symmetry"], options.minimize ?? options.disguise, "--minimize | --disguise");
    needs(["descending"], options.sort, "--sort rating|clues");
    needs(
      ["rerate"],
      options.level ?? options.rating ?? options.sort === "rating",
      "--rating | --level | --sort rating",
    );
    const other = (["disguise", "keep-symmetry"] as const).find((name) => options[name]);
    if (options.canonical && other) throw new Failure((words) => words.exclusive("--canonical", `--${other}`));
  }
  const paged = command === "explain" || command === "hint" ? "-o FILE.html" : "-o FILE.pdf|.html|.svg|.xlsx";
  needs(["per-page", "paper", "title"], hasPages, paged);
  needs(["no-answers"], hasPages || options.grids, paged);
  needs(["dpi"], options.grids === "png", "--grids png");
  needs(["overwrite"], options.grids, "--grids svg|png");
  needs(PAGE_LAYOUT, isPrinted(target), "-o FILE.pdf|.html|.svg");
  if (options["answers-per-page"] && (options["no-answers"] || command === "solve")) {
    throw new Failure((words) => words.exclusive("--answers-per-page", command === "solve" ? "solve" : "--no-answers"));
  }
  const { paper = "a4" } = options;
  if (document === "workbook" && !WORKBOOK_PAPERS.some((name) => name === paper)) {
    throw new Failure((words) => words.badValue("--paper", paper, WORKBOOK_PAPERS.join(", ")));
  }
  needs(["font"], document === "pdf", "-o FILE.pdf");
}

/** The library refuses the same, but knows nothing of flags. */
function checkDistance({ remove, add, "same-cells": sameCells }: Request["options"]): void {
  const refuse = (flag: string, other: string): never => {
    throw new Failure((words) => words.exclusive(flag, other));
  };
  if (sameCells && (remove ?? add) !== (add ?? remove)) refuse("--same-cells", `--remove ${remove} --add ${add}`);
  if (sameCells && (remove ?? add) === 0) refuse("--same-cells", remove === 0 ? "--remove 0" : "--add 0");
  if (remove === 0 && add === 0) refuse("--remove 0", "--add 0");
}

/** Throws for a name that is not one of `RULE_NAMES`. Those that only `generate` takes get a reason. */
function checkNames(rules: string): void {
  const named: readonly string[] = RULE_NAMES;
  const withClues = VARIANT_NAMES.filter(
    (name) => !named.includes(name) && rules.split(",").some((given) => isNameOf(given, name)),
  );
  if (withClues.length > 0) throw new Failure((words) => words.rulesNeedClues(withClues.join(",")));
  ruleNamesIn(rules, RULE_NAMES);
}
