/** Taking givens out of a classic grid, and putting others in. */
import { type DigitSet, digitBit, lowestDigit } from "../../core/digit-set.ts";
import { CLASSIC } from "../../core/geometry.ts";
import type { Grid } from "../../core/puzzle.ts";

const { cells: CELLS, housesOf: HOUSES_OF, allDigits: ALL_DIGITS } = CLASSIC;

export function givenCells(grid: Grid): number[] {
  return CELLS.filter((cell) => grid[cell] !== 0);
}

export function countClues(grid: Grid): number {
  return givenCells(grid).length;
}

export function without(grid: Grid, cells: readonly number[]): Grid {
  const rest = grid.slice();
  for (const cell of cells) rest[cell] = 0;
  return rest;
}

/** The digits of each house. */
function digitsUsed(grid: Grid): Uint16Array {
  const used = new Uint16Array(27);
  for (let cell = 0; cell < 81; cell++)
    if (grid[cell] !== 0) for (const house of HOUSES_OF[cell]) used[house] |= digitBit(grid[cell]);
  return used;
}

function toggle(used: Uint16Array, cell: number, digit: number): void {
  const houses = HOUSES_OF[cell];
  for (let kind = 0; kind < 3; kind++) used[houses[kind]] ^= digitBit(digit);
}

/** The digits that an empty cell may be given: not one that it sees, nor the one that it has in the source. */
function newDigits(used: Uint16Array, cell: number, source: Grid): DigitSet {
  const houses = HOUSES_OF[cell];
  return ALL_DIGITS & ~(used[houses[0]] | used[houses[1]] | used[houses[2]] | ((1 << source[cell]) >> 1));
}

/** Every way to give new digits to these empty cells. With no cells, that is the grid as it is. */
export function* fillings(grid: Grid, cells: readonly number[], source: Grid): Generator<Grid> {
  if (cells.length === 0) return yield grid;
  const used = digitsUsed(grid);
  const filled = grid.slice();
  const untried = [newDigits(used, cells[0], source)];
  while (untried.length > 0) {
    const depth = untried.length - 1;
    const cell = cells[depth];
    if (filled[cell] !== 0) toggle(used, cell, filled[cell]);
    filled[cell] = lowestDigit(untried[depth]);
    if (filled[cell] === 0) {
      untried.pop();
      continue;
    }
    untried[depth] &= untried[depth] - 1;
    toggle(used, cell, filled[cell]);
    if (depth + 1 < cells.length) untried.push(newDigits(used, cells[depth + 1], source));
    else yield filled.slice();
  }
}

/** Every way to give other digits to these givens. */
export function refillings(grid: Grid, cells: readonly number[]): Generator<Grid> {
  return fillings(without(grid, cells), cells, grid);
}
