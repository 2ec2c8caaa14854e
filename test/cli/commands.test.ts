import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { explain, generate, rate, solve } from "../../src/api/index.ts";
import { jsonOf, linesOf, scratch, shudu } from "../support/command.ts";
import {
  CLASHING,
  EASY,
  EASY_SOLUTION,
  EMPTY,
  HARD,
  NO_SOLUTION,
  TWO_SOLUTIONS,
  withDigit,
} from "../support/puzzles.ts";

test("count gives any count with status 0, marks a capped one, and lists", () => {
  const counted = shudu(["count", EASY, TWO_SOLUTIONS, NO_SOLUTION, CLASHING, EMPTY, "--limit", "50"]);
  expect(counted).toMatchObject({ status: 0, stdout: "1\n2\n0\n0\n50+\n" });
  const { examples } = solve(TWO_SOLUTIONS);
  expect(linesOf(shudu(["count", TWO_SOLUTIONS, "--list", "--format", "line"]).stdout)).toEqual(examples);
  expect(jsonOf(shudu(["count", TWO_SOLUTIONS, "--list", "--limit", "1", "--format", "json"]))).toMatchObject([
    { count: 1, capped: true, solutions: [examples[0]] },
  ]);
});

test("rate prints the rating or the status word", () => {
  expect(shudu(["rate", EASY, HARD, NO_SOLUTION])).toMatchObject({
    status: 1,
    stdout: `1.2\n${rate(HARD).rating.toFixed(1)}\nnone\n`,
  });
  expect(linesOf(shudu(["rate", EASY, "--format", "csv"]).stdout)).toEqual([
    "at,puzzle,status,rating,level,hardest,note,pearl,diamond",
    `line 1,${EASY},unique,1.2,easy,hidden-single,,1.2,1.2`,
  ]);
});

test("explain gives the library's steps, says when it is stuck, and writes a walk-through", () => {
  expect(jsonOf(shudu(["explain", HARD, "--format", "json"]))[0].steps).toEqual(explain(HARD).steps);
  const stuck = shudu(["explain", HARD, "--techniques", "naked-single,hidden-single", "--format", "json"]);
  expect([stuck.status, jsonOf(stuck)[0].stopped]).toEqual([1, "stuck"]);
  const { path } = scratch();
  expect(shudu(["explain", EASY, "-o", path("path.html")])).toMatchObject({ status: 0, stdout: "" });
  expect(readFileSync(path("path.html"), "utf8")).toContain("<svg");
});

test("explain names a wrong entry before the steps that go on without it", () => {
  const { stdout } = shudu(["explain", JSON.stringify({ puzzle: EASY, progress: withDigit(EASY, 2, 1) })]);
  const [grid, note] = stdout.split("\n\n");
  expect([grid.replace(/[^\d.]/g, ""), note]).toEqual([EASY, expect.stringMatching(/^r1c3 is not 1/)]);
});

test("hint finds a wrong entry first, and a nudge names no cell", () => {
  const [{ mistakes, steps }] = jsonOf(shudu(["hint", EASY, "--progress", withDigit(EASY, 2, 1), "--format", "json"]));
  expect([mistakes, steps]).toEqual([[{ row: 1, column: 3, digit: 1 }], []]);
  expect(shudu(["hint", EASY]).stdout).toMatch(/r\dc\d/);
  expect(shudu(["hint", EASY, "--detail", "nudge"]).stdout).toMatch(/^[^\d]+$/);
});

test("generate reports its seed, and --start continues a run", () => {
  const { puzzles } = generate({ seed: "2027-01-01", count: 5 });
  const later = shudu(["generate", "--seed", "2027-01-01", "--start", "4", "--count", "2"]);
  expect(linesOf(later.stdout)).toEqual(puzzles.slice(3).map(({ puzzle }) => puzzle));
  const unseeded = shudu(["generate", "--level", "medium", "--format", "json"]);
  const [made] = jsonOf(unseeded);
  expect(unseeded.stderr).toContain(made.seed);
  expect(made).toMatchObject({ status: "unique", ...generate({ seed: made.seed, level: "medium" }).puzzles[0] });
});

test("generate ends at its budget with status 1", () => {
  const { status, stdout, stderr } = shudu(["generate", "--clues", "18", "--seed", "a", "--budget", "2"]);
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toMatch(/budget/);
});

test.each(["xlsx", "csv", "json", "txt", "sdm", "sdk", "ipuz", "opensudoku"])(
  "convert writes .%s, which reads back",
  (kind) => {
    const { cwd } = scratch({ "in.txt": `${EASY}\n${NO_SOLUTION}\n` });
    expect(shudu(["convert", "in.txt", "-o", `out.${kind}`], { cwd }).status).toBe(0);
    expect(shudu(["convert", `out.${kind}`, "--format", "line"], { cwd }).stdout).toBe(`${EASY}\n${NO_SOLUTION}\n`);
  },
);

test.each([
  ["pdf", "%PDF-"],
  ["html", "<!doctype html>"],
  ["svg", "<svg"],
])("generate and solve print to .%s", (kind, start) => {
  const { cwd, path } = scratch();
  for (const args of [["generate", "--count", "3"], [EASY]]) {
    expect(shudu([...args, "--title", "Week 1", "-o", `sheet.${kind}`], { cwd }).status).toBe(0);
    expect(readFileSync(path(`sheet.${kind}`), "latin1").slice(0, 200)).toContain(start);
  }
});

test("explain names a wrong entry beside a line, which has no room for it", () => {
  const cell = EASY.indexOf(".");
  const played = `${EASY.slice(0, cell)}+${(EASY_SOLUTION[cell] % 9) + 1}${EASY.slice(cell + 1)}`;
  expect(shudu(["explain", played, "--format", "line"]).stderr).toMatch(/r\dc\d is not \d/);
});

test("damaged progress is named, and stops only a hint that asks for it", () => {
  const link = `http://localhost/#p=${EASY}&e=123`;
  const { status, stdout, stderr } = shudu([link, "--format", "line", "--quiet"]);
  expect([status, stdout, stderr]).toEqual([0, `${EASY_SOLUTION}\n`, expect.stringMatching(/^shudu: .+\n$/)]);
  expect(shudu(["hint", EASY, "--progress", link]).status).toBe(2);
});

test("--notation chooses how a grid is shown and read", () => {
  const made = ["generate", "--size", "12", "--seed", "1", "--notation", "hex"];
  const grid = shudu(made).stdout;
  expect(grid).toMatch(/ 0 /);
  expect(shudu(["convert", "--size", "12", "--notation", "hex", "--format", "line"], { input: grid }).stdout).toBe(
    shudu([...made, "--format", "line"]).stdout,
  );
  expect(shudu(["generate", "--notation", "hex"]).stderr).toMatch(/--notation needs --size/);
  expect(shudu(["generate", "--size", "25", "--notation", "hex"]).stderr).toMatch(/cannot be used with --size 25/);
});
