import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { canonical, disguise, generate, inspect, minimize, SYMMETRIES, solve } from "../../src/api/index.ts";
import { geometryOf } from "../../src/core/geometry.ts";
import { toGrid } from "../../src/core/puzzle.ts";
import { redundantIn, redundantInAll, surplusOf, surplusOfAll } from "../../src/generate/collections/minimality.ts";
import { hasSymmetry, orbitsOf } from "../../src/generate/symmetry.ts";
import { oracleAnswer } from "../support/oracle.ts";
import {
  CLASHING,
  EASY,
  EASY_SOLUTION,
  EMPTY,
  HARD,
  NO_SOLUTION,
  TWO_SOLUTIONS,
  withDigit,
} from "../support/puzzles.ts";

const NO_LIMIT = Number.POSITIVE_INFINITY;
const SIX = "3.6...2...1.....3..234.6.....5.51.2.";
const classic = (givens) => ({ rules: "classic", givens });
const emptied = (puzzle, cells) => cells.reduce((left, cell) => withDigit(left, cell, "."), puzzle);
const isProper = (puzzle) => solve(puzzle).status === "unique";

/** The puzzle with these cells filled in as well. */
const eased = fc
  .uniqueArray(fc.nat(80), { maxLength: 8 })
  .map((cells) => cells.reduce((more, cell) => withDigit(more, cell, solve(HARD).solution[cell]), HARD));

describe("inspect", () => {
  test("a published puzzle", () => {
    expect(inspect(EASY)).toMatchObject({
      status: "unique",
      clues: 30,
      symmetry: "rotational",
      minimal: false,
      automorphisms: 1,
    });
    expect(inspect(EASY).canonical).toBe(canonical(disguise(EASY)));
  });

  test.each([EASY, SIX])("the redundant givens of %s are those that the oracle can do without", (puzzle) => {
    const { toCandidate, cells } = geometryOf(solve(puzzle).rules);
    const spare = cells.filter((cell) => puzzle[cell] !== "." && /^\d/.test(oracleAnswer(emptied(puzzle, [cell]))));
    expect(spare.length).toBeGreaterThan(0);
    expect(inspect(puzzle).redundant).toEqual(spare.map((cell) => toCandidate(cell, Number(puzzle[cell]))));
  });

  test.each([
    [TWO_SOLUTIONS, "multiple"],
    [NO_SOLUTION, "none"],
    [CLASHING, "invalid"],
  ])("%s is not minimal, and has nothing redundant", (puzzle, status) => {
    expect(inspect(puzzle)).toMatchObject({ status, minimal: false, redundant: [], canonical: canonical(puzzle) });
    expect(minimize(puzzle)).toMatchObject({ status, puzzle, removed: [] });
  });

  test("every arrangement leaves the empty grid as it is", () => {
    expect(inspect(EMPTY)).toMatchObject({ clues: 0, symmetry: "full", canonical: EMPTY, automorphisms: 3_359_232 });
  });

  test("another size has no canonical form", () => {
    expect(Object.keys(inspect(SIX))).toEqual([
      "status",
      "puzzle",
      "rules",
      "clues",
      "symmetry",
      "minimal",
      "redundant",
    ]);
    expect(() => canonical(SIX)).toThrow(expect.objectContaining({ code: "canonical-needs-classic" }));
  });

  test("rules and deciding marks make givens redundant", () => {
    const { puzzle, rules } = generate({ size: 6, rules: "diagonal", seed: "x" }).puzzles[0];
    const least = minimize({ puzzle, rules });
    expect([solve(least).status, solve(least.puzzle).status, inspect(least).minimal]).toEqual([
      "unique",
      "multiple",
      true,
    ]);

    const [solution] = solve(TWO_SOLUTIONS).examples;
    const cell = TWO_SOLUTIONS.indexOf(".");
    const candidates = withDigit(".".repeat(729), cell * 9 + Number(solution[cell]) - 1, solution[cell]);
    const marked = minimize({ ...classic(TWO_SOLUTIONS), candidates });
    const position = { ...classic(marked.puzzle), candidates: marked.candidates };
    expect(solve(position)).toMatchObject({ solution, marks: "used" });
    expect(inspect(position).minimal).toBe(true);
  });

  test("work that runs out claims nothing", () => {
    const { puzzle, solution } = generate({ size: 6, seed: "budget" }).puzzles[0];
    const least = minimize(puzzle).puzzle;
    const claims = [0, 300, 1000, 3000, 10_000, 1e9].map((budget) => {
      expect(solve(minimize(puzzle, { budget }).puzzle).solution).toBe(solution);
      const { minimal, stopped } = inspect(least, { budget });
      return `${minimal} ${stopped}`;
    });
    expect(new Set(claims)).toEqual(new Set(["undefined budget", "true undefined"]));
  });
});

