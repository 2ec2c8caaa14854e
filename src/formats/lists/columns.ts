/** Lists with columns, in CSV and in sheets alike: which column has the puzzles, and which row is the header. */
import { range } from "../../core/geometry.ts";
import type { PuzzleRecord } from "../../core/record.ts";
import { readCells } from "../cells.ts";
import { readLine, readListed } from "../lines/one-line.ts";
import { countClashes, digitOf, plainText } from "../symbols.ts";
import { PUZZLE_NAME, SOLUTION_NAME } from "../values.ts";

type Fields = readonly string[];

export interface ListColumns {
  /** Where the puzzle is, counting from 0. */
  readonly column: number;
  /** How many columns it takes: one, or one for each cell. */
  readonly span: 1 | 81;
  readonly header?: Fields;
}

/** How many rows decide. */
export const SAMPLE_ROWS = 200;

/** Finds the list in the first rows of a table. `skip` is how many of them precede its records. */
export function findColumns(rows: readonly Fields[]): (ListColumns & { readonly skip: number }) | undefined {
  const found = puzzleColumn(rows) ?? cellColumns(rows);
  if (!found) return undefined;
  const { column, span, first } = found;
  const before = rows.slice(0, first);
  const named = before.findIndex((row) => PUZZLE_NAME.test(row[column]?.trim() ?? ""));
  // A title fills one cell, and a header most of those that a record fills.
  const least = Math.min(filled(rows[first]), column > 0 ? 1 : 2);
  const wide = before.map((row) => row[column]?.trim() && filled(row) >= Math.max(least, filled(rows[first]) / 2));
  const headerRow = named >= 0 ? named : least > 1 || column > 0 ? wide.indexOf(true) : wide.lastIndexOf(true);
  return headerRow < 0 ? { column, span, skip: first } : { column, span, header: rows[headerRow], skip: headerRow + 1 };
}

function filled(row: Fields): number {
  return row.filter((field) => field.trim() !== "").length;
}

type Found = Omit<ListColumns, "header"> & { readonly first: number };

function puzzleColumn(rows: readonly Fields[]): Found | undefined {
  const columns = new Map<number, { first: number; score: number }>();
  rows.forEach((row, index) => {
    row.forEach((field, column) => {
      const record = field.length > 4 ? readLine(field, "")[0] : undefined;
      if (!record) return;
      const { first, score } = columns.get(column) ?? { first: index, score: 0 };
      // Solutions look like puzzles too, but have no blanks.
      columns.set(column, { first, score: score + (record.puzzle?.givens.includes(".") ? 4 : record.puzzle ? 1 : 2) });
    });
  });
  const ranked = [...columns].map(([column, { first, score }]) => {
    const names = rows.slice(0, first).map((row) => row[column]?.trim() ?? "");
    const weight = names.some((name) => PUZZLE_NAME.test(name))
      ? 99
      : names.some((name) => SOLUTION_NAME.test(name))
        ? 0.01
        : 1;
    return { column, span: 1 as const, first, score: score * weight };
  });
  return ranked.sort((a, b) => b.score - a.score || a.column - b.column)[0];
}

/** 81 columns, after up to eight others. Only at the right offset do they read as Sudoku. */
function cellColumns(rows: readonly Fields[]): Found | undefined {
  const wide = rows.filter(
    (row) => row.length > 60 && row.filter((field) => cellDigit(field) === undefined).length < 20,
  );
  const sample = wide.filter((row) => row.some((field) => cellDigit(field))).slice(0, 20);
  const faults = range(9).map((column) =>
    sample.reduce((sum, row) => {
      const digits = cellsAt(row, column).map(digitOf);
      return sum + countClashes(digits) + digits.filter((digit) => digit === undefined).length;
    }, 0),
  );
  const least = Math.min(...faults);
  if (sample.length === 0 || least > sample.length * 2) return undefined;
  return { column: faults.indexOf(least), span: 81, first: rows.indexOf(sample[0]) };
}

function cellDigit(field: string): number | undefined {
  return digitOf(plainText(field).trim());
}

function cellsAt(fields: Fields, column: number): string[] {
  return range(81).map((cell) => plainText(fields[column + cell] ?? "").trim());
}

/** The record in a row of a list. Empty rows, comments and a repeated header have none. */
export function readRow(fields: Fields, { column, span, header }: ListColumns, at: string): PuzzleRecord | undefined {
  const [record] = span === 1 ? readListed(fields[column] ?? "", at) : [readCells(cellsAt(fields, column), at)];
  const isComment = record.error?.code === "no-puzzle" && /^\s*#(?!\d)/.test(fields[0]);
  if (filled(fields) === 0 || isComment || (record.error && header?.join() === fields.join())) return undefined;
  return header ? { ...record, fields, header } : { ...record, fields };
}
