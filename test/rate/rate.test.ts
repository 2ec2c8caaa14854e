import fc from "fast-check";
import { expect, test } from "vitest";
import { toGrid } from "../../src/core/puzzle.ts";
import { rate } from "../../src/jobs/puzzle/rate.ts";
import { solve } from "../../src/jobs/puzzle/solve.ts";
import { rateGrid } from "../../src/logic/rate/rate.ts";
import {
  arbitrarySymmetry,
  CLASHING,
  EASY_SOLUTION,
  HARD,
  NO_SOLUTION,
  TWO_SOLUTIONS,
  withDigit,
} from "../support/puzzles.ts";

/** With the ratings that Sudoku Explainer 1.2.1 gives them, as published by Denis Berthier. */
const RATED = [
  [1.2, "easy", "hidden-single", "1.3...7......8.1.2....325.4....7...6.....8.....5.6.8.......5.9.5.49......976...2."],
  [1.7, "medium", "pointing", ".23.........1...2..8..7...5.......173....4.6...1..8.....4..29.....5...3696.....78"],
  [2.3, "medium", "naked-single", "1..4.6......1..2.3.8.........839..45.7.....9...5.4...75...14.7.7.2....1....9....2"],
  [3.4, "hard", "hidden-pair", "...4....9.5.18.....8..371..2......678..........1.6..2.3...148...4....6.17......5."],
  [
    4.6,
    "hard",
    "unique-rectangle",
    ".2.....89...1..23.69..7...5..1..7...8.6.4......521...........51..4...87......56..",
  ],
  [
    6.2,
    "expert",
    "aligned-exclusion",
    "12.4....94.71..2......3........1..7..8...56.4.65...91.51...3.......9.46.....6...3",
  ],
  [6.6, "expert", "x-chain", "..3..6.89.571.........3.1...9..7........6.8...16..8.5........98.4.2...6.9....7.2."],
  [7.1, "expert", "aic", ".....67..4...89......7.31.5.3..7..9.....1..6.7....4..2..68.....8.5.9.....4...18.."],
  [7.7, "expert", "nishio", ".23..6...4571....6.8...7.5....6..9.5...8...6...6.251.....798.....5.4...7.......2."],
  [
    8.3,
    "extreme",
    "house-forcing-chain",
    ".2.4...8......9.366...2.....9...46.5..5.....7.4...2.9..7......38...1..7.9..67....",
  ],
  [
    8.9,
    "extreme",
    "dynamic-chain",
    ".2.4..78.4.6..9....9..3..4............4..72.....52.83.3..8.......59....1....4..6.",
  ],
  [
    9.4,
    "extreme",
    "dynamic-chain",
    "....12.....34....1..5........1....54....67...........37....62.....3......6....8..",
  ],
  [
    10.1,
    "extreme",
    "nested-chain",
    "..............1..2..3.4.56............753.....2......8......3...8...2..1.1..5.7..",
  ],
];

test.each(RATED)("%s is %s, by %s", (rating, level, hardest, puzzle) => {
  expect(rate(puzzle)).toMatchObject({ status: "unique", puzzle, rating, level, hardest });
});

// As Sudoku Explainer 1.2.1 gives them. The first is a direct step, which places a digit.
test.each([
  [2.0, 2.0, "1234567894..1.923....23.41.2.8.431..3.1......5....1..3..291.3.4.357.46.1.1436..7."],
  [2.8, 2.6, "12.456..945...92..689....542....54.759..4....7.46....5375924...842561973961..3542"],
  [4.2, 3.0, "12..5..89.....912..981.2.6.235678941..1394852849215376.12...69....92..1898.5.1237"],
  [5.6, 2.6, ".2.456789457.8.2636893725142.45.8176.682.7495.7..6483271.6..3.8846723951...8..6.7"],
  [7.0, 6.6, ".23.....945718923669.23.4..26.9..87373.862....8.37.6.234....5.1572...3...165.3..."],
])("the pearl is %s and the diamond %s", (pearl, diamond, puzzle) => {
  expect(rate(puzzle)).toMatchObject({ pearl, diamond });
  const early = rate(puzzle, { budget: 0 });
  expect([early.stopped, early.pearl, early.diamond]).toEqual(["budget", undefined, undefined]);
});

test("up to the unique rectangle, every form of a puzzle rates the same", () => {
  const simple = fc.constantFrom(...RATED.filter(([rating]) => rating < 4.5));
  fc.assert(
    fc.property(simple, arbitrarySymmetry, ([rating, , , puzzle], change) => {
      expect(rate(change(puzzle)).rating).toBe(rating);
    }),
    { numRuns: 30 },
  );
});

test("a ceiling stops the work just when the rating is above it", () => {
  const rated = fc.constantFrom(...RATED.filter(([rating]) => rating < 8.5));
  fc.assert(
    fc.property(rated, fc.integer({ min: 10, max: 90 }), ([rating, , , puzzle], ceiling) => {
      const { tenths, stopped } = rateGrid(toGrid(puzzle), { ceiling });
      expect(stopped).toBe(rating > ceiling / 10 ? "ceiling" : undefined);
      if (stopped) expect(tenths / 10).toBeLessThanOrEqual(rating);
      else expect(tenths / 10).toBe(rating);
    }),
    { numRuns: 30 },
  );
});

test("a full grid rates 0, and one empty cell 1.0", () => {
  const zeros = { rating: 0, pearl: 0, diamond: 0 };
  expect(rate(EASY_SOLUTION)).toEqual({ status: "unique", puzzle: EASY_SOLUTION, level: "easy", ...zeros });
  expect(rate(withDigit(EASY_SOLUTION, 40, "."))).toMatchObject({ rating: 1, hardest: "full-house" });
});

test.each([TWO_SOLUTIONS, NO_SOLUTION, CLASHING])("without one solution, the verdict is the answer", (puzzle) => {
  expect(rate(puzzle)).toEqual(solve(puzzle));
});

test("out of budget, the rating is a lower bound, and the same on every run", () => {
  const [rating, , , puzzle] = RATED.at(-3);
  const results = [0, 10_000, 100_000].map((budget) => rate(puzzle, { budget }));
  for (const result of results) expect(result.rating).toBeLessThanOrEqual(rating);
  expect(results.map(({ stopped }) => stopped)).toEqual(["budget", "budget", "budget"]);
  expect(rate(puzzle, { budget: 100_000 })).toEqual(results[2]);
});

test("progress runs down to no empty cell and up to the rating", () => {
  const reports = [];
  const { rating } = rate(HARD, { onProgress: (progress) => reports.push(progress) });
  expect(reports.at(-1)).toEqual({ empty: 0, rating });
  expect(reports).toEqual(reports.toSorted((a, b) => b.empty - a.empty || a.rating - b.rating));
});

test.each([{ budget: -1 }, { budget: 1.5 }, { budget: "9" }, { onProgress: 3 }])("%o is refused", (options) => {
  expect(() => rate(HARD, options)).toThrow(expect.objectContaining({ code: "bad-option" }));
});
