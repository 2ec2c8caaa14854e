import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { countSolutions, solutions, solve, solveMany } from "../../src/jobs/puzzle/solve.ts";
import { oracleAnswer, oracleSolutions } from "../support/oracle.ts";
import {
  arbitrarySymmetry,
  CLASHING,
  EASY,
  EASY_SOLUTION,
  EMPTY,
  HARDEST,
  NO_SOLUTION,
  TWO_SOLUTIONS,
} from "../support/puzzles.ts";
import { arbitraryGrid, arbitrarySolvable, batchAnswers, kernelAnswers, take } from "./grids.ts";

const SPARSE = "..1......2..........3......4.......5..5...6..6......4...71.3...8..........9.2....";
const SOLUTIONS_26 = "........2.2..5.8.1......3..7.4.9........8541.....37...18....9....7..9...2...4..58";
const SOLUTIONS_8 = "..2...9..7..5.3......4.....5...3.....4....61...87.95......7.8..914.............43";

const answerOf = (verdict) => verdict.solution ?? verdict.status;

function solves(puzzle, solution) {
  return new RegExp(puzzle).test(solution) && !solution.includes(".") && oracleAnswer(solution) === solution;
}

test.each([
  ["a sparse grid", SPARSE, "multiple"],
  ["a 5 twice in a row", "49675.8..218693755.5.48..69".padEnd(81, "."), "invalid"],
  ["a repeat on an empty board", "11".padEnd(81, "."), "invalid"],
  ["a second solution", TWO_SOLUTIONS, "multiple"],
  ["a given left out", SOLUTIONS_26, "multiple"],
  ["a given added", NO_SOLUTION, "none"],
  ["rectangles that are not unique", SOLUTIONS_8, "multiple"],
  [
    "a proper puzzle once called unsolvable",
    "..2...9..7..5.3.8....4.....5...3.....4....61...87.95......7.8..914.............43",
    "432817956791563284685492371527631498349258617168749532253174869914386725876925143",
  ],
])("what other solvers get wrong: %s", (_, puzzle, answer) => {
  expect(answerOf(solve(puzzle))).toBe(answer);
  expect(batchAnswers([puzzle])).toEqual([answer]);
  expect(kernelAnswers([puzzle])).toEqual([answer]);
});

test("a verdict names the cells that clash", () => {
  expect(solve(CLASHING)).toEqual({
    status: "invalid",
    puzzle: CLASHING,
    conflicts: [
      { row: 1, column: 1, digit: 5 },
      { row: 1, column: 3, digit: 5 },
    ],
  });
});

test("solve agrees with the oracle, and its examples are the first two solutions", () => {
  const property = fc.property(arbitraryGrid, (puzzle) => {
    const verdict = solve(puzzle);
    expect(answerOf(verdict)).toBe(oracleAnswer(puzzle));
    if (verdict.status === "multiple") expect(verdict.examples).toEqual(take(solutions(puzzle), 2));
  });
  fc.assert(property, { numRuns: 200 });
});

test("solveMany gives what solve gives, whatever else is in the batch", () => {
  const grid = fc.oneof(arbitraryGrid, fc.constantFrom(HARDEST, EMPTY, SPARSE));
  const property = fc.property(fc.array(grid, { maxLength: 150, size: "max" }), (puzzles) => {
    expect(solveMany(puzzles)).toEqual(puzzles.map((puzzle) => solve(puzzle)));
  });
  fc.assert(property, { numRuns: 10 });
});

test("solveMany keeps the order of a long list", () => {
  const kinds = [EASY, NO_SOLUTION, TWO_SOLUTIONS];
  const answers = [EASY_SOLUTION, "none", "multiple"];
  const order = Array.from({ length: 9000 }, (_, index) => index % 3);
  expect(solveMany(order.map((kind) => kinds[kind]).values()).map(answerOf)).toEqual(
    order.map((kind) => answers[kind]),
  );
});

test("solveMany says which input is not a puzzle", () => {
  expect(() => solveMany([EASY, EASY.slice(1)])).toThrow(/^inputs\[1\][,:] .*80/);
  for (const wrong of [EASY, undefined, {}, 5]) expect(() => solveMany(wrong)).toThrow(/^inputs cannot be/);
});

