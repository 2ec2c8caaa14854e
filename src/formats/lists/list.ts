/**
 * Lists of one puzzle a line, bare or in a column. Their layout is settled by their first lines. After that each line
 * is read on its own, so that a list gives the same records however it is cut up, and a bad one harms no other.
 */
import type { PuzzleRecord } from "../../core/record.ts";
import { readCells } from "../cells.ts";
import { LINE_BREAK, SEPARATORS, splitRows } from "../delimited.ts";
import { readLine, readListed } from "../lines/one-line.ts";
import { scanLine } from "../lines/scan.ts";
import { plainText } from "../symbols.ts";
import { findColumns, type ListColumns, readRow, SAMPLE_ROWS } from "./columns.ts";

export type ListShape = { readonly skipLines: number } & (
  | { readonly kind: "lines" }
  | ({ readonly kind: "delimited"; readonly separator: string } & ListColumns)
);

/** How much of a text decides whether it is a list. */
export const HEAD_LENGTH = 65_536;

/** Comments, headings, rules, code fences and lone brackets. */
const ASIDE = /^(?:#|\/\/|;|```|[[\](){},]*$|[-=_*+|: ]{3,}$|\[[\p{L} ]+\]$|\p{L}.{0,60}:$)/u;
/** What `--format line` prints in place of a solution. */
const STATUS_WORD = /^(?:multiple|none|invalid|unreadable)$/;

/** The shape of the list that these whole lines begin, if they begin one. */
export function findList(head: string): ListShape | undefined {
  if (/^\s*(?:<|(?:ipuz\()?[[{]\s*(?:[\r\n]|$)|[[{].*[,[{]\s*[\r\n]\s)/.test(head.slice(0, 2000))) return undefined;
  return findDelimited(head) ?? findLines(head);
}

function findDelimited(head: string): ListShape | undefined {
  // JSON Lines have commas too.
  if (/^\s*(?:\{|\[[^\p{L}])/u.test(head)) return undefined;
  const declared = /^"?sep=([^\r\n\w"\\\]^])/i.exec(head)?.[1];
  for (const separator of declared ? [declared] : SEPARATORS.filter((candidate) => head.includes(candidate))) {
    const rows = firstRows(head, separator).slice(declared ? 1 : 0);
    const found = findColumns(rows.map(({ fields }) => fields));
    if (!found) continue;
    const { skip, ...columns } = found;
    const body = rows.slice(skip).filter(({ fields }) => readRow(fields, columns, ""));
    const listed = body.filter(({ fields }) => isOwnField(fields, columns)).length;
    const split = body.filter(({ fields }) => fields.length > 1).length;
    const headed = (columns.header?.length ?? 0) > 1 && columns.header?.length === body[0]?.fields.length;
    if (listed > 0 && (headed || listed * 2 > body.length) && split * 2 > body.length && (headed || body.length > 1)) {
      return { kind: "delimited", separator, skipLines: rows[skip].line, ...columns };
    }
  }
  return undefined;
}

function firstRows(head: string, separator: string): { fields: string[]; line: number }[] {
  const rows = [];
  for (const row of splitRows(head, separator)) if (rows.push(row) === SAMPLE_ROWS) break;
  return rows;
}

/** Whether the puzzle has its field to itself, so that the separator is not just a comma in a remark. */
function isOwnField(fields: readonly string[], { column, span }: ListColumns): boolean {
  if (span === 81) return fields.length >= column + 81;
  const field = fields[column]?.trim() ?? "";
  return (
    readLine(field, "").length > 0 &&
    (!/[\s;|]/.test(field) || (scanLine(plainText(field)).cells.length === 81 && !/[#\p{L}]{2}|#/u.test(field)))
  );
}

function findLines(head: string): ListShape | undefined {
  const lines = head.split(LINE_BREAK, SAMPLE_ROWS * 10);
  let skipLines: number | undefined;
  let [puzzles, others, rows] = [0, 0, 0];
  for (const [index, line] of lines.entries()) {
    const [record] = readListLine(line, "");
    if (!record) continue;
    const { cells, worded } = record.puzzle ? { cells: [], worded: false } : scanLine(plainText(line));
    const isRecord =
      record.puzzle ||
      readLine(line, "").length > 0 ||
      STATUS_WORD.test(line) ||
      line[0] === "{" ||
      (!worded && cells.length > 11);
    if (isRecord) skipLines ??= index;
    if (record.puzzle) puzzles++;
    else if (!isRecord) others++;
    rows = cells.length === 9 ? rows + 1 : record.puzzle ? 0 : rows;
    // A grid among the lines makes this a document.
    if (rows === 9) return undefined;
    if (puzzles + others === SAMPLE_ROWS) break;
  }
  return puzzles > 1 && puzzles > others && skipLines !== undefined ? { kind: "lines", skipLines } : undefined;
}

function readListLine(line: string, at: string): PuzzleRecord[] {
  if (line.length < 81 || !/^[\d.]/.test(line)) {
    const text = plainText(line).trim();
    if (ASIDE.test(text) && !(text.length === 81 && text[0] !== "#")) return [];
  }
  return readListed(line, at);
}

/** Reads whole lines of a list, from after its header. */
export function readList(text: string, shape: ListShape, firstLine: number): PuzzleRecord[] {
  if (shape.kind === "lines") {
    return text.split(LINE_BREAK).flatMap((line, index) => readListLine(line, `line ${firstLine + index}`));
  }
  const records: PuzzleRecord[] = [];
  for (const { fields, line } of splitRows(text, shape.separator)) {
    const row = firstLine + line;
    const record = readRow(fields, shape, `line ${row}`);
    if (!record || (record.error && /^[-:| ]+$/.test(fields.join("")))) continue;
    // In a sheet, trailing empty cells are simply absent. In text, a short row has lost a cell.
    const short = shape.span === 81 && fields.length < shape.column + 81;
    const { puzzle, error, ...rest } = record;
    const read = short ? readCells(fields.slice(shape.column), record.at) : record;
    records.push({ ...rest, ...read, place: { kind: "row", row, column: shape.column + 1 } });
  }
  return records;
}

/** The offset at which a line starts, counting lines from 0. */
export function offsetOfLine(text: string, line: number): number {
  const breaks = new RegExp(`${LINE_BREAK.source}|$`, "g");
  for (let skipped = 0; skipped < line; skipped++) breaks.exec(text);
  return breaks.lastIndex;
}
