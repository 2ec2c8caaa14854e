import { spawnSync } from "node:child_process";
import { readFileSync, symlinkSync } from "node:fs";
import { delimiter } from "node:path";
import { describe, expect, test } from "vitest";
import { canonical, disguise, generate, inspect, minimize, solve } from "../../src/api/index.ts";
import { COMMAND, jsonOf, lacks, linesOf, scratch, shudu } from "../support/command.ts";
import { CLASHING, EASY, HARD, HARDEST, TWO_SOLUTIONS } from "../support/puzzles.ts";

const SIX = "3.6...2...1.....3..234.6.....5.51.2.";
const listOf = (lines) => lines.map((line) => `${line}\n`).join("");
const cluesOf = (puzzle) => puzzle.replaceAll(".", "").length;
const convert = (args, lines) => shudu(["convert", ...args], { input: listOf(lines) });

const ORIGINALS = generate({ count: 3000, seed: "collection" }).puzzles.map(({ puzzle }) => puzzle);
/** Each original, and after some of them a twin of an earlier one. */
const LIST = ORIGINALS.flatMap((puzzle, index) =>
  index % 3 === 2 ? [puzzle, disguise(ORIGINALS[index >> 1], { seed: `${index}` }).givens] : [puzzle],
);

describe("inspect", () => {
  const input = listOf([EASY, HARD, disguise(HARD).givens, TWO_SOLUTIONS, CLASHING, EASY.slice(1)]);

  test("JSON has what the library gives, and reads back", () => {
    const run = shudu(["inspect", "--format", "json"], { input });
    expect(run.status).toBe(1);
    expect(jsonOf(run)[0]).toEqual({ at: "line 1", ...inspect(EASY) });
    expect(jsonOf(run).at(-1)).toMatchObject({ status: "unreadable", error: { code: "cell-count" } });
    const readable = linesOf(run.stdout).slice(0, -1);
    expect(linesOf(convert(["--format", "line"], readable).stdout)).toEqual(linesOf(input).slice(0, -1));
  });

  test("a list gets lines, and then histograms", () => {
    const { stdout, stderr } = shudu(["inspect"], { input });
    expect(linesOf(stdout)[0]).toBe(`unique 30 rotational redundant 1 ${canonical(EASY)}`);
    expect(stderr).toMatch(/\nMinimality\n +minimal +2 +66\.7% +█+\n +givens to spare +1 +33\.3% +█+\n/);
    expect(shudu(["inspect", "--quiet"], { input }).stderr).not.toContain("█");
  });

  test("the summary alone goes to standard output, for people or as JSON", () => {
    const rated = listOf([
      "puzzle,rating",
      `${EASY},1.2`,
      `${HARDEST},10.7`,
      `${disguise(EASY).givens},1.2`,
      `${CLASHING},`,
    ]);
    expect(jsonOf(shudu(["inspect", "--summary", "--format", "json"], { input: rated }))).toMatchObject([
      {
        records: 4,
        distinct: 3,
        twins: 1,
        status: { unique: 3, invalid: 1 },
        clues: { 21: 1, 30: 2, 31: 1 },
        minimality: { minimal: 1, redundant: 2 },
        automorphisms: { 1: 4 },
        ratings: { 1.2: 2, 10.7: 1 },
      },
    ]);
    const { status, stdout } = shudu(["inspect", "--summary", "--lang", "zh"], { input: rated });
    expect([status, /[a-z]/i.test(stdout), stdout.includes("题库所标难度")]).toEqual([0, false, true]);
  });

  test("many values are put together in ranges", () => {
    const rows = Array.from({ length: 60 }, (_, index) => `${HARD},${(2 + index / 10).toFixed(1)}`);
    const { stdout } = shudu(["inspect", "--summary"], { input: listOf(["puzzle,rating", ...rows]) });
    expect(stdout).toMatch(/Stated ratings\n +2\.0-2\.4 +5 .*\n +2\.5-2\.9 +5 /);
  });
});

