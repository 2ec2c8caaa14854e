import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { generate, inspect, neighbors, solveMany } from "../../src/api/index.ts";
import { CLASSIC, range } from "../../src/core/geometry.ts";
import { neighborLines } from "../../src/jobs/neighbors/neighbors.ts";
import { MIN_BATCH } from "../../src/solve/batch.ts";
import { CLASHING, EASY, EMPTY, HARD, NO_SOLUTION, TWO_SOLUTIONS, withDigit } from "../support/puzzles.ts";

const EIGHTEEN = ".75....1..3..8........2.6......61....9....5.8...2..7.....3.74..2.................";

const subsets = (items, count) =>
  count === 0
    ? [[]]
    : items.flatMap((item, index) => subsets(items.slice(index + 1), count - 1).map((rest) => [item, ...rest]));

/** Solves every grid at the distance, one after another. */
function plainNeighbors(source, { remove, add, sameCells }) {
  const additions = (line, cells, count) =>
    count === 0
      ? [line]
      : cells.flatMap((cell, index) =>
          [..."123456789"]
            .filter((digit) => digit !== source[cell] && CLASSIC.peers[cell].every((peer) => line[peer] !== digit))
            .flatMap((digit) => additions(withDigit(line, cell, digit), cells.slice(index + 1), count - 1)),
        );
  const givens = range(81).filter((cell) => source[cell] !== ".");
  const trials = subsets(givens, remove).flatMap((removed) => {
    const rest = removed.reduce((line, cell) => withDigit(line, cell, "."), source);
    return additions(rest, sameCells ? removed : range(81).filter((cell) => rest[cell] === "."), add);
  });
  return solveMany(trials).flatMap(({ status }, index) => (status === "unique" ? [trials[index]] : []));
}

describe("the search finds what a plain loop finds, in the same order", () => {
  test.each([
    [EIGHTEEN, { remove: 1, add: 1 }],
    [HARD, { remove: 2, add: 1 }],
    [HARD, { remove: 2, add: 2, sameCells: true }],
    [EASY, { remove: 2, add: 0 }],
    [TWO_SOLUTIONS, { remove: 0, add: 1 }],
    [TWO_SOLUTIONS, { remove: 0, add: 3 }],
    [TWO_SOLUTIONS, { remove: 1, add: 2 }],
    [NO_SOLUTION, { remove: 1, add: 1 }],
    [CLASHING, { remove: 1, add: 1 }],
  ])("%s at %j", (source, distance) => {
    const expected = plainNeighbors(source, distance);
    expect(expected.length).toBeGreaterThan(0);
    expect([...neighbors(source, distance)]).toEqual(expected);
    expect(new Set(expected).size).toBe(expected.length);
  });

  test("for any puzzle, with or without one of its givens", () => {
    const property = fc.property(fc.string(), fc.nat(80), (seed, cell) => {
      const source = withDigit(generate({ seed }).puzzles[0].puzzle, cell, ".");
      expect([...neighbors(source)]).toEqual(plainNeighbors(source, { remove: 1, add: 1 }));
    });
    fc.assert(property, { numRuns: 5 });
  });
});

test("neither shares nor other puzzles in the batch change the list", () => {
  const wanted = { remove: 1, add: 1 };
  const whole = [HARD, EIGHTEEN].flatMap((source) => [...neighbors(source)]);
  expect([...neighborLines([HARD, EIGHTEEN], wanted)].flat()).toEqual(whole);
  const shared = [HARD, EIGHTEEN].flatMap((source) =>
    range(20).flatMap((index) => [...neighborLines([source], wanted, { index, of: 20 })].flat()),
  );
  expect(shared).toEqual(whole);
});

test("two searches may take turns, with other solving between", () => {
  const searches = [HARD, EASY].map((source) => neighbors(source, { remove: 2, sameCells: true }));
  const first = searches.map((search) => search.next().value);
  solveMany(Array(MIN_BATCH).fill(HARD));
  expect([first[0], ...searches[0]]).toEqual([...neighbors(HARD, { add: 2, sameCells: true })]);
});

test("minimal keeps just those with no given to spare", () => {
  const all = [...neighbors(HARD)];
  const minimal = all.filter((puzzle) => inspect(puzzle).minimal);
  expect(minimal.length).toBeGreaterThan(0);
  expect(minimal.length).toBeLessThan(all.length);
  expect([...neighbors(HARD, { minimal: true })]).toEqual(minimal);
});

test("progress is told even where nothing is found", () => {
  const onProgress = vi.fn();
  expect([...neighbors(EMPTY, { remove: 0, onProgress })]).toEqual([]);
  expect(onProgress).toHaveBeenCalled();
  expect([...neighbors(EMPTY)]).toEqual([]);
});

test.each([
  { remove: -1 },
  { remove: 7 },
  { add: 4 },
  { add: 1.5 },
  { remove: 0, add: 0 },
  { remove: 2, add: 1, sameCells: true },
  { minimal: "yes" },
  { onProgress: 1 },
])("%j is refused at once", (options) => {
  expect(() => neighbors(HARD, options)).toThrow(expect.objectContaining({ code: "bad-option" }));
});

test("only a classic puzzle has neighbours", () => {
  expect(() => neighbors("1...............")).toThrow(expect.objectContaining({ code: "neighbors-need-classic" }));
});
