import type { Budget } from "../technique.ts";
import { type Masks, on, openCandidates } from "./choices.ts";
import type { Search } from "./findings.ts";
import { findContradiction } from "./forcing-chains.ts";
import { DYNAMIC, type Rules } from "./rules.ts";
import { NONE, Trace } from "./trace.ts";

/**
 * Looks only for candidates that lead to a contradiction, which is far cheaper than comparing branches too. With a
 * `quota`, it stops after that many.
 */
export function refutations(rules: Rules, quota: number = Number.POSITIVE_INFINITY): Search {
  return (masks, findings, budget) => {
    const limited = quota !== Number.POSITIVE_INFINITY;
    let found = 0;
    for (const candidate of limited ? mostTellingFirst(masks, budget) : openCandidates(masks)) {
      if (found === quota || budget.left < 0) return;
      const trace = Trace.follow(masks, on(candidate), rules, budget, findings.room(0));
      // What needs none of the lemmas belongs to a simpler technique.
      if (trace.clash !== NONE && (rules.lemmas.length === 0 || trace.uses.length > 0)) {
        found++;
        findContradiction(trace, 0, findings);
      }
      trace.release();
    }
  };
}

/** The more that follows from a candidate at once, the shorter its refutation tends to be. */
function mostTellingFirst(masks: Masks, budget: Budget): number[] {
  const reach = (candidate: number): number => {
    const trace = Trace.follow(masks, on(candidate), DYNAMIC, budget);
    const { offCount } = trace;
    trace.release();
    return offCount;
  };
  return openCandidates(masks)
    .map((candidate) => ({ candidate, reach: reach(candidate) }))
    .sort((a, b) => b.reach - a.reach)
    .map(({ candidate }) => candidate);
}
