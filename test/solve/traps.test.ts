import fc from "fast-check";
import { expect, test } from "vitest";
import { toGrid } from "../../src/core/puzzle.ts";
import { sharedSearch } from "../../src/solve/bitboard/search.ts";
import { runKernel } from "../../src/solve/kernel/kernel.ts";
import { nineByNineCount } from "../../src/solve/nine-by-nine.ts";
import { arbitrarySymmetry } from "../support/puzzles.ts";
import { batchAnswers, kernelAnswers, toBatch } from "./grids.ts";
import { SPARSE_SOLVABLE, SPARSE_UNSOLVABLE } from "./traps.ts";

const changes = [(puzzle) => puzzle, ...fc.sample(arbitrarySymmetry, 30)];
const formsOf = (puzzle) => changes.map((change) => change(puzzle));

/** The most nodes that the bitboard solver takes, in any form of the puzzle, to find up to `limit` solutions. */
function worstNodes(puzzle, limit) {
  const counts = formsOf(puzzle).map((form) => {
    const search = sharedSearch(toGrid(form));
    for (let found = 0; found < limit && search.advance(100_000); ) found++;
    return search.nodes;
  });
  return Math.max(...counts);
}

test.each(SPARSE_UNSOLVABLE)("%s is soon refuted", (puzzle) => {
  const forms = formsOf(puzzle);
  expect(worstNodes(puzzle, 1)).toBeLessThan(1000);
  expect(runKernel(...toBatch(forms), 2).nodes / forms.length).toBeLessThan(3000);
  expect(new Set([...batchAnswers(forms), ...kernelAnswers(forms)])).toEqual(new Set(["none"]));
  expect(nineByNineCount(puzzle, 10)).toBe(0);
});

test.each(SPARSE_SOLVABLE)("%s soon yields a hundred solutions", (puzzle) => {
  expect(worstNodes(puzzle, 100)).toBeLessThan(2000);
  const forms = formsOf(puzzle);
  expect(new Set([...batchAnswers(forms), ...kernelAnswers(forms)])).toEqual(new Set(["multiple"]));
});
