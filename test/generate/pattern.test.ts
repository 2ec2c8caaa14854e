import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { countSolutions, explain, format, generate, parse } from "../../src/api/index.ts";
import { toGrid, toLine } from "../../src/core/puzzle.ts";
import { givenCells, refillings } from "../../src/generate/neighbors/givens.ts";
import { countEach } from "../../src/generate/pattern/count.ts";
import { patternOf } from "../../src/jobs/puzzle/pattern.ts";
import { bitboardSolutions } from "../../src/solve/bitboard/search.ts";
import { EASY, withDigit } from "../support/puzzles.ts";
import { filled, HEART, HEART_ROWS, shapeOf, stripes } from "./patterns.ts";

const STRIPES = stripes(9, 2, 7);
const failure = (code, details = {}) => expect.objectContaining({ code, details: expect.objectContaining(details) });

describe("filling", () => {
  test("a shape too sparse for chance is filled", () => {
    filled({ pattern: HEART });
  });

  test("the shape of any generated puzzle is filled anew", () => {
    const property = fc.property(fc.string(), fc.constantFrom(4, 6, 7, 9), (seed, size) => {
      const [{ puzzle }] = generate({ seed, size }).puzzles;
      filled({ pattern: shapeOf(puzzle), seed });
    });
    fc.assert(property, { numRuns: 12 });
  });

  test.each([
    { pattern: "x".repeat(81) },
    { pattern: STRIPES, level: "easy" },
    { pattern: STRIPES, level: "hard" },
    { pattern: STRIPES, minimal: true },
    { pattern: stripes(6, 2, 7), minimal: true, boxes: { height: 3, width: 2 } },
    { pattern: stripes(8, 2, 7), level: "medium" },
    { pattern: HEART, rules: "diagonal" },
    { pattern: HEART, rules: "killer", symmetry: "mirror" },
    { pattern: stripes(6, 1, 5), rules: "thermometer" },
    { pattern: stripes(7, 1, 4), rules: "jigsaw", level: "medium" },
  ])("case %# goes with its other conditions", (options) => {
    filled(options);
  });

  test("a needed technique is used", () => {
    const [{ puzzle }] = filled({ pattern: STRIPES, needs: "pointing" });
    expect(explain(puzzle, { path: "simplest" }).steps.map(({ technique }) => technique)).toContain("pointing");
  });

  test("puzzles differ, and each depends on its number but not on the run or the budget", () => {
    const run = filled({ pattern: STRIPES, count: 4 });
    expect(new Set(run.map(({ puzzle }) => puzzle)).size).toBe(4);
    expect(filled({ pattern: STRIPES, start: 3, count: 2, budget: 5000 })).toEqual(run.slice(2));
  });

  test("a shape that is not filled within the budget is given up", () => {
    expect(generate({ pattern: HEART, budget: 20, seed: "" })).toMatchObject({
      puzzles: [],
      stopped: "budget",
    });
  });

  test("the counts of changed grids are those of the bitboard solver", () => {
    const thinned = toGrid(EASY.replace(/[12]/g, "."));
    const grids = givenCells(thinned).flatMap((cell) => [...refillings(thinned, [cell])]);
    const plainCount = (grid) => {
      let count = 0;
      for (const _ of bitboardSolutions(grid)) if (++count === 20) break;
      return count;
    };
    expect(countEach(grids, 20)).toEqual(grids.map(plainCount));
    expect(grids.filter((grid) => countSolutions(toLine(grid), { limit: 1 }).status === "invalid")).toEqual([]);
  });
});

