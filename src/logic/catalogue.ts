import { SCAN_ORDER } from "./board.ts";
import { alsXyWing, alsXz } from "./find/als.ts";
import { bug } from "./find/bug.ts";
import { chain } from "./find/chains.ts";
import { simpleColoring } from "./find/coloring.ts";
import { alignedExclusion } from "./find/exclusion.ts";
import { fish, lockedCandidates } from "./find/fish.ts";
import { fullHouse, hiddenSingle, nakedSingle } from "./find/singles.ts";
import { hiddenSubset, nakedSubset } from "./find/subsets.ts";
import { sueDeCoq } from "./find/sue-de-coq.ts";
import { hiddenRectangle, uniqueLoop, uniqueRectangle } from "./find/unique-loops.ts";
import { wing } from "./find/wings.ts";
import type { Technique } from "./technique.ts";

/** Makes a rung from a finder that is told the name under which it reports. */
function named<Id extends Technique["id"], Options extends unknown[]>(
  id: Id,
  finder: (id: Id, ...options: Options) => Technique["find"],
  ...options: Options
): Technique {
  return { id, find: finder(id, ...options) };
}

/** The techniques that a player can see as a pattern, the simplest first. */
export const CATALOGUE: readonly Technique[] = [
  { id: "full-house", find: fullHouse },
  { id: "hidden-single", find: hiddenSingle(SCAN_ORDER) },
  { id: "naked-single", find: nakedSingle },
  named("pointing", lockedCandidates, { base: "box" }),
  named("claiming", lockedCandidates, { base: "line" }),
  named("naked-pair", nakedSubset, { size: 2 }),
  named("hidden-pair", hiddenSubset, { size: 2 }),
  named("naked-triple", nakedSubset, { size: 3 }),
  named("hidden-triple", hiddenSubset, { size: 3 }),
  named("x-wing", fish, { size: 2 }),
  named("swordfish", fish, { size: 3 }),
  named("skyscraper", chain),
  named("two-string-kite", chain),
  named("turbot-fish", chain),
  named("empty-rectangle", chain),
  named("xy-wing", wing, { pivotSize: 2 }),
  named("xyz-wing", wing, { pivotSize: 3 }),
  named("w-wing", chain),
  named("remote-pair", chain),
  { id: "unique-rectangle", find: uniqueRectangle, needsUniqueSolution: true },
  { id: "hidden-rectangle", find: hiddenRectangle, needsUniqueSolution: true },
  { id: "unique-loop", find: uniqueLoop({ minCells: 6 }), needsUniqueSolution: true },
  { id: "bug", find: bug, needsUniqueSolution: true },
  named("naked-quad", nakedSubset, { size: 4 }),
  named("hidden-quad", hiddenSubset, { size: 4 }),
  named("jellyfish", fish, { size: 4 }),
  { id: "simple-coloring", find: simpleColoring },
  named("finned-x-wing", fish, { size: 2, form: "finned" }),
  named("sashimi-x-wing", fish, { size: 2, form: "sashimi" }),
  named("finned-swordfish", fish, { size: 3, form: "finned" }),
  named("sashimi-swordfish", fish, { size: 3, form: "sashimi" }),
  named("finned-jellyfish", fish, { size: 4, form: "finned" }),
  named("sashimi-jellyfish", fish, { size: 4, form: "sashimi" }),
  { id: "sue-de-coq", find: sueDeCoq },
  named("x-chain", chain),
  named("xy-chain", chain),
  named("aic", chain),
  named("grouped-aic", chain),
  { id: "als-xz", find: alsXz },
  { id: "als-xy-wing", find: alsXyWing },
  { id: "aligned-exclusion", find: alignedExclusion({ size: 2 }) },
  { id: "aligned-exclusion", find: alignedExclusion({ size: 3 }) },
];
