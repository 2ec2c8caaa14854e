/** Loads the 128-lane kernel on first use, and moves batches in and out of its memory. */
import { loadAssembly } from "../../core/webassembly.ts";
import { KERNEL_BYTES } from "./bytes.generated.ts";
import { placePuzzles } from "./place-puzzles.ts";

/** See assembly/index.ts and assembly/batch.ts. */
interface Exports {
  readonly memory: WebAssembly.Memory;
  readonly BATCH: WebAssembly.Global;
  begin(
    count: number,
    limit: number,
    starts: number,
    tallies: number,
    verdicts: number,
    solutions: number,
    text: number,
  ): void;
  round(): number;
}

/** The verdict on a puzzle that took the kernel too many guesses. */
export const GIVEN_UP = 5;

/** The bytes that a solution takes: 81 digits and a line feed. */
export const SOLUTION_STRIDE = 82;

/** The kernel counts solutions in 32 bits. */
export const MAX_LIMIT = 0xffffffff;

/** The arrays are views of the kernel's memory, which the next run overwrites. */
export interface KernelRun {
  /** For each puzzle: 0 with no solution, 1 with fewer than the limit, 2 at the limit, 4 if unreadable, or `GIVEN_UP`. */
  readonly verdicts: Uint8Array;
  /** For each puzzle, whichever solution was found first. */
  readonly solutions: Uint8Array;
  /** Two numbers for each puzzle, of which the first is how many solutions were found. */
  readonly tallies: Uint32Array;
  /** How many nodes all lanes worked on. */
  readonly nodes: number;
}

let loaded: Exports | null | undefined;

/** Finds up to `limit` solutions of each puzzle, 81 bytes at `starts` in `text`; undefined if the kernel cannot run. */
export function runKernel(text: Uint8Array, starts: Int32Array, limit: number): KernelRun | undefined {
  if (loaded === undefined) loaded = loadAssembly<Exports>(KERNEL_BYTES);
  if (loaded === null) return undefined;
  const { memory, begin, round } = loaded;
  const count = starts.length;

  const startsAt: number = loaded.BATCH.value;
  const talliesAt = startsAt + 4 * count;
  const verdictsAt = talliesAt + 8 * count;
  const solutionsAt = verdictsAt + count;
  const origin = placePuzzles(memory, { text, starts, startsAt, textAt: solutionsAt + SOLUTION_STRIDE * count });
  begin(count, limit, startsAt, talliesAt, verdictsAt, solutionsAt, origin);
  // The loop is out here because an engine swaps in optimised WebAssembly only between calls.
  let nodes = 0;
  for (let lanes = round(); lanes > 0; lanes = round()) nodes += lanes;
  const { buffer } = memory;
  return {
    verdicts: new Uint8Array(buffer, verdictsAt, count),
    solutions: new Uint8Array(buffer, solutionsAt, SOLUTION_STRIDE * count),
    tallies: new Uint32Array(buffer, talliesAt, 2 * count),
    nodes,
  };
}
