/** What a whole list is like: how often each value of an inspection occurs. */
import type { Answer } from "../../core/record.ts";
import { type Identities, Originals } from "../../generate/collections/originals.ts";
import { SYMMETRIES } from "../../generate/symmetry.ts";
import { identitiesOf } from "./identities.ts";
import type { Inspection } from "./inspect.ts";
import { addCount } from "./plan.ts";

const MEASURES = ["status", "clues", "symmetry", "minimality", "automorphisms", "ratings"] as const;

export type Measure = (typeof MEASURES)[number];

/** How many records have each value. */
export type Histogram = Record<string, number>;

export interface Summary extends Readonly<Record<Measure, Histogram>> {
  readonly records: number;
  /** How many puzzles `convert --distinct` would keep, and how many it would leave out. */
  readonly distinct: number;
  readonly twins: number;
}

/** What a thread tells of some records. Plain data. */
export interface Count {
  readonly histograms: Record<Measure, Histogram>;
  readonly identities: Identities;
}

/** The order of the values that are words. */
const WORDS: Partial<Record<Measure, readonly string[]>> = {
  status: ["unique", "multiple", "none", "invalid", "unknown", "unreadable"],
  symmetry: SYMMETRIES,
  minimality: ["minimal", "redundant", "unknown"],
};

function forEachMeasure(make: (measure: Measure) => Histogram): Record<Measure, Histogram> {
  return Object.fromEntries(MEASURES.map((measure) => [measure, make(measure)])) as Record<Measure, Histogram>;
}

/** Only a puzzle with exactly one solution has any. */
export function minimalityOf({ status, minimal }: Inspection): "minimal" | "redundant" | "unknown" | undefined {
  if (status !== "unique") return undefined;
  return minimal === undefined ? "unknown" : minimal ? "minimal" : "redundant";
}

export function countOf(answers: readonly Answer<Inspection>[], work: number): Count {
  const histograms = forEachMeasure(() => ({}));
  const add = (measure: Measure, value: string | number | undefined): void => {
    if (value !== undefined) addCount(histograms[measure], value as string);
  };
  for (const { record, result } of answers) {
    add("status", result?.status ?? "unreadable");
    if (!result) continue;
    add("clues", result.clues);
    add("symmetry", result.symmetry);
    add("minimality", minimalityOf(result));
    add("automorphisms", result.automorphisms);
    add("ratings", record.rating?.toFixed(1));
  }
  const positions = answers.map(({ record }) => record.puzzle).filter((puzzle) => puzzle !== undefined);
  const forms = answers.map(({ result }) => result).filter((result) => result?.canonical !== undefined);
  return { histograms, identities: identitiesOf(positions, forms as Inspection[], work) };
}

export class Census {
  private readonly histograms = forEachMeasure(() => ({}));
  private readonly originals = new Originals();
  private distinct = 0;
  private twins = 0;

  add({ histograms, identities }: Count): void {
    for (const measure of MEASURES) {
      for (const [value, count] of Object.entries(histograms[measure]))
        addCount(this.histograms[measure], value, count);
    }
    const isNew = this.originals.addAll(identities);
    const distinct = isNew.reduce((sum, flag) => sum + flag, 0);
    this.distinct += distinct;
    this.twins += isNew.length - distinct;
  }

  summary(): Summary {
    const { histograms, distinct, twins } = this;
    const inOrder = (measure: Measure): Histogram => {
      const place = (value: string): number => WORDS[measure]?.indexOf(value) ?? Number(value);
      return Object.fromEntries(Object.entries(histograms[measure]).sort(([a], [b]) => place(a) - place(b)));
    };
    return {
      records: distinct + twins + (histograms.status.unreadable ?? 0),
      distinct,
      twins,
      ...forEachMeasure(inOrder),
    };
  }
}
