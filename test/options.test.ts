import { expect, test } from "vitest";
import * as draw from "../src/api/draw.ts";
import * as files from "../src/api/files.ts";
import * as main from "../src/api/index.ts";
import * as solver from "../src/api/solver.ts";
import * as text from "../src/api/text.ts";
import { EASY } from "./support/puzzles.ts";

const puzzle = main.parse(EASY);
const explanation = main.explain(puzzle);
const [step] = explanation.steps;
const record = { at: "line 1", puzzle };

/** Each function that takes options, with the arguments that come before them. */
const CALLS = [
  ...["countSolutions", "diagnose", "solveClassic", "classicMoves", "hint", "explain", "rate", "format"].map((name) => [
    name,
    puzzle,
  ]),
  ...["inspect", "minimize", "disguise"].map((name) => [name, puzzle]),
  ...["printSvg", "printHtml", "printPdf"].map((name) => [name, [puzzle]]),
  ...["readPuzzles", "solveFile"].map((name) => [name, Buffer.from(EASY)]),
  ...["writeCsv", "writeWorkbook"].map((name) => [name, [{ record }]]),
  ...["describeVerdict", "describeOutcome", "drawWalkthrough"].map((name) => [name, explanation]),
  ...["describeStep", "stepMarks"].map((name) => [name, step]),
  ["writeText", [record]],
  ["drawStep", puzzle, step],
  ["boardShapes", puzzle],
  ["levelName", "easy"],
];
const LIBRARY = { ...main, ...files, ...text, ...draw };

test.each(CALLS)(
  "%s refuses a word or null in place of its options, and takes the index that map passes",
  async (name, ...given) => {
    const call = async (options) => LIBRARY[name](...given, options);
    for (const options of ["zh", null]) await expect(call(options)).rejects.toMatchObject({ code: "bad-option" });
    await expect(call(1)).resolves.toBeDefined();
  },
);

test("every function that reads a puzzle honours its boxes, or refuses them", () => {
  const { puzzle: line, solution, rules } = main.generate({ boxes: "3x2", seed: "tall" }).puzzles[0];
  const options = { boxes: "3x2" };
  expect(main.solve(line)).not.toMatchObject({ solution });
  for (const name of [
    "solve",
    "countSolutions",
    "diagnose",
    "solveClassic",
    "hint",
    "explain",
    "rate",
    "inspect",
    "minimize",
  ]) {
    expect(LIBRARY[name](line, options), name).toMatchObject({ status: "unique", rules });
  }
  expect(main.solveMany([line], options)).toMatchObject([{ solution }]);
  expect([...main.solutions(line, options)]).toEqual([solution]);
  expect(() => solver.solve(line, options)).toThrow(expect.objectContaining({ code: "needs-parse" }));
});
