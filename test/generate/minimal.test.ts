import { expect, test } from "vitest";
import { generate, rate, solve } from "../../src/api/index.ts";
import { withDigit } from "../support/puzzles.ts";
import { isSymmetric } from "./symmetries.ts";

test.each([
  {},
  { symmetry: "rotational" },
  { level: "easy" },
  { clues: { min: 28, max: 28 } },
  { size: 4, level: "hard" },
  { size: 6, level: "hard", symmetry: "mirror" },
  { size: 8, symmetry: "diagonal" },
  { size: 6, rules: "jigsaw", symmetry: "rotational" },
  { size: 6, rules: "thermometer", level: "easy" },
])("a minimal puzzle with %j has a second solution without any one given", (options) => {
  const [{ puzzle, solution, rules = "classic" }] = generate({ ...options, minimal: true, seed: "minimal" }).puzzles;
  const cells = [...puzzle].flatMap((digit, cell) => (digit === "." ? [] : [cell]));
  expect(solve({ rules, givens: puzzle })).toMatchObject({ status: "unique", solution });
  expect(cells.filter((cell) => solve({ rules, givens: withDigit(puzzle, cell, ".") }).status !== "multiple")).toEqual(
    [],
  );
  expect(isSymmetric(puzzle, options.symmetry ?? "none")).toBe(true);
  if (options.level) expect(rate({ rules, givens: puzzle }).level).toBe(options.level);
  if (options.clues) expect(cells).toHaveLength(options.clues.min);
});

test("minimal: false asks for nothing", () => {
  const options = { seed: "minimal", symmetry: "mirror" };
  expect(generate({ ...options, minimal: false })).toEqual(generate(options));
});

test.each([
  [{ clues: { min: 41 } }, "too-many-clues-for-minimal"],
  [{ size: 4, clues: { min: 7 } }, "too-many-clues-for-minimal"],
  [{ size: 4, level: "easy" }, "too-many-clues-for-minimal"],
  [{ minimal: "yes" }, "bad-option"],
])("%j is refused", (options, code) => {
  expect(() => generate({ minimal: true, ...options })).toThrow(expect.objectContaining({ code }));
});

test("a minimal puzzle that is too rare is given up, not replaced by one with givens to spare", () => {
  expect(generate({ minimal: true, clues: { min: 38 }, budget: 200, seed: "minimal" })).toMatchObject({
    puzzles: [],
    stopped: "budget",
  });
});