describe("convert", () => {
  test.each(["line", "csv", "json"])("as %s, a long list comes out the same on any number of threads", (format) => {
    const { cwd } = scratch({
      "list.txt": listOf(
        Array(format === "line" ? 100 : 10)
          .fill(LIST)
          .flat(),
      ),
    });
    const args = ["convert", "list.txt", "--distinct", "--sort", "clues", "--clues", "-25", "--format", format];
    const [one, three] = ["1", "3"].map((threads) => shudu([...args, "--threads", threads], { cwd }));
    expect(three.stdout).toBe(one.stdout);
    const expected = ORIGINALS.filter((puzzle) => cluesOf(puzzle) <= 25).sort((a, b) => cluesOf(a) - cluesOf(b));
    expect(one.stdout.match(/[.\d]{81}/g)).toEqual(expected);
  });

  test("the steps are taken in the documented order", () => {
    const lines = [EASY, HARD, EASY, HARDEST];
    const args = ["--disguise", "--seed", "7", "--sort", "clues", "--distinct", "--clues", "22-", "--minimize"];
    const expected = [minimize(EASY).puzzle, HARD].sort((a, b) => cluesOf(a) - cluesOf(b));
    const { status, stdout, stderr } = convert(args, lines);
    expect([status, linesOf(stdout)]).toEqual([0, expected.map((puzzle) => disguise(puzzle, { seed: "7" }).givens)]);
    expect(stderr).toContain("Kept 2 and left out 2: 1 with another number of clues, 1 twin of an earlier puzzle.");
  });

  test("a disguise without a seed names the one that repeats it", () => {
    const first = convert(["--disguise"], [EASY, SIX]);
    const [, seed] = /Seed "(\w+)"/.exec(first.stderr);
    expect(convert(["--disguise", "--seed", seed], [EASY, SIX]).stdout).toBe(first.stdout);
  });

  test("a symmetry that is filtered for outlasts minimizing and a disguise", () => {
    const [puzzle, ...rest] = linesOf(
      convert(["--minimize", "--symmetry", "rotational", "--disguise"], [EASY, HARD]).stdout,
    );
    expect([rest, inspect(puzzle).symmetry === "none", cluesOf(puzzle) < 30]).toEqual([[], false, true]);
  });

  test.each(["xlsx", "sdm", "html"])("a .%s file has the puzzles that are kept, in their new order", (extension) => {
    const { cwd, path } = scratch({ "list.txt": listOf([EASY, HARD, disguise(EASY).givens, HARDEST]) });
    shudu(["convert", "list.txt", "--distinct", "--sort", "clues", "--canonical", "-o", `out.${extension}`], { cwd });
    const expected = [HARDEST, HARD, EASY].map(canonical);
    shudu(["convert", "-o", `plain.${extension}`], { cwd, input: listOf(expected) });
    expect(readFileSync(path(`out.${extension}`)).equals(readFileSync(path(`plain.${extension}`)))).toBe(true);
  });

  test("the rows of a workbook keep their names, and their solutions stay true", () => {
    const rows = [EASY, HARD].map((puzzle, index) => `${["Ann", "李明"][index]},${puzzle},${solve(puzzle).solution}`);
    const { cwd } = scratch({ "list.csv": listOf(["name,puzzle,solution", ...rows]) });
    shudu(["convert", "list.csv", "-o", "list.xlsx"], { cwd });
    shudu(["convert", "list.xlsx", "--sort", "clues", "--disguise", "--seed", "a", "-o", "out.xlsx"], { cwd });
    const moved = [HARD, EASY].map((puzzle) => disguise(puzzle, { seed: "a" }).givens);
    expect(linesOf(shudu(["convert", "out.xlsx", "--format", "csv"], { cwd }).stdout).slice(1)).toEqual(
      moved.map((puzzle, index) => `${["李明", "Ann"][index]},${puzzle},${solve(puzzle).solution}`),
    );
  });

  test.each([
    ["--layout", "annotated"],
    ["--format", "json"],
    ["--format", "csv"],
  ])("with %s %s, names stay, and a forum's rating counts until its puzzle loses a given", (...output) => {
    const rows = [`${HARD},Bo ED=9.0/1.2/1.2`, `${EASY},Al ED=8.0/1.2/1.2`];
    for (const lines of [rows.map((row) => row.replace(",", " ")), ["puzzle,name", ...rows]]) {
      const words = (args) =>
        convert([...args, ...output], lines)
          .stdout.match(/Al|Bo|\b[89](?=\.0|,"pearl)/g)
          .sort((a, b) => /\d/.test(a) - /\d/.test(b));
      expect(words(["--sort", "rating", "--rating", "8-", "--canonical"])).toEqual(["Al", "Bo", "8", "9"]);
      expect(words(["--minimize"])).toEqual(["Bo", "Al", "9"]);
    }
  });

  test.each([
    [["--minimize"], TWO_SOLUTIONS, 0, /line 1: .*cannot be minimized; it is left as it was/],
    [["--canonical"], SIX, 1, /line 1: only a classic 9x9 puzzle has a canonical form; it is left as it was/],
    [["--disguise", "--rules", "diagonal"], EASY, 1, /line 1: a variant cannot be disguised/],
    [["--minimize", "--budget", "1"], minimize(SIX).puzzle, 1, /line 1: the budget ran out/],
  ])("%j passes on what it cannot change, and says so", (args, puzzle, status, message) => {
    const run = shudu(["convert", puzzle, ...args, "--format", "line"]);
    expect(run).toMatchObject({ status, stdout: `${puzzle}\n`, stderr: expect.stringMatching(message) });
  });

  test.each([
    ["convert --seed 1", /--seed needs --disguise/],
    ["convert --canonical --disguise", /--canonical cannot be used with --disguise/],
    ["convert --descending", /--descending needs --sort/],
    ["convert --sort clues --rerate", /--rerate needs/],
    ["convert --keep-symmetry", /--keep-symmetry needs/],
    ["convert --clues 30-20", /cannot be "30-20"; it takes 20-30/],
    ["convert --status solved", /--status cannot be "solved"; it takes unique, multiple/],
    ["convert --techniques x-wing", /without singles/],
    ["convert --disguise --generator 9", /--generator cannot be "9"/],
    ["inspect --summary --format csv", /--summary needs --format grid\|json/],
  ])("%s is refused", (line, message) => {
    expect(shudu([...line.split(" "), EASY])).toEqual({
      status: 2,
      stdout: "",
      stderr: expect.stringMatching(message),
    });
  });
});

describe.skipIf(lacks("parallel"))("the manual's ways past one machine (needs parallel)", () => {
  const section = readFileSync("docs/collections.md", "utf8").split("## Past one machine")[1];
  const [counting, keeping] = [...section.matchAll(/```text\n(.*?)```/gs)].map(([, script]) =>
    script.replaceAll(",host1,host2", "").replaceAll("10M", "100k").replaceAll("parallel ", "parallel --will-cite "),
  );
  const result = (script, list, name) => {
    const { cwd, path } = scratch({ "puzzles.txt": listOf(list) });
    symlinkSync(COMMAND, path("shudu"));
    spawnSync("bash", ["-c", script], { cwd, env: { ...process.env, PATH: `${cwd}${delimiter}${process.env.PATH}` } });
    return linesOf(readFileSync(path(name), "utf8"));
  };

  test("give each form once", () => {
    expect(result(counting, LIST, "forms.txt")).toEqual(ORIGINALS.map(canonical).sort());
  });

  test("give what --distinct gives", () => {
    expect(result(keeping, LIST, "distinct.txt")).toEqual(ORIGINALS);
  });
});
