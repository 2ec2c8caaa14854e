import type { Outcome } from "../../api/command.ts";
import {
  COLLECTION_WORDS,
  Collector,
  changesList,
  convertPiece,
  hasFilters,
  needsLogic,
  type Plan,
  type Run,
} from "../../api/command-collections.ts";
import { format as formatPuzzle, type Position, parse } from "../../api/index.ts";
import { Failure } from "../common/failure.ts";
import { COMMAND_WORDS } from "../common/words.ts";
import type { RecordBatch } from "../input/feed.ts";
import { type Command, type Gatherer, KERNEL_PACE, type OnStep, SEARCH_PACE, type Task } from "./command.ts";
import { planOf } from "./convert-plan.ts";
import { openShelf } from "./convert-shelf.ts";
import { gridView } from "./grid-view.ts";
import { lineWriter, saidRules } from "./said-rules.ts";

/** Whether the output, which is neither JSON nor CSV, leaves out a player's entries or pencil marks. */
function losesPlay(puzzle: Position, { target: { document, layout }, options }: Task): boolean {
  if (!(puzzle.progress ?? puzzle.candidates) || document === "workbook") return false;
  if (layout === undefined) return true;
  const { progress, candidates } = parse(
    formatPuzzle(puzzle, { ...saidRules(options), layout }),
    puzzle.rules === "classic" ? {} : puzzle.rules,
  );
  return Boolean((puzzle.progress && !progress) || (puzzle.candidates && !candidates));
}

/** Cleaning up a list in place must not cost what nobody asked to take out. */
function checkLosses({ options, target }: Task, plan: Plan, leftOutNotes: boolean, unreadable: number): void {
  const { path = "", format } = target;
  if (!changesList(plan) || format !== "line") return;
  if (leftOutNotes && !options.format && !options.layout) throw new Failure((words) => words.wouldLoseNotes(path));
  if (unreadable > 0 && !hasFilters(plan)) throw new Failure((words) => words.wouldLoseUnreadable(path));
}

function gatherer(task: Task, plan: Plan): Gatherer<Run> {
  const { options, lang } = task;
  const { seed, generator = 0, quiet } = options;
  const collector = new Collector(plan, openShelf());
  const seedLines = seed === undefined ? [] : [COLLECTION_WORDS[lang].seed(seed, generator)];
  return {
    take: (runs, written) => collector.take(runs, written),
    rest: () => collector.rest(),
    inOrder: (answers) => collector.inOrder(answers),
    describe: (records) => [...(quiet ? [] : collector.describe(records, lang)), ...seedLines],
    checkLosses: (leftOutNotes, unreadable) => checkLosses(task, plan, leftOutNotes, unreadable),
    fellShort: () => collector.fellShort(),
  };
}

export function command(task: Task, onStep: OnStep): Command<Outcome, Run> {
  const { options, target, lang, colour, search, isClassic } = task;
  const plan = planOf(options, search.budget);
  const onlyLines = target.format === "line" && !target.document;
  const lines = onlyLines ? (target.layout === "annotated" ? "annotated" : "line") : undefined;
  const isTable = target.format === "csv" || target.document === "workbook";
  const settings = { plan, lang, hasVerdicts: target.format === "json", lines, isTable, onStep } as const;
  const lineOf = lineWriter(options);
  return {
    run: ({ piece }: RecordBatch, sink) => convertPiece(settings, piece, sink),
    gather: () => gatherer(task, plan),
    columns: {},
    pace: isClassic && !needsLogic(plan) ? KERNEL_PACE : SEARCH_PACE,
    line: (_, puzzle) => lineOf(puzzle),
    grid: (_, puzzle) => [gridView(puzzle, { colour, lang, isKept: true })],
    warning: (_, puzzle) => (losesPlay(puzzle, task) ? COMMAND_WORDS[lang].positionLeftOut : undefined),
  };
}
