import { expect, test } from "vitest";
import { canonical, disguise, neighbors, solve } from "../../src/api/index.ts";
import { linesOf, shudu } from "../support/command.ts";
import { HARD, TWO_SOLUTIONS } from "../support/puzzles.ts";

const OF_HARD = [...neighbors(HARD)];

test("it lists each neighbour once, however many puzzles lead to it", () => {
  const { status, stdout, stderr } = shudu(["neighbors"], { input: `${HARD}\n${OF_HARD[0]}\n` });
  const expected = [...new Set([...OF_HARD, ...neighbors(OF_HARD[0])])];
  expect(linesOf(stdout)).toEqual(expected);
  expect(stderr).toMatch(new RegExp(`Found ${expected.length} neighbours.\nLeft out \\d+ that`));
  expect(status).toBe(0);
});

test("--distinct leaves out twins, and JSON names the source", () => {
  const input = `${HARD}\n${disguise(HARD, { seed: "a" }).givens}\n`;
  const records = linesOf(shudu(["neighbors", "--distinct", "--format", "json"], { input }).stdout).map(JSON.parse);
  expect(records.map(({ puzzle }) => canonical(puzzle))).toEqual([...new Set(OF_HARD.map((one) => canonical(one)))]);
  const [puzzle] = OF_HARD;
  expect(records[0]).toEqual({
    status: "unique",
    at: "line 1",
    puzzle,
    solution: solve(puzzle).solution,
    source: HARD,
  });
});

test("a far neighbourhood comes in shares, in the same order, and a bad record is told once", () => {
  const input = `${TWO_SOLUTIONS}\n${"1".repeat(80)}\n${TWO_SOLUTIONS}\n`;
  const { status, stdout, stderr } = shudu(["neighbors", "--add", "2", "--threads", "2"], { input });
  expect(linesOf(stdout)).toEqual([...neighbors(TWO_SOLUTIONS, { add: 2 })]);
  expect(stderr.match(/line 2/g)).toHaveLength(1);
  expect(status).toBe(1);
});

test("it refuses other sizes, and a distance that makes no sense", () => {
  const small = shudu(["neighbors", "1...............", "--lang", "zh"]);
  expect(small).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining("9x9") });
  const wrong = shudu(["neighbors", HARD, "--remove", "2", "--add", "1", "--same-cells"]);
  expect(wrong).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining("--same-cells") });
});
