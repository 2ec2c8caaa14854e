import fc from "fast-check";
import { expect, test } from "vitest";
import {
  applyStep,
  candidatesOf,
  conflictsOf,
  emptyPuzzle,
  format,
  hint,
  parse,
  positionOf,
  rowsOf,
  solve,
} from "../src/api/index.ts";
import { geometryOf } from "../src/core/geometry.ts";
import { toGrid } from "../src/core/puzzle.ts";
import { findBreaches } from "../src/rules/check.ts";
import { EASY, EASY_SOLUTION } from "./support/puzzles.ts";
import { KINDS, randomVariant } from "./support/variants.ts";

const codeOf = (call) => {
  try {
    return call();
  } catch ({ code, at }) {
    return [code, at];
  }
};

test("rows come from a puzzle in any form", () => {
  const rows = rowsOf(EASY);
  expect(rows[0]).toEqual([5, 3, 0, 0, 7, 0, 0, 0, 0]);
  for (const input of [rows, rows.flat(), parse(EASY), solve(EASY), format(EASY, { layout: "grid" })])
    expect(rowsOf(input)).toEqual(rows);
  expect([EASY, EASY].map(rowsOf)).toEqual([rows, rows]);
  expect(rowsOf(EASY_SOLUTION).flat().join("")).toBe(EASY_SOLUTION);
});

test("any digits that a player enters come back from the position, at every size and in every notation", () => {
  const shapes = [
    { size: 4 },
    { boxes: "3x2" },
    { size: 7 },
    {},
    { rules: "diagonal" },
    { size: 12 },
    { size: 16, notation: "hex" },
    { size: 16, notation: "alphabet" },
    { size: 25, notation: "numbers" },
  ];
  fc.assert(
    fc.property(fc.constantFrom(...shapes), fc.infiniteStream(fc.nat(40)), (shape, numbers) => {
      const empty = emptyPuzzle(shape);
      const puzzle = { ...empty, givens: `2${empty.givens.slice(1)}` };
      const rows = rowsOf(puzzle).map((row) => row.map((given) => given || numbers.next().value % (row.length + 1)));
      const position = positionOf(puzzle, rows);
      expect(position).toStrictEqual({ ...puzzle, progress: expect.any(String) });
      expect(rowsOf(JSON.parse(JSON.stringify(position)))).toEqual(rows);
      expect(rowsOf(positionOf(position, rowsOf(puzzle)))).toEqual(rowsOf(puzzle));
    }),
    { numRuns: 40 },
  );
});

test("digits that do not belong to the puzzle are refused", () => {
  const rows = rowsOf(EASY);
  expect(codeOf(() => positionOf(EASY, rows.with(0, rows[0].with(0, 4))))).toEqual(["progress-mismatch", "r1c1"]);
  expect(codeOf(() => positionOf(EASY, rowsOf(emptyPuzzle({ size: 4 }))))[0]).toBe("progress-size");
  expect(() => positionOf(EASY, rows.with(0, rows[0].with(2, 10)))).toThrow("r1c3");
  expect(() => conflictsOf({ ...parse(EASY), progress: "Z".repeat(81) })).toThrow("progress");
  expect(codeOf(() => candidatesOf(EASY, "marks"))[0]).toBe("bad-option");
});

test("an entry's conflicts include the givens that it repeats", () => {
  const rows = rowsOf(EASY);
  expect(conflictsOf(rows)).toEqual([]);
  rows[0][2] = 7;
  expect(conflictsOf(positionOf(EASY, rows))).toEqual([
    { row: 1, column: 3, digit: 7 },
    { row: 1, column: 5, digit: 7 },
  ]);
});

test("candidates follow entries and pencil marks", () => {
  expect(candidatesOf(EASY)[0].slice(0, 4)).toEqual([[], [], [1, 2, 4], [2, 6]]);
  const rows = rowsOf(EASY);
  rows[0][2] = 2;
  expect(candidatesOf(positionOf(EASY, rows))[0].slice(2, 4)).toEqual([[], [6]]);
  const struck = applyStep(EASY, { place: [], remove: [{ row: 1, column: 3, digit: 1 }] });
  expect(candidatesOf(struck)[0][2]).toEqual([2, 4]);
  expect(hint(positionOf(EASY, rows)).mistakes).toEqual([{ row: 1, column: 3, digit: 2 }]);
});

test("a cage's sum makes conflicts and limits candidates", () => {
  const cells = [1, 2].map((column) => ({ row: 1, column }));
  const puzzle = emptyPuzzle({ size: 4, constraints: [{ kind: "cage", cells, value: 3 }] });
  expect(candidatesOf(puzzle)[0][0]).toEqual([1, 2]);
  expect(conflictsOf(positionOf(puzzle, "13.............."))).toEqual([
    { row: 1, column: 1, digit: 1 },
    { row: 1, column: 2, digit: 3 },
  ]);
});

test.each(KINDS)("%s: a candidate is a digit that would be in no conflict", (kind) => {
  // Dots lift the rules about neighbours, so those are tried with them.
  const kinds = /^no/.test(kind) ? [kind, "difference", "xv"] : [kind];
  const { puzzle } = randomVariant(1, { kinds, givens: 16, spoilt: true });
  const geometry = geometryOf(puzzle.rules);
  const grid = toGrid(puzzle.givens);
  const fits = (cell, digit) =>
    !findBreaches(geometry, grid.with(cell, digit)).some((each) => geometry.cellIndex(each) === cell);
  const expected = geometry.cells.map((cell) => geometry.digits.filter((digit) => !grid[cell] && fits(cell, digit)));
  expect(candidatesOf(puzzle).flat()).toEqual(expected);
});
