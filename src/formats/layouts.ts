/** The text layouts that puzzles are written in. Each reads back as the same puzzle. */
import { range } from "../core/geometry.ts";
import type { Puzzle } from "../core/puzzle.ts";
import { chunks } from "./arrays.ts";
import { candidatesOf, marksOf } from "./candidates.ts";

interface Writer {
  /** One puzzle, with no line break at the end. They are numbered from 1. */
  readonly write: (puzzle: Puzzle, number: number) => string;
  /** Puts several together. Without it, an empty line parts them. */
  readonly join?: (written: readonly string[]) => string;
}

function zeros({ givens }: Puzzle): string {
  return givens.replaceAll(".", "0");
}

/** Nine lines, with `blank` for an empty cell and `between` between cells. */
function rows({ givens }: Puzzle, blank: string, between: string): string[] {
  return chunks([...givens], 9).map((row) => row.map((cell) => (cell === "." ? blank : cell)).join(between));
}

/** `corners` has the left, middle and right piece of the top rule, the inner rules and the bottom rule. */
function framed(
  cells: readonly string[],
  corners: readonly [string, string, string],
  across: string,
  down: string,
): string {
  const widths = range(9).map((column) => Math.max(...range(9).map((row) => cells[row * 9 + column].length)));
  const boxes = (row: readonly string[]): string[] =>
    chunks(
      row.map((cell, column) => cell.padEnd(widths[column])),
      3,
    ).map((box) => ` ${box.join(" ")} `);
  const [top, inner, bottom] = corners.map(
    ([left, middle, right]) =>
      left +
      boxes(cells.slice(0, 9))
        .map((box) => across.repeat(box.length))
        .join(middle) +
      right,
  );
  const bands = chunks(
    chunks(cells, 9).map((row) => down + boxes(row).join(down) + down),
    3,
  );
  return [top, bands.map((band) => band.join("\n")).join(`\n${inner}\n`), bottom].join("\n");
}

function asciiFrame(cells: readonly string[]): string {
  return framed(cells, ["+++", "+++", "+++"], "-", "|");
}

function bracketed(puzzle: Puzzle, between: string): string {
  return `[${rows(puzzle, "0", between)
    .map((row) => `[${row}]`)
    .join(`${between.trim()}\n `)}]`;
}

function simpleSudoku({ givens }: Puzzle): string {
  const lines = chunks(givens.match(/.../g) ?? [], 3).map((boxes) => boxes.join("|"));
  return chunks(lines, 3)
    .map((band) => band.join("\n"))
    .join("\n-----------\n");
}

function ipuz(puzzle: Puzzle): string {
  const grid = rows(puzzle, "0", ", ").map((row) => `    [${row}]`);
  const kind = '"version": "http://ipuz.org/v2",\n  "kind": ["http://ipuz.org/sudoku#1"]';
  return `{\n  ${kind},\n  "puzzle": [\n${grid.join(",\n")}\n  ]\n}`;
}

function markdown(puzzle: Puzzle): string {
  const lines = [[..."ABCDEFGHI"].join(" | "), Array(9).fill("---").join(" | "), ...rows(puzzle, " ", " | ")];
  return lines.map((line) => `| ${line} |`).join("\n");
}

const asLines = (written: readonly string[]): string => written.join("\n");
const asJson = (written: readonly string[]): string =>
  written.length === 1 ? written[0] : `[\n${written.join(",\n")}\n]`;

export const WRITERS = {
  line: { write: ({ givens }) => givens, join: asLines },
  grid: { write: ({ givens }) => asciiFrame([...givens]) },
  box: { write: ({ givens }) => framed([...givens.replaceAll(".", "·")], ["┌┬┐", "├┼┤", "└┴┘"], "─", "│") },
  sdk: { write: (puzzle) => rows(puzzle, ".", "").join("\n") },
  // With zeros, a few givens at the top would read back as a rounded number.
  sdm: { write: zeros, join: asLines },
  ss: { write: simpleSudoku },
  euler: {
    write: (puzzle, number) => [`Grid ${`${number}`.padStart(2, "0")}`, ...rows(puzzle, "0", "")].join("\n"),
    join: asLines,
  },
  opensudoku: {
    write: (puzzle) => `  <game data="${zeros(puzzle)}" />`,
    join: (games) =>
      [
        '<?xml version="1.0" encoding="UTF-8"?>',
        "<opensudoku>",
        "  <name>Sudoku</name>",
        ...games,
        "</opensudoku>",
      ].join("\n"),
  },
  ipuz: { write: ipuz, join: asJson },
  array: { write: (puzzle) => bracketed(puzzle, ", "), join: asJson },
  numpy: { write: (puzzle) => bracketed(puzzle, " ") },
  markdown: { write: markdown },
  "csv-grid": { write: (puzzle) => rows(puzzle, "", ",").join("\n") },
  cells: { write: (puzzle) => rows(puzzle, "", "\t").join("\n") },
  "pencil-marks": { write: (puzzle) => asciiFrame(marksOf(candidatesOf(puzzle)).map((marks) => marks || ".")) },
  candidates: { write: candidatesOf, join: asLines },
  sudokuwiki: { write: (puzzle) => `https://www.sudokuwiki.org/sudoku.htm?bd=${zeros(puzzle)}`, join: asLines },
  "sudoku-exchange": { write: (puzzle) => `https://sudokuexchange.com/play/?s=${zeros(puzzle)}`, join: asLines },
  "sudoku-coach": { write: (puzzle) => `https://sudoku.coach/en/play/${zeros(puzzle)}`, join: asLines },
} satisfies Record<string, Writer>;

export type Layout = keyof typeof WRITERS;

export function writePuzzles(puzzles: readonly Puzzle[], layout: Layout): string {
  const { write, join = (written) => written.join("\n\n") }: Writer = WRITERS[layout];
  return join(puzzles.map((puzzle, index) => write(puzzle, index + 1)));
}
