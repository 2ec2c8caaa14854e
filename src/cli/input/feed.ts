/** The work of a whole request, to be taken a batch at a time. */
import type { Piece, PieceOptions, TakePiece } from "../../api/command.ts";
import { type Input, naming } from "./input.ts";

/** Records to answer. `file` names their input, and is empty for a typed puzzle. */
export interface RecordBatch {
  readonly file: string;
  readonly piece: Piece;
  /** Present if this is one of several batches that share the work on the same records. */
  readonly share?: { readonly index: number; readonly of: number };
}

/** The numbers of puzzles to generate. */
export interface NumberBatch {
  readonly file?: undefined;
  readonly piece?: undefined;
  readonly start: number;
  readonly count: number;
}

/** A share of the work, as it is sent to a thread. */
export type Batch = RecordBatch | NumberBatch;

/** Sizes are in records. */
export interface Feed<Share = Batch> {
  /** About how many records there are, if that is known. */
  readonly total: number | undefined;
  /** Whether all of them have been read into memory. */
  readonly isHeld?: boolean;
  /** About `size` records, or undefined at the end. */
  take(size: number): Promise<Share | undefined>;
}

/** The inputs' records, each input after the one before. */
export function feedOfInputs(inputs: readonly Input[], options: PieceOptions): Feed {
  const isKnown = inputs.every(({ outline }) => outline.total !== undefined);
  let index = 0;
  let take: TakePiece | undefined;
  return {
    total: isKnown ? inputs.reduce((sum, { outline }) => sum + (outline.total ?? 0), 0) : undefined,
    isHeld: isKnown && inputs.every(({ outline }) => !outline.list),
    async take(size) {
      for (; index < inputs.length; index++) {
        const { name, start } = inputs[index];
        const piece = await naming(name, async () => {
          take ??= await start(options);
          return take(size);
        });
        if (piece) return { file: name, piece };
        take = undefined;
      }
      return undefined;
    },
  };
}

export function feedOfNumbers(first: number, total: number): Feed {
  let taken = 0;
  return {
    total,
    async take(size) {
      const batch = { start: first + taken, count: Math.min(size, total - taken) };
      taken += batch.count;
      return batch.count > 0 ? batch : undefined;
    },
  };
}
