import { SET_SIZE } from "../../core/digit-set.ts";
import type { Budget } from "../technique.ts";
import { ancestorsOf } from "./ancestry.ts";
import {
  BIT,
  BOX,
  CHOICE,
  COLUMN,
  candidateOf,
  candidatesIn,
  cellOf,
  firstMember,
  isOn,
  type Masks,
  off,
  on,
  opposite,
  sharedChoice,
} from "./choices.ts";
import { type Findings, ratingOf } from "./findings.ts";
import { MIXED_LINKS, type Rules, X_LINKS, Y_LINKS } from "./rules.ts";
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

/** Chains from a literal to its opposite, and cycles from a candidate back to itself. */
export function plainChains(masks: Masks, findings: Findings, budget: Budget): void {
  const candidates = candidatesIn(masks).filter((candidate) => SET_SIZE[masks[cellOf(candidate)]] > 1);
  for (const { rules, cycle, chain } of FAMILIES) {
    for (const candidate of candidates) {
      const room = findings.room(cycle);
      if (room === 0) break;
      const linked = hasStrongLink(masks, candidate, rules);
      if (!linked && chain === undefined) continue;
      const ifOn = Trace.follow(masks, on(candidate), rules, budget, room);
      if (linked) findCycles(ifOn, cycle, findings);
      if (chain !== undefined) findChain(ifOn, chain, findings);
      ifOn.release();
      if (!linked || chain === undefined) continue;
      const ifOff = Trace.follow(masks, off(candidate), rules, budget, findings.room(chain, on(candidate)));
      findChain(ifOff, chain, findings);
      ifOff.release();
    }
  }
}

function hasStrongLink(masks: Masks, candidate: number, { strongFrom, strongTo }: Rules): boolean {
  for (let side = strongFrom; side <= strongTo; side++) {
    if (SET_SIZE[masks[CHOICE[candidate * 4 + side]]] === 2) return true;
  }
  return false;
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
