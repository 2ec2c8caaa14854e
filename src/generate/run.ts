import { digAll } from "./dig.ts";
import type { Found, Search } from "./search.ts";

/**
 * How many new searches share a round. One that has been going for a while counts for its work, so a hopeless request
 * uses up one budget, and not one for every puzzle.
 */
const WIDTH = 512;

function nextTeam(queue: readonly Search[], budget: number): Search[] {
  const team: Search[] = [];
  let weight = 0;
  for (const search of queue) {
    if (search.found) continue;
    if (weight >= WIDTH || search.spent >= budget) break;
    team.push(search);
    weight += 1 + search.spent;
  }
  return team;
}

/** Runs searches side by side, and yields what they find in order, up to the first that runs out of budget. */
export function* runSearches(count: number, begin: (index: number) => Search, budget: number): Generator<Found> {
  const queue: Search[] = [];
  for (let done = 0; done < count; ) {
    while (queue.length < WIDTH && done + queue.length < count) queue.push(begin(done + queue.length));
    const team = nextTeam(queue, budget);
    if (team.length === 0) return;
    const digs = team.map((search) => search.propose());
    const drafts = digAll(digs.flat());
    for (const [index, search] of team.entries()) search.review(drafts.splice(0, digs[index].length), budget);
    for (; queue[0]?.found; done++) yield (queue.shift() as Search).found as Found;
  }
}
