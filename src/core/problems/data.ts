import { REQUEST_PROBLEMS } from "./request.ts";

/** Details that are left out are those of a 9x9 grid. */
type Sized = {
  size?: number;
};

/** The first and the last digit, as the puzzle writes them. */
type Digits = {
  first?: string;
  last?: string;
};

const cells = (count: number): string => `${count} ${count === 1 ? "cell" : "cells"}`;

/** Cells, rows and rules that are not a puzzle, in any source, in English. Codes are permanent. */
export const DATA_PROBLEMS = {
  "wrong-type": ({ found }: { found: string }): string =>
    `expected a puzzle as text, a number for each cell or rows of them, but got ${found}`,
  "needs-parse": (): string =>
    'shudu/solver takes a line of cells, an array or a parsed puzzle; read anything else first with parse from "shudu"',
  "cell-count": ({ found, size = 9 }: { found: number } & Sized): string =>
    `found ${cells(found)}; a ${size}x${size} puzzle has ${size * size}, with . or 0 for each empty one`,
  "row-count": ({ found, size = 9 }: { found: number } & Sized): string =>
    `found ${found} rows (${found * size} cells); a ${size}x${size} grid has ${size} rows`,
  "row-length": ({ row, found, size = 9 }: { row: number; found: number } & Sized): string =>
    `row ${row} has ${cells(found)}; a row has ${size}, counting the empty ones`,
  "bad-cell": ({ cell, value, first = "1", last = "9" }: { cell: string; value: string } & Digits): string =>
    `${cell} holds ${value}; a cell takes ${first} to ${last} or nothing`,
  "bad-candidates": ({ cell, size = 9 }: { cell: string } & Sized): string =>
    `the candidates of ${cell} cannot be read; each cell takes ${size === 9 ? "nine" : size} characters, such as ${"1.3".padEnd(size, ".")}`,
  "bad-progress": ({ part }: { part: string }): string =>
    `the player's progress (${part}) is cut short or damaged, and was left out; to keep it, copy it again`,
  "other-size": ({ size }: { size: number }): string =>
    `this may be a ${size}x${size} puzzle, or part of something else; to read it as ${size}x${size}, give --size ${size}`,
  "wrong-size": ({ size, asked }: { size: number; asked: number }): string =>
    `this puzzle is ${size}x${size}, but ${asked}x${asked} was asked for`,
  "wrong-boxes": ({ boxes, asked }: { boxes: string; asked: string }): string =>
    `this puzzle has ${boxes} boxes, but ${asked} boxes were asked for`,
  "other-rules": ({ rules, remedy, known }: { rules: string; remedy?: "clues" | "option"; known?: string }): string => {
    if (known) return REQUEST_PROBLEMS["bad-option"]({ option: "rules", value: rules, expected: known });
    const ifNot = "if it has no such rule, remove what says so";
    if (remedy === "option")
      return `this puzzle may have other rules (${rules}); if those are all, give --rules ${rules.replaceAll(" ", "")}, and ${ifNot}`;
    if (remedy === "clues")
      return `this puzzle has other rules (${rules}), but their clues cannot be read here; give it as an f-puzzles link or JSON, or enter it on the page (shudu serve), and ${ifNot}`;
    return `this puzzle has other rules (${rules}), which shudu cannot apply; ${ifNot}`;
  },
};
