import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { toGrid, toLine } from "../../src/core/puzzle.ts";
import { canonicalBatch, canonicalDisguise, canonicalForm } from "../../src/generate/canonical/canonical.ts";
import { searchPlainly } from "../../src/generate/canonical/plain-search.ts";
import { searchWithVectors } from "../../src/generate/canonical/vector-search.ts";
import { leastOfAllArrangements } from "../support/arrangements.ts";
import {
  arbitrarySymmetry,
  CLASHING,
  EASY,
  EASY_SOLUTION,
  EMPTY,
  HARD,
  HARDEST,
  withDigit,
} from "../support/puzzles.ts";
import { arbitraryGrid, gridOf, MOST_CANONICAL } from "./awkward-grids.ts";

const lines = (puzzles) => [Buffer.from(puzzles.join("\n")), Int32Array.from(puzzles, (_, index) => index * 82)];

function disguised(puzzle, { cells, digits }) {
  const grid = new Uint8Array(81);
  for (const [cell, digit] of toGrid(puzzle).entries()) grid[cells[cell]] = digits[digit];
  return toLine(grid);
}

afterEach(() => {
  vi.unstubAllGlobals();
});

test.each([
  ["a puzzle", HARDEST],
  ["a full grid", EASY_SOLUTION],
  ["givens that repeat", CLASHING],
])("the form of %s is the least of all arrangements", (_, puzzle) => {
  expect(canonicalForm(puzzle)).toEqual(leastOfAllArrangements(puzzle));
});

test.each([
  ["the empty grid", EMPTY, EMPTY, 3_359_232],
  ["one given", withDigit(EMPTY, 30, "7"), withDigit(EMPTY, 80, "1"), 3_359_232 / 81],
  ["one digit everywhere", "5".repeat(81), "1".repeat(81), 3_359_232],
  ["one cell that differs", withDigit("5".repeat(81), 0, "3"), withDigit("1".repeat(81), 80, "2"), 3_359_232 / 81],
  ["a digit for each column", "123456789".repeat(9), gridOf((row) => row + 1), 1296 * 1296],
  ["one full row", "987654321".padEnd(81, "."), "123456789".padStart(81, "."), 1296 * 144],
  [
    "the most regular solution",
    MOST_CANONICAL,
    "123456789456789123789123456231564897564897231897231564312645978645978312978312645",
    648,
  ],
])("%s has its known form", (_, puzzle, canonical, automorphisms) => {
  expect(canonicalForm(puzzle)).toEqual({ canonical, automorphisms });
});

test("no disguise changes a form, and a form is its own", () => {
  fc.assert(
    fc.property(arbitraryGrid, arbitrarySymmetry, (puzzle, change) => {
      const found = canonicalForm(puzzle);
      expect(canonicalForm(change(puzzle))).toEqual(found);
      expect(canonicalForm(found.canonical)).toEqual(found);
    }),
    { numRuns: 60 },
  );
});

test("the two searches agree, and the disguise leads to the form", () => {
  fc.assert(
    fc.property(arbitraryGrid, (puzzle) => {
      const { form, automorphisms } = searchPlainly(toGrid(puzzle));
      expect(canonicalForm(puzzle)).toEqual({ canonical: toLine(form), automorphisms });
      const disguise = canonicalDisguise(puzzle);
      expect(disguised(puzzle, disguise)).toBe(toLine(form));
      expect([new Set(disguise.cells).size, new Set(disguise.digits).size]).toEqual([81, 10]);
    }),
  );
});

test("the vector search leaves no ordinary puzzle or solution to the plain one", () => {
  const { automorphisms } = searchWithVectors(...lines([EASY, HARD, EASY_SOLUTION, MOST_CANONICAL, CLASHING]));
  expect([...automorphisms]).toEqual([1, 1, 1, 648, 0]);
});

test("a batch takes every sign for an empty cell, and counts 0 for what is no puzzle", () => {
  const blanks = [..."0*-_?xX"].flatMap((blank) => [EASY, CLASHING].map((puzzle) => puzzle.replaceAll(".", blank)));
  const expected = blanks.map((_, index) => `${canonicalForm(index % 2 ? CLASHING : EASY).canonical}\n`).join("");
  const { forms, automorphisms } = canonicalBatch(...lines([...blanks, withDigit(EASY, 80, "a"), EASY.slice(1)]));
  expect(Buffer.from(forms).toString("latin1", 0, expected.length)).toBe(expected);
  expect([...automorphisms]).toEqual([...blanks.map(() => 1), 0, 0]);
  expect(canonicalBatch(...lines([])).forms).toHaveLength(0);
});

test("the answers are the same without WebAssembly", async () => {
  const puzzles = fc.sample(arbitraryGrid, 15);
  const answersOf = (module) => {
    const { forms, automorphisms } = module.canonicalBatch(...lines(puzzles));
    return [[...forms], [...automorphisms], puzzles.map((puzzle) => module.canonicalDisguise(puzzle))];
  };
  const expected = answersOf({ canonicalBatch, canonicalDisguise });
  vi.resetModules();
  vi.stubGlobal("WebAssembly", undefined);
  expect(answersOf(await import("../../src/generate/canonical/canonical.ts"))).toEqual(expected);
});
