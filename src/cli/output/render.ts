/** Turns an answer into text, in the formats other than CSV. The text comes in parts, since a listing can be endless. */

import { inOwnNames, isVariant, marksNote, type Outcome, readingNote, warningOf } from "../../api/command.ts";
import type { Answer } from "../../api/files.ts";
import type { Problem, Step } from "../../api/index.ts";
import { describeLocation, describeProblem, statusName } from "../../api/text.ts";
import type { Command, Task } from "../commands/command.ts";
import { pictureView } from "../commands/picture-view.ts";
import { CHECK_WORDS } from "../common/check-words.ts";
import { printable } from "../common/terminal.ts";
import { COMMAND_WORDS } from "../common/words.ts";
import { annotatedLine, gridCaption, statedDifficulty } from "./notes.ts";

export interface Rendering {
  readonly task: Task;
  readonly command: Command;
  /** The input that the answer came from. */
  readonly file: string | undefined;
  print(text: string): void;
}

/** Prints an answer, and gives it back with what its listing has found out. */
type Renderer = (rendering: Rendering, answer: Answer<Outcome>) => Answer<Outcome>;

/** Sentences about an answer, with the cells of a workbook named as they are there. Eureka has names of its own. */
function inOwnWords({ task }: Rendering, { record }: Answer<Outcome>, text: string): string {
  return task.options.eureka ? text : inOwnNames(text, task.playedAt ? { place: task.playedAt } : record);
}

/** Runs the command's listing, if it has one. Gives the fields that the result gains by it. */
function list({ command }: Rendering, { record, result }: Answer<Outcome>, show: (item: unknown) => void): Outcome {
  if (!command.listing || !record.puzzle || !result) return {};
  const items = command.listing.items(record.puzzle);
  let next = items.next();
  for (; !next.done; next = items.next()) show(next.value);
  return typeof next.value === "object" ? next.value : {};
}

const asListedLines: Renderer = (rendering, answer) => {
  const { listing } = rendering.command;
  const { puzzle } = answer.record;
  if (!listing || !puzzle) return answer;
  const gained = list(rendering, answer, (item) =>
    rendering.print(`${inOwnWords(rendering, answer, listing.text(item, puzzle))}\n`),
  );
  return { ...answer, result: { ...answer.result, ...gained } };
};

const asLine: Renderer = (rendering, answer) => {
  const { task, command, print } = rendering;
  const listed = asListedLines(rendering, answer);
  const { record, result } = listed;
  if (!record.puzzle || !result) print("unreadable\n");
  else if (task.target.layout === "annotated") print(`${annotatedLine(task, listed, record.puzzle)}\n`);
  else if (!command.listing?.replacesLine)
    print(`${inOwnWords(rendering, answer, command.line(result, record.puzzle))}\n`);
  return listed;
};

/** A variant's rules can be longer than a step, so its record has them once, and its steps leave them out. */
function shownSteps(rendering: Rendering, answer: Answer<Outcome>, isBrief: boolean): object | undefined {
  const { result } = answer;
  if (!result || !("steps" in result)) return undefined;
  const shown = (step: Step & { readonly text: string }): object => ({
    ...step,
    ...(isBrief && { rules: undefined }),
    text: inOwnWords(rendering, answer, step.text),
  });
  return { steps: (result.steps as readonly Parameters<typeof shown>[0][]).map(shown) };
}

/** A record has all of its position, so that it reads back whole. */
function jsonFields(rendering: Rendering, answer: Answer<Outcome>): object {
  const [{ task, file }, { record, result }] = [rendering, answer];
  const { at, puzzle, error, doubts, title, author, notes } = record;
  const warning = warningOf(record);
  const shown = (problem: Problem): object => ({ code: problem.code, message: describeProblem(problem, task) });
  const where = task.namesFiles && file ? { file, at } : { at };
  if (error) return { status: "unreadable", ...where, error: shown(error) };
  const { givens, rules, progress, candidates } = puzzle;
  const position = { puzzle: givens, rules: rules === "classic" ? undefined : rules, progress, candidates };
  const read = { doubts, warning: warning && shown(warning) };
  return {
    status: result?.status,
    ...where,
    title,
    author,
    notes,
    ...position,
    ...read,
    ...statedDifficulty(task, record),
    ...result,
    ...shownSteps(rendering, answer, isVariant(rules)),
  };
}

const asJson: Renderer = (rendering, answer) => {
  const { command, print } = rendering;
  const json = JSON.stringify(jsonFields(rendering, answer));
  if (!command.listing || !answer.result) {
    print(`${json}\n`);
    return answer;
  }
  print(`${json.slice(0, -1)},"${command.listing.field}":[`);
  let comma = "";
  const gained = list(rendering, answer, (item) => {
    print(comma + JSON.stringify(item));
    comma = ",";
  });
  const later = Object.entries(gained).filter(([name]) => !(name in (answer.result as Outcome)));
  print(`]${later.map(([name, value]) => `,"${name}":${JSON.stringify(value)}`).join("")}}\n`);
  return { ...answer, result: { ...answer.result, ...gained } };
};

const asGrid: Renderer = (rendering, answer) => {
  const { task, command, file, print } = rendering;
  const { at, puzzle, place, doubts } = answer.record;
  if (file !== undefined && (task.hasHeadings || (puzzle && place?.sheet !== undefined))) {
    const location = describeLocation(at, task);
    print(`${printable(task.namesFiles && file ? COMMAND_WORDS[task.lang].within(file, location) : location)}\n\n`);
  }
  if (puzzle && doubts) print(pictureView(puzzle, doubts, task));
  print(gridCaption(task, answer));
  const listed = asListedLines(rendering, answer);
  if (puzzle && listed.result)
    print(`${inOwnWords(rendering, answer, command.grid(listed.result, puzzle).join("\n\n"))}\n`);
  else if (task.hasHeadings) print(`${statusName("unreadable", task)}\n`);
  if (task.hasHeadings) print("\n");
  return listed;
};

export const RENDERERS = { line: asLine, json: asJson, grid: asGrid };

/** What standard error has to say about an answer: how it was read, and what its format has no place for. */
export function warningsFor(rendering: Rendering, answer: Answer<Outcome>): string[] {
  const { task, command, file } = rendering;
  const { lang, target } = task;
  const { record, result } = answer;
  const words = COMMAND_WORDS[lang];
  const warnings = [readingNote(answer, lang)];
  if (record.puzzle && result && target.format !== "json" && target.format !== "csv") {
    const warning = command.warning ? command.warning(result, record.puzzle) : marksNote(result, lang);
    if (warning) warnings.push(words.within(describeLocation(record.at, task), inOwnWords(rendering, answer, warning)));
  }
  if (task.command === "solve" && record.puzzle?.progress && record.place?.kind === "grid") {
    warnings.push(words.within(record.at, CHECK_WORDS[lang].entriesSetAside));
  }
  return warnings.flatMap((warning) => (warning === undefined ? [] : file ? words.within(file, warning) : warning));
}
