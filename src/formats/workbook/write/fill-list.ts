/** Writes status and solution columns beside a list in the user's own sheet. */
import { setValue } from "../xlsx/markup.ts";
import type { Package } from "../xlsx/package.ts";
import { addTableColumns, rangeOf, widen, widenFilterName } from "../xlsx/tables.ts";
import { freeHeading, RESULT_COLUMNS } from "./list-sheet.ts";
import type { SheetList } from "./place-results.ts";
import type { Placed, UserSheet } from "./user-sheet.ts";

export function fillList(list: SheetList, sheet: UserSheet, workbook: Package): void {
  const { entries, header, results, again } = list;
  if (header && !again) {
    const taken = header.map(({ text }) => text);
    const headings = RESULT_COLUMNS.map(({ heading }) => freeHeading(heading, taken));
    writeHeadings(headings, list, sheet);
    joinTable(headings, list, sheet, workbook);
  }
  const rows = Int32Array.from(entries, ({ place }) => place.row);
  sheet.editor.changeLater(rows, results, (index) => writeResults(entries[index], results.left, sheet));
}

/** They look like the heading of the puzzles. */
function writeHeadings(headings: readonly string[], { entries, results }: SheetList, { editor }: UserSheet): void {
  headings.forEach((heading, index) => {
    const cell = editor.cell(results.top, results.left + index);
    cell.attributes.s = String(editor.styleAt(results.top, entries[0].place.column));
    setValue(cell, heading);
  });
}

/** Makes our columns part of the table or the filter that holds the list, so that they are sorted with their rows. */
function joinTable(headings: readonly string[], list: SheetList, sheet: UserSheet, workbook: Package): void {
  const { table, results, canGrow } = list;
  if (table) {
    addTableColumns(table, headings);
    workbook.setPart(table.path, table.root);
  } else if (canGrow(rangeOf(sheet.editor.filter))) {
    widen(sheet.editor.filter, results.right);
    widenFilterName(workbook.parts.root, sheet.name, results.right);
  }
}

function writeResults({ answer, place: { row } }: Placed<"row">, left: number, { editor, styles }: UserSheet): void {
  RESULT_COLUMNS.forEach(({ value, format }, index) => {
    const cell = editor.cell(row, left + index);
    if (format) cell.attributes.s = String(styles.derive(editor.styleAt(row, left + index), format));
    setValue(cell, value(answer));
  });
}
