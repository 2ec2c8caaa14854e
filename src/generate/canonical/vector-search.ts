/** Loads the WebAssembly search on first use, and moves batches in and out of its memory. */
import { range } from "../../core/geometry.ts";
import { loadAssembly } from "../../core/webassembly.ts";
import { placePuzzles } from "../../solve/kernel/place-puzzles.ts";
import { CANONICAL_BYTES } from "./bytes.generated.ts";
import type { Arrangement } from "./plain-search.ts";

/** See assembly/index.ts. */
interface Exports {
  readonly memory: WebAssembly.Memory;
  readonly BATCH: WebAssembly.Global;
  run(count: number, starts: number, automorphisms: number, forms: number, text: number): void;
  lineOf(row: number): number;
  placeOf(column: number): number;
}

/** The bytes that a form takes in a batch: 81 cells and a line feed. */
export const FORM_STRIDE = 82;

/** Both are views that the next call may overwrite. */
export interface CanonicalForms {
  /** A line of ASCII for each puzzle, which means nothing where the count is 0. */
  readonly forms: Uint8Array;
  readonly automorphisms: Uint32Array;
}

/** The search reads and writes whole vectors. */
const OVERRUN = 16;

let loaded: Exports | null | undefined;

/** The count is 0 for a puzzle that is unreadable or that this search gives up on. Undefined if it cannot run at all. */
export function searchWithVectors(text: Uint8Array, starts: Int32Array): CanonicalForms | undefined {
  if (loaded === undefined) loaded = loadAssembly<Exports>(CANONICAL_BYTES);
  if (loaded === null) return undefined;
  const { memory, run } = loaded;
  const count = starts.length;
  const startsAt: number = loaded.BATCH.value;
  const automorphismsAt = startsAt + 4 * count;
  const formsAt = automorphismsAt + 4 * count;
  const origin = placePuzzles(memory, { text, starts, startsAt, textAt: formsAt + FORM_STRIDE * count + OVERRUN });
  run(count, startsAt, automorphismsAt, formsAt, origin);
  const { buffer } = memory;
  return {
    forms: new Uint8Array(buffer, formsAt, FORM_STRIDE * count),
    automorphisms: new Uint32Array(buffer, automorphismsAt, count),
  };
}

/** How the form of the last puzzle came about, if the search ran and found it. */
export function lastArrangement(): Arrangement {
  const { lineOf, placeOf } = loaded as Exports;
  return { isTransposed: lineOf(0) >= 9, rows: range(9).map((row) => lineOf(row) % 9), columns: range(9).map(placeOf) };
}
