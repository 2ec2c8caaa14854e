import { ALL_DIGITS, digitBit } from "../core/digit-set.ts";
import { HOUSE_CELLS, HOUSES_OF } from "../core/geometry.ts";
import { type Grid, toLine } from "../core/puzzle.ts";
import type { Orbit } from "./symmetry.ts";

const ZERO = 48;

/** A puzzle in the making: some of a solved grid's digits, which always have just that one solution. */
export class Draft {
  /** In ASCII, as the solver reads it, with `0` for an empty cell. */
  readonly text = new Uint8Array(81).fill(ZERO);
  readonly solution: Grid;
  clues = 0;
  /** For each house, the digits of its clues. */
  private readonly given = new Uint16Array(27);
  /** For each house and digit, the cell that holds it in the solution. */
  private readonly places = new Uint8Array(27 * 9);

  constructor(solution: Grid, orbits: readonly Orbit[]) {
    this.solution = solution;
    for (let cell = 0; cell < 81; cell++) {
      for (const house of HOUSES_OF[cell]) this.places[house * 9 + solution[cell] - 1] = cell;
    }
    for (const orbit of orbits) this.add(orbit);
  }

  grid(): Grid {
    return this.text.map((code) => code - ZERO);
  }

  toString(): string {
    return toLine(this.grid());
  }

  has(cell: number): boolean {
    return this.text[cell] !== ZERO;
  }

  add(orbit: Orbit): void {
    for (const cell of orbit) this.toggle(cell);
    this.clues += orbit.length;
  }

  remove(orbit: Orbit): void {
    for (const cell of orbit) this.toggle(cell);
    this.clues -= orbit.length;
  }

  /** Whether the clues put an empty cell's digit back at once, as a naked or hidden single. */
  isSingle(cell: number): boolean {
    const bit = digitBit(this.solution[cell]);
    if (this.candidates(cell) === bit) return true;
    const houses = HOUSES_OF[cell];
    for (let kind = 0; kind < 3; kind++) if (!this.hasOtherPlace(HOUSE_CELLS[houses[kind]], cell, bit)) return true;
    return false;
  }

  /** Whether an empty cell lies among empty cells where two digits can change places: a second solution. */
  isSwappable(cell: number): boolean {
    const own = this.solution[cell];
    for (let others = this.candidates(cell) ^ digitBit(own); others !== 0; others &= others - 1) {
      if (this.swaps(cell, own + 32 - Math.clz32(others & -others))) return true;
    }
    return false;
  }

  /** Giving a cell the other of two digits, which add up to `sum`, forces the same on that digit in its houses. */
  private swaps(start: number, sum: number): boolean {
    const cells = [start];
    for (const cell of cells) {
      if (this.has(cell)) return false;
      for (const house of HOUSES_OF[cell]) {
        const partner = this.places[house * 9 + sum - this.solution[cell] - 1];
        if (!cells.includes(partner)) cells.push(partner);
      }
    }
    return true;
  }

  private hasOtherPlace(cells: readonly number[], cell: number, bit: number): boolean {
    for (const other of cells) if (other !== cell && !this.has(other) && this.candidates(other) & bit) return true;
    return false;
  }

  private candidates(cell: number): number {
    const houses = HOUSES_OF[cell];
    return ALL_DIGITS & ~(this.given[houses[0]] | this.given[houses[1]] | this.given[houses[2]]);
  }

  private toggle(cell: number): void {
    const digit = this.solution[cell];
    const houses = HOUSES_OF[cell];
    this.text[cell] ^= digit;
    for (let kind = 0; kind < 3; kind++) this.given[houses[kind]] ^= digitBit(digit);
  }
}
