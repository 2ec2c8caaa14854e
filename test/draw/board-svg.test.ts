import { SaxesParser } from "saxes";
import { expect, test } from "vitest";
import { boardSvg } from "../../src/api/draw.ts";
import { candidatesOf, emptyPuzzle, positionOf, rowsOf } from "../../src/api/index.ts";
import { EASY } from "../support/puzzles.ts";

/** Each element with its own attributes over those that it inherits. It throws if the picture is not well formed. */
function elementsOf(svg) {
  const [all, open] = [[], []];
  const parser = new SaxesParser();
  parser.on("opentag", ({ name, attributes }) => {
    open.push({ ...open.at(-1), ...attributes, name, text: "" });
    all.push(open.at(-1));
  });
  parser.on("text", (text) => Object.assign(open.at(-1), { text }));
  parser.on("closetag", () => open.pop());
  parser.write(svg).close();
  return all;
}

const textsIn = (svg, row, column) =>
  elementsOf(svg).filter(
    ({ name, x, y }) => name === "text" && `${[y, x].map((it) => Math.ceil(it / 100))}` === `${[row, column]}`,
  );
const cellsOf = (svg) => elementsOf(svg).filter((element) => "data-row" in element);

const rows = rowsOf(EASY);
rows[0][2] = 7;
rows[0][3] = 6;
const position = positionOf(EASY, rows);

test("givens, entries and conflicts each look different, in the colours asked for", () => {
  const colors = { given: "black", entry: "var(--entry)", conflict: "red" };
  const firstRow = (svg) => [1, 3, 4, 5].flatMap((column) => textsIn(svg, 1, column));
  expect(firstRow(boardSvg(position, { colors, conflicts: true }))).toMatchObject([
    { text: "5", fill: "black", "font-weight": "bold" },
    { text: "7", fill: "red" },
    { text: "6", fill: "var(--entry)" },
    { text: "7", fill: "red", "font-weight": "bold" },
  ]);
  expect(boardSvg(position, { colors })).not.toContain("red");
  expect(boardSvg(EASY, { theme: "dark" })).not.toContain("#ffffff");
});

test("marks are the position's own unless others are given", () => {
  const marksIn = (svg) => textsIn(svg, 2, 2).map(({ text }) => text);
  const marked = { rules: "classic", givens: EASY, candidates: `${".".repeat(90)}.2`.padEnd(729, ".") };
  expect(marksIn(boardSvg(EASY))).toEqual([]);
  expect(marksIn(boardSvg(marked))).toEqual(["2"]);
  expect(marksIn(boardSvg(marked, { marks: candidatesOf(EASY) }))).toEqual(["2", "4", "7"]);
});

test.each([4, 6, 9, 16, 25])("a board of size %i scales, and has a target for each cell", (size) => {
  const highlights = [
    { row: 1, column: 2 },
    { row: size, column: 1, color: "teal" },
  ];
  const svg = boardSvg(emptyPuzzle({ size }), { highlights, colors: { highlight: "gold" } });
  expect(svg).toMatch(/^<svg(?![^>]* width=)[^>]* viewBox=/);
  expect(cellsOf(svg)).toHaveLength(size * size);
  expect(cellsOf(svg).filter(({ fill }) => fill !== "none")).toMatchObject([
    { "data-row": "1", "data-column": "2", x: "100", y: "0", fill: "gold" },
    { "data-row": `${size}`, "data-column": "1", x: "0", fill: "teal" },
  ]);
});

test("a caller's text stays text, and the title is in either language", () => {
  const text = '"><script>&</script>';
  const svg = boardSvg(EASY, {
    title: text,
    colors: { given: text },
    highlights: [{ row: 1, column: 1, color: text }],
  });
  expect(new Set(elementsOf(svg).map(({ name }) => name))).toEqual(
    new Set(["svg", "title", "rect", "g", "path", "text"]),
  );
  expect([elementsOf(svg)[1].text, cellsOf(svg)[0].fill]).toEqual([text, text]);
  expect(elementsOf(boardSvg(EASY, { lang: "zh" }))[1].text).toBe("标准数独");
});

test.each([
  [{ theme: "blue" }, "theme cannot be blue"],
  [{ colors: { ink: "red" } }, "colors cannot be ink"],
  [{ colors: { given: 0 } }, "colors.given cannot be 0"],
  [{ highlights: [{ row: 0, column: 1 }] }, "highlights[0].row cannot be 0"],
  [{ highlights: [4] }, "highlights[0] cannot be 4"],
  [{ marks: [[]] }, "marks cannot be 1 ×"],
  [{ marks: rows }, "marks[0][0] cannot be 5"],
  [{ marks: rows.map((row) => row.map(() => [10])) }, "marks[0][0] cannot be 10"],
  [{ conflicts: [] }, "conflicts cannot be"],
])("bad options are refused by name (%#)", (options, message) => {
  expect(() => boardSvg(EASY, options)).toThrow(message);
});
