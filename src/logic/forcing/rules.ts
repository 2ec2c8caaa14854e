import type { Deduction } from "../../core/step.ts";
import type { Budget } from "../technique.ts";
import { BOX, CELL, COLUMN, type Masks } from "./choices.ts";

export type Shown = (candidate: number) => boolean;

/** A deduction made under an assumption, where links alone lead no further. */
export interface Lemma {
  readonly removes: readonly number[];
  /** Whether it is a chain of its own, not a pattern. */
  readonly isChain?: boolean;
  /** What using it adds to the complexity of a proof. */
  readonly complexity: number;
  /** The candidates that have to be gone for it to hold. */
  needs(): readonly number[];
  /** The lemma in full, as the reason why one of `removes` is off, for a reader who sees the candidates `shown`. */
  explain(candidate: number, shown: Shown): Deduction;
}

export type LemmaFinder = (masks: Masks, budget: Budget) => readonly Lemma[];

/** How an assumption is followed. */
export interface Rules {
  /** A candidate that is on turns off its rivals on this side and all later ones. */
  readonly weakFrom: number;
  /** The last member of a choice on these sides is on. */
  readonly strongFrom: number;
  readonly strongTo: number;
  /** Whether a candidate that is off is really gone, so that new links appear and a contradiction ends the search. */
  readonly dynamic: boolean;
  /** Tried in turn when links lead no further, until one removes something. */
  readonly lemmas: readonly LemmaFinder[];
}

export const MIXED_LINKS: Rules = { weakFrom: CELL, strongFrom: CELL, strongTo: COLUMN, dynamic: false, lemmas: [] };
export const X_LINKS: Rules = { weakFrom: BOX, strongFrom: BOX, strongTo: COLUMN, dynamic: false, lemmas: [] };
export const Y_LINKS: Rules = { weakFrom: BOX, strongFrom: CELL, strongTo: CELL, dynamic: false, lemmas: [] };

export function dynamicRules(links: Rules, lemmas: readonly LemmaFinder[] = []): Rules {
  return { ...links, dynamic: true, lemmas };
}

export const DYNAMIC: Rules = dynamicRules(MIXED_LINKS);
