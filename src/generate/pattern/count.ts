/** How many solutions each of many classic grids has. */
import { type Grid, toLine } from "../../core/puzzle.ts";
import { GIVEN_UP, runKernel } from "../../solve/kernel/kernel.ts";
import { nineByNineCount } from "../../solve/nine-by-nine.ts";

const ZERO = 48;

/** Up to `limit` for each grid. Counts are exact, so no puzzle depends on which solver gives them or how. */
export function countEach(grids: readonly Grid[], limit: number): number[] {
  const text = new Uint8Array(grids.length * 81);
  const starts = new Int32Array(grids.length).map((_, index) => index * 81);
  for (const [index, grid] of grids.entries()) text.set(grid, starts[index]);
  for (let at = 0; at < text.length; at++) text[at] += ZERO;
  const run = runKernel(text, starts, limit);
  const counts = grids.map((_, index) =>
    run && run.verdicts[index] !== GIVEN_UP ? run.tallies[2 * index] : undefined,
  );
  return counts.map((count, index) => Math.min(limit, count ?? nineByNineCount(toLine(grids[index]), limit)));
}
