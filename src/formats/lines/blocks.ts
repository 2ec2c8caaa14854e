/**
 * Grids that are typed over several lines, with a symbol for every empty cell.
 *
 * Lines of cells are gathered into blocks. A block may also hold lines that only look like rows: a header, a date, a
 * rule of nine dashes. Each way of leaving those out is tried, and the one whose grids look most like Sudoku is taken.
 */
import { problem } from "../../core/error.ts";
import { range } from "../../core/geometry.ts";
import { toGrid } from "../../core/puzzle.ts";
import type { PuzzleRecord } from "../../core/record.ts";
import { readCellsOrMarks, unreadable, wrongCount } from "../cells.ts";
import { areLabels, commonest, countClashes } from "../symbols.ts";
import { readLine } from "./one-line.ts";
import { type ScannedLine, scanLine } from "./scan.ts";

/** A record, and the first and last line that it takes. */
export interface Located {
  readonly record: PuzzleRecord;
  readonly first: number;
  readonly last: number;
}

interface Row extends ScannedLine {
  readonly line: number;
  readonly text: string;
}

/** Stands in for a line that another reader has taken. It ends a block, as prose does. */
export const TAKEN = "taken";

export function readBlocks(lines: readonly string[]): Located[] {
  return [...blocksOf(lines)].flatMap(readBlock);
}

/** Prose always ends a block. An empty line ends it unless what follows still fits into the same nine rows. */
function* blocksOf(lines: readonly string[]): Generator<Row[]> {
  let block: Row[] = [];
  let height = 0;
  let paragraph: Row[] = [];
  for (const [index, text] of [...lines, TAKEN].entries()) {
    const row = { line: index + 1, text, ...scanLine(text) };
    if (isRule(row)) continue;
    const isRow = row.cells.length > (row.worded ? 6 : 0);
    if (isRow) {
      paragraph.push(row);
      continue;
    }
    const added = paragraph.filter(({ cells }) => cells.length > 6 && !areLabels(cells)).length;
    const titled =
      block.length > 1 && block[0].cells.length > 6 && !areLabels(block[0].cells) && !alike(block[0], block[1]);
    if (height + added > (titled ? 10 : 9) && added > 0) {
      yield block;
      [block, height] = [[], 0];
    }
    for (const member of paragraph) block.push(member);
    [paragraph, height] = [[], height + added];
    if (text.trim() !== "") {
      yield block;
      [block, height] = [[], 0];
    }
  }
}

function alike(a: Row, b: Row): boolean {
  return a.cells.length === b.cells.length && a.worded === b.worded;
}

/** Part of a frame, or a bracket on a line of its own. Nine dashes may instead be an empty row. */
function isRule({ text, cells }: Row): boolean {
  if (text.trim() === "" || /[\p{L}\d]/u.test(text)) return false;
  return (
    cells.length === 0 ||
    /\+/.test(text.replace(/\.\s*\+/g, "")) ||
    new Set(cells).size > 1 ||
    (cells.length % 9 !== 0 && cells[0] !== ".")
  );
}

function isFiller({ cells }: Row): boolean {
  return cells.every((cell) => /^[-_*–—]?$/.test(cell));
}

function readBlock(block: readonly Row[]): Located[] {
  if (block.length === 0) return [];
  // A row of dashes is an empty row only where other rows use that blank.
  const symbols = new Set(block.flatMap((row) => (isFiller(row) ? [] : row.cells)));
  const rows = block.filter((row) => !isFiller(row) || symbols.has(row.cells[0]));
  const width = commonest(rows.map(({ cells }) => cells.length)) ?? 0;
  const doubts: ((row: Row) => boolean)[] = [
    ({ cells }) => areLabels(cells.slice(0, 9)),
    ({ cells }) => cells.length !== width,
    ({ cells }) => cells.length < 6,
    ({ worded }) => worded,
    (row) => row.cells.length !== width && (row === rows[0] || row === rows.at(-1)),
    isFiller,
  ];
  let selections = [rows];
  for (const doubt of doubts.filter((test) => rows.some(test))) {
    selections = selections.flatMap((kept) => [kept, kept.filter((row) => !doubt(row))]);
  }
  let best: Located[] | undefined;
  let leastCost = Number.POSITIVE_INFINITY;
  for (const kept of selections) {
    for (const reading of [readStacked(kept), readWrapped(kept)]) {
      const cost = reading.reduce((sum, { record }) => sum + oddness(record), (rows.length - kept.length) / 4);
      if (reading.length > 0 && cost < leastCost) [best, leastCost] = [reading, cost];
    }
  }
  return best ?? explainFailure(rows, width);
}

