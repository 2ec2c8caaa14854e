import type { Budget } from "../technique.ts";
import { type Masks, on, openCandidates } from "./choices.ts";
import type { Search } from "./findings.ts";
import { findContradiction } from "./forcing-chains.ts";
import { DYNAMIC, type Rules } from "./rules.ts";
import { NONE, Trace } from "./trace.ts";

interface RefutationOptions {
  /** Stop after this many. */
  readonly quota?: number;
  /** Only those that need a chain within the chain. The others belong to a simpler technique. */
  readonly nested?: boolean;
}

/** Looks only for candidates that lead to a contradiction, which is far cheaper than comparing branches too. */
export function refutations(rules: Rules, { quota, nested = false }: RefutationOptions = {}): Search {
  return (masks, findings, budget) => {
    let found = 0;
    for (const candidate of quota ? mostTellingFirst(masks, budget) : openCandidates(masks)) {
      if (found === quota || budget.left < 0) return;
      const trace = Trace.follow(masks, on(candidate), rules, budget, findings.room(0));
      if (trace.clash !== NONE && (!nested || trace.uses.some(({ lemma }) => lemma.isChain))) {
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
