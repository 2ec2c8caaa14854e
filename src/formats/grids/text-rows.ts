/** Turns text into the rows of a table, for layouts where only its position shows that a cell is empty. */
import { range } from "../../core/geometry.ts";
import { declaredSeparator, splitRows } from "../delimited.ts";
import type { Table } from "../table.ts";

export interface TextRow {
  readonly fields: readonly string[];
  /** Counted from 1. */
  readonly line: number;
}

/** The rows as a spreadsheet would show them: without Markdown's rules and outer bars, or Excel's `sep=` line. */
export function delimitedRows(lines: readonly string[], separator: string): TextRow[] {
  const rows: TextRow[] = [];
  for (const { fields, line } of splitRows(lines.join("\n"), separator)) {
    if (isRule(lines, line) || (line === 0 && declaredSeparator(lines[0]))) continue;
    const barred = separator === "|" && /^\s*\|.*\|$/.test(lines[line].trimEnd());
    rows.push({ fields: barred ? fields.slice(1, -1) : fields, line: line + 1 });
  }
  // Some programs put an empty line after every row.
  const doubled = rows.length > 16 && rows.every(({ line }, index) => index % 2 === 0 || lines[line - 1] === "");
  return doubled ? rows.filter((_, index) => index % 2 === 0) : rows;
}

/** Single dashes between bars are a rule only under the first row of a table. Elsewhere they are blanks. */
function isRule(lines: readonly string[], index: number): boolean {
  const text = lines[index];
  if (!/^[-+=:| ]+$/.test(text)) return false;
  return /--|[+=]|:-|-:/.test(text) || (/-\|-|- \| -/.test(text) && index > 0 && !lines[index - 2]?.includes("|"));
}

/** Digits that are set out with nothing but spaces. Each position that holds digits is a column. */
export function alignedRows(lines: readonly string[]): TextRow[] {
  const isAligned = (line: string): boolean => /^[1-9 ]{0,80}$/.test(line);
  const aligned = lines.filter(isAligned);
  const used = range(80).filter((position) => aligned.some((line) => /\d/.test(line[position])));
  if (used.length < 6) return [];
  // An empty column shows only as a wider gap, which takes an even pitch to measure.
  const pitch = Math.min(...used.slice(1).map((position, index) => position - used[index]));
  const even = range(80).filter((position) => (position - used[0]) % pitch === 0);
  const columns = used.every((position) => even.includes(position)) ? even : used.length === 9 ? used : [];
  return lines.map((text, index) => ({
    fields: isAligned(text) ? columns.map((position) => text[position] ?? "") : [text],
    line: index + 1,
  }));
}

export function toTable(rows: readonly TextRow[]): Table {
  const cells = rows.flatMap(({ fields }, row) =>
    fields.flatMap((text, column) => (text === "" ? [] : { row: row + 1, column: column + 1, text })),
  );
  return { cells };
}
