/** Grids in text where position tells which cells are empty: CSV, pasted cells, Markdown, full frames. */
import { problem } from "../../core/error.ts";
import { range } from "../../core/geometry.ts";
import { unreadable } from "../cells.ts";
import { splitRows } from "../delimited.ts";
import type { Located } from "../lines/blocks.ts";
import { commonest } from "../symbols.ts";
import type { Table, TableCell } from "../table.ts";
import { findGrids, type Judge } from "./find.ts";
import type { GridRecord } from "./sheet.ts";

export interface TextRow {
  readonly fields: readonly string[];
  readonly line: number;
}

/** The rows as a spreadsheet would show them: without Markdown's rules and outer bars, or Excel's `sep=` line. */
export function textRows(lines: readonly string[], separator: string): TextRow[] {
  const rows = [...splitRows(lines.join("\n"), separator)].map(({ fields, line }) => ({ fields, line: line + 1 }));
  const kept = rows.filter(({ line }) => {
    const text = lines[line - 1].trim();
    const isRule = /^[-+=:|\s]+$/.test(text) && /--|\+|=|:-|-:/.test(text);
    const underHeader = separator === "|" && /^\|?(?:-\|)+-?$/.test(text) && !lines[line - 3]?.includes("|");
    return !isRule && !underHeader && !(line === 1 && /^"?sep=/i.test(text));
  });
  if (separator === "|") {
    for (const { fields, line } of kept) {
      if (/^\s*\|.*\|\s*$/.test(lines[line - 1])) fields.splice(0, fields.length, ...fields.slice(1, -1));
    }
  }
  // Some programs put an empty line after every row.
  const doubled = kept.length > 16 && kept.every(({ line }, index) => index % 2 === 0 || lines[line - 1] === "");
  return doubled ? kept.filter((_, index) => index % 2 === 0) : kept;
}

export function toTable(rows: readonly TextRow[]): Table {
  const cells: TableCell[] = [];
  rows.forEach(({ fields }, row) => {
    fields.forEach((text, column) => {
      if (text !== "") cells.push({ row: row + 1, column: column + 1, text });
    });
  });
  return { cells };
}

export function gridsInRows(rows: readonly TextRow[], judge: Judge): Located[] {
  return findGrids(toTable(rows), judge, frames(rows)).map((record) => {
    const own = record.place.rows.flatMap((row) => rows[row - 1] ?? []);
    return { record: checkShape(record, own, judge), first: own[0].line, last: own[own.length - 1].line };
  });
}

/** The top left corners of the blocks that are nine fields wide and a multiple of nine rows high. */
function frames(rows: readonly TextRow[]): TableCell[] {
  const corner = (row: number): TableCell => ({ row: row + 1, column: 1, text: "" });
  const isEmpty = ({ fields }: TextRow): boolean => fields.length === 1 && fields[0].trim() === "";
  // Pasted cells often lose their trailing tabs.
  const fits = rows.length >= 9 && rows.slice(9).every(isEmpty) && rows.every(({ fields }) => fields.length <= 9);
  if (fits && rows.every(({ fields }) => fields.every((field) => field.trim().length < 4))) return [corner(0)];
  const corners: TableCell[] = [];
  let start = 0;
  for (let end = 0; end <= rows.length; end++) {
    if (rows[end]?.fields.length === 9) continue;
    if ((end - start) % 9 === 0) for (const grid of range((end - start) / 9)) corners.push(corner(start + grid * 9));
    start = end + 1;
  }
  return corners;
}

/** A row that has lost or gained a field has its digits in the wrong columns. */
function checkShape(record: GridRecord, rows: readonly TextRow[], judge: Judge): GridRecord {
  const { at, place, puzzle } = record;
  if (!puzzle) return record;
  // The last row of pasted cells vanishes if it is empty. Only a proper puzzle shows that this is what happened.
  if (rows.length < 9 && judge(puzzle.givens) !== "unique") {
    return { ...unreadable(at, problem("row-count", at, { found: rows.length })), place };
  }
  const [left, right] = [place.columns[0], place.columns[8]];
  const width = commonest(rows.map(({ fields }) => fields.length)) ?? 0;
  const usual = rows.filter(({ fields }) => fields.length === width);
  const keepsEmptyFields = usual.some(({ fields }) => fields[width - 1].trim() === "");
  const hasPlaceholders = usual.every(({ fields }) => place.columns.every((column) => fields[column - 1]?.trim()));
  const odd = rows.findIndex(({ fields }, index) => {
    if (fields.length > width)
      return (
        width === right &&
        /^\s*[\d.]?\s*$/.test(fields[right]) &&
        (hasPlaceholders ? fields[right].trim() !== "" : keepsEmptyFields)
      );
    return fields.length < right && (hasPlaceholders || (keepsEmptyFields && index < 8 && fields.length > 1));
  });
  if (odd < 0 || usual.length < 7) return record;
  const found = rows[odd].fields.length - left + 1 - (right - left - 8);
  return { ...unreadable(at, problem("row-length", `line ${rows[odd].line}`, { row: odd + 1, found })), place };
}

/** Digits set out with nothing but spaces, as rows: each position that holds digits is a column. */
export function alignedRows(lines: readonly string[]): TextRow[] {
  const isAligned = (line: string): boolean => /^[1-9 |]{0,80}$/.test(line);
  const positions = new Set<number>();
  for (const line of lines.filter(isAligned)) for (const { index } of line.matchAll(/\d/g)) positions.add(index);
  const used = [...positions].sort((a, b) => a - b);
  // An empty column shows only as a wider gap, which takes an even pitch to measure.
  const pitch = Math.min(...used.slice(1).map((position, index) => position - used[index]));
  const even = used.length > 5 && used.length < 9 && used.every((position) => (position - used[0]) % pitch === 0);
  const columns = even
    ? range(Math.floor(used[used.length - 1] / pitch) + 1).map((step) => (used[0] % pitch) + step * pitch)
    : used;
  if (!even && used.length !== 9) return [];
  return lines
    .map((line, index) => ({
      fields: isAligned(line) ? columns.map((position) => line[position] ?? "") : [line],
      line: index + 1,
    }))
    .filter(({ fields }) => !/^[-+= ]{9,}$/.test(fields[0]));
}
