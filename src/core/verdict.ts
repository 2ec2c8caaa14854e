import type { Candidate, Cell } from "./geometry.ts";

/** What is true of a puzzle. `puzzle` and solutions are 81 characters in reading order. */
export type Verdict =
  | { readonly status: "unique"; readonly puzzle: string; readonly solution: string }
  /** `examples` are the first two solutions in the order of `solutions()`. */
  | { readonly status: "multiple"; readonly puzzle: string; readonly examples: readonly [string, string] }
  | { readonly status: "none"; readonly puzzle: string }
  | { readonly status: "invalid"; readonly puzzle: string; readonly conflicts: readonly Candidate[] };

export type Status = Verdict["status"];

/** A given whose removal leaves a puzzle that has a solution. */
export interface Suspect extends Candidate {
  /** Where no single removal is enough: the other givens that have to go with this one. */
  readonly together?: readonly Candidate[];
  /** What the puzzle becomes without this given (and those in `together`). */
  readonly without: "unique" | "multiple";
  /** The other digits that give exactly one solution when written here instead. */
  readonly replacements: readonly number[];
  /** Empty cells next to this one that give exactly one solution when the digit is moved there. */
  readonly moves: readonly Cell[];
}

/** A verdict, with the likely copying slip when the puzzle does not have exactly one solution. */
export type Diagnosis =
  | Extract<Verdict, { status: "unique" }>
  | (Extract<Verdict, { status: "multiple" }> & {
      /** The number of solutions; there are more when `capped`. */
      readonly count: number;
      readonly capped: boolean;
      /** The cells whose digit is not the same in every solution. */
      readonly undecided: readonly Cell[];
      /** Each further given that would leave exactly one solution, likeliest first. */
      readonly missing: readonly Candidate[];
    })
  /** `suspects` come likeliest first. */
  | (Extract<Verdict, { status: "none" | "invalid" }> & { readonly suspects: readonly Suspect[] });

/** The work done by the classic method. */
export interface ClassicStats {
  readonly forced: number;
  readonly tried: number;
  readonly backtracks: number;
  /** `forced` plus `tried`. */
  readonly steps: number;
  readonly milliseconds: number;
}

/** One move of the classic method. A backtrack names the trial that it undoes. */
export interface ClassicMove extends Candidate {
  readonly kind: "forced" | "trial" | "backtrack";
  /** How many snapshots are on the stack after the move. */
  readonly depth: number;
}
