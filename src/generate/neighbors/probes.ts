/** A batch of grids for the kernel to judge, each a copy of another with a few cells changed. */
import type { Grid } from "../../core/puzzle.ts";
import { type BatchAnswers, searchBatch, VERDICT } from "../../solve/batch.ts";
import { inChunks } from "./sequences.ts";

/** Enough to keep the kernel's lanes full for most of a batch, and few enough to stay in the processor's cache. */
const BATCH = 2048;

const ZERO = 48;

/** Its grids are 84 bytes apart, so that they can be copied a word at a time. */
const WORDS = 21;

export class Probes {
  private count = 0;
  private readonly words = new Int32Array(BATCH * WORDS);
  private readonly text = new Uint8Array(this.words.buffer);
  private readonly starts = Int32Array.from({ length: BATCH }, (_, index) => 4 * WORDS * index);

  /** Adds a grid to the batch. `set` then changes it. */
  add(grid: Grid): void {
    const { text } = this;
    const start = this.starts[this.count++];
    for (let cell = 0; cell < 81; cell++) text[start + cell] = ZERO + grid[cell];
  }

  /** Adds the last grid once more. */
  repeat(): void {
    const { words } = this;
    const start = WORDS * this.count++;
    for (let word = start; word < start + WORDS; word++) words[word] = words[word - WORDS];
  }

  /** Writes a digit, or 0, in the last grid. */
  set(cell: number, digit: number): void {
    this.text[this.starts[this.count - 1] + cell] = ZERO + digit;
  }

  /** Judges the batch, and empties it. The answers last until anything else is solved. */
  judge(): BatchAnswers {
    const starts = this.starts.subarray(0, this.count);
    this.count = 0;
    return searchBatch(this.text, starts);
  }

  /** Judges the batch, empties it, and gives those of its grids that have exactly one solution. */
  takeProper(): Grid[] {
    const proper: Grid[] = [];
    this.judge().verdicts.forEach((verdict, index) => {
      if (verdict === VERDICT.unique) proper.push(this.gridAt(this.starts[index]));
    });
    return proper;
  }

  private gridAt(start: number): Grid {
    const grid = new Uint8Array(81);
    for (let cell = 0; cell < 81; cell++) grid[cell] = this.text[start + cell] - ZERO;
    return grid;
  }
}

let shared: Probes | undefined;

/** The one batch that all callers share: judge it before anyone else may ask. */
export function sharedProbes(): Probes {
  shared ??= new Probes();
  return shared;
}

/** Those of the grids that have exactly one solution, a batch at a time. */
export function* properAmong(grids: Iterable<Grid>): Generator<Grid[]> {
  for (const chunk of inChunks(grids, BATCH)) {
    const probes = sharedProbes();
    for (const grid of chunk) probes.add(grid);
    yield probes.takeProper();
  }
}
