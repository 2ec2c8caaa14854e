/** Lists with columns, in CSV and in sheets alike: which column has the puzzles, and which row is the header. */
import { range } from "../../core/geometry.ts";
import type { PuzzleRecord } from "../../core/record.ts";
import { most, sum } from "../arrays.ts";
import { readCells } from "../cells.ts";
import { readLine, readListed } from "../lines/one-line.ts";
import { PUZZLE_NAME, SOLUTION_NAME } from "../names.ts";
import { countClashes, digitOf, plainCell } from "../symbols.ts";

type Fields = readonly string[];

export interface ListColumns {
  /** Where the puzzle is, counting from 0. */
  readonly column: number;
  /** How many columns it takes: one, or one for each cell. */
  readonly span: 1 | 81;
  readonly header?: Fields;
}

/** A place where the puzzles may be, and the first row that has one. */
interface Choice extends ListColumns {
  readonly first: number;
}

/** How many rows decide the layout of a list. */
export const SAMPLE_ROWS = 200;

/** Comments, headings, rules, code fences and lone brackets. An error value such as `#N/A` is none of them. */
const ASIDE =
  /^(?:#(?!N\/A|[A-Z/0]{3,6}[!?])|\/\/|;|```|[[\](){},]*$|[-=_*+|: ]{3,80}$|\[[\p{L} ]+\]$|\p{L}.{0,60}:$)/u;

/** Whether a line of a list is there for the reader, and is no record. */
export function isAside(line: string): boolean {
  return ASIDE.test(plainCell(line));
}

/** Finds the list in the first rows of a table. `skip` is how many of them precede its records. */
export function findColumns(rows: readonly Fields[]): (ListColumns & { readonly skip: number }) | undefined {
  const choice = choose(rows);
  if (!choice) return undefined;
  const { column, span, first } = choice;
  const headerRow = findHeader(rows, choice);
  const header = headerRow < 0 ? undefined : rows[headerRow];
  const columns = { column, span, ...(header && { header }), skip: header ? headerRow + 1 : first };
  if (header && (PUZZLE_NAME.test(header[column]) || filled(header) > 1)) return columns;
  // With no header to say so, one puzzle among notes is not a list.
  const records = rows.slice(first).flatMap((row) => readRow(row, columns, "") ?? []);
  return most(records, ({ error }) => error?.code !== "no-puzzle") ? columns : undefined;
}

export function filled(row: Fields): number {
  return row.filter((field) => field.trim() !== "").length;
}

/** Undefined too if several columns hold puzzles and no name picks one: then each is a puzzle in its own right. */
function choose(rows: readonly Fields[]): Choice | undefined {
  const columns = new Map<number, Choice & { open: number }>();
  rows.forEach((row, first) => {
    row.forEach((field, column) => {
      const [record] = field.length > 4 ? readLine(field, "") : [];
      if (!record) return;
      const choice = columns.get(column) ?? { column, span: 1, first, open: 0 };
      // Solutions look like puzzles too, but have no blanks.
      if (record.puzzle?.givens.includes(".")) choice.open++;
      columns.set(column, choice);
    });
  });
  const isNamed = ({ column, first }: Choice, name: RegExp): boolean =>
    rows.slice(0, first).some((row) => name.test(row[column] ?? ""));
  const all = [...columns.values()].sort((a, b) => b.open - a.open || a.column - b.column);
  const named = all.find((choice) => isNamed(choice, PUZZLE_NAME));
  const [best, second] = all.filter((choice) => !isNamed(choice, SOLUTION_NAME));
  if (named || !best?.open) return named ?? columnPerCell(rows) ?? best ?? all[0];
  return second && second.open * 2 >= best.open ? undefined : best;
}

/** 81 columns, after up to eight others. Only at the right offset do they read as Sudoku. */
function columnPerCell(rows: readonly Fields[]): Choice | undefined {
  const holdsCells = (row: Fields): boolean => {
    const digits = row.length > 60 ? cellsAt(row, 0).map(digitOf) : [];
    return digits.some(Boolean) && digits.filter((digit) => digit === undefined).length < 10;
  };
  const sample = rows.filter(holdsCells).slice(0, 20);
  const faultsIn = (digits: (number | undefined)[]): number =>
    countClashes(digits) + digits.filter((digit) => digit === undefined).length;
  const faults = range(9).map((column) => sample.map((row) => faultsIn(cellsAt(row, column).map(digitOf))));
  const totals = faults.map(sum);
  const column = totals.indexOf(Math.min(...totals));
  return most(faults[column], (count) => count < 3) ? { column, span: 81, first: rows.indexOf(sample[0]) } : undefined;
}

function cellsAt(fields: Fields, column: number): string[] {
  return range(81).map((cell) => plainCell(fields[column + cell] ?? ""));
}

/** A title fills one cell, and a header most of those that a record fills. Bad records may follow the header. */
function findHeader(rows: readonly Fields[], { column, first }: Choice): number {
  const before = rows.slice(0, first);
  const named = before.findIndex((row) => PUZZLE_NAME.test(row[column] ?? ""));
  if (named >= 0) return named;
  const width = filled(rows[first]);
  const least = Math.max(column > 0 ? 1 : Math.min(width, 2), width / 2);
  const fits = before.map((row) => Boolean(row[column]?.trim()) && filled(row) >= least);
  return width > 1 ? fits.indexOf(true) : fits.lastIndexOf(true);
}

/** The record in a row of a list. Empty rows, comments and a repeated header have none. */
export function readRow(fields: Fields, { column, span, header }: ListColumns, at: string): PuzzleRecord | undefined {
  const [record] = span === 1 ? readListed(fields[column] ?? "", at) : [readCells(cellsAt(fields, column), at)];
  // An id may be `#12`.
  const isRemark =
    record.error && !/^#\d/.test(fields[0]) && (isAside(fields.join("")) || header?.join() === fields.join());
  if (isRemark || !fields.some((field) => field.trim())) return undefined;
  return header ? { ...record, fields, header } : { ...record, fields };
}
