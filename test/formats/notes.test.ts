import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readPuzzles, writeText } from "../../src/api/files.ts";
import { parse, rate } from "../../src/api/index.ts";
import { csvColumns, csvRow } from "../../src/formats/csv/write.ts";
import { readLine } from "../../src/formats/documents/line.ts";
import { idleRemarks } from "../../src/formats/nine-by-nine/clean-lines/remarks.ts";
import { EASY as A, HARD as B, EASY_SOLUTION, HARDEST } from "../support/puzzles.ts";
import { arbitraryRecords, kept, through, WRITE } from "./noted.ts";

const grid = (line) => line.match(/.{9}/g).join("\n");
const ED = { rating: 11.9, pearl: 1.2, diamond: 1.2 };
const LOKI = { title: "Loki", ...ED };

async function notesIn(text) {
  const { records } = await readPuzzles(Buffer.from(text), { notes: true });
  return kept(records, []).map(({ puzzle, ...noted }) => noted);
}

test.each([
  ["P ED=11.9/1.2/1.2", ED],
  ["P 11.9/1.2/1.2", ED],
  ["P\tED=11.9/1.2/1.2\tLoki", LOKI],
  ["P;ED=11.9/1.2/1.2;Loki", LOKI],
  ["P,Loki,11.9/1.2/1.2", LOKI],
  ["P #ED=11.9/1.2/1.2 Loki", LOKI],
  ["P # Loki ED=11.9/1.2/1.2", LOKI],
  ["P Loki; ed = 11.9/1.2/1.2", LOKI],
  ["Loki: P (ER/EP/ED=11.9/1.2/1.2)", LOKI],
  ["ED=11.9/1.2/1.2 P Loki", LOKI],
  ["P ED=2.0/1.2/1.2 ED=11.9/1.2/1.2 Loki", LOKI],
  ["P;11.90;1.20;1.20;7;Loki;", { ...LOKI, notes: { comment: "7" } }],
  ["P ED=11.9/1.2/1.2 洛基 # 2022, mith", { ...ED, title: "洛基", notes: { comment: "2022, mith" } }],
  ["P ED=20.0/0.0/0.0", { rating: 20, pearl: 0, diamond: 0 }],
  ["P SER = 11.9 Loki", { title: "Loki", rating: 11.9 }],
  ["P ED=7.2+/1.2/1.2 Loki", { title: "Loki" }],
  ["P 1.2/3.4/5.6", { title: "1.2/3.4/5.6" }],
  [`P ${EASY_SOLUTION}`, {}],
  ["Loki https://sudoku.coach/en/play/P", { title: "Loki" }],
  [
    '{"name":"Loki","grid":"P","meta":{"id":7},"tags":["old","hard"]}',
    { title: "Loki", notes: { id: "7", tags: "old, hard" } },
  ],
])("the line %s is read, alone and in a list", async (line, expected) => {
  const text = `${line.replace(/\bP\b/, A)}\n`;
  expect(await notesIn(text)).toEqual([expected]);
  expect(await notesIn(text.repeat(3))).toEqual([expected, expected, expected]);
});

test.each([
  ["comments above lines", `# My list\n# Mon\n${A}\n# Fri\n${B}\n`, [{ title: "Mon" }, { title: "Fri" }]],
  ["the heading of a whole list", `# My list\n${A}\n${B}\n`, [{}, {}]],
  ["a comment above a named line", `${A}\n# old\n#${A}\n${B} Fri\n`, [{}, { title: "Fri", notes: { comment: "old" } }]],
  [
    "columns",
    `id,Name,quiz,solution,备注,rating\n1,Mon,${A},${EASY_SOLUTION},"a,\nb",1250\n2,,${B},,'=1,7.2\n`,
    [
      { title: "Mon", notes: { id: "1", comment: "a,\nb", rating: "1250" } },
      { rating: 7.2, notes: { id: "2", comment: "=1" } },
    ],
  ],
  ["our own results", `at,puzzle,status,count,note,title\nline 1,${A},unique,1,,Mon\n`, [{ title: "Mon" }]],
  ["Project Euler", `Grid 01\n${grid(A)}\nGrid 02\n${grid(B)}\n`, [{ title: "Grid 01" }, { title: "Grid 02" }]],
  ["our own headings", `line 1\n\nPuzzle\n${grid(A)}\n\n第 2 题：困难\n${grid(B)}\n`, [{}, {}]],
  [
    ".sdk",
    `#AAnon\n#DMon\n#LMild\n#H 30\n[Puzzle]\n${grid(A)}\n`,
    [{ title: "Mon", author: "Anon", notes: { level: "Mild" } }],
  ],
  [
    "OpenSudoku",
    `<opensudoku>\n<name>A &amp; B</name><author>Anon</author>\n<game data="${A}"/><game data="${B}" note="Fri"/>\n</opensudoku>`,
    [
      { author: "Anon", notes: { collection: "A & B" } },
      { title: "Fri", author: "Anon", notes: { collection: "A & B" } },
    ],
  ],
])("notes are read from %s", async (_, text, expected) => {
  expect(await notesIn(text)).toEqual(expected);
});

