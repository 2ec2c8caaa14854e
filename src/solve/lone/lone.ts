/** Loads the lone solver on first use, and moves one puzzle in and its solutions out. */
import { loadAssembly } from "../../core/webassembly.ts";
import { LONE_BYTES } from "./bytes.generated.ts";

/** See assembly/index.ts. */
interface Exports {
  readonly memory: WebAssembly.Memory;
  readonly PUZZLE: WebAssembly.Global;
  readonly SOLUTIONS: WebAssembly.Global;
  readonly isInOrder: WebAssembly.Global;
  readonly nodes: WebAssembly.Global;
  search(limit: number): number;
  givensClash(): number;
}

/** It holds one puzzle at a time. */
class LoneSolver {
  /** The first two solutions that the last count met, as ASCII. */
  readonly solutions: readonly [Uint8Array, Uint8Array];
  private readonly calls: Exports;
  private readonly puzzle: Uint8Array;
  private readonly encoder = new TextEncoder();
  private readonly decoder = new TextDecoder();

  constructor(calls: Exports) {
    const cellsAt = (address: number): Uint8Array => new Uint8Array(calls.memory.buffer, address, 81);
    this.calls = calls;
    this.puzzle = cellsAt(calls.PUZZLE.value);
    this.solutions = [cellsAt(calls.SOLUTIONS.value), cellsAt(calls.SOLUTIONS.value + 81)];
  }

  /** Takes 81 cells in ASCII, of which any but `1` to `9` is empty. */
  read(puzzle: string | Uint8Array): this {
    if (typeof puzzle === "string") this.encoder.encodeInto(puzzle, this.puzzle);
    else this.puzzle.set(puzzle);
    return this;
  }

  /** Counts the solutions up to a limit, which is below 2³¹, or gives up. */
  count(limit: number): number | undefined {
    const found = this.calls.search(limit);
    return found < 0 ? undefined : found;
  }

  solution(index: 0 | 1): string {
    return this.decoder.decode(this.solutions[index]);
  }

  /** Whether the last count met its solutions in the order of `solutions()`. */
  get isInOrder(): boolean {
    return this.calls.isInOrder.value !== 0;
  }

  /** Whether a house has some given twice. */
  get givensClash(): boolean {
    return this.calls.givensClash() !== 0;
  }

  /** How many nodes the last count looked at. */
  get nodes(): number {
    return this.calls.nodes.value;
  }
}

let loaded: LoneSolver | null | undefined;

/** The one solver that all callers share, or null where WebAssembly cannot run. */
export function loneSolver(): LoneSolver | null {
  if (loaded === undefined) {
    const calls = loadAssembly<Exports>(LONE_BYTES);
    loaded = calls && new LoneSolver(calls);
  }
  return loaded;
}
