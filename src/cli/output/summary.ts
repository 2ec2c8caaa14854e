/** What standard error says when the work is done, and the exit status. */
import { occurring, type Tally } from "../../api/command.ts";
import type { Gatherer, Task } from "../commands/command.ts";
import { now } from "../common/clock.ts";
import { COMMAND_WORDS } from "../common/words.ts";

export interface Totals {
  readonly tally: Tally;
  /** `generate` ran out of budget. */
  readonly halted: boolean;
  readonly gatherer?: Gatherer;
}

/** How many times the present budget is worth offering. */
const LARGER_BUDGET = 10;

function budgetAdvice({ command, options, search, lang }: Task, { unknown, stopped }: Tally): string[] {
  const larger = Math.min(search.budget * LARGER_BUDGET, Number.MAX_SAFE_INTEGER);
  const onlySearches =
    command === "count" || command === "inspect" || (command === "solve" && options.method !== "classic");
  const ranOut = unknown > 0 || (onlySearches && stopped > 0);
  return ranOut ? [COMMAND_WORDS[lang].raiseBudget(search.flag, larger)] : [];
}

/** The time is that of the whole process so far, reading and writing included. */
export async function summary(task: Task, { tally, halted, gatherer }: Totals): Promise<string[]> {
  const { command, options, target, lang } = task;
  const words = COMMAND_WORDS[lang];
  const counts = tally.invalidVariants > 0 ? { ...words.tally, invalid: words.breakRules } : words.tally;
  const parts = command === "generate" ? [] : occurring(tally).map(([kind, count]) => counts[kind](count));
  const total = parts.length > 0 ? words.summaryOf(tally.records, now(), parts) : words.summary(tally.records, now());
  // An input that is one bad record has had its one line.
  const lines = options.quiet || (tally.records === 1 && tally.unreadable === 1) ? [] : [total];
  if (command !== "generate")
    return [...lines, ...(gatherer?.describe(tally.records) ?? []), ...budgetAdvice(task, tally)];
  const { seedLines } = await import("../commands/generate.ts");
  const hasAnswers = target.document === "workbook" && tally.records > 0 && !options["no-answers"] && !options.quiet;
  return [...lines, ...seedLines(task, tally.records, halted), ...(hasAnswers ? [words.hasAnswers] : [])];
}

export function succeeded({ command }: Task, { tally, halted, gatherer }: Totals): boolean {
  if (command === "convert" || command === "inspect" || command === "neighbors")
    return tally.unreadable === 0 && !gatherer?.fellShort?.();
  if (command === "count") return tally.unreadable + tally.unknown + tally.stopped === 0;
  return tally.unique === tally.records && tally.stopped === 0 && !halted;
}
