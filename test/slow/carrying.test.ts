/** Names, notes and ratings through every pair of formats and through the command, and gzip in and out. */
import { readFileSync, writeFileSync } from "node:fs";
import { gunzipSync, gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { arbitraryRecords, kept, through, WRITE } from "../formats/noted.ts";
import { jsonOf, linesOf, scratch, shudu } from "../support/command.ts";
import { EASY, HARD, TWO_SOLUTIONS } from "../support/puzzles.ts";

const FORMATS = Object.keys(WRITE);
const NAMED = `${EASY} ED=9.9/9.9/9.9 洛基 # old, "hard"\n${TWO_SOLUTIONS} ED=2.0/1.2/1.2 Two\n${HARD}\n`;
const LONG = `${EASY}\n`.repeat(60_000);

test.each(FORMATS)("notes survive from %s to every other format, and back", async (first) => {
  for (const second of FORMATS) {
    const path = [first, second, first];
    await fc.assert(
      fc.asyncProperty(arbitraryRecords(), async (records) => {
        let read = records;
        for (const format of path) read = await through(format, read);
        expect(kept(read, path), second).toEqual(kept(records, path));
      }),
      { numRuns: 5 },
    );
  }
});

test("small puzzles keep their notes too", async () => {
  const formats = fc.constantFrom(...FORMATS.filter((format) => format !== "opensudoku"));
  await fc.assert(
    fc.asyncProperty(formats, arbitraryRecords("4.1..........1.2"), async (format, records) => {
      expect(kept(await through(format, records), [format])).toEqual(kept(records, [format]));
    }),
  );
});

test("rate replaces an old rating, and keeps the words", () => {
  const rated = shudu(["rate", "--layout", "annotated"], { input: NAMED.replace(`${HARD}\n`, "oops\n") });
  expect(linesOf(rated.stdout)).toEqual([
    `${EASY} ED=1.2/1.2/1.2 洛基 # old, "hard"`,
    `${TWO_SOLUTIONS} Two`,
    "unreadable",
  ]);
});

test.each(["solve", "rate", "count", "convert"])("the CSV and JSON of %s keep the words", (command) => {
  for (const format of ["csv", "json"]) {
    const input = shudu([command, "--format", format], { input: NAMED }).stdout;
    const [first, , last] = jsonOf(shudu(["convert", "--format", "json"], { input }));
    const rating = command === "rate" ? 1.2 : 9.9;
    expect(first).toMatchObject({ title: "洛基", rating, pearl: rating, diamond: rating });
    expect([first.notes, last.title, last.notes]).toEqual([{ comment: 'old, "hard"' }, undefined, undefined]);
  }
});

test("a workbook of ratings keeps the words, and adds none", () => {
  const { cwd } = scratch({ "named.txt": NAMED });
  shudu(["rate", "named.txt", "-o", "rated.xlsx"], { cwd });
  const [first] = linesOf(shudu(["convert", "rated.xlsx", "--layout", "annotated"], { cwd }).stdout);
  expect(first).toBe(`${EASY} ED=1.2/1.2/1.2 洛基 # old, "hard"`);
});

test("a rating that was cut short is a lower bound, and does not read back", () => {
  const { stdout } = shudu(["rate", `${HARD} Loki`, "--budget", "1", "--layout", "annotated"]);
  expect(stdout).toBe(`${HARD} ED=0.0+/0.0+/0.0+ Loki\n`);
  expect(shudu(["convert", "--layout", "annotated"], { input: stdout }).stdout).toBe(`${HARD} Loki\n`);
});

test.each(["solve", "convert"])("the CSV of %s keeps a name that comes far down a list", (command) => {
  const input = shudu([command, "--format", "csv"], { input: `${LONG}# Late\n${HARD}\n${EASY} Later\n` }).stdout;
  const lines = linesOf(shudu(["convert", "--layout", "annotated"], { input }).stdout);
  expect(lines.slice(-3)).toEqual([EASY, `${HARD} Late`, `${EASY} Later`]);
});

test("lines with remarks are solved as their records are", () => {
  const remarks = [
    " ED=2.0/1.2/1.2",
    " ED=3.4/1.5/1.5",
    " 洛基\r",
    ";7",
    " windoku",
    ` ${HARD}`,
    " a\rb",
    "",
    " x1",
    " x2",
  ];
  const input = remarks.map((remark) => `${EASY}${remark}\n`).join("");
  const records = jsonOf(shudu(["--format", "json"], { input }));
  expect(linesOf(shudu([], { input }).stdout)).toEqual(records.map(({ solution, status }) => solution ?? status));
});

test("one warning says that a format leaves notes out", () => {
  const { stdout, stderr, status } = shudu(["convert"], { input: `${EASY} Loki\n`.repeat(9000) });
  expect([status, stdout, stderr.match(/--layout annotated/g).length]).toEqual([0, `${EASY}\n`.repeat(9000), 1]);
  expect(shudu(["convert"], { input: LONG }).stderr).not.toMatch(/annotated/);
});

test("a list that was rated in place before there were pearls gains only their columns", () => {
  const old = `id,puzzle,status,rating,level,hardest,note\n1,${EASY},unique,9.9,easy,aic,mine\n`;
  const { cwd, path } = scratch({ "list.csv": old });
  for (const _ of [1, 2]) shudu(["rate", "list.csv", "--in-place"], { cwd });
  expect(linesOf(readFileSync(path("list.csv"), "utf8"))).toEqual([
    "id,puzzle,status,rating,level,hardest,note,pearl,diamond",
    `1,${EASY},unique,1.2,easy,hidden-single,mine,1.2,1.2`,
  ]);
});

test.each(["txt", "csv", "jsonl"])("gzipped input and .%s.gz output hold what plain files do", (extension) => {
  const list = `${NAMED}${LONG}`;
  const { cwd, path } = scratch({ "plain.txt": list });
  shudu(["plain.txt", "-o", `plain.out.${extension}`], { cwd });
  const input = Buffer.concat([gzipSync(list.slice(0, 1000)), gzipSync(list.slice(1000))]);
  expect(shudu(["-o", `packed.${extension}.gz`, "--threads", "2"], { cwd, input }).status).toBe(1);
  const packed = gunzipSync(readFileSync(path(`packed.${extension}.gz`)));
  expect(packed.equals(readFileSync(path(`plain.out.${extension}`)))).toBe(true);
});

test("--in-place leaves a gzipped list and a gzipped workbook gzipped, whatever their names", () => {
  const { cwd, path } = scratch({ "list.csv": gzipSync(`id,puzzle\n1,${EASY}\n2,${HARD}\n`) });
  expect(shudu(["convert", "list.csv", "-o", "book.xlsx.gz"], { cwd }).status).toBe(0);
  for (const name of ["list.csv", "book.xlsx.gz"]) expect(shudu([name, "--in-place"], { cwd }).status).toBe(0);
  expect(gunzipSync(readFileSync(path("list.csv"))).toString()).toMatch(
    /^id,puzzle,status,solution,note\n1,.*,unique,/,
  );
  expect(gunzipSync(readFileSync(path("book.xlsx.gz"))).toString("latin1", 0, 2)).toBe("PK");
});

test("a gzip file that is cut short stops the command, and leaves the old output", () => {
  const { cwd, path, names } = scratch({ "cut.gz": gzipSync(LONG).subarray(0, -3), "out.txt.gz": "old" });
  const { status, stderr } = shudu(["cut.gz", "-o", "out.txt.gz"], { cwd });
  expect([status, stderr]).toEqual([2, expect.stringMatching(/cut\.gz: the gzip file is cut short/)]);
  expect([readFileSync(path("out.txt.gz"), "utf8"), names()]).toEqual(["old", ["cut.gz", "out.txt.gz"]]);
});

test.each([
  ["one endless line", "1", /32 MB/],
  ["an endless archive", "PK\x03\x04", /unpacks to more than 256 MB/],
])("%s meets a limit", (_, start, message) => {
  const { cwd, path } = scratch();
  const member = gzipSync(Buffer.alloc(2 ** 24, "a"));
  writeFileSync(path("huge.gz"), Buffer.concat([gzipSync(start), ...Array(200).fill(member)]));
  expect(shudu(["huge.gz"], { cwd })).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
});