function oddness({ puzzle }: PuzzleRecord): number {
  return puzzle ? countClashes(toGrid(puzzle.givens)) : 0.9;
}

/** Nine rows to a grid, with one grid or several side by side. */
function readStacked(rows: readonly Row[]): Located[] {
  if (rows.length % 9 !== 0) return [];
  const grids = range(rows.length / 9).map((index) => readNineRows(rows.slice(index * 9, index * 9 + 9)));
  return grids.some((grid) => grid.length === 0) ? [] : grids.flat();
}

function readNineRows(rows: readonly Row[]): Located[] {
  const lineOf = (row: number): string => `line ${rows[row].line}`;
  const cells = withoutLabels(rows.map((row) => row.cells));
  const width = commonest(cells.map((row) => row.length)) ?? 0;
  if (width % 9 !== 0) return [];
  const odd = cells.findIndex((row) => row.length !== width);
  if (odd >= 0) {
    const found = Math.max(cells[odd].length - width + 9, 0);
    return [locate(rows, (at) => unreadable(at, problem("row-length", lineOf(odd), { row: odd + 1, found })))];
  }
  return range(width / 9).map((grid) => {
    const own = cells.flatMap((row) => row.slice(grid * 9, grid * 9 + 9));
    return locate(rows, (at) => readCellsOrMarks(own, at, (cell) => lineOf(Math.floor(cell / 9))));
  });
}

function withoutLabels(rows: readonly (readonly string[])[]): readonly (readonly string[])[] {
  const hasLabels = (lines: typeof rows, end: number): boolean =>
    (commonest(lines.map((row) => row.length)) ?? 0) % 9 !== 0 && areLabels(lines.map((row) => row.at(end) ?? ""));
  const rest = hasLabels(rows, 0) ? rows.map((row) => row.slice(1)) : rows;
  return hasLabels(rest, -1) ? rest.map((row) => row.slice(0, -1)) : rest;
}

/** One-line puzzles that a mail program or an editor has broken over lines. */
function readWrapped(rows: readonly Row[]): Located[] {
  const found: Located[] = [];
  let piece: Row[] = [];
  let cells: string[] = [];
  for (const row of rows) {
    piece.push(row);
    cells = cells.concat(row.cells);
    if (cells.length < 81) continue;
    // Rows of 8 and 10 cells also add up to 81, and are a slip.
    const even = piece.length < 6 || piece.slice(0, -1).every((line) => alike(line, piece[0]));
    if (cells.length > 81 || !even) return [];
    found.push(locate(piece, (at) => readCellsOrMarks(cells, at)));
    [piece, cells] = [[], []];
  }
  return piece.length === 0 ? found : [];
}

/** What to report about a block that holds no grid. A few stray numbers are not worth a report. */
function explainFailure(block: readonly Row[], width: number): Located[] {
  const rows = block.filter(({ cells }) => cells.length > 3);
  const total = rows.reduce((sum, { cells }) => sum + cells.length, 0);
  if (rows.length > 3 && width > 7 && width < 12 && rows.length !== width) {
    const error = (at: string) =>
      width === 9 ? problem("row-count", at, { found: rows.length }) : wrongCount(total, at);
    return [locate(rows, (at) => unreadable(at, error(at)))];
  }
  if (rows.length > 1 && Math.abs(total - 81) < 10)
    return [locate(rows, (at) => unreadable(at, wrongCount(total, at)))];
  return rows.flatMap((row) => readLine(row.text, `line ${row.line}`).map((record) => locate([row], () => record)));
}

function locate(rows: readonly Row[], read: (at: string) => PuzzleRecord): Located {
  const [first, last] = [rows[0].line, rows[rows.length - 1].line];
  return { record: read(first === last ? `line ${first}` : `lines ${first}-${last}`), first, last };
}
