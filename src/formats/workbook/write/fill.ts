/** Writes answers into the workbook that they were read from. */
import { fail } from "../../../core/error.ts";
import { CELLS } from "../../../core/geometry.ts";
import type { Answer } from "../../../core/record.ts";
import { type Area, areaAddress, cellAddress, onSheet, type Table } from "../../table.ts";
import { cellArea, enclose, overlap } from "../areas.ts";
import { isSigned, SIGNATURES } from "../signature.ts";
import { dropResult, type Formula, formulasOf, removeFormulas, staleFormulas } from "../xlsx/formulas.ts";
import { renderSheet } from "../xlsx/new-sheet.ts";
import { Package, type WorkbookType } from "../xlsx/package.ts";
import { pathOf, type SheetPart } from "../xlsx/parts.ts";
import { readXlsx } from "../xlsx/read.ts";
import { SheetEditor } from "../xlsx/sheet-editor.ts";
import type { Archive } from "../zip.ts";
import { cellsToFill, fillGrid, type GridPlace, positionOf } from "./fill-grid.ts";
import { fillLists, type ListEntry } from "./fill-list.ts";
import { summarySheet } from "./summary-sheet.ts";
import type { WorkbookWording } from "./wording.ts";

interface Sheet extends SheetPart {
  readonly table: Table;
  readonly editor: SheetEditor;
  readonly grids: { readonly answer: Answer; readonly place: GridPlace }[];
  readonly entries: ListEntry[];
}

export function fillWorkbook(
  answers: readonly Answer[],
  original: Archive,
  type: WorkbookType | undefined,
  words: WorkbookWording,
): Uint8Array {
  const workbook = new Package(original);
  const sheets = openSheets(workbook, answers);
  const replaced = settleFormulas(workbook, sheets);
  for (const { path, table, editor, grids, entries } of sheets) {
    for (const { answer, place } of grids) fillGrid(answer, place, editor, workbook.styles);
    if (entries.length > 0)
      fillLists(
        entries,
        table,
        grids.map(({ place }) => gridArea(place)),
        editor,
        workbook.styles,
      );
    const changed = editor.toBytes();
    if (changed) workbook.setPart(path, changed);
  }

  const remarks = [
    ...(replaced > 0 ? [words.formulasReplaced(replaced)] : []),
    ...(type === "xlsx" && pathOf(workbook.parts.links, "vbaProject") ? [words.macrosRemoved] : []),
  ];
  const grids = answers.filter(({ record }) => record.place?.kind === "grid");
  const summary = renderSheet(
    summarySheet({ answers, grids, linkTo: (index) => linkTo(answers[index]), remarks }, words),
    workbook,
  );
  const earlier = sheets.find(
    ({ table, grids, entries }) => isSigned(table, SIGNATURES.summary) && grids.length + entries.length === 0,
  );
  if (earlier) workbook.setPart(earlier.path, summary);
  else workbook.addSheet(words.sheets.summary, summary);
  // Excel rebuilds its list of the cells that hold formulas, but calls the file corrupt if the list names one too many.
  if (replaced > 0 || earlier?.editor.formulas.length || sheets.some(({ entries }) => entries.length > 0))
    workbook.removePart("calcChain");
  workbook.type = type ?? workbook.type;
  return workbook.toBytes();
}

function openSheets({ parts }: Package, answers: readonly Answer[]): Sheet[] {
  const tables = readXlsx(parts);
  const sheets = parts.sheets.map((part, index): Sheet => {
    const editor = new SheetEditor([...parts.archive.text(part.path)].join(""));
    return { ...part, table: tables[index], editor, grids: [], entries: [] };
  });
  const named = new Map<string | undefined, Sheet>(sheets.map((sheet) => [sheet.name, sheet]));
  for (const answer of answers) {
    const { place, at, error } = answer.record;
    if (!place && error) continue;
    const sheet = named.get(place?.sheet) ?? fail("wrong-original", at);
    if (place?.kind === "grid") sheet.grids.push({ answer, place });
    if (place?.kind === "row") sheet.entries.push({ answer, place });
  }
  return sheets;
}

/**
 * Removes the formulas that stand where digits go, and drops the results that the digits make stale. The results that
 * are part of a puzzle stay, so that it reads back. Returns how many formulas were removed.
 */
function settleFormulas(workbook: Package, sheets: readonly Sheet[]): number {
  const changes = new Map<string, Area>();
  const others: Formula[] = [];
  let count = 0;
  for (const { name, editor, grids, entries } of sheets) {
    const filled = grids.flatMap(({ answer, place }) => cellsToFill(answer).map((cell) => positionOf(place, cell)));
    for (const position of filled) changes.set(name, enclose(changes.get(name), cellArea(...position)));
    const isFilled = covers(filled);
    const isPuzzle = covers([
      ...grids.flatMap(({ place }) => CELLS.map((cell) => positionOf(place, cell))),
      ...entries.map(({ place }): [number, number] => [place.row, place.column]),
    ]);
    const formulas = formulasOf(name, editor);
    const inTheWay = new Set(formulas.filter(isFilled));
    removeFormulas(inTheWay, formulas);
    count += inTheWay.size;
    for (const formula of formulas) if (!isPuzzle(formula)) others.push(formula);
  }
  const stale =
    changes.size > 0
      ? staleFormulas(
          others,
          changes,
          sheets.map(({ name }) => name),
        )
      : [];
  stale.forEach(dropResult);
  if (stale.length > 0) workbook.calculateOnOpening();
  return count;
}

/** Tests whether a formula gives one of these cells its value. */
function covers(positions: readonly [row: number, column: number][]): (formula: Formula) => boolean {
  const keys = new Set(positions.map(String));
  return ({ row, column, area }) =>
    area.bottom === row && area.right === column
      ? keys.has(String([row, column]))
      : positions.some((position) => overlap(area, cellArea(...position)));
}

function gridArea({ rows, columns }: GridPlace): Area {
  return { top: rows[0], left: columns[0], bottom: rows[8], right: columns[8] };
}

function linkTo({ record: { place } }: Answer): string | undefined {
  return (
    place &&
    onSheet(place.sheet, place.kind === "grid" ? areaAddress(gridArea(place)) : cellAddress(place.row, place.column))
  );
}
