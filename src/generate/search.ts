import { range } from "../core/geometry.ts";
import { type Random, shuffled } from "../core/random.ts";
import { assess } from "./assess.ts";
import type { Dig } from "./dig.ts";
import { Draft } from "./draft.ts";
import { randomFullGrid } from "./full-grid.ts";
import type { Request } from "./request.ts";
import type { Orbit } from "./symmetry.ts";

export const T = { fresh: 64, brood: 32, patience: 20, extra: 3 };

export interface Found {
  readonly draft: Draft;
  readonly tenths?: number;
}

/** The search for one puzzle. It runs in rounds: `propose` some digs, have them carried out, `review` them. */
export class Search {
  found: Found | undefined;
  /** The work done so far. */
  spent = 0;
  private readonly request: Request;
  private readonly orbits: readonly Orbit[];
  private readonly random: Random;
  private best: { draft: Draft; miss: number } | undefined;
  private fresh = 0;
  private staleRounds = 0;
  private seen = new Set<string>();

  constructor(request: Request, orbits: readonly Orbit[], random: Random) {
    this.request = request;
    this.orbits = orbits;
    this.random = random;
  }

  propose(): Dig[] {
    if (this.staleRounds >= T.patience) {
      this.best = undefined;
      this.fresh = 0;
      this.staleRounds = 0;
      this.seen.clear();
    }
    const { best } = this;
    if (best && this.fresh >= T.fresh) {
      this.staleRounds++;
      return range(T.brood).map(() => this.neighbour(best.draft));
    }
    const count = Math.min(T.brood, Math.max(1, this.spent ? this.fresh || T.brood : 1));
    this.fresh += count;
    return range(count).map(() => this.dig(randomFullGrid(this.random), shuffled(this.orbits, this.random)));
  }

  review(digs: readonly Dig[], budget: number): void {
    for (const { draft } of digs) {
      if (this.spent >= budget) return;
      const key = draft.toString();
      if (this.seen.has(key)) {
        this.spent++;
        continue;
      }
      this.seen.add(key);
      const { miss, work, tenths } = assess(draft, this.request);
      this.spent += work;
      if (miss === 0) {
        this.found = { draft, tenths };
        return;
      }
      if (this.best && miss > this.best.miss) continue;
      if (!this.best || miss < this.best.miss) this.staleRounds = 0;
      this.best = { draft, miss };
    }
  }

  private neighbour(parent: Draft): Dig {
    const order = shuffled(this.orbits, this.random);
    const added = order.filter(([cell]) => !parent.has(cell)).slice(0, 1 + this.random(T.extra));
    return this.dig(parent.solution, [...added, ...order.filter(([cell]) => parent.has(cell))]);
  }

  private dig(solution: Uint8Array, untried: Orbit[]): Dig {
    const { min, max } = this.request.clues ?? { min: 0, max: 0 };
    return { draft: new Draft(solution, untried), untried, target: min + this.random(max - min + 1), floor: min };
  }
}