describe("counting", () => {
  test.each([
    [SOLUTIONS_26, {}, "multiple", 26, false],
    [SOLUTIONS_26, { limit: 26 }, "multiple", 26, false],
    [SOLUTIONS_26, { limit: 25 }, "multiple", 25, true],
    [SOLUTIONS_8, { limit: Number.POSITIVE_INFINITY }, "multiple", 8, false],
    [TWO_SOLUTIONS, { limit: 1 }, "multiple", 1, true],
    [HARDEST, { limit: 1 }, "unique", 1, false],
    [NO_SOLUTION, {}, "none", 0, false],
    [CLASHING, {}, "invalid", 0, false],
    [EMPTY, {}, "multiple", 1_000_000, true],
  ])("%s with %j", (puzzle, options, status, count, capped) => {
    expect(countSolutions(puzzle, options)).toEqual({ status, puzzle, count, capped });
  });

  test.each([0, -1, 1.5, Number.NaN, "5"])("refuses a limit of %s", (limit) => {
    expect(() => countSolutions(EASY, { limit })).toThrow(/^limit cannot be/);
  });

  test("the count, the list and the oracle agree", () => {
    const property = fc.property(arbitrarySolvable, (puzzle) => {
      const { count, capped } = countSolutions(puzzle, { limit: 100 });
      fc.pre(!capped);
      const expected = [...oracleSolutions(puzzle)].sort();
      expect([...solutions(puzzle)].sort()).toEqual(expected);
      expect(count).toBe(expected.length);
    });
    fc.assert(property, { numRuns: 40 });
  });

  test("a large count is the same in every form of the puzzle, and lists no solution twice", () => {
    const puzzle = HARDEST.replace("8", ".");
    const count = new Set(solutions(puzzle)).size;
    expect(count).toBeGreaterThan(200);
    const property = fc.property(arbitrarySymmetry, (change) => countSolutions(change(puzzle)).count === count);
    fc.assert(property, { numRuns: 20 });
  });
});

describe("listing", () => {
  test("is lazy, and undisturbed by other solving", () => {
    const list = solutions(SPARSE);
    const taken = Array.from({ length: 20 }, () => solve(HARDEST) && list.next().value);
    expect(taken).toEqual(take(solutions(SPARSE), 20));
    expect(new Set(taken).size).toBe(20);
    expect(taken.filter((solution) => !solves(SPARSE, solution))).toEqual([]);
  });

  test("keeps its order from one release to the next", () => {
    expect([EMPTY, SPARSE, SOLUTIONS_26].map((puzzle) => take(solutions(puzzle), 20).at(-1))).toMatchInlineSnapshot(`
      [
        "123456798798123456456879123312645879987312645645987312231564987879231564564798231",
        "941857362256431879783296451418369725395742618672518943567183294824975136139624587",
        "975318642623754891841962375764291583392685417518437269186573924457829136239146758",
      ]
    `);
  });

  test("refuses a malformed puzzle at once", () => {
    expect(() => solutions("123")).toThrow(expect.objectContaining({ name: "ShuduError" }));
  });
});

describe("without WebAssembly", () => {
  afterEach(() => vi.unstubAllGlobals());

  function Forbidden() {
    throw new Error("Refused by a content security policy");
  }

  test.each([
    ["WebAssembly is missing", undefined],
    ["compiling is forbidden", { Module: Forbidden, Instance: Forbidden }],
  ])("the answers are the same when %s", async (_, replacement) => {
    const puzzles = [...fc.sample(arbitraryGrid, 100), HARDEST, EMPTY, SOLUTIONS_26];
    const lines = [...puzzles, EASY.replaceAll(".", "?"), EASY.replace(".", "é"), EASY.slice(1)];
    const counts = (count) => puzzles.map((puzzle) => count(puzzle, { limit: 100 }));
    const expected = [solveMany(puzzles), solve(HARDEST), counts(countSolutions), batchAnswers(lines)];

    vi.resetModules();
    const reloaded = await import("../../src/jobs/puzzle/solve.ts");
    const { solveBatch } = await import("../../src/solve/batch.ts");
    const { runKernel } = await import("../../src/solve/kernel/kernel.ts");
    const { loneSolver } = await import("../../src/solve/lone/lone.ts");
    vi.stubGlobal("WebAssembly", replacement);
    expect(loneSolver()).toBeNull();
    expect(runKernel(Buffer.from(EASY), Int32Array.of(0), 2)).toBeUndefined();
    expect([
      reloaded.solveMany(puzzles),
      reloaded.solve(HARDEST),
      counts(reloaded.countSolutions),
      batchAnswers(lines, solveBatch),
    ]).toEqual(expected);
  });
});

test.each([
  ["solver", 50_000],
  ["index", 99_500],
])("a bundle that imports only solve from api/%s.ts is under %i bytes gzipped", (entry, limit) => {
  const stdin = { contents: `export { solve } from "./src/api/${entry}.ts";`, resolveDir: "." };
  const [bundle] = buildSync({ stdin, bundle: true, minify: true, format: "esm", write: false }).outputFiles;
  expect(bundle.text).toContain("WebAssembly");
  expect(gzipSync(bundle.contents).length).toBeLessThan(limit);
});
