/** Loads the WebAssembly engine for variants on first use. There is one, which holds one puzzle and one search at a time. */
import { loadAssembly } from "../../core/webassembly.ts";
import { ENGINE_BYTES } from "./bytes.generated.ts";

/** The engine's units of work in one of a budget's. */
export const UNIT = 4;

/** Where `put` has written a list. */
export type Address = number;

/** See the assembly folder. A puzzle is stated between `begin` and `finish`, its houses and groups first. */
interface Exports {
  readonly memory: WebAssembly.Memory;
  readonly CANDIDATES: WebAssembly.Global;
  readonly SETS: WebAssembly.Global;
  allocate(words: number): Address;
  begin(size: number): void;
  addHouse(cells: Address, isBox: boolean): void;
  addGroup(cells: Address, count: number): void;
  finishHouses(): void;
  allow(cell: number, digits: number): void;
  tie(first: number, second: number, table: Address): void;
  addSum(cells: Address, weights: Address, count: number, total: number): void;
  /** 0 if there is no room for it. */
  addCombinations(cells: Address, count: number, combinations: Address, length: number): number;
  addRequired(cells: Address, count: number, digits: Address, length: number): void;
  addLayouts(cells: Address, table: Address, width: number): void;
  addPaths(cells: Address, count: number, graph: Address): void;
  finish(): void;
  start(): void;
  advance(mostWork: number, mostSolutions: number): number;
  takeWork(): number;
  isOver(): number;
  share(): number;
  used(): number;
}

export class Engine {
  readonly calls: Exports;
  /** The index among the words of each cell's digits: those to start with, and those of the moment. */
  readonly candidates: number;
  readonly sets: number;
  private view = new Int32Array(0);

  constructor(calls: Exports) {
    this.calls = calls;
    this.candidates = this.calls.CANDIDATES.value >> 2;
    this.sets = this.calls.SETS.value >> 2;
  }

  /** Its memory. Any call may let that grow, which empties this view. */
  get words(): Int32Array {
    if (this.view.length === 0) this.view = new Int32Array(this.calls.memory.buffer);
    return this.view;
  }

  /** The work done since the last call, in a budget's units. */
  takeWork(): number {
    return Math.ceil(this.calls.takeWork() / UNIT);
  }

  /** Adds a list to the puzzle that is being stated. */
  put(list: ArrayLike<number>): Address {
    const address = this.calls.allocate(list.length);
    const { words } = this;
    if (list.length > 32) words.set(list, address >>> 2);
    else for (let index = 0; index < list.length; index++) words[(address >>> 2) + index] = list[index];
    return address;
  }
}

let loaded: Engine | null | undefined;

/** Null if there is no WebAssembly, or a content security policy forbids it. */
export function sharedEngine(): Engine | null {
  if (loaded === undefined) {
    const calls = loadAssembly<Exports>(ENGINE_BYTES);
    loaded = calls && new Engine(calls);
  }
  return loaded;
}
