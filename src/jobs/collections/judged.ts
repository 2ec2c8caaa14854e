/** What the jobs on collections share: a puzzle as its verdict sees it, and the canonical forms of many. */
import type { Position, Puzzle } from "../../core/puzzle.ts";
import type { Unsettled, Verdict } from "../../core/verdict.ts";
import { type CanonicalForm, canonicalBatch, FORM_STRIDE } from "../../generate/canonical/canonical.ts";
import { verdictsWithin } from "../../solve/verdict.ts";

export interface Judged {
  /** Without a player's work, and with pencil marks only if the verdict rests on them. */
  readonly puzzle: Puzzle;
  readonly verdict: Verdict | Unsettled;
}

/** Each position may take `work`. */
export function judgeAll(positions: readonly Position[], work: number): Judged[] {
  return verdictsWithin(positions, { left: work }).map((verdict, index) => {
    const { rules, givens, candidates } = positions[index];
    return { puzzle: verdict.marks === "used" ? { rules, givens, candidates } : { rules, givens }, verdict };
  });
}

/** The forms of those puzzles that are classic, in order. */
export function formsOf(puzzles: readonly Puzzle[]): CanonicalForm[] {
  const classics = puzzles.filter(({ rules }) => rules === "classic").map(({ givens }) => givens);
  const starts = new Int32Array(classics.length).map((_, index) => index * 81);
  const { forms, automorphisms } = canonicalBatch(new TextEncoder().encode(classics.join("")), starts);
  const lines = new TextDecoder().decode(forms);
  return classics.map((_, index) => ({
    canonical: lines.slice(index * FORM_STRIDE, index * FORM_STRIDE + 81),
    automorphisms: automorphisms[index],
  }));
}
