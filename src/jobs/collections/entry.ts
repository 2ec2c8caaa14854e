/** A readable record on its way through the steps of a plan. */
import type { Problem } from "../../core/error.ts";
import type { PuzzleRecord } from "../../core/record.ts";
import { type Judged, judgeAll } from "./judged.ts";
import type { Event, Reason } from "./plan.ts";

export type Readable = Extract<PuzzleRecord, { error?: undefined }>;

export interface Entry {
  record: Readable;
  /** Kept from the first step that needs it, until the puzzle loses givens. */
  judged?: Judged;
  /** Its rating, where that has been found in full. */
  tenths?: number;
  leftOut?: Reason;
  readonly events: Event[];
  /** Why it could not be made canonical, or be disguised. */
  refusal?: Problem;
}

export type JudgedEntry = Entry & { judged: Judged };

/** Gives a verdict to those that have none yet, all together. */
export function judge(entries: readonly Entry[], work: number): JudgedEntry[] {
  const lacking = entries.filter(({ judged }) => !judged);
  const positions = lacking.map(({ record }) => record.puzzle);
  for (const [index, judged] of judgeAll(positions, work).entries()) lacking[index].judged = judged;
  return entries as JudgedEntry[];
}

/** Leaves out those for which there is a reason, and gives the others. */
export function keep<Item extends Entry>(
  entries: readonly Item[],
  reasonOf: (entry: Item, index: number) => Reason | false | undefined,
): Item[] {
  return entries.filter((entry, index) => {
    entry.leftOut = reasonOf(entry, index) || undefined;
    return entry.leftOut === undefined;
  });
}
