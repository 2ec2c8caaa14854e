/** The steps of a plan that need the whole list. They take the records as written, in input order, on one thread. */
import type { Language } from "../../core/language.ts";
import { Originals } from "../../generate/collections/originals.ts";
import { COLLECTION_WORDS } from "../../text/collections.ts";
import { addCount, type Counts, hasFilters, type Plan, REASONS, type Run } from "./plan.ts";
import { byRank, type Shelve, Sorter } from "./sorter.ts";

/** The bytes of some records and, if a document is to be made, an item for each. */
export interface Written<Item> {
  readonly output: Uint8Array;
  readonly answers: readonly Item[];
}

export class Collector {
  readonly counts: Counts = {};
  private readonly originals = new Originals();
  private readonly sorter: Sorter;
  /** Those of the items so far. */
  private readonly ranks: number[] = [];
  private readonly plan: Plan;

  constructor(plan: Plan, shelve: Shelve) {
    this.plan = plan;
    this.sorter = new Sorter(shelve);
  }

  /** Whether some puzzle was refused, or left half done for want of budget. */
  fellShort(): boolean {
    const { undecided, unfinished, unmoved } = this.counts;
    return Boolean(undecided ?? unfinished ?? unmoved);
  }

  /** Gives the output that can be written at once, in the same buffer, and the items that stay. */
  take<Item>(runs: readonly Run[], { output, answers }: Written<Item>): Written<Item> {
    for (const { counts } of runs) {
      for (const [key, count] of Object.entries(counts)) addCount(this.counts, key as keyof Counts, count);
    }
    if (!this.plan.distinct && !this.plan.sort) return { output, answers };
    const kept: Item[] = [];
    let [start, length, item] = [0, 0, 0];
    for (const { lengths = new Int32Array(), identities, ranks } of runs) {
      const isNew = identities && this.originals.addAll(identities);
      let twins = 0;
      for (let index = 0; index < lengths.length; start += lengths[index++], item++) {
        if (isNew?.[index] === 0) {
          twins++;
          continue;
        }
        const end = start + lengths[index];
        if (ranks) this.sorter.add(ranks[index], output.subarray(start, end));
        else {
          if (length < start) output.copyWithin(length, start, end);
          length += end - start;
        }
        if (answers.length === 0) continue;
        kept.push(answers[item]);
        if (ranks) this.ranks.push(ranks[index]);
      }
      addCount(this.counts, "twin", twins);
    }
    return { output: output.subarray(0, length), answers: kept };
  }

  /** The output that had to wait for the end of the list. */
  rest(): Iterable<Uint8Array> {
    return this.sorter.sorted(this.plan.descending === true);
  }

  /** All the items that `take` has given, as they are to be written. */
  inOrder<Item>(items: readonly Item[]): readonly Item[] {
    const { ranks, plan } = this;
    if (!plan.sort) return items;
    const order = byRank(plan.descending === true);
    return [...items.keys()].sort((a, b) => order(ranks[a], ranks[b])).map((index) => items[index]);
  }

  /** What became of so many records, as sentences. */
  describe(records: number, lang: Language): string[] {
    const { counts, plan } = this;
    const words = COLLECTION_WORDS[lang];
    const reasons = REASONS.flatMap((reason) => (counts[reason] ? [[reason, counts[reason]] as const] : []));
    const leftOut = reasons.reduce((sum, [, count]) => sum + count, 0);
    const why = reasons.map(([reason, count]) => words.reasons[reason](count));
    const events = (["unminimized", "unfinished", "unmoved", "stated", "unrated", "comments"] as const).map(
      (event) => counts[event] && words.events[event](counts[event]),
    );
    return [
      (plan.distinct || hasFilters(plan)) &&
        (leftOut > 0 ? words.kept(records - leftOut, leftOut, why) : words.keptAll),
      plan.minimize && words.events.minimized(counts.minimized ?? 0),
      ...events,
    ].filter((sentence) => typeof sentence === "string");
  }
}
