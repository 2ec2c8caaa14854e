import { range } from "../../core/geometry.ts";
import { type Grid, toLine } from "../../core/puzzle.ts";
import { type Random, shuffled } from "../../core/random.ts";
import type { Range } from "../conditions.ts";
import { type Found, foundClassic } from "../found.ts";
import type { Orbit } from "../symmetry.ts";
import { assess } from "./assess.ts";
import type { Dig, Draft } from "./dig.ts";
import { randomFullGrid } from "./full-grid.ts";
import type { Request } from "./request.ts";

// A change to any of these changes what a seed gives, and so is a new generator version.
const MAX_ROUND = 64;
/** Common requests are met among these, by plain sampling. */
const FRESH_DRAFTS = 64;
/** A climb is abandoned after so many drafts that came no nearer. */
const PATIENCE = 640;
const MAX_ADDED_ORBITS = 10;

/** A climb starts from the nearest miss among some fresh drafts, and moves to any neighbour that is no further off. */
interface Climb {
  /** The puzzles that it has assessed. */
  readonly seen: Set<string>;
  best?: { readonly draft: Draft; readonly miss: number };
  /** The drafts since it last came nearer. */
  stale: number;
}

/** The search for one puzzle. It runs in rounds: `propose` some digs, have them carried out, and `review` the drafts. */
export class Search {
  found: Found | undefined;
  /** The work done so far. */
  spent = 0;
  private proposed = 0;
  private climb: Climb = { seen: new Set(), stale: 0 };
  private readonly request: Request;
  /** The numbers of clues at which a dig may stop. Without them, it goes on to the end. */
  private readonly stops: Range | undefined;
  private readonly orbits: readonly Orbit[];
  private readonly random: Random;

  constructor(request: Request, orbits: readonly Orbit[], random: Random) {
    // A dig of single cells leaves none to spare, so that need not be checked.
    this.request = request.symmetry === "none" ? { ...request, minimal: false } : request;
    this.stops = request.minimal ? undefined : request.clues;
    this.orbits = orbits;
    this.random = random;
  }

  /** Rounds start with one dig, which is often enough, and double from there. */
  propose(): Dig[] {
    if (this.climb.stale >= PATIENCE) this.climb = { seen: new Set(), stale: 0 };
    const { best, seen } = this.climb;
    const size = Math.min(this.proposed || 1, MAX_ROUND);
    this.proposed += size;
    return range(size).map(() => (best && seen.size >= FRESH_DRAFTS ? this.neighbour(best.draft) : this.fresh()));
  }

  review(drafts: readonly Draft[], budget: number): void {
    for (const draft of drafts) if (!this.found && this.spent < budget) this.consider(draft);
  }

  private consider(draft: Draft): void {
    const { climb } = this;
    const puzzle = toLine(draft.grid);
    this.spent++;
    climb.stale++;
    if (climb.seen.has(puzzle)) return;
    const { miss, work, tenths } = assess(draft, this.request);
    this.spent += work;
    if (miss === 0) {
      this.found = foundClassic(draft.grid, tenths, draft.solution);
      return;
    }
    climb.seen.add(puzzle);
    const nearest = climb.best?.miss ?? Number.POSITIVE_INFINITY;
    if (miss < nearest) climb.stale = 0;
    if (miss <= nearest) climb.best = { draft, miss };
  }

  private fresh(): Dig {
    return this.dig(randomFullGrid(this.random), shuffled(this.orbits, this.random));
  }

  /** Adds a few clues and tries to remove those last, so that they take the place of old ones. */
  private neighbour({ grid, solution }: Draft): Dig {
    const order = shuffled(this.orbits, this.random);
    const added = order.filter(([cell]) => !grid[cell]).slice(0, 1 + this.random(MAX_ADDED_ORBITS));
    return this.dig(solution, [...order.filter(([cell]) => grid[cell]), ...added]);
  }

  private dig(solution: Grid, orbits: readonly Orbit[]): Dig {
    const { min, max } = this.stops ?? { min: 0, max: 0 };
    return { solution, orbits, target: min + this.random(max - min + 1), floor: min };
  }
}
