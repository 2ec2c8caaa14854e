/** The steps of a plan that need logic, whose code loads only for them. */
import type { Budget } from "../../core/budget.ts";
import { unlimited } from "../../core/budget.ts";
import { geometryOf } from "../../core/geometry.ts";
import type { Puzzle } from "../../core/puzzle.ts";
import { meetsTechniques, tenthsOf } from "../../generate/collections/difficulty.ts";
import { budgetFor, settingsOf } from "../puzzle/logic-options.ts";
import { type Entry, type JudgedEntry, judge, keep } from "./entry.ts";
import { isWithin, tenthsAllowed } from "./filter.ts";
import type { Plan, Reason } from "./plan.ts";

const ANY = Number.POSITIVE_INFINITY;

/** What `rate` and `explain` allow by default. */
function logicBudget({ rules }: Puzzle): Budget {
  return rules === "classic" ? unlimited() : budgetFor(settingsOf({}), geometryOf(rules));
}

/** As `tenthsOf` gives it, unless the list states it. */
function tenthsUpTo(ceiling: number, entry: JudgedEntry, { rerate }: Plan): number | undefined {
  const { record, judged } = entry;
  if (entry.tenths !== undefined) return entry.tenths;
  const stated = rerate || judged.puzzle.rules !== "classic" ? undefined : record.rating;
  if (stated) entry.events.push("stated");
  const tenths = stated ? Math.round(stated * 10) : tenthsOf(judged.puzzle, ceiling, logicBudget(judged.puzzle));
  if (tenths !== ANY) entry.tenths = tenths;
  return tenths;
}

function difficultyFault(entry: JudgedEntry, plan: Plan): Reason | undefined {
  const { level, rating } = plan.filters;
  if (!level && !rating) return undefined;
  if (rating && entry.judged.puzzle.rules !== "classic") return "notClassic";
  const allowed = tenthsAllowed(plan.filters);
  // With no upper end, it is enough to know that the lower one is reached, and the hardest steps are never sought.
  const ceiling = allowed.max === ANY && plan.sort !== "rating" ? allowed.min - 1 : allowed.max;
  const tenths = tenthsUpTo(ceiling, entry, plan);
  if (tenths === undefined) return "undecided";
  return isWithin(tenths, allowed) ? undefined : "difficulty";
}

function techniquesFault({ judged: { puzzle } }: JudgedEntry, { filters }: Plan): Reason | undefined {
  if (!filters.needs && !filters.techniques) return undefined;
  const budget = logicBudget(puzzle);
  if (meetsTechniques(puzzle, filters, budget)) return undefined;
  return budget.left < 0 ? "undecided" : "techniques";
}

/** Gives those that are as hard as the filters ask, with their `tenths` if they are to be sorted by them. */
export function graded(entries: readonly Entry[], plan: Plan, onGraded: () => void): Entry[] {
  return keep(judge(entries, plan.budget), (entry) => {
    onGraded();
    const fault = difficultyFault(entry, plan) ?? techniquesFault(entry, plan);
    if (fault || plan.sort !== "rating") return fault;
    const isRated = entry.judged.verdict.status === "unique" && tenthsUpTo(ANY, entry, plan) !== undefined;
    if (!isRated) entry.events.push("unrated");
    return undefined;
  });
}
