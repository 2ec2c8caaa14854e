/** Sorts records that have been written already. Ranks are small whole numbers, so each has a pile, and the sort is stable. */
import { UNRANKED } from "./plan.ts";

/** Keeps bytes for later, wherever it likes. What it gives fetches them, once. */
export type Shelve = (bytes: Uint8Array) => () => Uint8Array;

const PAGE_BYTES = 1 << 16;

interface Pile {
  readonly shelved: (() => Uint8Array)[];
  readonly page: Uint8Array;
  length: number;
}

export function byRank(descending: boolean): (a: number, b: number) => number {
  return (a, b) => Number(a === UNRANKED) - Number(b === UNRANKED) || (descending ? b - a : a - b);
}

export class Sorter {
  private readonly piles = new Map<number, Pile>();
  private readonly shelve: Shelve;

  /** `shelve` must not hold on to the bytes that it is handed. */
  constructor(shelve: Shelve) {
    this.shelve = shelve;
  }

  add(rank: number, bytes: Uint8Array): void {
    const pile = this.piles.get(rank) ?? this.startPile(rank);
    if (pile.length + bytes.length > PAGE_BYTES && pile.length > 0) {
      pile.shelved.push(this.shelve(pile.page.subarray(0, pile.length)));
      pile.length = 0;
    }
    if (bytes.length > PAGE_BYTES) pile.shelved.push(this.shelve(bytes));
    else {
      pile.page.set(bytes, pile.length);
      pile.length += bytes.length;
    }
  }

  /** Whole records, some at a time. */
  *sorted(descending: boolean): Generator<Uint8Array> {
    const order = byRank(descending);
    for (const [, { shelved, page, length }] of [...this.piles].sort(([a], [b]) => order(a, b))) {
      for (const fetch of shelved) yield fetch();
      yield page.subarray(0, length);
    }
  }

  private startPile(rank: number): Pile {
    const pile = { shelved: [], page: new Uint8Array(PAGE_BYTES), length: 0 };
    this.piles.set(rank, pile);
    return pile;
  }
}
