import { expect, test } from "vitest";
import { SYMMETRIES } from "../../src/api/index.ts";
import { filled, HEART, shapeOf, stripes } from "../generate/patterns.ts";

const SEVENTEEN = shapeOf(".......1.4.........2...........5.4.7..8...3....1.9....3..4..2...5.1........8.6...");

const REQUESTS = [
  { pattern: HEART, count: 3 },
  { pattern: SEVENTEEN },
  ...["easy", "medium", "hard", "expert"].map((level) => ({ pattern: HEART, level })),
  { pattern: stripes(9, 2, 7), level: "extreme" },
  { pattern: stripes(9, 2, 7), needs: "x-wing" },
  { pattern: stripes(9, 2, 7), minimal: true },
  { pattern: stripes(9, 3, 7), rating: { min: 3, max: 5 } },
  { pattern: stripes(6, 2, 7), level: "expert" },
  { pattern: stripes(8, 2, 7), minimal: true },
  { pattern: stripes(12, 2, 5), level: "hard" },
  { pattern: stripes(16, 2, 5) },
  ...["diagonal", "jigsaw", "thermometer", "odd-even"].map((rules) => ({ pattern: HEART, rules, level: "hard" })),
  { pattern: HEART, rules: "killer", symmetry: "mirror" },
  ...SYMMETRIES.slice(4).flatMap((symmetry) => [{ symmetry }, { symmetry, size: 6, rules: "killer" }]),
  { minimal: true, count: 3 },
  { minimal: true, symmetry: "quarter-turn" },
  { minimal: true, level: "easy" },
  { minimal: true, clues: { min: 29 } },
  { minimal: true, size: 8, symmetry: "rotational", level: "medium" },
  { minimal: true, size: 12 },
  { minimal: true, rules: "diagonal", symmetry: "mirror" },
  { minimal: true, rules: "arrow" },
];

// A seed is stored data. If this fails, undo the change, or make it a new version beside version 1.
test("version 1 fills patterns, and makes minimal and symmetric puzzles, as it always did", async () => {
  const runs = REQUESTS.map((request) => {
    const puzzles = filled({ version: 1, seed: "pinned", ...request });
    return [JSON.stringify(request), ...puzzles.map(({ puzzle, solution }) => `${puzzle} ${solution}`), ""].join("\n");
  });
  await expect(runs.join("\n")).toMatchFileSnapshot("../fixtures/generator-v1-patterns.txt");
});