test.each([1, 2000])(
  "a rating that stopped after %i steps of work is not read back as the puzzle's",
  async (budget) => {
    const rated = rate(HARDEST, { budget });
    expect(rated).toMatchObject({ level: "easy", stopped: "budget" });
    const line = `${JSON.stringify({ at: "line 1", ...rated })}\n`;
    for (const text of [line, line + line]) {
      for (const options of [{}, { notes: true }, { captions: true }]) {
        const [{ rating, level, pearl, notes }] = (await readPuzzles(Buffer.from(text), options)).records;
        expect({ rating, level, pearl }).toEqual({});
        expect(notes).toEqual(options.notes && rated.rating ? { rating: "1.2+" } : undefined);
      }
    }
  },
);

test("what has a place in a layout stands there, and only the rest is quoted", () => {
  const record = { puzzle: parse(A), ...LOKI, author: "mith", notes: { comment: "first", id: "7" } };
  const written = (layout) => writeText([record], { layout });
  expect(written("annotated")).toBe(`${A} ED=11.9/1.2/1.2 Loki # first notes={"author":"mith","id":"7"}\n`);
  expect(written("sdk")).toBe(`#A mith\n#D Loki\n#C ED=11.9/1.2/1.2 first notes={"id":"7"}\n${grid(A)}\n`);
  expect(JSON.parse(written("ipuz"))).toMatchObject({ title: "Loki", notes: "first", "shudu:notes": { id: "7" } });
  expect(JSON.parse(written("f-puzzles"))).toMatchObject({ title: "Loki", author: "mith" });
  expect(written("line")).toBe(`${A}\n`);
});

test.each(Object.keys(WRITE))("notes read back from %s", async (format) => {
  await fc.assert(
    fc.asyncProperty(arbitraryRecords(), async (records) => {
      expect(kept(await through(format, records), [format])).toEqual(kept(records, [format]));
    }),
    { numRuns: format.startsWith("workbook") ? 3 : 10 },
  );
});

test.each(readdirSync("test/fixtures/notes-v1"))("the stored notes of %s are read whole", async (name) => {
  expect(await notesIn(readFileSync(`test/fixtures/notes-v1/${name}`))).toEqual([
    {
      ...ED,
      title: "Killer Sudoku",
      author: "洛基",
      notes: { comment: "two\nlines", id: "7", source: '{"a"} <b>', twin: B },
    },
    { title: "Monday", notes: { comment: "from the paper", formula: "=1+1" } },
  ]);
});

test("a note with the name of a result leaves the result and our own note as they are", () => {
  const record = { at: "line 1", puzzle: parse(A), notes: { level: "Mild" } };
  const columns = csvColumns([record], { results: ["level", "note"] });
  expect(columns.added).toEqual(["level", "note", "comment"]);
  expect(csvRow(columns, record, { level: "easy", note: "" })).toBe(`line 1,${A},easy,,"notes={""level"":""Mild""}"\n`);
});

test("the quick ways to read a puzzle and its remark agree with the general one", () => {
  const words = fc.constantFrom(
    ...[
      "Loki",
      "ED=2.0/1.2/1.2",
      "#",
      "killer",
      "Sudoku X",
      "windoku",
      "rules: diagonal",
      "boxes 3x2",
      "1 2 3",
      ":214 816",
      "|",
    ],
    ...[
      "4.1..........1.2",
      "AABBAABBCCDDCCDD",
      "#p=4.1..........1.2",
      "3x3::k:1",
      "数独",
      "１２",
      "---",
      "https://a.org/b",
      B,
    ],
  );
  const remark = fc.array(fc.oneof(words, fc.string({ maxLength: 6 })), { minLength: 1, maxLength: 4 });
  const outcome = (line) => readLine(line, "").map(({ puzzle, error }) => puzzle ?? error.code);
  fc.assert(
    fc.property(
      fc.constantFrom(A, A.replaceAll(".", "0")),
      fc.constantFrom(" ", "\t", ";"),
      remark,
      (cells, gap, parts) => {
        const line = cells + gap + parts.join(" ");
        // A line that starts with a space is left to the general reader.
        const general = outcome(` ${line}`);
        expect(outcome(line)).toEqual(general);
        const bytes = Buffer.from(line);
        if (idleRemarks(bytes, "utf-8")(0, bytes.length)) expect(general).toEqual([parse(A)]);
      },
    ),
    { numRuns: 200 },
  );
});
