/** The text layouts that puzzles are written in. Each reads back as the same puzzle, or refuses it. */
import { type DigitSet, digitBit, digitsIn } from "../core/digit-set.ts";
import { geometryOf } from "../core/geometry.ts";
import { type Position, toCandidates, toGrid } from "../core/puzzle.ts";
import { isVariant } from "../core/rules.ts";
import { chunks } from "./arrays.ts";
import { packedNotation, symbolsOf, writtenCells } from "./cells/notation.ts";
import { allowedDigits, isPlayed, savedCells } from "./cells/position.ts";
import { ASCII_FRAME, BOX_FRAME, type FrameStyle, framed, inBands, rightAligned } from "./frames.ts";
import { type Capacity, checkFit, type Named } from "./layout-fit.ts";
import type { PlacedNotes } from "./notes/placed.ts";
import { packFPuzzles, writeFPuzzles } from "./programs/f-puzzles/write.ts";
import { writeIpuz } from "./programs/ipuz.ts";
import { IPUZ_CONSTRAINTS } from "./programs/ipuz-rules.ts";
import { writeCollection, writeGame } from "./programs/opensudoku.ts";
import { writeSdk } from "./programs/sdk.ts";
import { packForSudokuWiki } from "./programs/sudokuwiki.ts";
import { rulesText } from "./rules/rules-text.ts";
import { shapeOf } from "./rules/shape.ts";

/** A puzzle to write. Only some layouts have a place for its notes. */
export type Titled = PlacedNotes & { readonly puzzle: Position };

interface Writer extends Capacity {
  /** One puzzle, with no line break at the end. They are numbered from 1. */
  readonly write: (position: Position, number: number, notes: PlacedNotes) => string;
  /** Puts several together. Without it, an empty line parts them. */
  readonly join?: (written: readonly string[], first?: PlacedNotes) => string;
}

/** One character a cell, with zeros for blanks. */
function zeroCells(position: Position): string[] {
  return position.rules === "classic" ? [...position.givens.replaceAll(".", "0")] : writtenCells(position, "0");
}

function zeros(position: Position): string {
  return zeroCells(position).join("");
}

/** In the puzzle's own notation. */
function shownCells(position: Position, blank: string): string[] {
  return writtenCells(position, blank, shapeOf(position.rules).notation);
}

function rows(cells: readonly string[], between: string): string[] {
  return chunks(cells, Math.sqrt(cells.length)).map((row) => row.join(between));
}

function grid(position: Position, blank: string, style: FrameStyle): string {
  return framed(rightAligned(shownCells(position, blank)), position.rules, style);
}

/** The `grid` layout without the line that states a variant's rules. */
export function gridFrame(position: Position): string {
  return grid(position, ".", ASCII_FRAME);
}

function underRules({ rules }: Position, frame: string): string {
  return isVariant(rules) ? `Rules: ${rulesText(rules)}\n${frame}` : frame;
}

function bracketed({ givens }: Position, between: string): string {
  const lines = rows(rightAligned(Array.from(toGrid(givens), String)), between).map((row) => `[${row}]`);
  return `[${lines.join(`${between.trim()}\n `)}]`;
}

function simpleSudoku(position: Position): string {
  const cells = writtenCells(position, ".", packedNotation(position.rules));
  const bands = inBands(cells, position.rules).map((band) =>
    band.map((row) => row.map((box) => box.join("")).join("|")),
  );
  return bands.map((band) => band.join("\n")).join(`\n${"-".repeat(bands[0][0].length)}\n`);
}

function markdown(position: Position): string {
  const header = symbolsOf(shapeOf(position.rules).size, "alphabet");
  const lines = [header.join(" | "), header.map(() => "---").join(" | "), ...rows(shownCells(position, " "), " | ")];
  return lines.map((line) => `| ${line} |`).join("\n");
}

/** The position's own pencil marks, or else those that its digits allow. A filled cell has its digit. */
function marksToWrite(position: Position): DigitSet[] {
  const geometry = geometryOf(position.rules);
  const filled = toGrid(position.progress ?? position.givens);
  const cells = savedCells(position);
  // Where marks are few, a reader would take the rest for slips. A cell without any rules nothing out.
  const unmarked = cells.filter(({ marks }, cell) => !marks && !filled[cell]).length;
  const areFew = unmarked >= cells.filter(({ marks }) => digitsIn(marks).length > 1).length;
  return cells.map(({ marks }, cell) => {
    if (filled[cell]) return digitBit(filled[cell]);
    return marks || (areFew ? allowedDigits(geometry, filled, cell) : 0);
  });
}

