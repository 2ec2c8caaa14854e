/** Puts a puzzle, and all that goes with it, into a disguise. */
import { type Geometry, geometryOf, range } from "../../core/geometry.ts";
import { oneOf } from "../../core/options.ts";
import { type Grid, type Position, type Puzzle, toGrid, toLine } from "../../core/puzzle.ts";
import { type Random, seededRandom, shuffled } from "../../core/random.ts";
import { type Disguise, randomDisguise } from "../disguise.ts";
import { hasSymmetry, type Symmetry } from "../symmetry.ts";

/** A seed is stored data, so any change to what it gives needs a new version. */
const VERSION = 1;

/** The version that was asked for, or else the newest. Throws if there is no such version. */
export function disguiseVersion(asked: number = VERSION): number {
  return oneOf("version", asked, [VERSION]);
}

export function movedGrid(grid: ArrayLike<number>, { cells, digits }: Disguise): Grid {
  const moved = new Uint8Array(grid.length);
  for (let cell = 0; cell < grid.length; cell++) moved[cells[cell]] = digits[grid[cell]];
  return moved;
}

function movedMarks(candidates: string, { cells, digits }: Disguise): string {
  const size = digits.length - 1;
  const moved = new Uint8Array(candidates.length);
  toGrid(candidates).forEach((digit, slot) => {
    if (digit) moved[cells[Math.floor(slot / size)] * size + digits[digit] - 1] = digits[digit];
  });
  return toLine(moved);
}

export function movedPosition(position: Position, disguise: Disguise): Position {
  const { givens, progress, candidates } = position;
  const moved = (line: string): string => toLine(movedGrid(toGrid(line), disguise));
  return {
    ...position,
    givens: moved(givens),
    ...(progress && { progress: moved(progress) }),
    ...(candidates && { candidates: movedMarks(candidates, disguise) }),
  };
}

/** A whole order from its first half and its middle, such that items at opposite ends stay opposite. */
function mirrored(half: readonly number[], middle: readonly number[], count: number): number[] {
  return [...half, ...middle, ...half.map((item) => count - 1 - item).reverse()];
}

function mirroredOrder(count: number, random: Random): number[] {
  const half = shuffled(range(count >> 1), random).map((item) => (random(2) === 0 ? item : count - 1 - item));
  return mirrored(half, count % 2 === 1 ? [count >> 1] : [], count);
}

/** An order of the lines that keeps each run of `together` of them together, and opposite lines opposite. */
function mirroredLines(size: number, together: number, random: Random): number[] {
  const runs = mirroredOrder(size / together, random);
  const half = runs
    .slice(0, runs.length >> 1)
    .flatMap((run) => shuffled(range(together), random).map((line) => run * together + line));
  const middle = runs.length % 2 === 1 ? mirroredOrder(together, random).map((line) => half.length + line) : [];
  return mirrored(half, middle, size);
}

/** Diagonals and quarter turns need one order for rows and columns, which oblong boxes do not allow. */
function symmetricDisguise(geometry: Geometry, grid: Grid, symmetry: Symmetry, random: Random): Disguise {
  const { rules, size, cells } = geometry;
  const { height, width } = rules === "classic" ? { height: 3, width: 3 } : rules.boxes;
  const [rows, columns] = [height, width].map((together) => mirroredLines(size, together, random));
  const digits = [0, ...shuffled(geometry.digits, random)];
  const moves = [columns, ...(height === width ? [rows] : [])].map((across) => ({
    cells: cells.map((cell) => rows[Math.floor(cell / size)] * size + across[cell % size]),
    digits,
  }));
  return moves.find((move) => hasSymmetry(geometry, movedGrid(grid, move), symmetry)) ?? { cells, digits };
}

/** It depends on the seed and the givens alone. The puzzle must be no variant, and must have the symmetry to keep. */
export function seededDisguise({ rules, givens }: Puzzle, seed: string, symmetry: Symmetry): Disguise {
  const geometry = geometryOf(rules);
  const random = seededRandom(`disguise ${VERSION} ${givens} ${seed}`);
  return symmetry === "none"
    ? randomDisguise(geometry, random)
    : symmetricDisguise(geometry, toGrid(givens), symmetry, random);
}
