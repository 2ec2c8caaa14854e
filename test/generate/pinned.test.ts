import { expect, test } from "vitest";
import { generate } from "../../src/api/generate.ts";

const REQUESTS = [
  { seed: "2030-01-01", count: 3 },
  { seed: "", start: 1_000_000 },
  { seed: "每日数独 🧩" },
  ...["rotational", "mirror", "diagonal"].map((symmetry) => ({ symmetry })),
  { clues: { min: 30, max: 34 } },
  { clues: { max: 20 } },
  ...["easy", "medium", "hard", "expert", "extreme"].map((level) => ({ level, count: 2 })),
  { level: "extreme", symmetry: "rotational" },
  { rating: { min: 4.4, max: 4.4 } },
  { needs: "x-wing" },
  { needs: "w-wing" },
  { techniques: ["hidden-single", "pointing"] },
];

// Someone's daily puzzle depends on this. If it fails, undo the change, or make it a new version beside version 1.
test("version 1 makes what it always made", async () => {
  const runs = REQUESTS.map((request) => {
    const options = { version: 1, seed: "pinned", ...request };
    const { puzzles } = generate(options);
    const lines = puzzles.map(({ puzzle, rating }) => `${puzzle} ${rating?.toFixed(1) ?? "ungraded"}`);
    return [JSON.stringify(options), ...lines, ""].join("\n");
  });
  await expect(runs.join("\n")).toMatchFileSnapshot("../fixtures/generator-v1.txt");
});
