/** The ten ways in which a pattern of cells in a square can be symmetric. */
import type { Geometry } from "../core/geometry.ts";

export const SYMMETRIES = [
  "none",
  "rotational",
  "mirror",
  "diagonal",
  "flip",
  "anti-diagonal",
  "quarter-turn",
  "both-mirrors",
  "both-diagonals",
  "full",
] as const;

/**
 * `rotational` is a half turn. `mirror` swaps left and right, and `flip` top and bottom. `diagonal` is a mirror in the
 * diagonal that falls from r1c1, and `anti-diagonal` in the other. `full` is all of them. Open: later releases add others.
 */
export type Symmetry = (typeof SYMMETRIES)[number];

/** A cell and its images under a symmetry, in reading order: they are clues together or not at all. */
export type Orbit = readonly number[];

/** Where each moves a cell. Rows and columns count from 0 to `last`. */
const MOVES = {
  half: (row, column, last) => [last - row, last - column],
  right: (row, column, last) => [column, last - row],
  left: (row, column, last) => [last - column, row],
  mirror: (row, column, last) => [row, last - column],
  flip: (row, column, last) => [last - row, column],
  falling: (row, column) => [column, row],
  rising: (row, column, last) => [last - column, last - row],
} satisfies Record<string, (row: number, column: number, last: number) => [row: number, column: number]>;

/** All the moves that leave such a pattern as it is. */
const MOVES_OF: Readonly<Record<Symmetry, readonly (keyof typeof MOVES)[]>> = {
  none: [],
  rotational: ["half"],
  mirror: ["mirror"],
  diagonal: ["falling"],
  flip: ["flip"],
  "anti-diagonal": ["rising"],
  "quarter-turn": ["half", "right", "left"],
  "both-mirrors": ["half", "mirror", "flip"],
  "both-diagonals": ["half", "falling", "rising"],
  full: ["half", "right", "left", "mirror", "flip", "falling", "rising"],
};

/** For each move of a symmetry, the image of each cell. */
export type Images = readonly (readonly number[])[];

function imagesIn({ size, cells }: Geometry): Readonly<Record<Symmetry, Images>> {
  const imagesBy = (move: keyof typeof MOVES): number[] =>
    cells.map((cell) => {
      const [row, column] = MOVES[move](Math.floor(cell / size), cell % size, size - 1);
      return row * size + column;
    });
  const entries = SYMMETRIES.map((symmetry) => [symmetry, MOVES_OF[symmetry].map(imagesBy)]);
  return Object.fromEntries(entries);
}

export function imagesOf(geometry: Geometry, symmetry: Symmetry): Images {
  return geometry.derived(imagesIn)[symmetry];
}

export function orbitsOf(geometry: Geometry, symmetry: Symmetry): Orbit[] {
  const images = imagesOf(geometry, symmetry);
  return geometry.cells
    .filter((cell) => images.every((image) => image[cell] >= cell))
    .map((cell) => [...new Set([cell, ...images.map((image) => image[cell])])].sort((a, b) => a - b));
}

/** Whether the cells that are not 0 lie in that pattern. Their digits make no difference. */
export function hasSymmetry(geometry: Geometry, grid: ArrayLike<number>, symmetry: Symmetry): boolean {
  return imagesOf(geometry, symmetry).every((image) => image.every((other, cell) => !grid[cell] === !grid[other]));
}

/** The greatest symmetry of the cells that are not 0. It includes every other that they have. */
export function symmetryOf(geometry: Geometry, grid: ArrayLike<number>): Symmetry {
  return SYMMETRIES.findLast((symmetry) => hasSymmetry(geometry, grid, symmetry)) ?? "none";
}

/** The numbers of clues that whole orbits add up to, from 0 upwards. */
export function clueCountsOf(geometry: Geometry, symmetry: Symmetry): number[] {
  let sums = 1n;
  for (const { length } of orbitsOf(geometry, symmetry)) sums |= sums << BigInt(length);
  return [...sums.toString(2)].reverse().flatMap((bit, count) => (bit === "1" ? [count] : []));
}
