/** Writes answers into the workbook that they were read from. */
import { fail } from "../../../core/error.ts";
import type { AnyAnswer } from "../../../core/record.ts";
import { areaAddress, cellAddress, onSheet } from "../../tables/table.ts";
import { MAX_FILLED_PUZZLES } from "../limits.ts";
import { isSigned, SIGNATURES } from "../signature.ts";
import { MAX_LINKS, type NewSheet, renderSheet } from "../xlsx/new-sheet.ts";
import { Package, type WorkbookType } from "../xlsx/package.ts";
import { linksOf, pathOf } from "../xlsx/parts.ts";
import type { Archive } from "../zip.ts";
import { solutionOf } from "./answers.ts";
import { fillGrid } from "./fill-grid.ts";
import { fillList } from "./fill-list.ts";
import { gridSheet } from "./grid-sheet.ts";
import { listsOf } from "./place-results.ts";
import { type PlannedSheet, type Settlement, settleFormulas } from "./settle-formulas.ts";
import { type Shown, summarySheet } from "./summary-sheet.ts";
import { openSheets, type UserSheet } from "./user-sheet.ts";
import type { WorkbookWording } from "./wording.ts";

export function fillWorkbook(
  answers: readonly AnyAnswer[],
  original: Archive,
  type: WorkbookType | undefined,
  words: WorkbookWording,
): Uint8Array {
  if (answers.length > MAX_FILLED_PUZZLES) fail("too-many-to-fill", undefined, { limit: MAX_FILLED_PUZZLES });
  const workbook = new Package(original);
  const sheets = openSheets(workbook, answers).map((sheet) => ({ ...sheet, lists: listsOf(sheet, original) }));
  const { removed, stale, spared } = settleFormulas(sheets);
  if (removed > 0) workbook.forgetFormulaCells();
  if (stale > 0) workbook.calculateOnOpening();
  const shown = new Map(sheets.flatMap((sheet) => fillSheet(workbook, sheet, spared)));

  const putSheet = sheetPutter(workbook, sheets);

  const begun = sheets.flatMap(({ grids }) => grids.filter(({ answer }) => isBegun(answer)));
  const unfilled = new Set([...spared, ...begun].map(({ answer }) => answer).filter(solutionOf));
  const toDraw = answers.filter((answer) => unfilled.has(answer) || (answer.record.puzzle && !answer.record.place));
  if (toDraw.length > 0) {
    const grids = toDraw.map((answer) => ({ answer, caption: words.place(answer.record.at) }));
    const sheet = gridSheet(grids, { title: words.sheets.answers + SIGNATURES.drawn, shows: "solutions" });
    for (const entry of sheet.shownOn(putSheet(words.sheets.answers, SIGNATURES.drawn, sheet))) shown.set(...entry);
  }
  const remarks = [
    ...(removed > 0 ? [words.formulasReplaced(removed)] : []),
    ...(spared.size > 0 ? [words.formulasSpared(spared.size)] : []),
    ...(begun.length > 0 ? [words.entriesKept(begun.length)] : []),
    ...(type === "xlsx" && pathOf(workbook.parts.links, "vbaProject") ? [words.macrosRemoved] : []),
  ];
  putSheet(words.sheets.summary, SIGNATURES.summary, summarySheet({ answers, shown, remarks }, words));
  if (type) workbook.setType(type);
  return workbook.toBytes();
}

/** Whether a player has made entries, and they are not the solution. */
function isBegun(answer: AnyAnswer): boolean {
  const progress = answer.record.puzzle?.progress;
  return progress !== undefined && progress !== solutionOf(answer);
}

/** A function that adds a sheet of ours, or rewrites that of an earlier run, and returns its name. */
export function sheetPutter(
  workbook: Package,
  sheets: readonly UserSheet[],
): (name: string, signature: string, sheet: NewSheet) => string {
  return (name, signature, sheet) => {
    const content = renderSheet(sheet, workbook);
    const earlier = sheets.find((own) => isExpendable(own, workbook.parts.archive) && isSigned(own.table, signature));
    if (!earlier) return workbook.addSheet(name, content);
    workbook.setPart(earlier.path, content);
    return earlier.name;
  };
}

/** A sheet of ours has no formulas, charts, comments or tables. One that has gained any holds the user's work. */
function isExpendable({ grids, listed, formulas, path }: UserSheet, archive: Archive): boolean {
  const attached = linksOf(archive, path).filter(({ kind }) => kind !== "printerSettings");
  return grids.length + listed.length + formulas.length + attached.length === 0;
}

function fillSheet(workbook: Package, sheet: PlannedSheet, spared: Settlement["spared"]): [AnyAnswer, Shown][] {
  const { name, path, editor, grids, listed, lists } = sheet;
  for (const grid of grids) if (!spared.has(grid)) fillGrid(grid, sheet);
  for (const list of lists) fillList(list, sheet, workbook);
  const changed = editor.toPart();
  if (changed) workbook.setPart(path, changed);
  return [
    ...grids.map((grid): [AnyAnswer, Shown] => [
      grid.answer,
      { isHighlighted: !spared.has(grid), link: onSheet(name, areaAddress(grid.area)), place: grid.place },
    ]),
    ...listed
      .slice(0, MAX_LINKS)
      .map(({ answer, place }): [AnyAnswer, Shown] => [
        answer,
        { isHighlighted: false, link: onSheet(name, cellAddress(place.row, place.column)) },
      ]),
  ];
}
