/** The calls that a worker makes, and the messages that pass to and from it. */
import { type Problem, ShuduError } from "../../core/error.ts";
import { inspect } from "../collections/inspect.ts";
import { minimize } from "../collections/minimize.ts";
import { neighbors } from "../neighbors/neighbors.ts";
import { diagnose } from "../puzzle/diagnose.ts";
import { explain } from "../puzzle/explain.ts";
import { generate } from "../puzzle/generate.ts";
import { hint } from "../puzzle/hint.ts";
import { practice } from "../puzzle/practice.ts";
import { rate } from "../puzzle/rate.ts";
import { countSolutions, solve } from "../puzzle/solve.ts";
import { trueCandidates } from "../puzzle/true-candidates.ts";

const CALLS = {
  countSolutions,
  diagnose,
  explain,
  generate,
  hint,
  inspect,
  minimize,
  // An iterator cannot cross, so they are all found first.
  neighbors: (...values: Parameters<typeof neighbors>): string[] => [...neighbors(...values)],
  practice,
  rate,
  solve,
  trueCandidates,
};

export type Calls = typeof CALLS;

export interface Request {
  readonly name: keyof Calls;
  /** The arguments before the options. */
  readonly inputs: readonly unknown[];
  /** Without those that are functions, which cannot cross. */
  readonly options: unknown;
  /** The names of those. */
  readonly callbacks: readonly string[];
}

export type Reply =
  | { readonly kind: "callback"; readonly name: string; readonly values: unknown[] }
  | { readonly kind: "result"; readonly value: unknown }
  /** An error loses its class and its own fields on the way, so ours cross as data. */
  | { readonly kind: "refusal"; readonly problem: Problem }
  | { readonly kind: "crash"; readonly error: unknown };

export function answer({ name, inputs, options, callbacks }: Request, reply: (message: Reply) => void): void {
  for (const name of callbacks) {
    (options as Record<string, unknown>)[name] = (...values: unknown[]) => reply({ kind: "callback", name, values });
  }
  try {
    reply({ kind: "result", value: (CALLS[name] as (...values: unknown[]) => unknown)(...inputs, options) });
  } catch (error) {
    if (error instanceof ShuduError) reply({ kind: "refusal", problem: { ...error, message: error.message } });
    else reply({ kind: "crash", error });
  }
}
