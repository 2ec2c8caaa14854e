/** Writes answers into the workbook that they were read from. */
import type { Answer } from "../../../core/record.ts";
import { areaAddress, cellAddress, onSheet } from "../../table.ts";
import { isSigned, SIGNATURES } from "../signature.ts";
import { type NewSheet, renderSheet } from "../xlsx/new-sheet.ts";
import { Package, type WorkbookType } from "../xlsx/package.ts";
import { pathOf } from "../xlsx/parts.ts";
import type { Archive } from "../zip.ts";
import { fillGrid } from "./fill-grid.ts";
import { fillList, listsOf } from "./fill-list.ts";
import { gridSheet } from "./grid-sheet.ts";
import { type PlannedSheet, settleFormulas } from "./settle-formulas.ts";
import { type Shown, summarySheet } from "./summary-sheet.ts";
import { gridArea, openSheets } from "./user-sheet.ts";
import type { WorkbookWording } from "./wording.ts";

export function fillWorkbook(
  answers: readonly Answer[],
  original: Archive,
  type: WorkbookType | undefined,
  words: WorkbookWording,
): Uint8Array {
  const workbook = new Package(original);
  const sheets = openSheets(workbook, answers).map((sheet) => ({ ...sheet, lists: listsOf(sheet) }));
  const { removed, stale } = settleFormulas(sheets);
  if (removed > 0) workbook.forgetFormulaCells();
  if (stale > 0) workbook.calculateOnOpening();
  const shown = new Map(sheets.flatMap((sheet) => fillSheet(workbook, sheet)));

  /** Rewrites the sheet of an earlier run, if there is one. Returns the sheet's name. */
  const putSheet = (name: string, signature: string, sheet: NewSheet): string => {
    const content = renderSheet(sheet, workbook);
    const earlier = sheets.find(({ table, grids }) => isSigned(table, signature) && grids.length === 0);
    if (!earlier) return workbook.addSheet(name, content);
    if (earlier.editor.formulas.length > 0) workbook.forgetFormulaCells();
    workbook.setPart(earlier.path, content);
    return earlier.name;
  };

  const unplaced = answers.filter(({ record }) => record.puzzle && !record.place);
  if (unplaced.length > 0) {
    const title = words.sheets.answers + SIGNATURES.drawn;
    const sheet = gridSheet(unplaced, { title, filled: true, caption: ({ record }) => words.place(record.at) });
    for (const entry of sheet.shownOn(putSheet(words.sheets.answers, SIGNATURES.drawn, sheet))) shown.set(...entry);
  }
  const remarks = [
    ...(removed > 0 ? [words.formulasReplaced(removed)] : []),
    ...(type === "xlsx" && pathOf(workbook.parts.links, "vbaProject") ? [words.macrosRemoved] : []),
  ];
  putSheet(words.sheets.summary, SIGNATURES.summary, summarySheet({ answers, shown, remarks }, words));
  if (type) workbook.setType(type);
  return workbook.toBytes();
}

function fillSheet(workbook: Package, sheet: PlannedSheet): [Answer, Shown][] {
  const { name, path, editor, grids, listed, lists } = sheet;
  for (const grid of grids) fillGrid(grid, sheet);
  for (const list of lists) fillList(list, sheet, workbook);
  // The user may have put a formula among the results of an earlier run.
  if (listed.length > 0 && editor.formulas.length > 0) workbook.forgetFormulaCells();
  const changed = editor.toBytes();
  if (changed) workbook.setPart(path, changed);
  return [
    ...grids.map((grid): [Answer, Shown] => [
      grid.answer,
      { kind: "grid", link: onSheet(name, areaAddress(gridArea(grid))) },
    ]),
    ...listed.map(({ answer, place }): [Answer, Shown] => [
      answer,
      { kind: "row", link: onSheet(name, cellAddress(place.row, place.column)) },
    ]),
  ];
}
