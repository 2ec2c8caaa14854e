import { SET_SIZE } from "../../core/digit-set.ts";
import type { Budget } from "../technique.ts";
import { ancestorsOf } from "./ancestry.ts";
import {
  BIT,
  BOX,
  CHOICE,
  COLUMN,
  candidateOf,
  cellOf,
  firstMember,
  isOn,
  type Masks,
  off,
  on,
  openCandidates,
  opposite,
  sharedChoice,
} from "./choices.ts";
import { type Findings, ratingOf } from "./findings.ts";
import { MIXED_LINKS, type Rules, X_LINKS, Y_LINKS } from "./rules.ts";
import { forEachSelfRefuting } from "./self-refuting.ts";
import { Trace } from "./trace.ts";

/** A kind of links, and the ratings from which its cycles and chains start. */
interface Family {
  readonly rules: Rules;
  readonly cycle: number;
  readonly chain?: number;
}

const FAMILIES: readonly Family[] = [
  { rules: X_LINKS, cycle: 65, chain: 66 },
  { rules: Y_LINKS, cycle: 65 },
  { rules: MIXED_LINKS, cycle: 70, chain: 70 },
];

/** What a cycle removes has a chain of its own: the cycle, with the removed candidate at either end. */
const CHAIN_ENDS = 2;

/** Chains from a literal to its opposite, and cycles from a candidate back to itself. */
export function plainChains(masks: Masks, findings: Findings, budget: Budget): void {
  const candidates = openCandidates(masks);
  for (const family of FAMILIES) {
    if (findings.room(family.cycle) === 0) continue;
    const lengths = shortestChainsThrough(masks, candidates, family, findings, budget);
    for (const candidate of candidates) {
      const length = lengths.get(candidate);
      if (length && length <= findings.room(family.cycle) + CHAIN_ENDS)
        searchFrom(masks, candidate, family, findings, budget);
    }
  }
}

/**
 * For each candidate, the length of the shortest chain from an on to its own off that passes through it. A chain or
 * cycle can only start where that is short, so the rest need not be searched from.
 */
function shortestChainsThrough(
  masks: Masks,
  candidates: readonly number[],
  { rules, cycle, chain }: Family,
  findings: Findings,
  budget: Budget,
): Map<number, number> {
  const lengths = new Map<number, number>();
  const maxLength = (): number => findings.room(cycle) + CHAIN_ENDS;
  const visit = (refuted: number): void => {
    const trace = Trace.follow(masks, on(refuted), rules, budget, maxLength());
    const { ons, onCount, depth } = trace;
    if (chain !== undefined && depth[off(refuted)] > 0) findings.expect(chain, depth[off(refuted)]);
    const limit = maxLength();
    for (let index = 0; index < onCount; index++) {
      const candidate = ons[index];
      if (depth[off(candidate)] === 0) continue;
      const length = depth[on(candidate)] + depth[off(candidate)] - 1;
      if (length <= (lengths.get(candidate) ?? limit)) lengths.set(candidate, length);
    }
    trace.release();
  };
  forEachSelfRefuting(masks, candidates, rules, budget, { maxLength, visit });
  return lengths;
}

function searchFrom(
  masks: Masks,
  candidate: number,
  { rules, cycle, chain }: Family,
  findings: Findings,
  budget: Budget,
): void {
  const ifOn = Trace.follow(masks, on(candidate), rules, budget, findings.room(cycle));
  findCycles(ifOn, cycle, findings);
  if (chain !== undefined) findChain(ifOn, chain, findings);
  ifOn.release();
  if (chain === undefined) return;
  const ifOff = Trace.follow(masks, off(candidate), rules, budget, findings.room(chain, on(candidate)));
  findChain(ifOff, chain, findings);
  ifOff.release();
}

function findChain({ assumption, depth, rules }: Trace, base: number, findings: Findings): void {
  const end = opposite(assumption);
  const complexity = depth[end];
  if (complexity === 0 || complexity > findings.room(base, end)) return;
  const tenths = ratingOf(base, complexity);
  findings.add({
    kind: "chain",
    rules,
    tenths,
    complexity,
    assumptions: [assumption],
    ends: [end],
    conclusions: [end],
  });
}

/** A cycle closes where a candidate that is on turns off the other end of one of the source's strong links. */
function findCycles(trace: Trace, base: number, findings: Findings): void {
  const { start, assumption, rules, ons, depth } = trace;
  const source = candidateOf(assumption);
  for (let side = rules.strongFrom; side <= rules.strongTo; side++) {
    const choice = CHOICE[source * 4 + side];
    if (SET_SIZE[start[choice]] !== 2) continue;
    const partner = firstMember(choice, start[choice] & ~BIT[source * 4 + side]);
    if (depth[off(partner)] === 0) continue;
    for (let index = 1; index < trace.onCount; index++) {
      const last = ons[index];
      if (last === partner || sharedChoice(last, partner, rules.weakFrom) < 0) continue;
      const complexity = depth[on(last)] + 1;
      if (complexity > findings.room(base)) break;
      const path = ancestorsOf(trace, on(last));
      if (path.includes(off(partner))) continue;
      const conclusions = seenByBothHalves(start, [...path, off(partner)]).map(off);
      if (conclusions.length === 0) continue;
      const tenths = ratingOf(base, complexity);
      const ends = [on(last)];
      findings.add({ kind: "cycle", rules, tenths, complexity, assumptions: [assumption], ends, choice, conclusions });
    }
  }
}

/** Either all of a cycle's literals hold or none does, so a candidate that sees an on and an off is false. */
function seenByBothHalves(masks: Masks, cycle: readonly number[]): number[] {
  const found: number[] = [];
  for (const literal of cycle) {
    if (!isOn(literal)) continue;
    for (let side = BOX; side <= COLUMN; side++) {
      const choice = CHOICE[candidateOf(literal) * 4 + side];
      for (let rest = masks[choice]; rest !== 0; rest &= rest - 1) {
        const rival = firstMember(choice, rest);
        if (isOutsideAndSeesOff(rival, cycle) && !found.includes(rival)) found.push(rival);
      }
    }
  }
  return found;
}

function isOutsideAndSeesOff(candidate: number, cycle: readonly number[]): boolean {
  let seesOff = false;
  for (const literal of cycle) {
    if (cellOf(candidateOf(literal)) === cellOf(candidate)) return false;
    seesOff ||= !isOn(literal) && sharedChoice(candidate, candidateOf(literal), BOX) >= 0;
  }
  return seesOff;
}
