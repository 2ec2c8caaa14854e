/** Tells the first of each puzzle in a list from its twins, whatever its size and rules. */
import type { Puzzle } from "../../core/puzzle.ts";
import type { Unsettled, Verdict } from "../../core/verdict.ts";
import { FormSet } from "../canonical/form-set.ts";
import type { SolvedPuzzle } from "../sets/structure.ts";
import { DistinctPuzzles } from "../sets/twins.ts";

/**
 * What stands for a record that has no canonical form. Twins are found by way of the solution, so a puzzle without exactly
 * one is known only by its text. An unreadable record is `null`, and is nothing's twin.
 */
export type StandIn = SolvedPuzzle | string | null;

/** What a run of records are known by. It is plain data, so that it can be sent between threads. */
export interface Identities {
  /** The keys of the canonical forms of all that have no stand-in. */
  readonly keys: Int32Array;
  /** By the place of their record in the run. */
  readonly standIns?: ReadonlyMap<number, StandIn>;
}

/** The puzzle must have marks only if they decide its verdict. */
export function standInOf(puzzle: Puzzle, verdict: Verdict | Unsettled): StandIn {
  const { rules, givens, candidates } = puzzle;
  return verdict.status === "unique"
    ? { ...puzzle, solution: verdict.solution }
    : JSON.stringify([rules, givens, candidates]);
}

export class Originals {
  private readonly forms = new FormSet();
  private readonly solved = new DistinctPuzzles();
  private readonly texts = new Set<string>();

  /** Takes in the records, and answers each with 1 if it has no twin among those before it, or else 0. */
  addAll({ keys, standIns }: Identities): Uint8Array {
    const isNew = this.forms.addAll(keys);
    if (!standIns) return isNew;
    let next = 0;
    return new Uint8Array(isNew.length + standIns.size).map((_, index) => {
      const standIn = standIns.get(index);
      return standIn === undefined ? isNew[next++] : Number(this.add(standIn));
    });
  }

  private add(standIn: StandIn): boolean {
    if (typeof standIn !== "string") return standIn === null || this.solved.add(standIn) === undefined;
    const isNew = !this.texts.has(standIn);
    this.texts.add(standIn);
    return isNew;
  }
}
