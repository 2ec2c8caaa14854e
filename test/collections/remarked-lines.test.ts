import fc from "fast-check";
import { expect, test } from "vitest";
import { openShelf } from "../../src/cli/commands/convert-shelf.ts";
import { hasNotes, lineRemark, spaced } from "../../src/formats/notes/write.ts";
import { detectList, readListChunk } from "../../src/formats/stream/list-in-pieces.ts";
import { thinnedRecord } from "../../src/jobs/collections/changed-record.ts";
import { Collector } from "../../src/jobs/collections/collector.ts";
import { convertPiece } from "../../src/jobs/collections/convert.ts";
import { convertCleanLines } from "../../src/jobs/collections/convert-clean-lines.ts";
import { EASY, EASY_SOLUTION, NO_SOLUTION, TWO_SOLUTIONS } from "../support/puzzles.ts";

const FULLER = EASY_SOLUTION.slice(0, 30) + EASY.slice(30);
const LINES = `${EASY}\n${FULLER}\n`;
const ROWS = `${EASY};11.90;1.20;1.20;GP\n${FULLER};9.00;1.20;1.20;eleven\n`;

/** Lines in a list that starts as `head` does. */
function pieceOf(lines, head = LINES) {
  const layout = detectList(Buffer.from(head), { notes: true });
  return { bytes: Buffer.from(lines.map((line) => `${line}\n`).join("")), layout, firstLine: 1 };
}

const planOf = (given) => ({ filters: {}, budget: 1e8, ...given });

async function convert(piece, plan, layout, isFast) {
  const [runs, parts, warnings] = [[], [], []];
  let leftOutNotes = false;
  const sink = {
    written: (bytes) => parts.push(Buffer.from(bytes)),
    answered(answers) {
      for (const { record } of answers) {
        const remark = record.puzzle && layout === "annotated" ? lineRemark(record, record.puzzle) : "";
        leftOutNotes ||= layout === "line" && hasNotes(record);
        parts.push(Buffer.from(`${spaced(record.puzzle?.givens ?? record.at, remark)}\n`));
      }
    },
    length: () => Buffer.concat(parts).length,
    warn: (sentence) => warnings.push(sentence),
    found: (run) => runs.push(run),
    leftOutNotes: () => (leftOutNotes = true),
  };
  const { records } = await convertPiece({ plan, lang: "en", lines: isFast ? layout : undefined }, piece, sink);
  const collector = new Collector(plan, openShelf());
  const { output } = collector.take(runs, { output: Buffer.concat(parts), answers: [] });
  const text = Buffer.concat([output, ...Array.from(collector.rest(), (bytes) => Buffer.from(bytes))]).toString();
  return { text, warnings, leftOutNotes, summary: collector.describe(records, "en") };
}

const word = fc.oneof(
  fc.constantFrom("ED=7.2/1.2/1.2", "ED=11.9/11.9/3.4", "ED=21.0/1.2/1.2", "ED=0.0/0.0/0.0", "ED=01.5/1.2/1.2"),
  fc.constantFrom("ED=9.0+/1.2/1.2", "SE 4.5", "9.0/2.0/1.2", "#", "Loki", "金块", "12345678", "1 2 3 4", "x", "a,b"),
  fc.constantFrom("killer", "Sudoku X", "jigsaw sudoku", 'notes={"author":"A"}', EASY_SOLUTION, ""),
  fc.string({ maxLength: 4 }),
);
const cells = fc.constantFrom(EASY, FULLER, EASY.replaceAll(".", "0"), NO_SOLUTION, TWO_SOLUTIONS, EASY.slice(1));
const remarked = fc
  .tuple(
    cells,
    fc.constantFrom(" ", " ", " ", "\t", ";"),
    fc.array(word, { maxLength: 3 }),
    fc.constantFrom("", "", "\r"),
  )
  .map(([puzzle, gap, words, end]) => `${puzzle}${gap}${words.join(" ")}${end}`);
const line = fc.oneof(
  { arbitrary: remarked, weight: 6 },
  cells,
  fc.constantFrom("", "# above", "; ".padEnd(81, "so ")),
);
const plans = fc.record({
  canonical: fc.boolean(),
  distinct: fc.boolean(),
  sort: fc.constantFrom(undefined, "clues", "rating"),
  filters: fc.constantFrom({}, {}, { clues: { max: 31 } }, { rating: { min: 7, max: 9 } }, { level: "extreme" }),
});

test("the path of bytes gives what records give, for lines with names and ratings", async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.array(line, { minLength: 1, maxLength: 8 }),
      plans.map(planOf),
      fc.constantFrom("line", "annotated"),
      fc.constantFrom(LINES, LINES, LINES, ROWS),
      async (lines, plan, layout, head) => {
        const listed = head === ROWS ? lines.filter((one) => /^[\d.]/.test(one)) : lines;
        const piece = pieceOf(listed, head);
        expect(await convert(piece, plan, layout, true)).toEqual(await convert(piece, plan, layout, false));
      },
    ),
    { numRuns: 120 },
  );
});

test.each([
  ["annotated", { sort: "rating" }, [`${EASY} ED=9.0/1.2/1.2 Loki`, `${FULLER} # 金块 ED=7.2/1.2/1.2`], LINES],
  ["line", { canonical: true }, [`${EASY} Loki`, FULLER], LINES],
  ["line", { distinct: true }, ROWS.trim().split("\n"), ROWS],
])("the usual lists need no records: %s, %j", (layout, plan, lines, head) => {
  const parts = convertCleanLines(pieceOf(lines, head), planOf(plan), layout);
  expect(parts).toMatchObject([{ records: 2, leftOutNotes: layout === "line" }]);
});

test.each(["12345678", "GP # 12_11; 2345678; 22", "tarek 1 22 3 4"])("%s stands unquoted after a puzzle", (remark) => {
  const { bytes, layout } = pieceOf([`${EASY} ${remark}`]);
  const [record] = readListChunk(bytes, layout, 1);
  expect(lineRemark(record, record.puzzle)).toBe(remark);
});

test("ratings in columns without a header go when a given does", () => {
  const { bytes, layout } = pieceOf([`${EASY};11.90;1.20;1.20;GP;2.5`], ROWS);
  const [record] = readListChunk(bytes, layout, 1);
  expect(thinnedRecord(record, [0]).fields).toEqual([`.${EASY.slice(1)}`, "", "", "", "GP", "2.5"]);
});
