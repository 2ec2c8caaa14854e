import { ALL_DIGITS, DIGITS_IN, digitBit, SET_SIZE } from "../core/digit-set.ts";
import { CELLS, DIGITS, HOUSE_CELLS, PEERS } from "../core/geometry.ts";
import { type Grid, toLine } from "../core/puzzle.ts";

/** Every solution of a grid without conflicts, lazily, in an order that depends on the grid alone. */
export function* plainSolutions(start: Grid): Generator<string> {
  const grid = start.slice();
  const free = CELLS.map((cell) =>
    grid[cell] ? 0 : PEERS[cell].reduce((set, peer) => (grid[peer] ? set & ~digitBit(grid[peer]) : set), ALL_DIGITS),
  );
  let best: [cell: number, digit: number][] | undefined;
  for (const cell of CELLS) {
    if (!grid[cell] && (!best || SET_SIZE[free[cell]] < best.length)) {
      best = DIGITS_IN[free[cell]].map((digit) => [cell, digit]);
    }
  }
  if (!best) return yield toLine(grid);
  for (const cells of HOUSE_CELLS) {
    for (const digit of DIGITS) {
      if (best.length < 2 || cells.some((cell) => grid[cell] === digit)) continue;
      const places = cells.filter((cell) => free[cell] & digitBit(digit));
      if (places.length < best.length) best = places.map((cell) => [cell, digit]);
    }
  }
  for (const [cell, digit] of best) {
    grid[cell] = digit;
    yield* plainSolutions(grid);
    grid[cell] = 0;
  }
}

/** How many solutions a grid has, counting no further than `limit`. */
export function plainCount(grid: Grid, limit: number): number {
  const search = plainSolutions(grid);
  let count = 0;
  while (count < limit && !search.next().done) count++;
  return count;
}
