/** The 128-lane kernel by itself. `solveBatch` gives it only batches that fill its lanes, and hides what it gives up. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { toGrid } from "../../src/core/puzzle.ts";
import { sharedSearch } from "../../src/solve/bitboard/search.ts";
import { GIVEN_UP, runKernel, SOLUTION_STRIDE } from "../../src/solve/kernel/kernel.ts";
import { arbitrarySymmetry, EASY, EASY_SOLUTION, EMPTY, HARD, HARDEST, withDigit } from "../support/puzzles.ts";
import { arbitraryGrid, batchAnswers, toBatch } from "./grids.ts";
import { SPARSE_CROWDED, SPARSE_SOLVABLE, SPARSE_UNSOLVABLE } from "./traps.ts";

const run = (puzzles, limit = 2) => runKernel(...toBatch(puzzles), limit);
const changes = fc.sample(arbitrarySymmetry, 64);
const formsOf = (puzzle) => changes.map((change) => change(puzzle));
const lineOf = ({ solutions }, index) =>
  Buffer.from(solutions)
    .toString("latin1")
    .substr(index * SOLUTION_STRIDE, 81);

function plainCount(puzzle, limit) {
  const search = sharedSearch(toGrid(puzzle));
  let count = 0;
  while (count < limit && search.advance()) count++;
  return count;
}

/** A hard puzzle with a given taken out or changed has a deep tree, and any number of solutions. */
const arbitraryNeighbor = fc
  .tuple(fc.constantFrom(HARD, HARDEST), arbitrarySymmetry, fc.nat(20), fc.constantFrom(..."...123456789"))
  .map(([puzzle, change, given, digit]) =>
    change(withDigit(puzzle, [...puzzle.matchAll(/\d/g)].at(given % 17).index, digit)),
  );

test("counts are exact for any batch and limit, and the line is a solution even at the limit", () => {
  const batch = fc.array(fc.oneof(arbitraryGrid, arbitraryNeighbor), { minLength: 1, maxLength: 160, size: "max" });
  const property = fc.property(batch, fc.constantFrom(1, 2, 3, 20), (puzzles, limit) => {
    const counts = puzzles.map((puzzle) => plainCount(puzzle, limit));
    const result = run(puzzles, limit);
    expect(puzzles.map((_, index) => result.tallies[2 * index])).toEqual(counts);
    expect([...result.verdicts]).toEqual(counts.map((count) => (count === limit ? 2 : Math.min(count, 1))));
    for (const [index, puzzle] of puzzles.entries()) {
      if (counts[index] === 0) continue;
      expect(lineOf(result, index)).toMatch(new RegExp(`^(?=[1-9]{81}$)${puzzle}`));
      expect(plainCount(lineOf(result, index), 1)).toBe(1);
    }
  });
  fc.assert(property, { numRuns: 8 });
});

test("all lanes count one grid together, each solution once", () => {
  const puzzle = HARDEST.replace(/\d/, ".");
  const count = plainCount(puzzle, 1e6);
  expect(count).toBeGreaterThan(128);
  expect(run([puzzle], 1e6).tallies[0]).toBe(count);
});

test("a full grid that breaks only its rows, or only its columns, or only its boxes, has no solution", () => {
  const swapped = (a, b) => withDigit(withDigit(EASY_SOLUTION, a, EASY_SOLUTION[b]), b, EASY_SOLUTION[a]);
  const latin = Array.from({ length: 81 }, (_, cell) => ((cell + Math.floor(cell / 9)) % 9) + 1).join("");
  const grids = [swapped(0, 9), swapped(0, 1), latin].flatMap(formsOf);
  expect(new Set(run(grids).verdicts)).toEqual(new Set([0]));
});

test("a puzzle cut short is not completed by what an earlier batch left", () => {
  expect([...run([EASY]).verdicts]).toEqual([1]);
  expect([...run([EASY.slice(0, 80)]).verdicts]).toEqual([4]);
});

test("the work on a batch, and the solutions met first, owe nothing to the batch before", () => {
  const puzzles = [...formsOf(HARD), ...formsOf(HARD.replace(/\d/, ".")), ...formsOf(EASY)];
  const [first, ...later] = [[EMPTY], formsOf(HARDEST), formsOf(EASY)].map((before) => {
    run(before);
    const { nodes, solutions } = run(puzzles);
    return [nodes, Buffer.from(solutions).toString()];
  });
  expect(later).toEqual([first, first]);
});

test("a few hard puzzles among many easy ones get their guesses", () => {
  const puzzles = Array.from({ length: 1000 }, (_, index) => (index % 300 === 7 ? HARDEST : EASY));
  expect(new Set(run(puzzles).verdicts)).toEqual(new Set([1]));
});

test("traps among grids with many solutions, which get fewer deductions, are still refuted", () => {
  const loose = formsOf(`${".".repeat(27)}${EASY.slice(27)}`);
  const puzzles = SPARSE_UNSOLVABLE.flatMap((trap) => [...loose, trap]);
  expect(batchAnswers(puzzles)).toEqual(puzzles.map((puzzle) => (loose.includes(puzzle) ? "multiple" : "none")));
  expect(run(puzzles).nodes / puzzles.length).toBeLessThan(100);
});

test("four digits that all need the same three cells are refuted in a few nodes", () => {
  const forms = formsOf("...123.4....4..123".padEnd(81, "."));
  const { verdicts, nodes } = run(forms);
  expect(new Set(verdicts)).toEqual(new Set([0]));
  expect(nodes / forms.length).toBeLessThan(20);
});

test("it gives up a trap soon, but not a hard proper puzzle or a sparse grid with many solutions", () => {
  const traps = SPARSE_CROWDED.flatMap((puzzle) => formsOf(puzzle).slice(0, 10));
  const { verdicts, nodes } = run(traps);
  expect(verdicts).toContain(GIVEN_UP);
  expect(nodes / traps.length).toBeLessThan(4000);
  expect(new Set(batchAnswers(traps))).toEqual(new Set(["none"]));

  const hardest = run(formsOf(HARDEST));
  expect(hardest.verdicts).not.toContain(GIVEN_UP);
  expect(hardest.nodes / changes.length).toBeLessThan(400);
  for (const puzzle of SPARSE_SOLVABLE) expect(run([puzzle], 1000).tallies[0]).toBe(1000);
});
