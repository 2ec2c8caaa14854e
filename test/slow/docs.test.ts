import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { describe, expect, test } from "vitest";
import { solveFile } from "../../src/api/files.ts";
import { readRecipe } from "../../src/api/publishing.ts";
import { exampleOf } from "../steps/examples.ts";
import { linesOf, scratch, shudu } from "../support/command.ts";
import { EASY, HARD, withDigit } from "../support/puzzles.ts";

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name.replaceAll("\\", "/")}`);

const pages = ["README.md", "README.zh-CN.md", ...filesIn("docs")]
  .filter((name) => name.endsWith(".md"))
  .map((name) => ({ name, text: readFileSync(name, "utf8") }));

const blocks = (language) =>
  pages.flatMap(({ name, text }) =>
    [...text.matchAll(new RegExp(`^\`\`\`(?:${language})\n(.*?)^\`\`\``, "gms"))].map(([, code]) => [name, code]),
  );

const { bytes: HANDED_IN } = await solveFile(readFileSync("examples/sudoku.xlsx"));

/** A folder with the files that the examples name, in which `shudu` is this package. */
function exampleFolder() {
  const killer = exampleOf("cage-combination");
  const folder = scratch({
    "sudoku.xlsx": readFileSync("examples/sudoku.xlsx"),
    "homework.xlsx": readFileSync("examples/sudoku.xlsx"),
    "photo.jpg": readFileSync("examples/photo.jpg"),
    "screenshot.png": readFileSync("examples/photo.jpg"),
    "killer.json": JSON.stringify({ rules: killer.position.rules, givens: killer.puzzle }),
    "puzzle.txt": EASY,
    "mine.txt": withDigit(EASY, 2, 4),
    "puzzles.txt": `${EASY}\n${HARD}\n`,
    "puzzles.csv": `id,puzzle\n1,${EASY}\n2,${HARD}\n`,
  });
  mkdirSync(folder.path("class"));
  writeFileSync(folder.path("class/pupil-01.xlsx"), HANDED_IN);
  mkdirSync(folder.path("node_modules"));
  symlinkSync(resolve("."), folder.path("node_modules/shudu"), "junction");
  return folder.cwd;
}

describe("the manual", () => {
  test.each(blocks("js|ts"))("%s: a program prints what its comments say", (_, code) => {
    const printed = execFileSync(
      process.execPath,
      [`--input-type=${code.includes("require(") ? "commonjs" : "module"}`],
      {
        cwd: exampleFolder(),
        input: code,
        encoding: "utf8",
      },
    );
    expect(linesOf(printed)).toEqual([...code.matchAll(/console\.log\(.*\); \/\/ (.*)/g)].map(([, line]) => line));
  });

  const commands = blocks("sh").flatMap(([name, code]) =>
    [...code.matchAll(/^shudu (?!serve)([^#\n]*)/gm)].map(([, line]) => [name, line.trim()]),
  );
  test.each(commands)("%s: shudu %s", (_, line) => {
    const args = line.match(/"[^"]*"|\S+/g).map((arg) => arg.replaceAll('"', ""));
    expect(shudu(args, { cwd: exampleFolder() })).toMatchObject({ status: 0 });
  });

  test.each(blocks("yaml"))("%s: a recipe can be read", async (_, text) => {
    await expect(readRecipe(text)).resolves.toBeTypeOf("object");
  });

  test("the Chinese guides name the page's buttons as the page does", () => {
    const source = filesIn("src/web").flatMap((name) => (/\.tsx?$/.test(name) ? readFileSync(name, "utf8") : []));
    const named = pages.flatMap(({ name, text }) =>
      name.startsWith("docs/zh/") ? [...text.matchAll(/\*\*(.+?)\*\*/g)].map(([, label]) => label) : [],
    );
    expect(named.length).toBeGreaterThan(30);
    expect(named.filter((label) => !source.some((text) => text.includes(`"${label}"`)))).toEqual([]);
  });

  test("every link leads to a file", () => {
    const targets = pages.flatMap(({ name, text }) =>
      [...text.matchAll(/(?:\]\(|src=")(?!https?:|#)([^)#"]+)/g)].map(([, target]) => join(dirname(name), target)),
    );
    expect(targets.length).toBeGreaterThan(50);
    expect(targets.filter((target) => !existsSync(target))).toEqual([]);
  });
});
