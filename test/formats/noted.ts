/** Puzzles with awkward notes, and every format that can hold them. */
import fc from "fast-check";
import { readPuzzles, writeCsv, writeText, writeWorkbook } from "../../src/api/files.ts";
import { parse } from "../../src/api/index.ts";
import { RENDERERS } from "../../src/cli/output/render.ts";
import { EASY, EASY_SOLUTION, HARD } from "../support/puzzles.ts";

const AWKWARD = [
  ...[
    "Loki",
    "Golden Nugget",
    "金块（最难）",
    "甲, 乙",
    "Mon (Paris, 2007)",
    'say "hi", it\'s',
    "a;b",
    "★★★",
    "😀",
    "12",
    "#12",
  ],
  ...["=SUM(A1:A9)", "+1", "-", "@cmd", "'=1+1", " padded ", "two\nlines", "a\r\nb", "a\tb", "a # b", "C#", "\x1b[2J"],
  ...[HARD, EASY_SOLUTION, `from ${EASY}`, "1 2 3 4 5 6 7 8 9", "53..7....", "4.1..........1.2", "1,2,3,4,5,6,7,8,9"],
  ...[
    "Killer Sudoku",
    "windoku",
    "对角线数独",
    "rules: anti-knight",
    "boxes 3x2",
    "6x6",
    "easy",
    "Solution",
    "Puzzle 2",
    "unique",
  ],
  ...[
    "ED=2.0/1.2/1.2",
    "SE 7.2",
    "7.2",
    'notes={"title":"x"}',
    "<b>&amp;</b>",
    "<table>",
    "[x](y)",
    "a|b",
    "Grid 07",
    "[State]",
  ],
  ...[
    "https://example.org/sudoku/",
    `https://example.org/#p=${HARD}`,
    "27/08/2009",
    "2026-12-31",
    "long ".repeat(60).trim(),
  ],
];
const NAMES = [
  "comment",
  "source",
  "id",
  "date",
  "url",
  "collection",
  "来源",
  "name_2",
  "type",
  "puzzle",
  "status",
  "a,b",
  "=x",
];

const text = fc.oneof(
  { weight: 4, arbitrary: fc.constantFrom(...AWKWARD) },
  fc.tuple(fc.constantFrom(...AWKWARD), fc.constantFrom(...AWKWARD)).map((two) => two.join(" ")),
  fc.string({ minLength: 1 }),
  fc.string({ minLength: 1, unit: "grapheme" }),
);
const ratings = fc.constantFrom(
  {},
  {},
  { rating: 11.9, pearl: 1.2, diamond: 1.2 },
  { rating: 0, pearl: 0, diamond: 0 },
);
const words = fc.record(
  {
    title: text,
    author: text,
    notes: fc.dictionary(fc.constantFrom(...NAMES), text, { minKeys: 1, maxKeys: 3, noNullPrototype: true }),
  },
  { requiredKeys: [], noNullPrototype: true },
);

export const arbitraryRecords = (...puzzles) =>
  fc.array(
    fc
      .tuple(fc.constantFrom(...(puzzles.length > 0 ? puzzles : [EASY, HARD])), words, ratings)
      .map(([puzzle, ...noted]) => Object.assign({ at: "line 1", puzzle: parse(puzzle) }, ...noted)),
    { minLength: 1, maxLength: 3 },
  );

const answers = (records) => records.map((record) => ({ record }));

function asJson(records) {
  let lines = "";
  const print = (line) => {
    lines += line;
  };
  const task = { command: "convert", target: { format: "json" }, options: {} };
  for (const record of records) RENDERERS.json({ task, command: {}, print }, { record, result: { status: "unique" } });
  return lines;
}

const LAYOUTS = ["annotated", "grid", "box", "euler", "markdown", "sdk", "ipuz", "opensudoku"];

export const WRITE = {
  ...Object.fromEntries(LAYOUTS.map((layout) => [layout, (records) => writeText(records, { layout })])),
  json: asJson,
  csv: (records) => writeCsv(answers(records)),
  tsv: (records) => writeCsv(answers(records), { separator: "\t" }),
  "workbook list": (records) => writeWorkbook(answers(records), { layout: "list" }),
  "workbook grids": (records) => writeWorkbook(answers(records), { layout: "grids" }),
};

export async function through(format, records) {
  return (await readPuzzles(Buffer.from(await WRITE[format](records)), { notes: true })).records;
}

/** Project Euler's layout has a title over every grid, so it numbers those that have no notes. */
export function kept(records, formats) {
  return records.map(({ puzzle, error, title, author, notes, rating, pearl, diamond }, index) => {
    const isNumbered =
      formats.includes("euler") && !(author ?? notes) && pearl === undefined && title === `Grid 0${index + 1}`;
    return { puzzle, error, title: isNumbered ? undefined : title, author, notes, rating, pearl, diamond };
  });
}
