import type { Credits } from "../../core/record.ts";

/** A puzzle's notes, ready for the writer of one layout. See to-layouts.ts. */
export interface PlacedNotes extends Credits {
  /** Those for which the layout has a field of its own. */
  readonly named?: ReadonlyMap<string, string>;
  /** The rest, by name or else as one line of text. */
  readonly others?: ReadonlyMap<string, string>;
  readonly remark?: string;
}
