import { describe, expect, test } from "vitest";
import { generate, inspect, rate, solve } from "../../src/api/index.ts";
import { CLASSIC } from "../../src/core/geometry.ts";
import { seededRandom } from "../../src/core/random.ts";
import { Meter } from "../../src/generate/neighbors/meter.ts";
import { findRare } from "../../src/generate/neighbors/rare.ts";
import { checkRequest } from "../../src/generate/nine-by-nine/request.ts";
import { orbitsOf } from "../../src/generate/symmetry.ts";

const LONG = 600_000;

function expectToMeet({ puzzle, solution, rating }, asked) {
  const { clues, symmetry, minimal } = inspect(puzzle);
  expect(solve(puzzle)).toMatchObject({ status: "unique", solution });
  if (asked.clues) expect(clues).toBe(asked.clues.max);
  else if (!asked.symmetry) expect(minimal).toBe(true);
  if (asked.symmetry) expect(symmetry).toBe(asked.symmetry);
  if (asked.level) expect(rate(puzzle).level).toBe(asked.level);
  if (!asked.rating) return;
  expect(rate(puzzle).rating).toBe(rating);
  expect(rating).toBeGreaterThanOrEqual(asked.rating.min);
  expect(rating).toBeLessThanOrEqual(asked.rating.max);
}

const exactly = (clues) => ({ min: clues, max: clues });

/** Without the digging that comes first, which has a fixture of its own. */
function climbFor(conditions) {
  const request = checkRequest(conditions);
  const meter = new Meter(1_000_000, () => {});
  const found = findRare(request, orbitsOf(CLASSIC, request.symmetry), seededRandom("pinned"), meter);
  expectToMeet(found, conditions);
  return `climb ${JSON.stringify(conditions)}\n${found.puzzle} ${found.rating ?? "ungraded"} after ${meter.spent}\n`;
}

function runOf(options) {
  const { version, puzzles } = generate({ seed: "pinned", ...options });
  expect(version).toBe(2);
  expectToMeet(puzzles[0], options);
  return `generate ${JSON.stringify(options)}\n${puzzles[0].puzzle} ${puzzles[0].rating ?? "ungraded"}\n`;
}

// If this fails, undo the change, or make it a new version beside version 2.
test("version 2 makes what it always made", { timeout: LONG }, async () => {
  const climbs = [
    { clues: exactly(18) },
    { clues: exactly(19), level: "expert" },
    { clues: exactly(20), symmetry: "rotational" },
    { rating: { min: 9.5, max: 11.9 } },
  ];
  const runs = [{ clues: exactly(18) }, { rating: { min: 10, max: 11.9 }, start: 2 }];
  const text = [...climbs.map(climbFor), ...runs.map(runOf)].join("\n");
  await expect(text).toMatchFileSnapshot("../fixtures/generator-v2.txt");
});

describe("version 2", () => {
  test("keeps the puzzle that version 1 finds", () => {
    const options = { clues: exactly(19), seed: "a" };
    const { version, puzzles } = generate(options);
    expect(version).toBe(2);
    expect(puzzles[0].puzzle).toBe(".......75.62........18........35...8...2.....59.........7........8..42.3.....91..");
    expect(generate({ ...options, version: 1 }).puzzles).toEqual(puzzles);
  });

  test("is version 1 for a common request, which is reported unless 2 is asked for", () => {
    const options = { level: "medium", seed: "a" };
    expect(generate({ ...options, version: 2 })).toEqual({ ...generate(options), version: 2 });
    expect(generate(options).version).toBe(1);
  });

  test("climbs to a high rating without leaving a pattern", { timeout: LONG }, () => {
    const pattern = "x.......x.x.x...x...x...x...x.x.x.......x.......xx..x.x.....x...x...x.x...x.....x";
    const [made] = generate({ pattern, rating: { min: 9.5 }, seed: "a" }).puzzles;
    expect(made.puzzle).toBe("9.......3.6.2...5...7...1...4.7.3.......8.......61..2.8.....7...2...5.6...3.....9");
    expect(made.puzzle.replace(/\d/g, "x")).toBe(pattern);
    expect(rate(made.puzzle).rating).toBe(10.2);
  });

  test("gives up at its budget, and can be stopped before", () => {
    const options = { rating: { min: 11.8 }, seed: "a" };
    expect(generate({ ...options, budget: 2000 })).toMatchObject({ puzzles: [], stopped: "budget" });
    let calls = 0;
    const onProgress = () => {
      if (++calls === 20) throw new Error("enough");
    };
    expect(() => generate({ ...options, onProgress })).toThrow("enough");
  });
});
