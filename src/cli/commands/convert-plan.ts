/** What the options of `convert` ask to be done to the list. */
import { checkFilters, disguiseSeed, type Plan } from "../../api/command-collections.ts";
import type { Options } from "../arguments/options.ts";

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
export function settlePlan(options: Options): Options {
  checkFilters(options);
  if (!options.disguise) return options;
  const { seed, version } = disguiseSeed({ seed: options.seed, version: options.generator });
  return { ...options, seed, generator: version };
}
