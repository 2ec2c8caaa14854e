import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { LEVELS } from "../../src/core/level.ts";
import { CELLS } from "../../src/core/nine-by-nine.ts";
import { TECHNIQUES } from "../../src/core/technique.ts";
import { describeGeneration } from "../../src/jobs/describe/generation.ts";
import { explain } from "../../src/jobs/puzzle/explain.ts";
import { generate, SYMMETRIES } from "../../src/jobs/puzzle/generate.ts";
import { rate } from "../../src/jobs/puzzle/rate.ts";
import { solve, solveMany } from "../../src/jobs/puzzle/solve.ts";
import { withDigit } from "../support/puzzles.ts";
import { isSymmetric, orbitOf } from "./symmetries.ts";

const SINGLES = ["full-house", "hidden-single", "naked-single"];

const anySeed = fc.string({ unit: "binary" });
const anySymmetry = fc.constantFrom(...SYMMETRIES);
const cluesOf = (puzzle) => CELLS.filter((cell) => puzzle[cell] !== ".");
const finishes = (puzzle, techniques) => explain(puzzle, { techniques }).stopped === undefined;

function made(options) {
  const { puzzles, stopped } = generate({ seed: "test", ...options });
  expect(stopped).toBeUndefined();
  expect(puzzles).toHaveLength(options.count ?? 1);
  for (const { puzzle, solution } of puzzles) {
    expect(solve(puzzle)).toEqual({ status: "unique", puzzle, solution });
    expect(isSymmetric(puzzle, options.symmetry ?? "none")).toBe(true);
  }
  return puzzles;
}

function expectMinimal(puzzle, symmetry = "none") {
  const thinner = cluesOf(puzzle).map((cell) =>
    orbitOf(cell, 9, symmetry).reduce((rest, each) => withDigit(rest, each, "."), puzzle),
  );
  expect(solveMany(thinner).filter(({ status }) => status !== "multiple")).toEqual([]);
}

describe("conditions", () => {
  test("with none, a puzzle is ungraded and minimal within its symmetry", () => {
    const property = fc.property(anySeed, anySymmetry, (seed, symmetry) => {
      const [one] = made({ seed, symmetry });
      expect(Object.keys(one)).toEqual(["number", "puzzle", "solution"]);
      expectMinimal(one.puzzle, symmetry);
    });
    fc.assert(property, { numRuns: 40 });
  });

  test("a clue count is met exactly, whatever the symmetry", () => {
    const property = fc.property(anySeed, anySymmetry, fc.integer({ min: 26, max: 81 }), (seed, symmetry, count) => {
      fc.pre(count % 4 < 2 || !["quarter-turn", "full"].includes(symmetry));
      expect(cluesOf(made({ seed, symmetry, clues: { min: count, max: count } })[0].puzzle)).toHaveLength(count);
    });
    fc.assert(property, { numRuns: 40 });
  });

  test("fewer clues than chance gives are reached", () => {
    expect(cluesOf(made({ clues: { max: 21 } })[0].puzzle).length).toBeLessThanOrEqual(21);
  });

  test.each(LEVELS)("level %s comes with the rating that rate gives", (level) => {
    for (const { puzzle, ...graded } of made({ level, count: 2, symmetry: "rotational" })) {
      expect(rate(puzzle)).toMatchObject({ level, rating: graded.rating });
      expect(graded.level).toBe(level);
      if (level !== "easy") expectMinimal(puzzle, "rotational");
    }
  });

  test("easy means 36 to 45 clues, unless told otherwise", () => {
    const counts = made({ level: "easy", count: 60 }).map(({ puzzle }) => cluesOf(puzzle).length);
    expect([Math.min(...counts), Math.max(...counts)]).toEqual([36, 45]);
    expect(cluesOf(made({ level: "easy", clues: { min: 30, max: 30 } })[0].puzzle)).toHaveLength(30);
  });

  test("full houses alone finish a puzzle with enough clues", () => {
    const [{ puzzle, rating }] = made({ needs: "full-house", clues: { min: 60, max: 70 } });
    expect([rating, finishes(puzzle, ["full-house"])]).toEqual([1, true]);
  });

  test.each([1.2, 3.2, 4.4, 7.2])("a rating of exactly %f", (rating) => {
    const [{ puzzle }] = made({ rating: { min: rating, max: rating } });
    expect(rate(puzzle).rating).toBe(rating);
    expectMinimal(puzzle);
  });

  test.each(["naked-single", "x-wing", "swordfish", "aic", "als-xz"])("%s is needed, and nothing harder", (needs) => {
    const [{ puzzle }] = made({ needs });
    const easier = TECHNIQUES.slice(0, TECHNIQUES.indexOf(needs));
    expect([finishes(puzzle, easier), finishes(puzzle, [...easier, needs])]).toEqual([false, true]);
    expectMinimal(puzzle);
  });

  test("explain shows a needed technique that also has a slow form, and nothing harder", () => {
    for (const { puzzle } of made({ needs: "grouped-aic", seed: "g", count: 2 })) {
      const ranks = explain(puzzle).steps.map(({ technique }) => TECHNIQUES.indexOf(technique));
      expect(TECHNIQUES[Math.max(...ranks)]).toBe("grouped-aic");
    }
  });

  test("with a level, a needed technique may be followed by harder ones", () => {
    const [{ puzzle, level }] = made({ needs: "naked-pair", level: "expert" });
    expect(level).toBe("expert");
    expect(explain(puzzle).steps.map(({ technique }) => technique)).toContain("naked-pair");
  });

  test("the allowed techniques finish the puzzle", () => {
    const techniques = [...SINGLES, "xy-wing"];
    for (const { puzzle } of made({ techniques, level: "hard", count: 2 })) {
      expect([finishes(puzzle, SINGLES), finishes(puzzle, techniques)]).toEqual([false, true]);
    }
  });
});

