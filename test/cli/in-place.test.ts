import { closeSync, openSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parseAll } from "../../src/api/index.ts";
import { scratch, shudu } from "../support/command.ts";
import { EASY, EASY_SOLUTION, NO_SOLUTION } from "../support/puzzles.ts";

const GBK = "\xca\xfd\xb6\xc0";
const MARK = "\xef\xbb\xbf";
const SOLVED = `unique,${EASY_SOLUTION},`;
const NO_PUZZLE = `"${parseAll(`a,puzzle\n1,${EASY}\n2,oops`)[1].error.message}"`.replace(/^"([^,]*)"$/, "$1");

/** In these lists, what shudu adds is between < and >. */
const before = (list) => Buffer.from(list.replace(/<.*?>/g, ""), "latin1");
const after = (list) => list.replace(/[<>]/g, "");

test.each([
  [
    "GBK with a title, comments and CRLF",
    `# ${GBK}\r\nid,puzzle,${GBK}<,status,solution,note>\r\n1,${EASY},"${GBK}"<,${SOLVED}>\r\n# ${GBK}\r\n\r\n2,${NO_SOLUTION},"a\r\nb"<,none,,>\r\n3,${EASY},x<,${SOLVED}>`,
  ],
  [
    "a byte-order mark, quotes and rows of other widths",
    `${MARK}"a,b","puzzle","solution"<,status,shudu_solution,note>\n"1","${EASY}",""<,${SOLVED}>\n2,oops<,,unreadable,,${NO_PUZZLE}>\n3,${EASY},<,${SOLVED}>,more\n`,
  ],
  ["no header, and tabs", `1\t${EASY}<\tunique\t${EASY_SOLUTION}\t>\n2\t${NO_SOLUTION}<\tnone\t\t>\n`],
  [
    "a status column of the user's own",
    `puzzle,status,solution<,shudu_status,shudu_solution,note>\n${EASY},done,<,${SOLVED}>\n${EASY},none,<,${SOLVED}>\n`,
  ],
])("a list with %s gains our columns, once, and is otherwise the same", (_, list) => {
  const { cwd, path } = scratch({ "list.csv": before(list) });
  for (const more of [[], ["-o", "./list.csv"]]) {
    shudu(["list.csv", "--in-place", ...more], { cwd });
    expect(readFileSync(path("list.csv"), "latin1")).toBe(after(list));
  }
});

test("a later run brings the results up to date", () => {
  const { cwd, path } = scratch({ "list.csv": `id,puzzle\n1,${NO_SOLUTION}\n` });
  shudu(["list.csv", "--in-place"], { cwd });
  writeFileSync(path("list.csv"), `${readFileSync(path("list.csv"), "utf8").replace(NO_SOLUTION, EASY)}2,${EASY}\n`);
  expect(shudu(["list.csv", "--in-place"], { cwd }).status).toBe(0);
  expect(readFileSync(path("list.csv"), "utf8")).toBe(
    `id,puzzle,status,solution,note\n1,${EASY},${SOLVED}\n2,${EASY},${SOLVED}\n`,
  );
});

test("the columns that release 0.1.0 added are brought up to date, not added again", () => {
  const { cwd, path } = scratch({ "list.csv": `id,puzzle,status,solution\r\n1,${EASY},none,\r\n` });
  shudu(["list.csv", "--in-place"], { cwd });
  expect(readFileSync(path("list.csv"), "utf8")).toBe(`id,puzzle,status,solution,note\r\n1,${EASY},${SOLVED}\r\n`);
});

test.each(["en", "zh"])("a later run replaces its own notes in %s, and keeps the user's", (lang) => {
  const remark = '"ask Zoë, again"';
  const { cwd, path } = scratch({ "list.csv": `id,puzzle\n1,oops\n2,${NO_SOLUTION}\n3,${EASY}\n` });
  shudu(["list.csv", "--in-place", "--lang", lang], { cwd });
  const edited = readFileSync(path("list.csv"), "utf8").replace("none,,", `none,,${remark}`);
  writeFileSync(path("list.csv"), edited.replace("oops", EASY).replace(NO_SOLUTION, EASY));
  shudu(["list.csv", "--in-place"], { cwd });
  expect(readFileSync(path("list.csv"), "utf8").replace("\ufeff", "")).toBe(
    `id,puzzle,status,solution,note\n1,${EASY},${SOLVED}\n2,${EASY},${SOLVED}${remark}\n3,${EASY},${SOLVED}\n`,
  );
});

test("the file of --progress is an input too", () => {
  const { cwd } = scratch({ "mine.txt": EASY });
  const { status, stderr } = shudu(["hint", EASY, "--progress", "mine.txt", "-o", "mine.txt"], { cwd });
  expect([status, stderr]).toEqual([2, expect.stringContaining("mine.txt is an input")]);
});

test("output is not appended to the list being read", () => {
  const { cwd, path } = scratch({ "list.txt": `${EASY}\n${EASY}\n` });
  const appending = openSync(path("list.txt"), "a");
  const { status } = shudu(["list.txt"], { cwd, stdio: ["pipe", appending, "pipe"] });
  closeSync(appending);
  expect([status, readFileSync(path("list.txt"), "utf8")]).toEqual([2, `${EASY}\n${EASY}\n`]);
});

test("cleaning up a list in place loses no name and no unreadable line unasked", () => {
  const named = `${EASY} ED=1.2/1.2/1.2 Monday\n`;
  const lists = { "named.txt": named.repeat(2), "damaged.txt": `${EASY}\n${EASY.slice(1)}\n${EASY}\n` };
  const { cwd, path } = scratch(lists);
  const clean = (name, ...more) =>
    shudu(["convert", name, "--distinct", "-o", name, "--in-place", "-q", ...more], { cwd });
  for (const [name, list] of Object.entries(lists)) {
    expect(clean(name)).toMatchObject({ status: 2, stderr: expect.stringContaining(`${name} is left as it was`) });
    expect(readFileSync(path(name), "utf8")).toBe(list);
  }
  expect(clean("named.txt", "--layout", "annotated").status).toBe(0);
  expect(readFileSync(path("named.txt"), "utf8")).toBe(named);
});
