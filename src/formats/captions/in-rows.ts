/** The captions of puzzles in a table: the other columns of a list, or what stands above a grid. */
import type { PuzzleRecord } from "../../core/record.ts";
import { withoutQuotedNotes } from "../notes/quoted.ts";
import type { Table } from "../tables/table.ts";
import { type Caption, captionInFields, captionInText, withCaption } from "./caption.ts";

/** A puzzle, its solution, or one of its cells. */
const CELLS = /^[\dA-Z.*_-]{16,}$|^\d*$|^\.$|^[[{]|:\/\//;
/** The names that spreadsheet programs and shudu give to a sheet. */
const USUAL_SHEET_NAME = /^(?:sheet|table|tabelle|feuil|hoja|puzzles?|sudoku|工作表|题目|数独)\s*\d*$/i;
/** How far above a grid its caption may stand. */
const MOST_ROWS_ABOVE = 2;
/** The captions of shudu's own workbooks hold a difficulty and a verdict, and a title only in quotes. */
const OWN_CAPTION = /^(?:No\. \d+|第 \d+ 题)(?: · |$)/;
export const QUOTED_TITLE = /(?:^| · )“(.+)”(?= · |$)/;

export function captionInRow({ fields = [], header }: PuzzleRecord, number: number): Caption {
  if (header) return captionInFields(Object.fromEntries(header.map((name, index) => [name, fields[index]])));
  const captions = fields.filter((field) => !CELLS.test(field.trim())).map((field) => captionInText(field, number));
  return Object.assign({}, ...captions.reverse());
}

function textAbove({ cells }: Table, rows: readonly number[], columns: readonly number[]): string {
  for (let row = rows[0] - 1; row >= Math.max(1, rows[0] - MOST_ROWS_ABOVE); row--) {
    const texts = cells
      .inRow(row, Math.max(1, columns[0] - 1), columns.at(-1))
      .map(({ text }) => withoutQuotedNotes(text).trim());
    // Single characters are the labels of the columns, or the last row of another grid.
    const words = texts.filter((text) => text.length > 2 || /\p{Script=Han}/u.test(text));
    if (words.length > 0) return words.join(" · ");
  }
  return "";
}

/** A grid with nothing above it, and a sheet to itself, has the sheet's name. */
export function withSheetCaptions(records: readonly PuzzleRecord[], tables: readonly Table[]): PuzzleRecord[] {
  const counts = new Map<string | undefined, number>();
  for (const { place } of records) counts.set(place?.sheet, (counts.get(place?.sheet) ?? 0) + 1);
  const named = new Map(tables.map((table) => [table.name, table]));
  return records.map((record, index) => {
    const { place } = record;
    const table = named.get(place?.sheet);
    if (place?.kind !== "grid" || !table) return withCaption(record, captionInRow(record, index + 1));
    const above = textAbove(table, place.rows, place.columns);
    const { title: words, ...difficulty } = captionInText(above.replace(QUOTED_TITLE, ""), index + 1);
    const title = QUOTED_TITLE.exec(above)?.[1] ?? (OWN_CAPTION.test(above) ? undefined : words);
    const { name = "" } = table;
    const ofSheet = counts.get(name) === 1 && !USUAL_SHEET_NAME.test(name) ? captionInText(name, index + 1) : {};
    return withCaption(record, { ...ofSheet, ...difficulty, ...(title && { title }) });
  });
}
