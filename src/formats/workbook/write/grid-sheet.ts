/** Draws puzzles as grids on a new sheet. The first is at B2:J10, or a row lower under a title. */
import { range } from "../../../core/geometry.ts";
import type { Answer } from "../../../core/record.ts";
import { areaAddress } from "../../table.ts";
import type { NewCell, NewRow, NewSheet } from "../xlsx/new-sheet.ts";
import type { Format, Line } from "../xlsx/style-sheet.ts";
import { CAPTION, TITLE } from "./formats.ts";
import { INKS, MARK_COLORS, marksOf, solutionOf } from "./marks.ts";

export interface DrawnGrid {
  readonly answer: Answer;
  readonly caption: string;
}

/** Sizes in pixels that fit both A4 and Letter. */
const LARGE = { across: 1, down: 2, side: 44, font: 18 };
const SMALL = { across: 2, down: 3, side: 30, font: 13 };
const DIGIT_PIXELS = 7;
const POINTS_PER_PIXEL = 0.75;
/** Nine rows or columns, and two that part a grid from the next. */
const STRIDE = 11;

const layoutFor = (count: number): typeof LARGE => (count <= LARGE.down ? LARGE : SMALL);

export function gridSheet(
  grids: readonly DrawnGrid[],
  { title, filled }: { title?: string; filled: boolean },
): NewSheet {
  const { across, down, side, font } = layoutFor(grids.length);
  const rows: NewRow[] = title ? [{ cells: [{ value: title, format: TITLE }], height: 28 }] : [];
  for (let band = 0; band * across < grids.length; band++) {
    const inBand = grids.slice(band * across, (band + 1) * across);
    const sideBySide = (cellAt: (grid: DrawnGrid, column: number) => NewCell | undefined): NewRow["cells"] =>
      inBand.flatMap((grid) => [undefined, ...range(9).map((column) => cellAt(grid, column)), undefined]).slice(0, -1);
    if (band > 0) rows.push({ cells: [], height: 8, endsPage: band % down === 0 });
    rows.push({
      cells: sideBySide(({ caption }, column) => (column === 0 ? { value: caption, format: CAPTION } : undefined)),
      height: 20,
    });
    for (const row of range(9)) {
      const cells = sideBySide(({ answer }, column) => drawCell(answer, row, column, { font, filled }));
      rows.push({ cells, height: side * POINTS_PER_PIXEL });
    }
  }
  const pixels = range(across * STRIDE - 1).map((column) => ((column + 1) % STRIDE < 2 ? 14 : side));
  return { shape: "grids", rows, widths: pixels.map((width) => Number((width / DIGIT_PIXELS).toFixed(2))) };
}

/** Where `gridSheet` draws the grid with this index. */
export function gridAddress(index: number, count: number, title: string | undefined): string {
  const { across } = layoutFor(count);
  const top = Math.floor(index / across) * STRIDE + (title ? 3 : 2);
  const left = (index % across) * STRIDE + 2;
  return areaAddress({ top, left, bottom: top + 8, right: left + 8 });
}

function drawCell(
  answer: Answer,
  row: number,
  column: number,
  { font, filled }: { font: number; filled: boolean },
): NewCell {
  const cell = row * 9 + column;
  const given = Number(answer.record.puzzle?.givens[cell]) || undefined;
  const marks = marksOf(answer);
  const line = (edge: number): Line => (edge % 3 === 0 ? "medium" : "thin");
  const format: Format = {
    size: font,
    ...(given ? { bold: true, color: "000000" } : { color: INKS[0] }),
    fill: marks?.cells.includes(cell) ? MARK_COLORS[marks.mark] : undefined,
    borders: { left: line(column), right: line(column + 1), top: line(row), bottom: line(row + 1) },
    alignment: { horizontal: "center", vertical: "center" },
  };
  return { format, value: given ?? ((filled && Number(solutionOf(answer)?.[cell])) || undefined) };
}