describe("minimize", () => {
  test("the kernel and the solver for any rules agree on what can go", () => {
    const puzzles = fc.sample(eased, 6).map(classic);
    expect(redundantInAll(puzzles, NO_LIMIT)).toEqual(puzzles.map((puzzle) => redundantIn(puzzle, NO_LIMIT)));
    const reductions = [
      ...puzzles.map((puzzle) => ({ puzzle, symmetry: "none" })),
      { puzzle: classic(EASY), symmetry: "rotational" },
    ];
    expect(surplusOfAll(reductions, NO_LIMIT)).toEqual(reductions.map((one) => surplusOf(one, NO_LIMIT)));
  });

  test("a batch of several loads of the kernel gives each puzzle its own answer", () => {
    const puzzles = [EASY, EASY_SOLUTION, HARD].map(classic);
    const repeated = (items) => Array(40).fill(items).flat();
    expect(redundantInAll(repeated(puzzles), NO_LIMIT)).toEqual(repeated(redundantInAll(puzzles, NO_LIMIT)));
  });

  test("it leaves a minimal part of the puzzle, with the same solution", () => {
    fc.assert(
      fc.property(eased, (puzzle) => {
        const result = minimize(puzzle);
        expect(emptied(puzzle, result.removed.map(geometryOf().cellIndex))).toBe(result.puzzle);
        expect(solve(result.puzzle).solution).toBe(solve(puzzle).solution);
        expect(inspect(result).minimal).toBe(true);
      }),
      { numRuns: 20 },
    );
  });

  test.each([EASY, EASY_SOLUTION])("with keepSymmetry, no whole orbit of %s is left to spare", (given) => {
    const { symmetry } = inspect(given);
    const { puzzle, removed } = minimize(given, { keepSymmetry: true });
    expect([removed.length > 0, isProper(puzzle), inspect(puzzle).symmetry]).toEqual([true, true, symmetry]);
    const orbits = orbitsOf(geometryOf(), symmetry).filter(([cell]) => puzzle[cell] !== ".");
    expect(orbits.filter((orbit) => isProper(emptied(puzzle, orbit)))).toEqual([]);
  });
});

describe("disguise", () => {
  test("entries and marks move with the puzzle", () => {
    const candidates = [...EASY_SOLUTION].map((digit) => withDigit(".........", digit - 1, digit)).join("");
    fc.assert(
      fc.property(fc.string(), (seed) => {
        const moved = disguise({ ...classic(EASY), progress: EASY_SOLUTION, candidates }, { seed });
        const { solution } = solve(moved.givens);
        expect([moved.progress, moved.candidates.replaceAll(".", "")]).toEqual([solution, solution]);
        expect(moved.givens).not.toBe(EASY);
        expect(canonical(moved)).toBe(canonical(EASY));
      }),
      { numRuns: 10 },
    );
  });

  test.each([4, 6, 8, 9, 12])("with keepSymmetry, size %i keeps its houses and each symmetry", (size) => {
    const { solution, rules = "classic" } = generate({ size, seed: "grid" }).puzzles[0];
    const geometry = geometryOf(rules);
    for (const symmetry of SYMMETRIES) {
      const gaps = orbitsOf(geometry, symmetry).filter((_, index) => index % 3 === 1);
      const givens = emptied(solution, gaps.flat());
      const moved = disguise({ rules, givens, progress: solution }, { seed: symmetry, keepSymmetry: true });
      expect(hasSymmetry(geometry, toGrid(moved.givens), symmetry), symmetry).toBe(true);
      expect(solve({ rules, givens: moved.progress }).status).toBe("unique");
    }
  });

  test("it refuses a variant, and options that make no sense", () => {
    expect(() => disguise(EASY, { rules: "diagonal" })).toThrow(
      expect.objectContaining({ code: "variant-not-disguised" }),
    );
    for (const options of [{ version: 2 }, { seed: 7 }, { keepSymmetry: "yes" }, "seed"]) {
      expect(() => disguise(EASY, options)).toThrow(expect.objectContaining({ code: "bad-option" }));
    }
  });
});

test("seeds give the disguises, and minimize the puzzles, that they always did", () => {
  const rows = readFileSync("test/fixtures/collections-v1.jsonl", "utf8")
    .trim()
    .split("\n")
    .map((row) => JSON.parse(row));
  expect(rows.length).toBeGreaterThan(8);
  for (const { puzzle, options, disguised, minimized } of rows) {
    expect([disguise(puzzle, options).givens, minimize(puzzle, options).puzzle]).toEqual([disguised, minimized]);
  }
});
