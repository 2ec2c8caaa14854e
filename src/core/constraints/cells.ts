/** Lists of cells: checks on those of a caller, and the lines that clues outside the grid look along. */
import { fail } from "../data-error.ts";
import type { Cell } from "../geometry.ts";
import { listOf, objectOf, shown } from "../options.ts";

/** A line may cross itself, but not without end. */
const MOST_CELLS = 1000;

/** One frozen object for each cell, by row and then column. To freeze a copy would take longer than all the checks. */
const FROZEN_CELLS: Cell[][] = [];

/** A frozen list of at least one cell, each with its row and column from `first` to `last`. */
export function checkedCells(kind: string, cells: readonly Cell[], first: number, last: number): readonly Cell[] {
  const found = (Array.isArray(cells) ? cells : listOf(`${kind}.cells`, cells)).length;
  if (found === 0 || found > MOST_CELLS) fail("clue-length", undefined, { kind, found, least: 1, most: MOST_CELLS });
  const checked: Cell[] = [];
  for (const cell of cells) {
    const { row, column } = typeof cell === "object" && cell !== null ? cell : objectOf<Cell>(`${kind}.cells`, cell);
    if (!isBetween(row, first, last) || !isBetween(column, first, last)) {
      fail("clue-off-grid", undefined, { kind, cell: `r${shown(row)}c${shown(column)}`, size: last + first - 1 });
    }
    FROZEN_CELLS[row] ??= [];
    FROZEN_CELLS[row][column] ??= Object.freeze({ row, column });
    checked.push(FROZEN_CELLS[row][column]);
  }
  return Object.freeze(checked);
}

function isBetween(line: number, first: number, last: number): boolean {
  return Number.isInteger(line) && line >= first && line <= last;
}

/** The cells that a clue outside the grid looks along. The default direction is straight in. */
export function cellsSeenFrom(outside: Cell, size: number, direction?: Cell): Cell[] {
  const inwards = (line: number): number => (line < 1 ? 1 : line > size ? -1 : 0);
  const step = direction ?? { row: inwards(outside.row), column: inwards(outside.column) };
  const cells: Cell[] = [];
  for (let distance = 1; distance <= size; distance++) {
    const [row, column] = [outside.row + distance * step.row, outside.column + distance * step.column];
    if (inwards(row) !== 0 || inwards(column) !== 0) break;
    cells.push({ row, column });
  }
  return cells;
}

/** Where the clue that looks along these cells stands, and the step from it to the first. */
export function viewpointOf([first, second]: readonly Cell[]): { readonly outside: Cell; readonly direction: Cell } {
  // A diagonal of one cell cuts a corner. Its clue stands beside the grid's left or right edge.
  const direction = second
    ? { row: second.row - first.row, column: second.column - first.column }
    : { row: first.row === 1 ? -1 : 1, column: first.column === 1 ? 1 : -1 };
  return { outside: { row: first.row - direction.row, column: first.column - direction.column }, direction };
}
