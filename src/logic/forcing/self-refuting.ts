import { SET_SIZE } from "../../core/digit-set.ts";
import type { Budget } from "../technique.ts";
import { BIT, CANDIDATE_COUNT, CHOICE, COLUMN, firstMember, type Masks } from "./choices.ts";
import type { Rules } from "./rules.ts";

const LANES = 32;

/**
 * Follows static links from 32 assumptions at once, one to a bit, to learn cheaply which candidates lead to their own
 * removal. It keeps no causes: a `Trace` from each of the few that do gives the chain.
 */
class Closure {
  /** For each candidate, the assumptions that turn it on, and those that turn it off. */
  private readonly on = new Int32Array(CANDIDATE_COUNT);
  private readonly off = new Int32Array(CANDIDATE_COUNT);
  /** The members of each choice that makes weak links, and where each choice ends among them. */
  private readonly rivals = new Uint16Array(CANDIDATE_COUNT * 4);
  private readonly choiceEnds = new Uint16Array(CANDIDATE_COUNT);
  private choiceCount = 0;
  /** The two ends of each strong link. */
  private readonly pairs = new Uint16Array(CANDIDATE_COUNT);
  private pairsLength = 0;
  /** The assumptions that have turned some candidate both on and off. */
  clashes = 0;

  link(masks: Masks, candidates: readonly number[], { weakFrom, strongFrom, strongTo }: Rules): void {
    let length = 0;
    this.choiceCount = 0;
    this.pairsLength = 0;
    for (const candidate of candidates) {
      for (let side = 0; side <= COLUMN; side++) {
        const choice = CHOICE[candidate * 4 + side];
        const mask = masks[choice];
        if ((mask & -mask) !== BIT[candidate * 4 + side]) continue;
        if (SET_SIZE[mask] === 2 && side >= strongFrom && side <= strongTo) {
          this.pairs[this.pairsLength++] = candidate;
          this.pairs[this.pairsLength++] = firstMember(choice, mask & (mask - 1));
        }
        if (side < weakFrom) continue;
        for (let rest = mask; rest !== 0; rest &= rest - 1) this.rivals[length++] = firstMember(choice, rest);
        this.choiceEnds[this.choiceCount++] = length;
      }
    }
  }

  assume(candidates: readonly number[]): void {
    this.on.fill(0);
    this.off.fill(0);
    this.clashes = 0;
    for (let lane = 0; lane < candidates.length; lane++) this.on[candidates[lane]] = 1 << lane;
  }

  followWeakLinks(): void {
    const { on, off, rivals, choiceEnds, choiceCount } = this;
    for (let choice = 0, start = 0; choice < choiceCount; start = choiceEnds[choice++]) {
      const end = choiceEnds[choice];
      let once = 0;
      let twice = 0;
      for (let index = start; index < end; index++) {
        twice |= once & on[rivals[index]];
        once |= on[rivals[index]];
      }
      if (once === 0) continue;
      for (let index = start; index < end; index++) off[rivals[index]] |= twice | (once & ~on[rivals[index]]);
      this.clashes |= twice;
    }
  }

  /** Whether an assumption that has no clash yet turned anything on. */
  followStrongLinks(): boolean {
    const { on, off, pairs, pairsLength } = this;
    let news = 0;
    for (let index = 0; index < pairsLength; index += 2) {
      const a = pairs[index];
      const b = pairs[index + 1];
      news |= (off[a] & ~on[b]) | (off[b] & ~on[a]);
      on[a] |= off[b];
      on[b] |= off[a];
      this.clashes |= off[a] & off[b];
    }
    return (news & ~this.clashes) !== 0;
  }
}

let shared: Closure | undefined;

/**
 * Visits every candidate with a chain of up to `maxLength()` literals from on to off, and perhaps some with a longer one.
 *
 * Half a chain is enough to tell, since a chain can be walked from both ends: the two halves meet in a candidate that is
 * both on and off. So each round of a weak and a strong link finds chains that are four literals longer.
 */
export function forEachSelfRefuting(
  masks: Masks,
  candidates: readonly number[],
  rules: Rules,
  budget: Budget,
  { maxLength, visit }: { maxLength: () => number; visit: (candidate: number) => void },
): void {
  shared ??= new Closure();
  const closure = shared;
  closure.link(masks, candidates, rules);
  for (let first = 0; first < candidates.length; first += LANES) {
    closure.assume(candidates.slice(first, first + LANES));
    for (let length = 0, more = true; more && length < maxLength(); length += 4) {
      const known = closure.clashes;
      closure.followWeakLinks();
      more = closure.followStrongLinks();
      budget.left -= LANES;
      for (let fresh = closure.clashes & ~known; fresh !== 0; fresh &= fresh - 1) {
        visit(candidates[first + 31 - Math.clz32(fresh & -fresh)]);
      }
    }
  }
}
