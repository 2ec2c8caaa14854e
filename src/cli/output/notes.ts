/** The names and notes beside a puzzle, in what is written record by record. */
import { hasNotes, lineRemark, losesNotes, type Noted, type Outcome, spaced, wholeRemark } from "../../api/command.ts";
import type { Answer } from "../../api/files.ts";
import type { Position } from "../../api/index.ts";
import type { Task } from "../commands/command.ts";
import { lineWriter } from "../commands/said-rules.ts";

/** What `rate` and `generate` find out takes the place of what was stated, even where they find no rating. */
function ratesAnew({ command }: Task): boolean {
  return command === "rate" || command === "generate";
}

/** `PUZZLE ED=11.9/1.2/1.2 Loki` */
export function annotatedLine(task: Task, { record, result = {} }: Answer<Outcome>, puzzle: Position): string {
  const { title, author, notes } = record;
  const { rating, pearl, diamond, level } = result as Noted;
  const isLowerBound = ratesAnew(task) && result.stopped !== undefined;
  const found = { rating, pearl, diamond, level: isLowerBound ? undefined : level };
  const noted = ratesAnew(task) ? { title, author, notes, ...found } : record;
  const cells = puzzle.rules === "classic" ? puzzle.givens : lineWriter(task.options)(puzzle);
  return spaced(cells, lineRemark(noted, puzzle, isLowerBound));
}

/** The line above a grid that `convert` draws, if its puzzle has notes. */
export function gridCaption({ command }: Task, { record }: Answer<Outcome>): string {
  return command === "convert" && record.puzzle && hasNotes(record) ? `# ${wholeRemark(record, record.puzzle)}\n` : "";
}

/** The fields of JSON for a difficulty that the source states. */
export function statedDifficulty(task: Task, record: Noted): Noted | undefined {
  const { rating, level, pearl, diamond } = record;
  const isKept = task.command === "convert" || (hasNotes(record) && !ratesAnew(task));
  return isKept ? { rating, level, pearl, diamond } : undefined;
}

/** Whether `convert` writes this record's puzzle in a form that has no place for some of its notes. */
export function leavesOutNotes({ command, target }: Task, { record }: Answer<Outcome>): boolean {
  const layout = target.layout ?? (target.format === "line" && !target.document ? "line" : undefined);
  return command === "convert" && layout !== undefined && losesNotes(record, layout);
}
