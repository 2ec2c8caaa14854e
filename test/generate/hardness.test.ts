import fc from "fast-check";
import { expect, test } from "vitest";
import { generate } from "../../src/api/index.ts";
import { CLASSIC, range } from "../../src/core/geometry.ts";
import { toGrid } from "../../src/core/puzzle.ts";
import { hardness, withstandsTrials } from "../../src/generate/neighbors/hardness.ts";
import { Trials } from "../../src/generate/neighbors/trials.ts";
import { EASY, HARD, HARDEST } from "../support/puzzles.ts";

const CELL_NEEDS = range(81).map((cell) => range(9).map((digit) => 9 * cell + digit));
const NEEDS = [
  ...CELL_NEEDS,
  ...range(27).flatMap((house) => {
    const cells = range(81).filter((cell) => CLASSIC.housesOf[cell].includes(house));
    return range(9).map((digit) => cells.map((cell) => 9 * cell + digit));
  }),
];
const NEEDS_OF = range(729).map((candidate) => NEEDS.filter((need) => need.includes(candidate)));

/** If all that one need has left lie in another, the other's rest are false. That is singles, pointing and claiming. */
function plainFollow(before, assumed) {
  const left = before.slice();
  for (const one of assumed) for (const other of NEEDS_OF[one][0]) if (other !== one) left[other] = false;
  for (let changed = true; changed; ) {
    changed = false;
    for (const need of NEEDS) {
      const rest = need.filter((candidate) => left[candidate]);
      if (rest.length === 0) return undefined;
      for (const wider of NEEDS_OF[rest[0]].filter((other) => rest.every((candidate) => other.includes(candidate)))) {
        for (const candidate of wider.filter((one) => left[one] && !rest.includes(one))) {
          left[candidate] = false;
          changed = true;
        }
      }
    }
  }
  return left;
}

test.each([HARD, HARDEST])("a pass of trials on %s refutes what plain rules refute", (puzzle) => {
  const grid = toGrid(puzzle);
  const givens = range(81).flatMap((cell) => (grid[cell] ? 9 * cell + grid[cell] - 1 : []));
  const left = plainFollow(Array(729).fill(true), givens);
  const remaining = (need) => need.filter((candidate) => left[candidate]);
  const open = CELL_NEEDS.map(remaining).flatMap((rest) => (rest.length > 1 ? rest : []));
  const trials = new Trials();
  trials.start(grid);
  expect(trials.openCandidates()).toEqual(open);
  expect(trials.strongLinks()).toBe(NEEDS.filter((need) => remaining(need).length === 2).length);
  expect(trials.refuted(open, open.length)).toEqual(open.filter((candidate) => !plainFollow(left, [candidate])));
});

test("a floor changes no score that reaches it, and lifts none to it", () => {
  const property = fc.property(fc.string(), fc.integer({ min: -300, max: 300 }), (seed, offset) => {
    const grid = toGrid(generate({ seed }).puzzles[0].puzzle);
    const score = hardness(grid);
    expect(hardness(grid, score)).toBe(score);
    if (offset <= 0) expect(hardness(grid, score + offset)).toBe(score);
    else expect(hardness(grid, score + offset)).toBeLessThan(score + offset);
  });
  fc.assert(property, { numRuns: 20 });
});

test("the measure puts easy, hard and the hardest in order", () => {
  const grids = [EASY, HARD, HARDEST].map(toGrid);
  const scores = grids.map((grid) => hardness(grid));
  expect(scores).toEqual(scores.toSorted((a, b) => a - b));
  expect(grids.map(withstandsTrials)).toEqual([false, false, true]);
});
