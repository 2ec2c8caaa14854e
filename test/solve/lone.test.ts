/** The lone solver against its plain twin, the bitboard solver, whose order of solutions is public. */
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { CLASSIC } from "../../src/core/geometry.ts";
import { findConflicts, toGrid } from "../../src/core/puzzle.ts";
import { bitboardSolutions, sharedSearch } from "../../src/solve/bitboard/search.ts";
import { loneSolver } from "../../src/solve/lone/lone.ts";
import { nineByNineCount, nineByNineVerdict } from "../../src/solve/nine-by-nine.ts";
import { arbitrarySymmetry, EASY_SOLUTION, EMPTY, HARDEST, withDigit } from "../support/puzzles.ts";
import { arbitraryGrid, arbitrarySolvable, batchAnswers, take } from "./grids.ts";
import { SPARSE_CROWDED, SPARSE_SOLVABLE, SPARSE_UNSOLVABLE } from "./traps.ts";

const lone = loneSolver();
const changes = [(puzzle) => puzzle, ...fc.sample(arbitrarySymmetry, 20)];
const formsOf = (puzzle) => changes.map((change) => change(puzzle));
const inOrder = (puzzle, count) => take(bitboardSolutions(toGrid(puzzle)), count);
const givensOf = (puzzle) => [...puzzle].flatMap((given, cell) => (given === "." ? [] : [cell]));

/** So few givens that cells with two candidates are rare, and guesses go to a digit's places. */
const arbitrarySparse = fc
  .tuple(arbitrarySymmetry, fc.uniqueArray(fc.nat(80), { maxLength: 24, size: "max" }))
  .map(([change, cells]) => change(cells.reduce((puzzle, at) => withDigit(puzzle, at, EASY_SOLUTION[at]), EMPTY)));

/** Many dead ends before and between the solutions. */
const arbitraryHard = fc
  .tuple(arbitrarySymmetry, fc.constantFrom(...givensOf(HARDEST)), fc.constantFrom(..."123456789......"))
  .map(([change, cell, digit]) => change(withDigit(HARDEST, cell, digit)));

describe("meets the first two solutions that the bitboard solver does", () => {
  test.each([
    ["grids of any kind", arbitraryGrid, 500],
    ["sparse grids", arbitrarySparse, 500],
    ["hard grids", arbitraryHard, 100],
  ])("on %s", (_, arbitrary, numRuns) => {
    let compared = 0;
    const property = fc.property(arbitrary, (puzzle) => {
      const expected = inOrder(puzzle, 2);
      expect(lone.read(puzzle).count(2)).toBe(expected.length);
      if (expected.length === 2 && !lone.isInOrder) return;
      expect(expected.map((_, index) => lone.solution(index))).toEqual(expected);
      if (expected.length === 2) compared++;
    });
    fc.assert(property, { numRuns });
    expect(compared).toBeGreaterThan(numRuns / 10);
  });

  test("in as many nodes", () => {
    const property = fc.property(fc.oneof(arbitrarySparse, arbitraryHard), (puzzle) => {
      fc.pre(lone.read(puzzle).count(2) === 2 && lone.isInOrder);
      const search = sharedSearch(toGrid(puzzle));
      search.advance();
      search.advance();
      expect(lone.nodes).toBe(search.nodes);
    });
    fc.assert(property, { numRuns: 100 });
  });

  test("or else leaves the examples to it", () => {
    const forms = SPARSE_SOLVABLE.flatMap(formsOf);
    const strayed = forms.filter((puzzle) => lone.read(puzzle).count(2) === 2 && !lone.isInOrder);
    expect(strayed.length).toBeGreaterThan(0);
    for (const puzzle of forms) expect(nineByNineVerdict(puzzle).examples).toEqual(inOrder(puzzle, 2));
  });
});

test("counts what the bitboard solver lists", () => {
  const property = fc.property(
    fc.oneof(arbitrarySolvable, arbitraryHard),
    fc.integer({ min: 1, max: 60 }),
    (puzzle, limit) => {
      expect(lone.read(puzzle).count(limit)).toBe(inOrder(puzzle, limit).length);
    },
  );
  fc.assert(property, { numRuns: 60 });
});

test("sees a clash exactly where there is a conflict", () => {
  const miscopied = fc
    .tuple(arbitrarySparse, fc.nat(80), fc.constantFrom(..."123456789"))
    .map(([puzzle, cell, digit]) => withDigit(puzzle, cell, digit));
  const property = fc.property(miscopied, (puzzle) => {
    expect(lone.read(puzzle).givensClash).toBe(findConflicts(CLASSIC, toGrid(puzzle)).length > 0);
  });
  fc.assert(property, { numRuns: 300 });
});

test.each([...SPARSE_UNSOLVABLE, ...SPARSE_CROWDED])("refutes every form of %s without a guess", (puzzle) => {
  const forms = formsOf(puzzle);
  for (const form of forms) expect([lone.read(form).count(2), lone.nodes]).toEqual([0, 1]);
  expect(new Set(batchAnswers(forms))).toEqual(new Set(["none"]));
  expect(nineByNineCount(puzzle, 10)).toBe(0);
});

test("leaves a part of the tree in which some house has no room", () => {
  const puzzle = "............435..............3.........52.6..4......3..6..5......................";
  for (const form of formsOf(puzzle)) {
    expect(lone.read(form).count(2)).toBe(2);
    expect(lone.nodes).toBeLessThan(500);
  }
});

test("gives up a grid whose first guesses lead nowhere, which is still found to have several solutions", () => {
  const puzzle = "..........7....4....48....1..1..........8..............8...............8.........";
  expect(lone.read(puzzle).count(2)).toBeUndefined();
  expect(nineByNineVerdict(puzzle)).toEqual({ status: "multiple", puzzle, examples: inOrder(puzzle, 2) });
  expect(nineByNineCount(puzzle, 100)).toBe(100);
  expect(batchAnswers([puzzle])).toEqual(["multiple"]);
});

test("a grid that it gives up gets the same answers from the other solvers", () => {
  const puzzles = [...fc.sample(arbitraryGrid, 20), HARDEST, SPARSE_CROWDED[0]];
  const answers = () => [
    puzzles.map(nineByNineVerdict),
    puzzles.map((puzzle) => nineByNineCount(puzzle, 10)),
    batchAnswers(puzzles),
  ];
  const expected = answers();
  const count = vi.spyOn(lone, "count").mockReturnValue(undefined);
  expect(answers()).toEqual(expected);
  expect(count).toHaveBeenCalledTimes(3 * puzzles.length);
  count.mockRestore();
});

test("a count is the same on either side of where the kernel takes it over", () => {
  for (const limit of [9999, 10_000, 10_001]) expect(nineByNineCount(EMPTY, limit)).toBe(limit);
});
