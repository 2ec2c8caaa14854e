import { CLASSIC } from "../../core/geometry.ts";
import { seededRandom } from "../../core/random.ts";
import type { Conditions } from "../conditions.ts";
import type { Found, Order } from "../found.ts";
import { Meter } from "../neighbors/meter.ts";
import { findRare } from "../neighbors/rare.ts";
import { orbitsOf } from "../symmetry.ts";
import { checkRequest } from "./request.ts";
import { runSearches } from "./run.ts";
import { Search } from "./search.ts";
import { diggingBudget } from "./versions.ts";

/**
 * Makes classic puzzles, in order, up to the first that runs out of budget. If it `climbs`, one that digging does not find
 * is sought among neighbours. `onWork` is called all the while.
 */
export function generateClassic(
  conditions: Conditions,
  { seed, start, count, budget }: Order,
  climbs: boolean,
  onWork: (made: number) => void,
): Found[] {
  const request = checkRequest(conditions);
  const orbits = orbitsOf(CLASSIC, request.symmetry);
  // With the conditions in the seed, the day's easy puzzle does not give away the solution of its hard one.
  const stream = `${seed}#${request.key}#`;
  const made: Found[] = [];
  const report = (): void => onWork(made.length);

  /** Digs the next puzzles, and tells whether all were found. */
  function dig(wanted: number, work: number): boolean {
    const first = start + made.length;
    const begin = (index: number): Search => new Search(request, orbits, seededRandom(stream + (first + index)));
    for (const round of runSearches(wanted, begin, work)) {
      made.push(...round);
      report();
    }
    return start + made.length === first + wanted;
  }

  if (!climbs) {
    dig(count, budget);
    return made;
  }
  const digging = Math.min(budget, diggingBudget(request));
  while (made.length < count) {
    if (dig(1, digging)) continue;
    const random = seededRandom(`${stream}${start + made.length}#neighbors`);
    const found = findRare(request, orbits, random, new Meter(budget - digging, report));
    if (!found) break;
    made.push(found);
    report();
  }
  return made;
}
