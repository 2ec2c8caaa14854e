/** Settles all that the work depends on, from the request and from what its inputs hold. */

import { resolve } from "node:path";
import {
  areNamed,
  canBeAmended,
  DEFAULT_SEARCH_BUDGET,
  isClassic,
  type Outline,
  outlineOfRecords,
  planCsv,
} from "../../api/command.ts";
import { emptyPuzzle, type Position, parse } from "../../api/index.ts";
import { checkOptions } from "../arguments/check.ts";
import { COMMAND_OPTIONS, type OptionName, type Options } from "../arguments/options.ts";
import type { Request } from "../arguments/request.ts";
import { extensionOf, type Format, type Target } from "../arguments/target.ts";
import { Failure } from "../common/failure.ts";
import { isTerminal, STDOUT } from "../common/terminal.ts";
import type { Input } from "../input/input.ts";
import type { Task } from "./command.ts";
import { loadCommand } from "./load.ts";
import { asksForClues, saidRules } from "./said-rules.ts";

/** Whether the command can add its columns to this list. A hint may have any character, so it needs UTF-8. */
function canAmend({ command }: Request, { outline }: Input): boolean {
  return (
    canBeAmended(outline) && command !== "convert" && (command !== "hint" || outline.list?.layout.encoding === "utf-8")
  );
}

/** What `--in-place` writes when no `-o` names it. Only an input that can be rewritten without loss will do. */
function inPlaceTarget(request: Request, inputs: readonly Input[]): Target {
  const [{ path, outline, isGzipped = false }] = inputs;
  const { format } = request.options;
  if (inputs.length > 1 || path === undefined) throw new Failure((words) => words.oneInput);
  const isWorkbook = outline.file?.format === "xlsx" || outline.file?.format === "xlsm";
  if (request.command === "solve" && isWorkbook) return { path, isGzipped, document: "workbook", format };
  if (canAmend(request, inputs[0]) && (format ?? "csv") === "csv") return { path, isGzipped, format: "csv" };
  throw new Failure((words) => words.notInPlace(path));
}

/** The format where neither `--format` nor the file's extension names one. */
function defaultFormat({ command, options }: Request, { document }: Target, isList: boolean): Format | undefined {
  if (!document) return isList || command === "neighbors" ? "line" : "grid";
  // Beside a document, `solve` shows its grids on the screen too. A long list would only scroll past.
  return command === "solve" && (!isList || options.trace) ? "grid" : undefined;
}

/** Where `--budget` bounds logic, the search has an option of its own. */
function searchOf({ command, options }: Request): Task["search"] {
  const name = (COMMAND_OPTIONS[command] as readonly OptionName[]).includes("search-budget")
    ? "search-budget"
    : "budget";
  return { budget: options[name] ?? DEFAULT_SEARCH_BUDGET, flag: `--${name}` };
}

/** Stands for the puzzles that `generate` is going to make. */
function outlineOfRequest(options: Options): Outline {
  const { size, boxes, notation, count = 1 } = options;
  // Any clue will do for those that each puzzle gets anew.
  const constraints = asksForClues(options) ? ([{ kind: "cage", cells: [{ row: 1, column: 1 }] }] as const) : [];
  const puzzle = parse(emptyPuzzle({ size, boxes, notation, constraints }), { rules: saidRules(options).rules });
  return { ...outlineOfRecords([{ at: "", puzzle }], true), hasSeveral: count > 1 };
}

/** Puzzles with clues have no line of their own, so a command that writes puzzles does not default to one. */
function hasLines({ command }: Request, { isList, sample }: Outline): boolean {
  const writesPuzzles = command === "convert" || command === "generate";
  return isList && !(writesPuzzles && sample.some(({ puzzle }) => puzzle && !areNamed(puzzle.rules)));
}

export function hasColour({ path, document }: Target): boolean {
  const isOnStdout = path === undefined || document !== undefined;
  return isOnStdout && !process.env.NO_COLOR && process.env.TERM !== "dumb" && isTerminal(STDOUT);
}

/** Picks the seed, where one is needed and none is given. */
async function settleOptions({ command, options }: Request): Promise<Options> {
  if (command === "generate") return await (await import("./generate.ts")).settleOptions(options);
  return command === "convert" ? (await import("./convert-plan.ts")).settlePlan(options) : options;
}

export async function settleTask(
  request: Request,
  asked: Target,
  inputs: readonly Input[],
  progress: Position | undefined,
): Promise<Task> {
  const { command, named, lang } = request;
  const generates = command === "generate";
  const options = await settleOptions(request);
  const outlines = generates ? [outlineOfRequest(options)] : inputs.map(({ outline }) => outline);
  const hasHeadings = command === "neighbors" || outlines.length > 1 || outlines[0].hasSeveral;
  const isList = hasHeadings && outlines.every((outline) => hasLines(request, outline));
  const chosen = options["in-place"] && options.output === undefined ? inPlaceTarget(request, inputs) : asked;
  checkOptions(request, chosen);
  const target = { ...chosen, format: chosen.format ?? defaultFormat(request, chosen, isList) };
  const task: Task = {
    command,
    named,
    options,
    lang,
    target,
    namesFiles: inputs.length > 1,
    hasHeadings,
    isClassic: outlines.every(isClassic),
    mostCells: outlines
      .flatMap(({ sample }) => sample)
      .reduce((most, { puzzle }) => Math.max(most, puzzle?.givens.length ?? 0), 1),
    colour: hasColour(target),
    search: searchOf(request),
    progress,
  };
  if (target.format !== "csv") return task;
  const [only] = options["in-place"] && inputs.length === 1 ? inputs : [];
  const amends =
    only?.path !== undefined && resolve(only.path) === resolve(target.path ?? "") && canAmend(request, only);
  const tabs = extensionOf(target.path) === ".tsv";
  // A neighbour is another puzzle, which the columns of its source do not describe.
  const written = command === "neighbors" ? outlines.map(() => outlineOfRequest({})) : outlines;
  return { ...task, csv: planCsv(written, { job: await loadCommand(task), lang, tabs, amends }) };
}