describe("refusals", () => {
  const without = (isEmptied) => [...stripes(9, 3, 7)].map((mark, cell) => (isEmptied(cell) ? "." : mark)).join("");
  const withoutRows = (...rows) => without((cell) => rows.includes(Math.floor(cell / 9) + 1));
  const withoutColumns = (...columns) => without((cell) => columns.includes((cell % 9) + 1));

  test.each([
    [{ pattern: stripes(9, 1, 7) }, "too-few-clues", {}],
    [{ pattern: stripes(6, 1, 7) }, "too-few-clues-for-size", {}],
    [{ pattern: stripes(9, 1, 17), rules: "diagonal" }, "too-few-clues-for-size", {}],
    [{ pattern: withoutRows(1, 4, 6) }, "pattern-empty-rows", { first: 4, second: 6 }],
    [{ pattern: withoutColumns(8, 9) }, "pattern-empty-columns", { first: 8, second: 9 }],
    [{ pattern: `.....${"x".repeat(15)}.....` }, "pattern-empty-rows", { first: 1, second: 5 }],
    [{ pattern: "x".repeat(9) + HEART.slice(9), minimal: true }, "pattern-not-minimal", { last: "r1c9" }],
    [{ pattern: HEART, symmetry: "rotational" }, "pattern-other-symmetry", { greatest: "mirror" }],
    [{ pattern: HEART, clues: { min: 21 } }, "pattern-other-clues", { clues: 20 }],
    [{ pattern: HEART, size: 6 }, "pattern-other-size", { side: 9, size: 6 }],
    [{ pattern: stripes(6, 2, 7), level: "easy" }, "level-out-of-reach", {}],
    [{ pattern: HEART.slice(1) }, "pattern-not-square", { rows: 1, columns: 80 }],
    [{ pattern: HEART_ROWS.slice(1).join("\n") }, "pattern-not-square", { rows: 8, columns: 9 }],
    [{ pattern: HEART_ROWS.with(4, "x......x").join("\n") }, "ragged-pattern", { cells: 8, first: 9 }],
    [{ pattern: withDigit(HEART, 3, "o") }, "bad-pattern-symbol", { symbol: "o" }],
  ])("case %#", (options, code, details) => {
    expect(() => generate({ ...options, count: 0 })).toThrow(failure(code, details));
  });

  test("empty lines are allowed in different bands, and under rules that tell them apart", () => {
    filled({ pattern: withoutRows(3, 4) });
    filled({ pattern: withoutRows(1, 2), rules: "anti-king" });
  });
});

describe("reading", () => {
  const framed = (rows, rule) =>
    rows
      .map((row) =>
        row
          .match(/.../g)
          .map((three) => [...three].join(" "))
          .join(" | "),
      )
      .flatMap((row, index) => (index === 3 || index === 6 ? [rule, row] : row))
      .join("\n");

  test("any mark and any blank, in any layout, give the same pattern", () => {
    const layouts = [
      (rows) => rows.join(""),
      (rows) => rows.join("/"),
      (rows) => `# a heart\r\n${rows.join("\r\n")}\r\n`,
      (rows) => rows.map((row) => [...row].join(",")).join("\n"),
      (rows) => framed(rows, "------+-------+------"),
      (rows) => framed(rows, "---------------------"),
    ];
    for (const layout of layouts) {
      for (const mark of "xX#*1") {
        for (const blank of ".0-") {
          const rows = HEART_ROWS.map((row) => row.replaceAll("x", mark).replaceAll(".", blank));
          expect(patternOf(layout(rows)), layout(rows)).toBe(HEART);
        }
      }
    }
  });

  test("digits are clues beside marks, and empty fields are blanks", () => {
    expect(patternOf(HEART.replace("xx", "57"))).toBe(HEART);
    expect(patternOf(HEART.replaceAll("x", "8"))).toBe(HEART);
    expect(patternOf(HEART_ROWS.map((row) => [...row].join(",").replaceAll(".", "")).join("\n"))).toBe(HEART);
  });

  test("a puzzle gives the shape of its givens, also where its blanks are x or *", () => {
    const inputs = [EASY, EASY.replaceAll(".", "x"), EASY.replaceAll(".", "*"), parse(EASY), [...toGrid(EASY)]];
    const layouts = ["grid", "ss", "sdk", "f-puzzles"].map((layout) => format(EASY, { layout }));
    for (const input of [...inputs, ...layouts]) expect(patternOf(input)).toBe(shapeOf(EASY));
  });
});
