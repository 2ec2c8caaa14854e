/** Which givens a puzzle can do without. Every puzzle here has exactly one solution, and marks only if they decide it. */
import type { Budget } from "../../core/budget.ts";
import { type DigitSet, digitBit } from "../../core/digit-set.ts";
import { geometryOf } from "../../core/geometry.ts";
import { type Grid, marksOf, type Puzzle, toGrid } from "../../core/puzzle.ts";
import { seededRandom, shuffled } from "../../core/random.ts";
import { solveBatch, VERDICT } from "../../solve/batch.ts";
import { digitSetsOf } from "../../solve/candidates.ts";
import { gridSolutions } from "../../solve/general/solutions.ts";
import { digAll, FEWEST_CLUES } from "../nine-by-nine/dig.ts";
import { type Orbit, orbitsOf, type Symmetry } from "../symmetry.ts";

/** Cells of givens, in reading order. */
export interface Spare {
  readonly cells: readonly number[];
  /** There may be more. */
  readonly stopped?: "budget";
}

/** So many trials fill the kernel's lanes, and stay in the processor's cache. */
const TRIALS_AT_ONCE = 4096;
const DOT = 46;

/** Whether the kernel can judge it. */
export function isBareClassic({ rules, candidates }: Puzzle): boolean {
  return rules === "classic" && candidates === undefined;
}

function cellsOfGivens({ givens }: Puzzle): number[] {
  const cells = [];
  for (let cell = 0; cell < givens.length; cell++) if (givens.charCodeAt(cell) !== DOT) cells.push(cell);
  return cells;
}

/** A puzzle that loses givens, for the solver of any size and rules. One budget serves all its trials. */
class Thinning {
  private readonly puzzle: Puzzle;
  private readonly grid: Grid;
  private readonly sets: DigitSet[];
  private readonly budget: Budget;

  constructor(puzzle: Puzzle, work: number) {
    this.puzzle = puzzle;
    this.grid = toGrid(puzzle.givens);
    this.sets = digitSetsOf(geometryOf(puzzle.rules), this.grid, marksOf(puzzle));
    this.budget = { left: work };
  }

  /** A second solution would differ from the first in one of the cells that were emptied, so only those are sought. */
  canSpare(orbit: Orbit): boolean {
    const geometry = geometryOf(this.puzzle.rules);
    return orbit.every((cell, index) => {
      const sets = this.sets.with(cell, geometry.allDigits & ~digitBit(this.grid[cell]));
      for (const later of orbit.slice(index + 1)) sets[later] = geometry.allDigits;
      const [other] = gridSolutions(geometry, sets, this.budget);
      return other === undefined && this.budget.left >= 0;
    });
  }

  removeIfSpare(orbit: Orbit): boolean {
    if (!this.canSpare(orbit)) return false;
    for (const cell of orbit) this.sets[cell] = geometryOf(this.puzzle.rules).allDigits;
    return true;
  }

  found(cells: readonly number[]): Spare {
    return { cells: cells.toSorted((a, b) => a - b), ...(this.budget.left < 0 && { stopped: "budget" }) };
  }
}

/** Tries each puzzle without each of its givens, all in the same batches of the kernel. */
function redundantInClassics(puzzles: readonly Puzzle[]): Spare[] {
  const found = puzzles.map(() => ({ cells: [] as number[] }));
  const room = Math.min(TRIALS_AT_ONCE, puzzles.length * 81);
  const text = new Uint8Array(room * 81);
  const [starts, owners, emptied] = [0, 1, 2].map(() => new Int32Array(room));
  let count = 0;
  const judge = (): void => {
    const { verdicts } = solveBatch(text, starts.subarray(0, count));
    for (let trial = 0; trial < count; trial++) {
      if (verdicts[trial] === VERDICT.unique) found[owners[trial]].cells.push(emptied[trial]);
    }
    count = 0;
  };
  const whole = new Uint8Array(81);
  const encoder = new TextEncoder();
  puzzles.forEach((puzzle, index) => {
    const cells = cellsOfGivens(puzzle);
    if (cells.length <= FEWEST_CLUES) return;
    if (count + cells.length > room) judge();
    encoder.encodeInto(puzzle.givens, whole);
    for (const cell of cells) {
      text.set(whole, count * 81);
      text[count * 81 + cell] = DOT;
      starts[count] = count * 81;
      owners[count] = index;
      emptied[count++] = cell;
    }
  });
  if (count > 0) judge();
  return found;
}

/** The givens of a puzzle of any kind that could go, each on its own. */
export function redundantIn(puzzle: Puzzle, work: number): Spare {
  const thinning = new Thinning(puzzle, work);
  return thinning.found(cellsOfGivens(puzzle).filter((cell) => thinning.canSpare([cell])));
}

/** The same for each puzzle, which may take `work`. */
export function redundantInAll(puzzles: readonly Puzzle[], work: number): Spare[] {
  const classics = redundantInClassics(puzzles.filter(isBareClassic)).values();
  return puzzles.map((puzzle) =>
    isBareClassic(puzzle) ? (classics.next().value as Spare) : redundantIn(puzzle, work),
  );
}

/** A puzzle to make minimal. Its givens must have the symmetry, and go in whole orbits of it. */
export interface Reduction {
  readonly puzzle: Puzzle;
  readonly symmetry: Symmetry;
}

const ORDERS = new Map<string, readonly Orbit[]>();

/** The order in which givens are tried is fixed, but scattered: in reading order the top rows would end up bare. */
function orbitsToTry({ puzzle: { rules, givens }, symmetry }: Reduction): Orbit[] {
  const key = `${givens.length} ${symmetry}`;
  const order = ORDERS.get(key) ?? shuffled(orbitsOf(geometryOf(rules), symmetry), seededRandom("minimize"));
  ORDERS.set(key, order);
  return order.filter(([cell]) => givens.charCodeAt(cell) !== DOT);
}

/** The givens to take out of a puzzle of any kind. One that had to stay cannot become spare later, so one pass is enough. */
export function surplusOf(reduction: Reduction, work: number): Spare {
  const thinning = new Thinning(reduction.puzzle, work);
  return thinning.found(orbitsToTry(reduction).flatMap((orbit) => (thinning.removeIfSpare(orbit) ? orbit : [])));
}

/** The same for each puzzle, which may take `work`. */
export function surplusOfAll(reductions: readonly Reduction[], work: number): Spare[] {
  const digs = reductions
    .filter(({ puzzle }) => isBareClassic(puzzle))
    // A dig reads the solution only where there are givens.
    .map((one) => ({ solution: toGrid(one.puzzle.givens), orbits: orbitsToTry(one), target: FEWEST_CLUES, floor: 0 }));
  const drafts = digAll(digs);
  let next = 0;
  return reductions.map((reduction) => {
    if (!isBareClassic(reduction.puzzle)) return surplusOf(reduction, work);
    const { grid } = drafts[next++];
    return { cells: cellsOfGivens(reduction.puzzle).filter((cell) => grid[cell] === 0) };
  });
}
