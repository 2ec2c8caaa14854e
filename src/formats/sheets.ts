/** Reads the puzzles of a sheet: its grids, its list, or text that was pasted into its cells. */
import { fail } from "../core/error.ts";
import { range } from "../core/geometry.ts";
import { toGrid } from "../core/puzzle.ts";
import type { PuzzleRecord } from "../core/record.ts";
import { findGrids, type Judge } from "./grids/find.ts";
import { readGrid } from "./grids/read.ts";
import { Sheet } from "./grids/sheet.ts";
import { readBlocks } from "./lines/blocks.ts";
import { findColumns, readRow, SAMPLE_ROWS } from "./lists/columns.ts";
import { otherSize } from "./other-size.ts";
import { countClashes, digitOf, plainText } from "./symbols.ts";
import { type Area, areaAddress, cellAddress, onSheet, type Table, type TableCell } from "./table.ts";

/** With `area`, only those cells are read. If it has the size of a grid, it is the grid. */
export function readSheet(whole: Table, judge: Judge, area?: Area): PuzzleRecord[] {
  const table = area ? crop(whole, area) : whole;
  if (table.cells.length === 0) return [];
  const [rows, columns] = area ? [nineLines(area.top, area.bottom), nineLines(area.left, area.right)] : [];
  const fills = ({ row, column }: TableCell): boolean => !!rows?.includes(row) && !!columns?.includes(column);
  if (rows && columns && table.cells.every((cell) => fills(cell) || !/[1-9]/.test(cell.text))) {
    return [readGrid(new Sheet(table), { rows, columns })];
  }
  const listed = readSheetList(table);
  const grids = listed.some(({ fields }) => (fields?.length ?? 0) > 60) ? [] : findGrids(table, judge);
  if (grids.length === 0) return listed.length > 0 ? listed : readPastedText(table);
  // Beside grids, only what is a puzzle in its own right counts: not notes, nor a formula that spells out a grid.
  const known = new Set(grids.map(({ puzzle }) => puzzle?.givens));
  return [...grids, ...listed.filter(({ puzzle }) => puzzle && !known.has(puzzle.givens))];
}

function crop(table: Table, { top, left, bottom, right }: Area): Table {
  const inside = ({ row, column }: TableCell): boolean =>
    row >= top && row <= bottom && column >= left && column <= right;
  return { ...table, cells: table.cells.filter(inside) };
}

/** Nine lines, or eleven of which two are spacers. */
function nineLines(first: number, last: number): number[] | undefined {
  const gap = [9, 11].indexOf(last - first + 1);
  return gap < 0 ? undefined : range(9).map((line) => first + line + gap * Math.floor(line / 3));
}

/** The rows that hold something, with their cells. */
function rowsOf({ cells }: Table): TableCell[][] {
  const rows: TableCell[][] = [];
  for (const cell of cells) {
    if (rows.at(-1)?.[0].row === cell.row) rows[rows.length - 1].push(cell);
    else rows.push([cell]);
  }
  return rows;
}

function fieldsOf(cells: readonly TableCell[]): string[] {
  const fields = Array<string>(cells[cells.length - 1].column).fill("");
  for (const { column, text } of cells) fields[column - 1] = text;
  return fields;
}

function readSheetList(table: Table): PuzzleRecord[] {
  const { name } = table;
  const rows = rowsOf(table);
  // The list may begin anywhere, so the sample starts a little before the first cell that could hold a puzzle.
  const start = Math.max(0, rows.findIndex((cells) => cells.some(({ text }) => /^\S{70}|e\+\d\d$/i.test(text))) - 20);
  const columns = findColumns(rows.slice(start, start + SAMPLE_ROWS).map(fieldsOf));
  if (!columns) return [];
  const column = columns.column + 1;
  return rows.slice(start + columns.skip).flatMap((cells) => {
    const { row } = cells[0];
    const record = readRow(fieldsOf(cells), columns, onSheet(name, cellAddress(row, column)));
    const place = { kind: "row" as const, ...(name !== undefined && { sheet: name }), row, column };
    return record ? [{ ...record, place }] : [];
  });
}

/** A text grid pasted into a sheet has each of its lines in one cell. */
function readPastedText(table: Table): PuzzleRecord[] {
  const rows = rowsOf(table).map((cells) => cells.filter(({ text }) => text.length > 2 && text.length < 200));
  const lines = rows.map((cells) => (cells.length > 3 ? "" : plainText(cells.map(({ text }) => text).join(" "))));
  return readBlocks(lines).flatMap(({ record, first, last }) => {
    const [from, to] = [rows[first - 1][0], rows[last - 1][0]];
    const at = onSheet(table.name, `${cellAddress(from.row, from.column)}:${cellAddress(to.row, to.column)}`);
    // Any column of nine long numbers reads as a grid. Only blanks show that it was meant as one.
    return record.puzzle && /\..*\./.test(record.puzzle.givens) && looksMeant(record.puzzle.givens)
      ? [{ ...record, at }]
      : [];
  });
}

function looksMeant(givens: string): boolean {
  return countClashes(toGrid(givens)) < 4;
}

/** Says why these sheets gave no record. */
export function refuseSheets(tables: readonly Table[], area?: Area): never {
  for (const table of area ? [] : tables) {
    const cells = table.cells.filter(
      ({ text }) => digitOf(plainText(text).trim()) !== undefined || /^(?:[12]\d|[A-G])$/.test(text),
    );
    const extent = (lines: number[]): number =>
      lines.reduce((a, b) => Math.max(a, b), 0) - lines.reduce((a, b) => Math.min(a, b), lines[0]) + 1;
    const [height, width] = [extent(cells.map(({ row }) => row)), extent(cells.map(({ column }) => column))];
    const size =
      height === width && cells.length >= height ? otherSize(range(Math.min(height, 99)).map(() => width)) : undefined;
    if (size) fail("other-size", table.name, { size });
  }
  return fail("no-puzzle", area && areaAddress(area));
}