export function marksFrame(position: Position): string {
  const { size } = shapeOf(position.rules);
  const marks = marksToWrite(position);
  // A notation can be told from the others only if its first and last digits are listed.
  const isListed = (digit: number): boolean => marks.some((set) => set & digitBit(digit) && set !== digitBit(digit));
  const symbols = symbolsOf(size, isListed(1) && isListed(size) ? packedNotation(position.rules) : undefined);
  const lists = marks.map(
    (set) =>
      digitsIn(set)
        .map((digit) => symbols[digit - 1])
        .join("") || ".",
  );
  return framed(lists, position.rules, ASCII_FRAME);
}

function headed(heading: string, { remark }: PlacedNotes, text: string, gap = "\n"): string {
  return remark ? `${heading} ${remark}${gap}${text}` : text;
}

/** A title of Project Euler's own kind stays as it is. */
function eulerTitle(number: number, { remark = "" }: PlacedNotes): string {
  return /^Grid \d+$/.test(remark) ? remark : `Grid ${`${number}`.padStart(2, "0")}${remark && ` # ${remark}`}`;
}

const asLines = (written: readonly string[]): string => written.join("\n");
const asJson = (written: readonly string[]): string =>
  written.length === 1 ? written[0] : `[\n${written.join(",\n")}\n]`;
const link = (write: Writer["write"]): Writer => ({ write, join: asLines, holds: "classic" });
const anyPuzzle = (write: typeof writeFPuzzles): Writer => ({
  write: (position, _, credits) => write(position, credits),
  join: asLines,
  holds: "any boxes",
  variants: "any",
});

export const WRITERS = {
  line: { write: ({ givens }) => givens, join: asLines },
  annotated: { write: ({ givens }, _, { remark }) => (remark ? `${givens} ${remark}` : givens), join: asLines },
  grid: {
    write: (position, _, notes) => headed("#", notes, underRules(position, gridFrame(position))),
    holds: "drawn boxes",
    variants: "any",
  },
  box: {
    write: (position, _, notes) => headed("#", notes, underRules(position, grid(position, "·", BOX_FRAME))),
    holds: "drawn boxes",
    variants: "any",
  },
  sdk: { write: (position, _, { named }) => writeSdk(position, named) },
  sdm: { write: zeros, join: asLines },
  ss: { write: simpleSudoku, holds: "drawn boxes" },
  euler: {
    write: (position, number, notes) => [eulerTitle(number, notes), ...rows(zeroCells(position), "")].join("\n"),
    join: asLines,
  },
  opensudoku: {
    write: (position, _, notes) => writeGame(position, notes),
    join: (games, first) => writeCollection(games, first?.named),
    holds: "classic",
  },
  ipuz: {
    write: (position, _, credits) => writeIpuz(position, credits),
    join: asJson,
    holds: "usual boxes",
    variants: IPUZ_CONSTRAINTS,
  },
  array: { write: (position) => bracketed(position, ", "), join: asJson },
  numpy: { write: (position) => bracketed(position, " ") },
  markdown: { write: (position, _, notes) => headed("##", notes, markdown(position), "\n\n") },
  "csv-grid": { write: (position) => rows(shownCells(position, ""), ",").join("\n") },
  cells: { write: (position) => rows(shownCells(position, ""), "\t").join("\n") },
  "pencil-marks": { write: marksFrame, holds: "drawn boxes" },
  candidates: { write: (position) => toCandidates(geometryOf(position.rules), marksToWrite(position)), join: asLines },
  sudokuwiki: /* @__PURE__ */ link(
    (position) =>
      `https://www.sudokuwiki.org/sudoku.htm?bd=${isPlayed(position) ? packForSudokuWiki(position) : zeros(position)}`,
  ),
  "sudoku-exchange": /* @__PURE__ */ link((position) => `https://sudokuexchange.com/play/?s=${zeros(position)}`),
  "sudoku-coach": /* @__PURE__ */ link((position) => `https://sudoku.coach/en/play/${zeros(position)}`),
  "f-puzzles": /* @__PURE__ */ anyPuzzle(writeFPuzzles),
  "f-puzzles-link": /* @__PURE__ */ anyPuzzle(
    (...given) => `https://www.f-puzzles.com/?load=${packFPuzzles(...given)}`,
  ),
  sudokupad: /* @__PURE__ */ anyPuzzle(
    (...given) => `https://sudokupad.app/fpuzzles${encodeURIComponent(packFPuzzles(...given))}`,
  ),
} satisfies Record<string, Writer>;

/** Open: later releases add layouts. */
export type Layout = keyof typeof WRITERS;

/** @throws ShuduError if the layout would lose something of a puzzle's rules. */
export function writePuzzles(puzzles: readonly Titled[], layout: Layout, named: Named): string {
  const writer: Writer = WRITERS[layout];
  const { write, join = (written) => written.join("\n\n") } = writer;
  for (const { puzzle } of puzzles) checkFit(puzzle.rules, layout, writer, named);
  return join(
    puzzles.map((titled, index) => write(titled.puzzle, index + 1, titled)),
    puzzles[0],
  );
}
