import { type Grid, toLine } from "../core/puzzle.ts";
import type { Orbit } from "./symmetry.ts";

const ZERO = 48;

/** A puzzle in the making: some of a solved grid's digits, which always have just that one solution. */
export class Draft {
  /** In ASCII, as the solver reads it, with `0` for an empty cell. */
  readonly text = new Uint8Array(81).fill(ZERO);
  readonly solution: Grid;
  clues = 0;

  constructor(solution: Grid, orbits: readonly Orbit[]) {
    this.solution = solution;
    for (const orbit of orbits) {
      for (const cell of orbit) this.text[cell] += solution[cell];
      this.clues += orbit.length;
    }
  }

  has(cell: number): boolean {
    return this.text[cell] !== ZERO;
  }

  remove(orbit: Orbit): void {
    for (const cell of orbit) this.text[cell] = ZERO;
    this.clues -= orbit.length;
  }

  grid(): Grid {
    const grid = new Uint8Array(81);
    for (let cell = 0; cell < 81; cell++) grid[cell] = this.text[cell] - ZERO;
    return grid;
  }

  toString(): string {
    return toLine(this.grid());
  }
}
