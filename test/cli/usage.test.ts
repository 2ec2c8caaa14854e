import { readFileSync, statSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { commandHelp } from "../../src/cli/arguments/help.ts";
import { COMMAND_OPTIONS } from "../../src/cli/arguments/options.ts";
import { RARE_BUDGET, USUAL_BUDGET } from "../../src/generate/nine-by-nine/versions.ts";
import { scratch, shudu } from "../support/command.ts";
import { EASY, EASY_SOLUTION } from "../support/puzzles.ts";

const FILES = { "p.txt": EASY, "notes.txt": "milk, eggs", "empty.txt": "" };

test.each([
  [["missing.xlsx"], /cannot read missing\.xlsx: no such file/],
  [["."], /cannot read \.: it is a folder/],
  [["slove", "p.txt"], /slove: no such file or command/],
  [["notes.txt"], /notes\.txt: no puzzle found/],
  [["empty.txt"], /empty\.txt: the input is empty/],
  [["p.txt", "-o", "nowhere/out.xlsx"], /cannot write nowhere\/out\.xlsx: no such file or folder/],
  [["missing.xlsx", "-o", "out.xls"], /\.xls files are not written; use \.xlsx/],
  [["rate", "p.txt", "-o", "out.pdf"], /rate does not write \.pdf files; use .*\.csv/],
  [["p.txt", "-o", "p.txt"], /p\.txt is an input.*--in-place/],
  [["p.txt", "--in-place"], /p\.txt would lose its content/],
  [["p.txt", "--fast"], /unknown option --fast/],
  [["*.sdk"], /no file matches \*\.sdk/],
  [["p.txt", "--rules", "classic,jigsaw"], /--rules jigsaw is only for generate/],
  [["p.txt", "--size", "6", "--boxes", "3x3"], /--boxes cannot be "3x3"; it takes .*3x2/],
  [["explain", "p.txt", "--title", "Week 1"], /--title needs -o FILE\.html\n/],
  [["p.txt", "--limit", "3"], /--limit does not apply to solve/],
  [["p.txt", "--format"], /--format needs a value/],
  [["p.txt", "--format", "xml"], /--format cannot be "xml"; it takes grid, line, csv, json/],
  [["p.txt", "--trace"], /--trace needs --method classic/],
  [["count", "p.txt", "--limit", "-1"], /--limit cannot be "-1"/],
  [["explain", "p.txt", "--techniques", "x-wing,guess"], /--techniques cannot be .*swordfish/],
  [["generate", "--clues", "16"], /17/],
  [["generate", "--generator", "99"], /--generator cannot be "99"/],
  [["generate", "p.txt"], /generate takes no input/],
  [["generate", "--count", "50000", "-o", "book.pdf"], /too many/],
])("%j gets one line and status 2, and writes nothing", (args, message) => {
  const { cwd, names, path } = scratch(FILES);
  const { status, stdout, stderr } = shudu(args, { cwd });
  expect(stderr).toMatch(/^shudu: .*\n$/);
  expect(stderr).toMatch(message);
  expect([status, stdout]).toEqual([2, ""]);
  expect(names()).toEqual(Object.keys(FILES).sort());
  expect(readFileSync(path("p.txt"), "utf8")).toBe(EASY);
});

test.skipIf(process.platform === "win32")("an input is known under another name, and keeps its link and mode", () => {
  const { cwd, path } = scratch(FILES);
  symlinkSync("p.txt", path("link.txt"));
  const { mode } = statSync(path("p.txt"));
  const args = ["p.txt", "-o", "link.txt", "--format", "line"];
  expect(shudu(args, { cwd }).status).toBe(2);
  expect(shudu([...args, "--in-place"], { cwd }).status).toBe(0);
  expect([readFileSync(path("p.txt"), "utf8"), statSync(path("p.txt")).mode]).toEqual([`${EASY_SOLUTION}\n`, mode]);
});

test("control characters in a name do not reach the terminal", () => {
  expect(shudu(["a\x1b[2J.txt"]).stderr).toContain("a\ufffd[2J.txt");
});

test("help and version", () => {
  expect(shudu(["--help"])).toMatchObject({ status: 0, stdout: expect.stringContaining("Commands:") });
  expect(shudu(["help", "rate"]).stdout).toBe(commandHelp("rate", "en"));
  expect(shudu(["--version"]).stdout).toBe(`${JSON.parse(readFileSync("package.json", "utf8")).version}\n`);
});

test.each(Object.entries(COMMAND_OPTIONS))("the help of %s fits a terminal in both languages", (command, options) => {
  for (const lang of ["en", "zh"]) {
    const help = commandHelp(command, lang);
    for (const option of options) expect(help).toContain(`--${option}`);
    const widths = help.split("\n").map((line) => line.replace(/[\u2e80-\uffff]/g, "..").length);
    expect(Math.max(...widths)).toBeLessThanOrEqual(80);
  }
});

test.each(["en", "zh"])("the %s help of generate gives the budgets that a user is told to raise", (lang) => {
  expect(commandHelp("generate", lang)).toMatch(new RegExp(` ${USUAL_BUDGET}\\D+${RARE_BUDGET}\\D`));
});
