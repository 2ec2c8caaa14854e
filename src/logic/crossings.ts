import { HOUSE_CELLS } from "../core/geometry.ts";
import { HOUSES, type Places } from "./board.ts";

/** Some cells of one house. */
export interface Stretch {
  readonly house: number;
  readonly places: Places;
}

/** The three cells in which a line crosses a box, as a part of each. */
export interface Crossing {
  readonly box: Stretch;
  readonly line: Stretch;
}

export function stretchOf(house: number, cells: readonly number[]): Stretch {
  const places = HOUSE_CELLS[house].reduce(
    (bits, cell, index) => (cells.includes(cell) ? bits | (1 << index) : bits),
    0,
  );
  return { house, places };
}

/** All 54: those of columns, then those of rows. */
export const CROSSINGS: readonly Crossing[] = [HOUSES.slice(9, 18), HOUSES.slice(0, 9)].flatMap((lines) =>
  HOUSES.slice(18).flatMap((box) =>
    lines
      .map((line) => ({ box: stretchOf(box, HOUSE_CELLS[line]), line: stretchOf(line, HOUSE_CELLS[box]) }))
      .filter(({ line }) => line.places !== 0),
  ),
);
