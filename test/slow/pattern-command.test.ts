import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { filled, HEART, HEART_ROWS, shapeOf, stripes } from "../generate/patterns.ts";
import { jsonOf, linesOf, scratch, shudu } from "../support/command.ts";
import { EASY, HARD } from "../support/puzzles.ts";
import { gridCells, sheetData, xlsx } from "../workbook/support.ts";

const DRAWING = `${HEART_ROWS.join("\n")}\n`;
const LINES = ["--seed", "pattern", "--format", "line"];

test("a typed pattern gives the library's puzzles, and its size", () => {
  const pattern = stripes(6, 2, 7);
  const run = shudu(["generate", "--pattern", pattern.replaceAll("x", "#"), "--count", "2", ...LINES]);
  expect(linesOf(run.stdout)).toEqual(filled({ pattern, count: 2 }).map(({ puzzle }) => puzzle));
});

test("a workbook gives the shape of its givens", () => {
  const [{ puzzle }] = jsonOf(shudu(["convert", "examples/sudoku.xlsx", "--format", "json"]));
  const run = shudu(["generate", "--pattern", "examples/sudoku.xlsx", ...LINES]);
  expect(linesOf(run.stdout).map(shapeOf)).toEqual([shapeOf(puzzle)]);
});

test("a shape may be drawn in a workbook, or typed with dashes", () => {
  const cells = gridCells(HEART.replaceAll("x", "1"), () => "x");
  const folder = scratch({ "heart.xlsx": xlsx({ Heart: sheetData(cells) }) });
  for (const args of [["heart.xlsx", "--range", "B2:J10"], [HEART.replaceAll(".", "-")]]) {
    const run = shudu(["generate", "--pattern", ...args, ...LINES], { cwd: folder.cwd });
    expect(linesOf(run.stdout).map(shapeOf), run.stderr).toEqual([HEART]);
  }
});

test("a pattern on standard input that is not filled within the budget fails the run", () => {
  const run = shudu(["generate", "--pattern", "-", "--budget", "20", ...LINES], { input: DRAWING });
  expect(run).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining("may have no such puzzle") });
});

test.each([
  [["ragged.txt", "--lang", "zh"], /ragged\.txt.*第 2 行.*8 格/],
  [["two.txt"], /takes one grid/],
  [["heart.txt", "-o", "heart.txt"], /holds the pattern/],
])("--pattern %j is refused", (args, message) => {
  const folder = scratch({
    "heart.txt": HEART,
    "ragged.txt": DRAWING.replace(".xx", "xx"),
    "two.txt": `${EASY}\n${HARD}\n`,
  });
  const run = shudu(["generate", "--pattern", ...args], { cwd: folder.cwd });
  expect([run.status, run.stderr]).toEqual([2, expect.stringMatching(message)]);
  expect(readFileSync(folder.path("heart.txt"), "utf8")).toBe(HEART);
});
