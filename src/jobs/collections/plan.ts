/** What `convert` can do to a list besides writing it in another format. All of it is plain data. */
import { fail } from "../../core/making-error.ts";
import { SINGLES } from "../../core/technique.ts";
import type { Status } from "../../core/verdict.ts";
import type { Identities } from "../../generate/collections/originals.ts";
import type { Conditions } from "../../generate/conditions.ts";

/** What a puzzle must be like to be kept. The conditions are those of the generator, but imply no number of clues. */
export interface Filters extends Pick<Conditions, "clues" | "symmetry" | "level" | "rating" | "needs" | "techniques"> {
  readonly status?: readonly Status[];
  readonly minimal?: boolean;
}

/** The steps are taken in the order in which they stand here. */
export interface Plan {
  readonly minimize?: boolean;
  readonly filters: Filters;
  readonly distinct?: boolean;
  readonly sort?: "rating" | "clues";
  readonly descending?: boolean;
  readonly canonical?: boolean;
  /** The seed. */
  readonly disguise?: string;

  /** Minimizing and disguising keep each puzzle's own symmetry, and not only the one that is filtered for. */
  readonly keepSymmetry?: boolean;
  /** A rating that the list states counts for nothing. */
  readonly rerate?: boolean;
  /** The most searching to do for one verdict. */
  readonly budget: number;
}

/** Why a record is left out, in the order in which that is found out. */
export const REASONS = [
  "unreadable",
  "clues",
  "symmetry",
  "undecided",
  "status",
  "improper",
  "minimal",
  "notClassic",
  "difficulty",
  "techniques",
  "twin",
] as const;

export type Reason = (typeof REASONS)[number];

/** What else is counted: puzzles that were minimized or could not be changed as asked, and what became of ratings and comments. */
export type Event = "minimized" | "unminimized" | "unfinished" | "unmoved" | "stated" | "unrated" | "comments";

export type Counts = Partial<Record<Reason | Event, number>>;

export function addCount<Key extends string>(counts: Partial<Record<Key, number>>, key: Key, more = 1): void {
  counts[key] = (counts[key] ?? 0) + more;
}

/** The rank of a record that cannot be sorted. It goes last, whichever way the others run. */
export const UNRANKED = -1;

/** What a thread tells of a run of records, so that they can be thinned and sorted once they have been written. */
export interface Run {
  readonly counts: Counts;
  /** For `distinct` and `sort`: how many bytes each record that was written takes. */
  readonly lengths?: Int32Array;
  readonly identities?: Identities;
  readonly ranks?: Int16Array;
}

export function hasFilters({ filters }: Plan): boolean {
  return Object.values(filters).some((filter) => filter !== undefined);
}

/** Whether there is more to do than to write the list in another format. */
export function changesList(plan: Plan): boolean {
  const { minimize, distinct, sort, canonical, disguise } = plan;
  return Boolean(minimize || distinct || sort || canonical) || disguise !== undefined || hasFilters(plan);
}

export function needsLogic({ filters: { level, rating, needs, techniques }, sort }: Plan): boolean {
  return Boolean(level ?? rating ?? needs ?? techniques) || sort === "rating";
}

/** Throws for techniques that no puzzle could pass, as the generator does. */
export function checkFilters({ needs, techniques }: Filters): void {
  if (techniques && !SINGLES.some((single) => techniques.includes(single)))
    fail("techniques-without-singles", undefined);
  if (needs && techniques && !techniques.includes(needs)) fail("needs-not-allowed", undefined, { needs });
}
