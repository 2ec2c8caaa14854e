/**
 * Cells, houses and peers as tables, so that other code needs no coordinate arithmetic.
 *
 * Inside the library a cell is an index from 0 to 80 in reading order, and a house an index from 0 to 26: rows, then
 * columns, then boxes. Results use the plain forms below, which count from 1.
 */

export interface Cell {
  readonly row: number;
  readonly column: number;
}

/** A digit in a cell. */
export interface Candidate extends Cell {
  readonly digit: number;
}

export type HouseKind = "row" | "column" | "box";

/** A row, column or box. Boxes are numbered in reading order. */
export interface House {
  readonly kind: HouseKind;
  readonly number: number;
}

export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

export const CELLS: readonly number[] = range(81);
export const DIGITS: readonly number[] = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const HOUSE_KINDS: readonly HouseKind[] = ["row", "column", "box"];

/** For each cell, its row, column and box as house indexes. */
export const HOUSES_OF: readonly (readonly [row: number, column: number, box: number])[] = CELLS.map((cell) => [
  Math.floor(cell / 9),
  9 + (cell % 9),
  18 + Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3),
]);

/** For each house, its nine cells in reading order. */
export const HOUSE_CELLS: readonly (readonly number[])[] = cellsByHouse();

function cellsByHouse(): number[][] {
  const houses = range(27).map((): number[] => []);
  for (const cell of CELLS) for (const house of HOUSES_OF[cell]) houses[house].push(cell);
  return houses;
}

/** Whether two different cells share a house. */
export function sees(a: number, b: number): boolean {
  const first = HOUSES_OF[a];
  const second = HOUSES_OF[b];
  return a !== b && (first[0] === second[0] || first[1] === second[1] || first[2] === second[2]);
}

/** For each cell, the twenty cells that it sees, in reading order. */
export const PEERS: readonly (readonly number[])[] = HOUSES_OF.map(([row, column, box], cell) => {
  const seen = new Set(HOUSE_CELLS[row].concat(HOUSE_CELLS[column], HOUSE_CELLS[box]));
  seen.delete(cell);
  return [...new Uint8Array([...seen]).sort()];
});

export function toCell(cell: number): Cell {
  return { row: Math.floor(cell / 9) + 1, column: (cell % 9) + 1 };
}

export function toCandidate(cell: number, digit: number): Candidate {
  return { row: Math.floor(cell / 9) + 1, column: (cell % 9) + 1, digit };
}

export function toHouse(house: number): House {
  return { kind: HOUSE_KINDS[Math.floor(house / 9)], number: (house % 9) + 1 };
}

export function cellIndex({ row, column }: Cell): number {
  return (row - 1) * 9 + column - 1;
}

export function houseIndex({ kind, number }: House): number {
  return HOUSE_KINDS.indexOf(kind) * 9 + number - 1;
}

/** `r5c3`, in every language: "C6" means different cells in Excel and in puzzle books. */
export function cellName({ row, column }: Cell): string {
  return `r${row}c${column}`;
}
