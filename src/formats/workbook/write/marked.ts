/** Writes marks: as a workbook for the teacher, and into a pupil's own. */
import { type Cell, geometryOf } from "../../../core/geometry.ts";
import type { PuzzleRecord } from "../../../core/record.ts";
import type { Placement } from "../../tables/placement.ts";
import { containerOf } from "../recognise.ts";
import { SIGNATURES } from "../signature.ts";
import { renderSheet } from "../xlsx/new-sheet.ts";
import { Package, type WorkbookType } from "../xlsx/package.ts";
import { isOfficeXml, pathOf } from "../xlsx/parts.ts";
import { Archive } from "../zip.ts";
import { sheetPutter } from "./fill.ts";
import { withoutHighlights } from "./fill-grid.ts";
import { gridSheet } from "./grid-sheet.ts";
import { HIGHLIGHT_COLORS } from "./highlights.ts";
import { type Report, reportSheet } from "./report-sheet.ts";
import { openSheets, positionOf } from "./user-sheet.ts";

type Named = Report & { readonly name: string };

export interface MarkedRecord {
  readonly record: PuzzleRecord;
  readonly caption: string;
  readonly mistakes: readonly Cell[];
}

/** Where a grid is in the workbook that is written. */
export type Locate = (grid: MarkedRecord) => (Placement & { readonly sheet?: string }) | undefined;

const MISTAKE = { fill: HIGHLIGHT_COLORS.clash };

/** The second sheet is signed, so that the file is not taken for a pupil's. */
export function marksWorkbook(table: Named, details: Named): Uint8Array {
  const workbook = new Package();
  for (const report of [table, { ...details, title: details.name + SIGNATURES.marks }]) {
    workbook.addSheet(report.name, renderSheet(reportSheet(report), workbook));
  }
  workbook.setType("xlsx");
  return workbook.toBytes();
}

/** The pupil's own workbook if it can be patched. Grids that have no cells in it are drawn on an added sheet. */
export function markedWorkbook(
  original: Uint8Array | undefined,
  grids: readonly MarkedRecord[],
  names: { readonly grids: string; readonly feedback: string },
  feedback: (locate: Locate) => Report,
): { bytes: Uint8Array; type: WorkbookType } {
  const archive = original && containerOf(original) === "zip" ? new Archive(original) : undefined;
  const isOwn = archive !== undefined && isOfficeXml(archive);
  const workbook = new Package(isOwn ? archive : undefined);
  const inPlace = grids.filter(({ record }) => isOwn && record.place?.kind === "grid");
  const sheets = openSheets(workbook, inPlace);
  for (const { grids: placed, editor, styles, path } of sheets) {
    for (const grid of placed) {
      const { record, mistakes } = grid.answer as MarkedRecord;
      const geometry = geometryOf(record.puzzle?.rules);
      const wrong = new Set(mistakes.map(geometry.cellIndex));
      const found = geometry.cells.map((cell) => editor.styleAt(...positionOf(grid, cell)));
      for (const [cell, plain] of withoutHighlights(found, geometry, styles).entries()) {
        const style = wrong.has(cell) ? styles.derive(plain, MISTAKE) : plain;
        if (style !== found[cell]) editor.cell(...positionOf(grid, cell)).attributes.s = String(style);
      }
    }
    const changed = editor.toPart();
    if (changed) workbook.setPart(path, changed);
  }
  const putSheet = sheetPutter(workbook, sheets);
  const places = new Map(inPlace.map((grid) => [grid, grid.record.place as ReturnType<Locate>]));
  const toDraw = grids.filter((grid) => !places.has(grid));
  if (toDraw.length > 0) {
    const captioned = toDraw.map((grid) => ({ answer: grid, caption: grid.caption, flagged: grid.mistakes }));
    const drawn = gridSheet(captioned, { title: names.grids + SIGNATURES.progress, shows: "progress" });
    const sheet = putSheet(names.grids, SIGNATURES.progress, { ...drawn, paper: "a4" });
    for (const [index, [, { place }]] of drawn.shownOn(sheet).entries())
      places.set(toDraw[index], place && { ...place, sheet });
  }
  const report = { ...feedback((grid) => places.get(grid)), title: names.feedback + SIGNATURES.feedback };
  putSheet(names.feedback, SIGNATURES.feedback, reportSheet(report));
  const type = pathOf(workbook.parts.links, "vbaProject") ? "xlsm" : "xlsx";
  workbook.setType(type);
  return { bytes: workbook.toBytes(), type };
}
