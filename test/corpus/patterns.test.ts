import { expect, test } from "vitest";
import { explain, hint } from "../../src/api/index.ts";
import { conclusionsOf, positionOf } from "../logic/support.ts";
import { checkPath, checkStep } from "../support/checker/index.ts";
import { corpusLines, SLOW } from "../support/corpus.ts";

/** For each technique, the codes of its cases. */
const CODES = {
  "full-house": /0000/,
  "hidden-single": /0002/,
  "naked-single": /0003/,
  pointing: /0100/,
  claiming: /0101/,
  "naked-pair": /0110|0200/,
  "naked-triple": /0111|0201/,
  "naked-quad": /0202/,
  "hidden-pair": /0210/,
  "hidden-triple": /0211/,
  "hidden-quad": /0212/,
  "x-wing": /0300/,
  swordfish: /0301/,
  jellyfish: /0302/,
  "finned-x-wing": /0310/,
  "finned-swordfish": /0311/,
  "finned-jellyfish": /0312/,
  "sashimi-x-wing": /0320/,
  "sashimi-swordfish": /0321/,
  "sashimi-jellyfish": /0322/,
  skyscraper: /0400/,
  "two-string-kite": /0401/,
  "empty-rectangle": /0402/,
  "turbot-fish": /0403/,
  "simple-coloring": /050[01]/,
  "unique-rectangle": /060[0-5]/,
  "hidden-rectangle": /0606/,
  bug: /0610/,
  "x-chain": /0701/,
  "xy-chain": /0702/,
  "remote-pair": /0703/,
  aic: /070[678]/,
  "grouped-aic": /0709|071[01]/,
  "xy-wing": /0800/,
  "xyz-wing": /0801/,
  "w-wing": /0803/,
  "als-xz": /0901/,
  "als-xy-wing": /0902/,
  "sue-de-coq": /1101/,
};

test("technique-cases.txt: 99% of the expected results, and nothing that must not be found", () => {
  const cases = corpusLines("puzzles/technique-cases.txt").flatMap((line) => {
    const [, code = "", , grid, struck, removed, placed] = line.split(":");
    const technique = Object.keys(CODES).find((id) => CODES[id].test(code.slice(0, 4)));
    if (!technique) return [];
    const position = positionOf(grid.replaceAll("+", ""), struck);
    const { steps } = hint(position, { all: true, techniques: [technique] });
    for (const step of steps) checkStep(position, step, { unique: true });
    const concluded = steps.flatMap(conclusionsOf);
    const expected = `${removed} ${placed}`.match(/\d{3}/g) ?? [];
    return { forbidden: code.endsWith("x"), steps, found: expected.every((each) => concluded.includes(each)) };
  });
  const expected = cases.filter(({ forbidden }) => !forbidden);
  expect(cases.filter(({ forbidden }) => forbidden).map(({ steps }) => steps)).toEqual([[]]);
  expect(expected).toHaveLength(487);
  expect(expected.filter(({ found }) => found).length / expected.length).toBeGreaterThan(0.99);
});

test.each(["rated.tsv", "top1465.txt"])(
  `%s: ${SLOW ? "every" : "every twentieth"} puzzle is explained, and each step holds`,
  (name) => {
    const lines = corpusLines(`puzzles/${name}`).filter((_, index) => SLOW || index % 20 === 0);
    for (const [puzzle] of lines.map((line) => line.split("\t"))) {
      const { steps, solution } = explain(puzzle);
      expect(checkPath(puzzle, steps, solution)).toBe(solution);
    }
  },
);

test("many-solutions.txt: no step relies on uniqueness", () => {
  for (const puzzle of corpusLines("puzzles/many-solutions.txt").slice(0, SLOW ? 1000 : 15)) {
    const { status, stopped, steps } = explain(puzzle);
    expect([status, stopped]).toEqual(["multiple", "stuck"]);
    checkPath(puzzle, steps);
  }
});