describe("seeds", () => {
  test("a puzzle does not depend on what is made with it", () => {
    const conditions = fc.constantFrom({}, { level: "medium" }, { clues: { max: 23 } }, { needs: "pointing" });
    const property = fc.property(anySeed, conditions, fc.integer({ min: 1, max: 5 }), (seed, options, start) => {
      const whole = generate({ seed, ...options, count: 6 }).puzzles;
      expect(generate({ seed, ...options, start, count: 2 }).puzzles).toEqual(whole.slice(start - 1, start + 1));
    });
    fc.assert(property, { numRuns: 12 });
  });

  test("nor on the size of a run, in which no solution repeats", () => {
    const { puzzles } = generate({ seed: "many", count: 1200 });
    expect(new Set(puzzles.map(({ solution }) => solution)).size).toBe(1200);
    for (const start of [1, 513, 1200]) expect(generate({ seed: "many", start }).puzzles).toEqual([puzzles[start - 1]]);
  });

  test("other conditions give other solutions, and the same ones in other words do not", () => {
    const solutionsOf = (options) => made({ count: 8, ...options }).map(({ solution }) => solution);
    expect(new Set([{}, { level: "easy" }, { level: "medium" }].flatMap(solutionsOf)).size).toBe(24);
    expect(solutionsOf({ techniques: SINGLES.toReversed() })).toEqual(solutionsOf({ techniques: SINGLES }));
  });

  test("a seed that was picked repeats the run", () => {
    const first = generate();
    expect(generate({ seed: first.seed, version: first.version })).toEqual(first);
    expect(generate({ count: 0 }).seed).not.toBe(first.seed);
  });
});

describe("limits", () => {
  test("a run stops at the first puzzle that is out of budget, alone or not", () => {
    const options = { seed: "short", level: "medium", budget: 9 };
    const progress = [];
    const run = generate({ ...options, count: 100, onProgress: (count) => progress.push(count) });
    const { length } = run.puzzles;
    expect(length).toBeGreaterThan(0);
    expect(run.puzzles).toEqual(generate({ ...options, budget: undefined, count: length }).puzzles);
    expect(progress).toEqual(progress.toSorted((a, b) => a - b));
    expect(progress.at(-1)).toBe(length);
    expect(generate({ ...options, start: length + 1 })).toMatchObject({ puzzles: [], stopped: "budget" });
    expect(describeGeneration(run)).toEqual([
      'Seed "short", generator version 1.',
      expect.stringContaining(`Stopped after ${length} puzzle`),
    ]);
  });

  test("a hopeless request ends with nothing rather than something else", () => {
    const onProgress = vi.fn();
    const run = generate({ seed: "test", clues: { max: 17 }, count: 1e6, budget: 300, onProgress });
    expect(onProgress).toHaveBeenCalledWith(0);
    expect(run).toMatchObject({ puzzles: [], stopped: "budget" });
    expect(describeGeneration(run, { lang: "zh" })[1]).toContain("没有找到题目");
  });

  test.each([
    [{ clues: { min: 16, max: 16 } }, "too-few-clues"],
    [{ level: "easy", needs: "swordfish" }, "needs-too-hard"],
    [{ level: "expert", techniques: SINGLES }, "techniques-too-easy"],
    [{ needs: "x-wing", techniques: SINGLES }, "needs-not-allowed"],
    [{ techniques: ["naked-pair", "x-wing"] }, "techniques-without-singles"],
    [{ techniques: [] }, "techniques-without-singles"],
    [{ needs: "full-house" }, "needs-more-clues"],
    [{ level: "easy", techniques: ["full-house"] }, "needs-more-clues"],
    [{ rating: { max: 1.1 }, clues: { min: 50, max: 59 } }, "needs-more-clues"],
    [{ rating: { min: 6.3, max: 6.4 } }, "no-such-rating"],
    [{ rating: { min: 12 } }, "no-such-rating"],
    [{ rating: { min: 5, max: 4 } }, "no-such-rating"],
    [{ level: "easy", rating: { min: 3 } }, "rating-outside-level"],
    ...[
      { rating: 7.2 },
      { rating: { min: "7" } },
      { clues: "20-30" },
      { clues: { min: 30, max: 20 } },
      { clues: { min: 82 } },
      { level: "fiendish" },
      { needs: "guessing" },
      { techniques: "x-wing" },
      { symmetry: "spiral" },
      { seed: 5 },
      { start: 0 },
      { count: 1.5 },
      { version: 3 },
    ].map((options) => [options, "bad-option"]),
  ])("%j is refused at once", (options, code) => {
    expect(() => generate({ count: 0, ...options })).toThrow(expect.objectContaining({ code }));
  });
});
