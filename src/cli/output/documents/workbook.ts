import { writeTableWorkbook } from "../../../api/command.ts";
import { type Answer, writeWorkbook } from "../../../api/files.ts";
import { WORKBOOK_PAPERS } from "../../arguments/check.ts";
import { extensionOf } from "../../arguments/target.ts";
import { loadCommand } from "../../commands/load.ts";
import type { SolveResult } from "../../commands/solve.ts";
import type { Writer } from "./document.ts";

export const table: Writer = async (answers, task) => writeTableWorkbook(answers, await loadCommand(task), task.lang);

export const workbook: Writer = async (answers, { command, options, target, lang }, original) => {
  const written = answers.map((answer) => {
    const { record, result } = answer as Answer<SolveResult>;
    if (command === "convert" || !result) return { record };
    // Here `stopped` speaks of the classic method alone.
    return result.stats
      ? { record, result, stats: result.stats, stopped: result.stopped }
      : (answer as Answer<SolveResult>);
  });
  const { title, start } = options;
  // Under any other name, which only --in-place allows, the workbook stays of the type that it is.
  const type = (["xlsx", "xlsm"] as const).find((name) => extensionOf(target.path) === `.${name}`);
  return writeWorkbook(written, {
    original,
    type,
    title,
    paper: WORKBOOK_PAPERS.find((name) => name === options.paper),
    perPage: options["per-page"],
    start,
    lang,
    solutions: command === "generate" ? "apart" : "filled",
    // That is a new workbook, which must not take the place of the user's own. `solve` always writes its solutions.
    pupil: options["no-answers"] && !options["in-place"] && command !== "solve" ? {} : undefined,
  });
};
