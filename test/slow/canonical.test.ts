import fc from "fast-check";
import { expect, test } from "vitest";
import { toGrid, toLine } from "../../src/core/puzzle.ts";
import { canonicalForm } from "../../src/generate/canonical/canonical.ts";
import { searchPlainly } from "../../src/generate/canonical/plain-search.ts";
import { generate } from "../../src/jobs/puzzle/generate.ts";
import { arbitraryGrid } from "../generate/awkward-grids.ts";
import { leastOfAllArrangements } from "../support/arrangements.ts";

function plainForm(puzzle) {
  const { form, automorphisms } = searchPlainly(toGrid(puzzle));
  return { canonical: toLine(form), automorphisms };
}

test("both searches find the least of all 3,359,232 arrangements, and count the automorphisms", () => {
  fc.assert(
    fc.property(arbitraryGrid, (puzzle) => {
      const least = leastOfAllArrangements(puzzle);
      expect([canonicalForm(puzzle), plainForm(puzzle)]).toEqual([least, least]);
    }),
    { numRuns: 200, endOnFailure: true },
  );
});

test("the searches agree on many awkward grids", () => {
  fc.assert(
    fc.property(arbitraryGrid, (puzzle) => {
      expect(canonicalForm(puzzle)).toEqual(plainForm(puzzle));
    }),
    { numRuns: 4000 },
  );
});

test("the searches agree on generated puzzles and on their solutions", () => {
  const { puzzles } = generate({ count: 3000, seed: "canonical" });
  const grids = [...puzzles.map(({ puzzle }) => puzzle), ...puzzles.slice(0, 300).map(({ solution }) => solution)];
  for (const grid of grids) expect(canonicalForm(grid)).toEqual(plainForm(grid));
});
