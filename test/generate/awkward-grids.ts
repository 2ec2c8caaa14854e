/** Grids that are hard on a search for canonical forms: they have many ties, many automorphisms, or repeats. */
import fc from "fast-check";
import { arbitraryCells, arbitrarySymmetry, arbitraryUnique, EASY_SOLUTION, withDigit } from "../support/puzzles.ts";

/** 0 is an empty cell. */
export const gridOf = (digitAt) =>
  Array.from({ length: 81 }, (_, cell) => digitAt(Math.floor(cell / 9), cell % 9) || ".").join("");

const third = (line) => Math.floor(line / 3);

/** The solution grid with the most automorphisms. */
export const MOST_CANONICAL = gridOf(
  (row, column) => ((third(column) + row) % 3) * 3 + ((column + third(row)) % 3) + 1,
);
const SHIFTED_ROWS = gridOf((row, column) => ((row * 3 + third(row) + column) % 9) + 1);
/** It repeats digits only in boxes. */
const LATIN_SQUARE = gridOf((row, column) => ((row + column) % 9) + 1);

const fullGrid = fc.constantFrom(EASY_SOLUTION, MOST_CANONICAL, SHIFTED_ROWS, LATIN_SQUARE);
const list = (item, length) => fc.array(item, { minLength: length, maxLength: length });
const kept = (grid, isKept) => gridOf((row, column) => isKept(row, column) && grid[row * 9 + column]);

/** Any share of a full grid's cells, from none to all. */
const partOfGrid = fc
  .tuple(fullGrid, fc.shuffledSubarray([...Array(81).keys()], { minLength: 81 }), fc.noBias(fc.nat(81)))
  .map(([grid, ranks, count]) => kept(grid, (row, column) => ranks[row * 9 + column] < count));

/** The same pattern in each box, or the same boxes in whole, which keeps many of the grid's automorphisms. */
const regularPart = fc
  .tuple(fullGrid, list(fc.boolean(), 9), list(fc.nat(3), 9))
  .map(([grid, inBox, boxes]) =>
    kept(grid, (row, column) => inBox[(row % 3) * 3 + (column % 3)] && boxes[third(row) * 3 + third(column)] > 0),
  );

/** Each line is of one of a few kinds, and a cell's digit follows from the kinds of its row and column. */
const fewKindsOfLine = fc
  .tuple(list(fc.nat(2), 9), list(fc.nat(2), 9), list(fc.nat(3), 9))
  .map(([rows, columns, digits]) => gridOf((row, column) => digits[rows[row] * 3 + columns[column]]));

const regular = fc.oneof(regularPart, fewKindsOfLine, fullGrid);
const nearlyRegular = fc
  .tuple(regular, fc.nat(80), fc.constantFrom(...".123456789"))
  .map(([grid, cell, digit]) => withDigit(grid, cell, digit));

export const arbitraryGrid = fc
  .tuple(
    fc.oneof(
      arbitraryUnique,
      arbitraryCells,
      { arbitrary: partOfGrid, weight: 4 },
      regular,
      regularPart,
      nearlyRegular,
    ),
    arbitrarySymmetry,
  )
  .map(([grid, change]) => change(grid));
