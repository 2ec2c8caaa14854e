/** The digits that can be written into a cell without breaking a rule, as the plain checker sees it. */
import { type Constraint, cellsOf } from "../core/constraints/constraint.ts";
import { NO_REPEATS } from "../core/constraints/no-repeats.ts";
import type { Geometry } from "../core/geometry.ts";
import type { Grid } from "../core/puzzle.ts";
import { brokenRules } from "./check.ts";

/**
 * A cell's surroundings, with the constraints that name any of them and the rules for the whole grid. A rule reaches no
 * further from the cells that it names than to their neighbours, unless it makes peers, which are looked at apart.
 */
function surroundings(geometry: Geometry): Parameters<typeof brokenRules>[0][] {
  const { cells, constraints, cellIndex, neighbours } = geometry;
  const named = constraints.map((constraint) => cellsOf(constraint).map(cellIndex));
  return cells.map((cell) => {
    const near = [cell, ...neighbours(cell)].sort((a, b) => a - b);
    const matters = ({ kind }: Constraint, index: number): boolean =>
      named[index].length === 0 ? !NO_REPEATS[kind] : named[index].some((other) => near.includes(other));
    return { ...geometry, cells: near, constraints: constraints.filter(matters) };
  });
}

/** For an empty cell, the digits with which it would not be among the grid's breaches. */
export function fittingDigits(geometry: Geometry, grid: Grid, cell: number): number[] {
  const { digits, peers, constraints, cellIndex } = geometry;
  const seen = new Set(peers[cell].map((peer) => grid[peer]));
  const free = digits.filter((digit) => !seen.has(digit));
  if (constraints.length === 0) return free;
  const around = geometry.derived(surroundings)[cell];
  const tried = grid.slice();
  return free.filter((digit) => {
    tried[cell] = digit;
    return !brokenRules(around, tried).some(({ cells }) => cells.some((each) => cellIndex(each) === cell));
  });
}
