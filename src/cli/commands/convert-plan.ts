/** What the options of `convert` ask to be done to the list. */
import { checkFilters, disguiseVersion, type Plan } from "../../api/command-collections.ts";
import type { Options } from "../arguments/options.ts";
import { Failure } from "../common/failure.ts";

export function planOf(options: Options, budget: number): Plan {
  const { clues, symmetry, status, minimal, level, rating, needs, techniques } = options;
  const { minimize, distinct, sort, descending, canonical, rerate } = options;
  return {
    minimize,
    filters: { clues, symmetry, status, minimal, level, rating, needs, techniques },
    distinct,
    sort,
    descending,
    canonical,
    disguise: options.disguise && options.seed,
    keepSymmetry: options["keep-symmetry"],
    rerate,
    budget,
  };
}

/** Refuses filters that nothing could pass, and settles the seed and version that every thread then uses. */
export async function settlePlan(options: Options): Promise<Options> {
  for (const name of ["clues", "rating"] as const) {
    const { min = 0, max = min } = options[name] ?? {};
    if (min > max) throw new Failure((words) => words.badValue(`--${name}`, `${min}-${max}`, `${max}-${min}`));
  }
  checkFilters(options);
  if (!options.disguise) return options;
  const seed = options.seed ?? (await (await import("./generate.ts")).settleOptions({})).seed;
  return { ...options, seed, generator: disguiseVersion(options.generator) };
}
