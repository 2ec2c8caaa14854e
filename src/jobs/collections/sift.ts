/** The steps of a plan that each record can take on its own. */
import { problem } from "../../core/making-error.ts";
import type { Puzzle } from "../../core/puzzle.ts";
import { isVariant } from "../../core/rules.ts";
import { type CanonicalForm, canonicalDisguise } from "../../generate/canonical/canonical.ts";
import { surplusOfAll } from "../../generate/collections/minimality.ts";
import { seededDisguise } from "../../generate/collections/rearrange.ts";
import type { Symmetry } from "../../generate/symmetry.ts";
import { movedRecord, thinnedRecord } from "./changed-record.ts";
import { type Entry, judge } from "./entry.ts";
import { filtered, isSymmetric } from "./filter.ts";
import { ownSymmetry } from "./minimize.ts";
import { needsLogic, type Plan } from "./plan.ts";

/** A symmetry that is filtered for is kept, so that every puzzle which is written has it. */
function symmetryToKeep(puzzle: Puzzle, { keepSymmetry, filters: { symmetry } }: Plan): Symmetry {
  if (keepSymmetry) return ownSymmetry(puzzle);
  return symmetry && isSymmetric(puzzle, symmetry) ? symmetry : "none";
}

function minimizeAll(entries: readonly Entry[], plan: Plan): void {
  const proper = judge(entries, plan.budget).filter(({ judged: { verdict }, events }) => {
    if (verdict.status !== "unique") events.push(verdict.status === "unknown" ? "unfinished" : "unminimized");
    return verdict.status === "unique";
  });
  const reductions = proper.map(({ judged: { puzzle } }) => ({ puzzle, symmetry: symmetryToKeep(puzzle, plan) }));
  for (const [index, { cells, stopped }] of surplusOfAll(reductions, plan.budget).entries()) {
    const entry: Entry = proper[index];
    if (stopped) entry.events.push("unfinished");
    if (cells.length === 0) continue;
    entry.events.push("minimized");
    entry.record = thinnedRecord(entry.record, cells);
    entry.judged = undefined;
  }
}

/** Minimizes and filters. Gives those that are left. */
export async function sift(entries: readonly Entry[], plan: Plan, onStep: () => void): Promise<Entry[]> {
  if (plan.minimize) minimizeAll(entries, plan);
  const left = filtered(entries, plan);
  return needsLogic(plan) ? (await import("./grade.ts")).graded(left, plan, onStep) : left;
}

function refuse(entry: Entry, code: "canonical-needs-classic" | "variant-not-disguised"): void {
  entry.events.push("unmoved");
  entry.refusal = problem(code, entry.record.at);
}

/** Puts each puzzle into its canonical form. Only one that has more than its givens needs the way there. */
export function canonicalize(entries: readonly Entry[], forms: readonly CanonicalForm[]): void {
  let next = 0;
  for (const entry of entries) {
    const { record } = entry;
    const { puzzle, fields, link } = record;
    if (puzzle.rules !== "classic") {
      refuse(entry, "canonical-needs-classic");
      continue;
    }
    const { canonical } = forms[next++];
    entry.record =
      (puzzle.progress ?? puzzle.candidates ?? fields ?? link)
        ? movedRecord(record, canonicalDisguise(puzzle.givens))
        : { ...record, puzzle: { ...puzzle, givens: canonical } };
  }
}

export function disguiseAll(entries: readonly Entry[], seed: string, plan: Plan): void {
  for (const entry of entries) {
    const { puzzle } = entry.record;
    if (isVariant(puzzle.rules)) refuse(entry, "variant-not-disguised");
    else entry.record = movedRecord(entry.record, seededDisguise(puzzle, seed, symmetryToKeep(puzzle, plan)));
  }
}
