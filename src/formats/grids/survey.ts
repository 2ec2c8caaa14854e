/** Lists the placements near one cell, and counts what each would take in and leave out. */
import { range } from "../../core/geometry.ts";
import { areLabels } from "../symbols.ts";
import type { TableCell } from "../table.ts";
import type { Kind, Placement, Sheet } from "./sheet.ts";

export interface Option extends Placement {
  readonly marks: number;
  /** One for each slip inside, two for each word. */
  readonly faults: number;
  /** Marks just outside, which would be left with no grid. */
  readonly stranded: number;
  /** Some of those lie right against an edge. */
  readonly touched: boolean;
  readonly spaced: boolean;
  readonly holdsAnchor: boolean;
}

/** A placement may start this many cells after the anchor, so that a stray digit does not drag a grid out of place. */
export const LEAD = 4;
/** How far from its edges a mark counts as stranded. */
const MARGIN = 4;
/** The extent of a grid with spacers between its boxes. */
const WIDEST = 11;
const REACH = LEAD + 2 * WIDEST;
const SIZE = 2 * REACH + 1;
const FAULTS: Record<Kind, number> = { mark: 0, slip: 1, word: 2, taken: 99 };
const MOST_FAULTS = 8;
const MOST_STRANDED = 14;

/** Lines along one axis, as offsets into the surveyed square. */
interface Span {
  readonly start: number;
  readonly end: number;
  readonly spacers: readonly number[];
  readonly lines: readonly number[];
}

/** The total in the rows `top` to `bottom` and the columns `left` to `right`, without the last of each. */
type Count = (top: number, bottom: number, left: number, right: number) => number;

export function survey(sheet: Sheet, anchor: TableCell, pitch: { rows: number; columns: number }): Option[] {
  const rowAt = (offset: number): number => anchor.row + (offset - REACH) * pitch.rows;
  const columnAt = (offset: number): number => anchor.column + (offset - REACH) * pitch.columns;
  const [marksIn, faultsIn] = countersFor(sheet, rowAt, columnAt);
  const options: Option[] = [];
  const columnSpans = spans(columnAt);
  for (const down of spans(rowAt)) {
    for (const across of columnSpans) {
      const { start: top, end: bottom } = down;
      const { start: left, end: right } = across;
      const marks = marksIn(top, bottom, left, right);
      const faults = faultsIn(top, bottom, left, right);
      if (faults > MOST_FAULTS || faults * 2 > marks) continue;
      if (down.spacers.some((row) => marksIn(row, row + 1, left, right) > 0)) continue;
      if (across.spacers.some((column) => marksIn(top, bottom, column, column + 1) > 0)) continue;
      const inRow = (row: number): string[] => across.lines.map((column) => sheet.at(rowAt(row), column)?.text ?? "");
      const inColumn = (column: number): string[] =>
        down.lines.map((row) => sheet.at(row, columnAt(column))?.text ?? "");
      const sides = [
        // Grids are found from the top down, so no other grid can claim what lies above.
        stranding(
          (near, far) => marksIn(top - far, top - near, left, right),
          (depth) => inRow(top - 1 - depth),
          false,
        ),
        stranding(
          (near, far) => marksIn(bottom + near, bottom + far, left, right),
          (depth) => inRow(bottom + depth),
          true,
        ),
        stranding(
          (near, far) => marksIn(top, bottom, left - far, left - near),
          (depth) => inColumn(left - 1 - depth),
          true,
        ),
        stranding(
          (near, far) => marksIn(top, bottom, right + near, right + far),
          (depth) => inColumn(right + depth),
          true,
        ),
      ];
      const stranded = sides.reduce((sum, side) => sum + side.count, 0);
      if (stranded > MOST_STRANDED) continue;
      options.push({
        rows: down.lines,
        columns: across.lines,
        marks,
        faults,
        stranded,
        touched: sides.some((side) => side.touched),
        spaced: down.spacers.length + across.spacers.length > 0,
        holdsAnchor: top <= REACH && REACH < bottom && left <= REACH && REACH < right,
      });
    }
  }
  return options;
}

/** The marks beyond one edge that are neither labels nor part of another grid. */
function stranding(
  marksBetween: (near: number, far: number) => number,
  textsAt: (depth: number) => string[],
  mayBeGrid: boolean,
): { count: number; touched: boolean } {
  const isGrid = mayBeGrid && marksBetween(0, WIDEST) > 14 && marksBetween(7, WIDEST) > 0;
  let [count, touched] = [0, false];
  for (let depth = 0; depth < MARGIN && !isGrid; depth++) {
    const marks = marksBetween(depth, depth + 1);
    if (marks === 9 && areLabels(textsAt(depth))) continue;
    count += marks;
    touched ||= depth === 0 && marks > 0;
  }
  return { count, touched };
}

function spans(lineAt: (offset: number) => number): Span[] {
  const starts = range(WIDEST + LEAD).map((step) => REACH - WIDEST + 1 + step);
  return starts
    .filter((start) => lineAt(start) >= 1)
    .flatMap((start) =>
      [0, 1].map((gap) => ({
        start,
        end: start + 9 + 2 * gap,
        spacers: gap ? [start + 3, start + 7] : [],
        lines: range(9).map((line) => lineAt(start + line + gap * Math.floor(line / 3))),
      })),
    );
}

/** Running totals of marks and of faults, from which any rectangle is counted in constant time. */
function countersFor(sheet: Sheet, rowAt: (offset: number) => number, columnAt: (offset: number) => number): Count[] {
  const stride = SIZE + 1;
  const [marks, faults] = [new Int32Array(stride * stride), new Int32Array(stride * stride)];
  for (let row = 0; row < SIZE; row++) {
    const entries = sheet.rows.get(rowAt(row));
    let [rowMarks, rowFaults] = [0, 0];
    for (let column = 0; column < SIZE; column++) {
      const kind = entries?.get(columnAt(column))?.kind;
      if (kind === "mark") rowMarks++;
      else if (kind) rowFaults += FAULTS[kind];
      const above = row * stride + column + 1;
      marks[above + stride] = marks[above] + rowMarks;
      faults[above + stride] = faults[above] + rowFaults;
    }
  }
  return [marks, faults].map(
    (sums) => (top, bottom, left, right) =>
      sums[bottom * stride + right] -
      sums[top * stride + right] -
      sums[bottom * stride + left] +
      sums[top * stride + left],
  );
}
