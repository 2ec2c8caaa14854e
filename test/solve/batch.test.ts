import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { MIN_BATCH, solveBatch, VERDICT } from "../../src/solve/batch.ts";
import { GIVEN_UP, runKernel } from "../../src/solve/kernel/kernel.ts";
import { oracleAnswer, oracleSolutions } from "../support/oracle.ts";
import { arbitrarySymmetry, EASY, EASY_SOLUTION, EMPTY, HARDEST, NO_SOLUTION, withDigit } from "../support/puzzles.ts";
import { arbitraryGrid, arbitrarySolvable, batchAnswers, take, toBatch } from "./grids.ts";
import { SPARSE_CROWDED, SPARSE_UNSOLVABLE } from "./traps.ts";

describe("against the oracle", () => {
  const cases = fc.sample(arbitraryGrid, 300).map((puzzle) => ({ puzzle, answer: oracleAnswer(puzzle) }));
  const kindOf = ({ answer }) => (answer.length === 81 ? "unique" : answer);

  function check(pool, minLength, maxLength, numRuns) {
    const batch = fc.array(fc.constantFrom(...pool), { minLength, maxLength, size: "max" });
    const property = fc.property(batch, arbitrarySymmetry, (chosen, change) => {
      expect(batchAnswers(chosen.map(({ puzzle }) => change(puzzle)))).toEqual(
        chosen.map(({ answer }) => (answer.length === 81 ? change(answer) : answer)),
      );
    });
    fc.assert(property, { numRuns });
  }

  test.each([0, 1, 2, 63, 64, 65, 127, 128, 129, 256, 257])("a mixed batch of %i", (size) =>
    check(cases, size, size, 8),
  );

  test("mixed batches of any size", () => check(cases, 1, 1000, 10));

  test.each(["unique", "multiple", "none", "invalid"])("a batch in which all are %s", (kind) => {
    const pool = cases.filter((each) => kindOf(each) === kind);
    expect(pool.length).toBeGreaterThan(10);
    check(pool, 127, 129, 6);
  });

  test("the kernel decides these itself", () => {
    expect(runKernel(...toBatch(cases.map(({ puzzle }) => puzzle)), 2).verdicts).not.toContain(GIVEN_UP);
  });

  test("the kernel counts exactly, up to a limit", () => {
    const puzzles = fc.sample(arbitrarySolvable, 40);
    const counts = puzzles.map((puzzle) => take(oracleSolutions(puzzle), 30).length);
    expect(new Set(counts).size).toBeGreaterThan(4);
    const { tallies } = runKernel(...toBatch(puzzles), 30);
    expect(puzzles.map((_, index) => tallies[2 * index])).toEqual(counts);
  });
});

test("a full grid with any one digit wrong is invalid", () => {
  const wrong = [...EASY_SOLUTION].flatMap((right, cell) =>
    [..."123456789"].filter((digit) => digit !== right).map((digit) => withDigit(EASY_SOLUTION, cell, digit)),
  );
  expect(new Set(batchAnswers(wrong))).toEqual(new Set(["invalid"]));
});

test("every byte in every cell is a digit, a blank or unreadable", () => {
  const bytes = Array.from({ length: 256 }, (_, code) => String.fromCharCode(code));
  for (let cell = 0; cell < 81; cell++) {
    const expected = bytes.map((byte) => {
      if (`.0*-_?xX${EASY_SOLUTION[cell]}`.includes(byte)) return EASY_SOLUTION;
      return /[1-9]/.test(byte) ? "invalid" : "unreadable";
    });
    expect(batchAnswers(bytes.map((byte) => withDigit(EASY_SOLUTION, cell, byte)))).toEqual(expected);
  }
});

describe.each([
  ["the lone solver", 1],
  ["the kernel", MIN_BATCH],
])("in a batch for %s", (_, copies) => {
  const repeated = (items) => Array(copies).fill(items).flat();

  test("a full grid that breaks only its rows, or only its columns, or only its boxes, is invalid", () => {
    const swapped = (a, b) => withDigit(withDigit(EASY_SOLUTION, a, EASY_SOLUTION[b]), b, EASY_SOLUTION[a]);
    const latin = Array.from({ length: 81 }, (_, cell) => ((cell + Math.floor(cell / 9)) % 9) + 1).join("");
    expect(new Set(batchAnswers(repeated([swapped(0, 9), swapped(0, 1), latin])))).toEqual(new Set(["invalid"]));
  });

  test("puzzles may lie anywhere in the text, in any order", () => {
    const text = Buffer.from(`id,puzzle\n1,${EMPTY}\r\n22,${EASY}`);
    const starts = Int32Array.from(repeated([EASY, EMPTY, EASY]), (puzzle) => text.indexOf(puzzle));
    const { verdicts, solutions } = solveBatch(text, starts);
    expect([...verdicts]).toEqual(repeated([VERDICT.unique, VERDICT.multiple, VERDICT.unique]));
    expect(Buffer.from(solutions.subarray(-82)).toString("latin1")).toBe(`${EASY_SOLUTION}\n`);
  });

  test("a puzzle cut short is not completed by what an earlier batch left", () => {
    const before = repeated([EASY]);
    expect(batchAnswers([...before, EASY]).at(-1)).toBe(EASY_SOLUTION);
    expect(batchAnswers([...before, EASY.slice(0, 80)]).at(-1)).toBe("unreadable");
  });

  test("sparse grids with no solution are refuted", () => {
    expect(new Set(batchAnswers(repeated([SPARSE_CROWDED[0], SPARSE_UNSOLVABLE[0]])))).toEqual(new Set(["none"]));
  });
});

test("memory grows for a large batch, and solutions come as lines", () => {
  const { solutions } = solveBatch(...toBatch(Array(30_000).fill(EASY)));
  expect(Buffer.from(solutions).toString() === `${EASY_SOLUTION}\n`.repeat(30_000)).toBe(true);
});

test("idle lanes share a lone puzzle's tree without repeating it", () => {
  const alone = runKernel(...toBatch([HARDEST]), 2).nodes;
  const inCompany = runKernel(...toBatch(Array(128).fill(HARDEST)), 2).nodes / 128;
  expect(alone).toBeLessThan(1.5 * inCompany);
});

test("the line of a puzzle with no solution holds nothing of an earlier batch", () => {
  batchAnswers(Array(MIN_BATCH).fill("é".repeat(81)));
  const { solutions } = solveBatch(...toBatch(Array(2 * MIN_BATCH).fill(NO_SOLUTION)));
  expect(new Set(solutions)).toEqual(new Set([10]));
});
