/**
 * Lists of one puzzle a line, bare or in a column. Their layout is settled by their first lines. After that each line
 * is read on its own, so that a list gives the same records however it is cut up, and a bad one harms no other.
 */
import type { PuzzleRecord } from "../../core/record.ts";
import { most } from "../arrays.ts";
import { wrongCount } from "../cells.ts";
import { type DelimitedRow, declaredSeparator, LINE_BREAK, SEPARATORS, splitRows } from "../delimited.ts";
import { cleanGivens, readLine, readListed } from "../lines/one-line.ts";
import { scanLine } from "../lines/scan.ts";
import { hasWord, plainText } from "../symbols.ts";
import { filled, findColumns, isAside, type ListColumns, readRow, SAMPLE_ROWS } from "./columns.ts";

export type ListShape = { readonly skipLines: number } & (
  | { readonly kind: "lines" }
  | ({ readonly kind: "delimited"; readonly separator: string } & ListColumns)
);

/** How much of a text decides whether it is a list. */
export const HEAD_LENGTH = 65_536;

/** XML, or JSON whose first value does not end with its first line. */
const OPENS_DOCUMENT = /^(?:<|ipuz\(|[[{]$|[[{].*[,[{]$)/;
/** A line of ours that stands in for a puzzle or its solution. */
const PLACE_KEEPER = /^(?:multiple|none|invalid|unreadable|\{.*\})$/;

/** The shape of the list that these whole lines begin, if they begin one. */
export function findList(head: string): ListShape | undefined {
  const lines = head.split(LINE_BREAK);
  const sample = lines.filter((line) => line.trim() !== "").slice(0, SAMPLE_ROWS);
  const opening = sample[0]?.trim() ?? "";
  if (OPENS_DOCUMENT.test(opening)) return undefined;
  // JSON Lines have commas too.
  const delimited = /^(?:\{|\[.*,)/.test(opening) ? undefined : findDelimited(head);
  // Under a header of words, a grid is in a quoted field.
  if (delimited?.skipLines === 1 && hasWord(opening)) return delimited;
  return holdsGrid(sample) ? undefined : (delimited ?? findLines(lines));
}

/** Six short lines of digits in a row are a grid, which makes the text a document. */
function holdsGrid(lines: readonly string[]): boolean {
  const isGridRow = (line: string): boolean => line.length < 95 && !hasWord(line) && readLine(line, "").length === 0;
  const pattern = lines.map((line) => (isAside(line) ? "" : isGridRow(line) ? "g" : "-")).join("");
  return pattern.includes("gggggg");
}

function findDelimited(head: string): ListShape | undefined {
  const declared = declaredSeparator(head);
  for (const separator of declared ? [declared] : SEPARATORS.filter((candidate) => head.includes(candidate))) {
    const rows: DelimitedRow[] = [];
    for (const row of splitRows(head, separator)) if (rows.push(row) === SAMPLE_ROWS) break;
    if (declared) rows.shift();
    const found = findColumns(rows.map(({ fields }) => fields));
    if (!found) continue;
    const { skip, ...columns } = found;
    const body = rows.slice(skip).flatMap(({ fields }) => (readRow(fields, columns, "") ? [fields] : []));
    const hasColumns =
      columns.header && columns.header.length > 1
        ? most(body, (fields) => fields.length > 1)
        : most(body, (fields) => filled(fields) > 1);
    if (hasColumns && body.some((fields) => fillsItsField(fields, columns))) {
      return { kind: "delimited", separator, skipLines: rows[skip].line, ...columns };
    }
  }
  return undefined;
}

/** Whether the puzzle has its field to itself, so that the separator is not just a comma in a remark. */
function fillsItsField(fields: readonly string[], { column, span }: ListColumns): boolean {
  if (span === 81) return fields.length >= column + 81;
  const field = fields[column]?.trim() ?? "";
  if (!/[\s,;|]/.test(field)) return readLine(field, "").length > 0;
  const { cells, worded } = scanLine(plainText(field));
  return cells.length === 81 && !worded && !field.includes("#");
}

function findLines(lines: readonly string[]): ListShape | undefined {
  const kinds: string[] = [];
  for (const line of lines) if (kinds.push(kindOf(line)) === SAMPLE_ROWS * 10) break;
  const pattern = kinds.join("");
  const start = pattern.search(/[pb]/);
  const [records, prose] = [/[pb]/g, /t/g].map((kind) => pattern.slice(start).match(kind)?.length ?? 0);
  // Where each puzzle has a caption, the captions are not bad records.
  const captioned = /^(?:t+[pb])+t*$/.test(pattern);
  const isList = pattern.includes("p") && records > 1 && prose <= records + 1 && !captioned;
  if (!isList) return undefined;
  const first = kinds.findIndex((kind) => kind === "p" || kind === "b");
  // A number above a short list is either its count or a bad record.
  const above = /^\d+$/.test(lines[first - 1] ?? "") ? Number(lines[first - 1]) : records;
  return { kind: "lines", skipLines: above !== records && lines.length < SAMPLE_ROWS ? first - 1 : first };
}

/** `p` for a puzzle, `b` for a bad record, `t` for other text, and nothing for a line that is passed over. */
function kindOf(line: string): string {
  const [record] = readListLine(line, "");
  if (!record) return "";
  if (record.puzzle) return "p";
  const isCountOrDate = /^\s*(?:\d{1,8}|\d+[-./]\d+[-./]\d+)\s*$/.test(line) && line.length < 12;
  return PLACE_KEEPER.test(line) || (record.error.code !== "no-puzzle" && !isCountOrDate) ? "b" : "t";
}

function readListLine(line: string, at: string): PuzzleRecord[] {
  return !cleanGivens(line) && isAside(line) ? [] : readListed(line, at);
}

/** Reads whole lines of a list, from after its header. */
export function readList(text: string, shape: ListShape, firstLine: number): PuzzleRecord[] {
  if (shape.kind === "lines") {
    return text.split(LINE_BREAK).flatMap((line, index) => readListLine(line, `line ${firstLine + index}`));
  }
  const { separator, column, span } = shape;
  const records: PuzzleRecord[] = [];
  for (const { fields, line } of splitRows(text, separator)) {
    const row = firstLine + line;
    const record = readRow(fields, shape, `line ${row}`);
    if (!record) continue;
    // In a sheet, trailing empty cells are simply absent. In text, a short row has lost a cell.
    const isShort = span === 81 && fields.length < column + span;
    const read = isShort
      ? { ...wrongCount(fields.slice(column).length, record.at), fields, header: shape.header }
      : record;
    records.push({ ...read, place: { kind: "row", row, column: column + 1 } });
  }
  return records;
}
