/**
 * Finds the grids in a table, be it a sheet, CSV, pasted cells or Markdown.
 *
 * The first digit that no grid has taken is the anchor. Of the placements round it, the best is the one that borders
 * mark, or else the one that leaves out the fewest digits. `settle` then weighs it against its close rivals.
 */
import { range } from "../../core/geometry.ts";
import { chunks } from "../arrays.ts";
import { countClashes } from "../symbols.ts";
import type { Table, TableCell } from "../table.ts";
import { drawingScore, labelledSides, PLAIN_RULING } from "./evidence.ts";
import { byHints, type Claim, type Judge, settle } from "./settle.ts";
import { type GridRecord, type Placement, Sheet } from "./sheet.ts";
import { LEAD, type Option, survey } from "./survey.ts";

/** With fewer, only a frame or borders can show that they are a grid. */
const FEWEST_MARKS = 12;

/** `frames` are the top left corners of the blocks of text that are exactly nine fields by nine. */
export function findGrids(table: Table, judge: Judge, frames: readonly TableCell[] = []): GridRecord[] {
  const sheet = new Sheet(table);
  const key = (row: number, column: number): string => `${row} ${column}`;
  const corners = new Set(frames.map(({ row, column }) => key(row, column)));
  const merges = new Map(table.merges?.map((area) => [key(area.top, area.left), area]));
  /** For each column, the last row that a fruitless survey has covered. */
  const barren = new Map<number, number>();
  const records: GridRecord[] = [];
  // A frame is an anchor even if it is empty.
  const anchors = frames.length > 0 ? [...frames, ...table.cells].sort((a, b) => a.row - b.row) : table.cells;
  for (const { row, column, text } of anchors) {
    const kind = sheet.at(row, column)?.kind;
    if (text === "" ? kind === "taken" : kind !== "mark" || (barren.get(column) ?? 0) >= row) continue;
    const anchor = merges.get(key(row, column)) ?? { top: row, left: column, bottom: row, right: column };
    const fewestMarks = text === "" ? 0 : table.look?.(row, column) ? 1 : FEWEST_MARKS;
    const claims = survey(sheet, anchor, fewestMarks).flatMap((option) => {
      const framed = !option.spaced && option.faults < 4 && corners.has(key(option.rows[0], option.columns[0]));
      return framed || option.marks > option.stranded ? [weigh(sheet, option, framed)] : [];
    });
    const best = claims.sort(byStrength).find((claim) => isPlausible(sheet, claim));
    if (!best) for (const step of range(LEAD + 1)) barren.set(column + step, row + LEAD);
    if (!best?.holdsAnchor) continue;
    const record = settle(sheet, best, claims, judge);
    sheet.take(record.place);
    records.push(record);
  }
  return records.sort((a, b) => a.place.rows[0] - b.place.rows[0] || a.place.columns[0] - b.place.columns[0]);
}

function weigh(sheet: Sheet, option: Option, framed: boolean): Claim {
  const abutting = labelledSides(sheet, option, 1);
  const labels = abutting + labelledSides(sheet, option, 2);
  // One slip is free, so that a bad cell on the edge is reported and not stepped round.
  const loss = option.stranded + 2 * Math.max(0, option.faults - 1) - 2 * labels + (option.spaced ? 0.5 : 0);
  return { ...option, loss, drawing: drawingScore(sheet.table, option), framed, abutting };
}

function byStrength(a: Claim, b: Claim): number {
  return (
    b.drawing - a.drawing ||
    a.loss - b.loss ||
    Number(b.holdsAnchor) - Number(a.holdsAnchor) ||
    byHints(a, b) ||
    b.marks - a.marks
  );
}

/** Tells a grid from other small numbers, such as marks out of ten, and from part of a larger grid. */
function isPlausible(sheet: Sheet, claim: Claim): boolean {
  const { marks, faults, stranded, drawing } = claim;
  if (claim.framed) return true;
  if (faults > 2 && stranded > 2) return false;
  const standsAlone = stranded === 0 && !claim.crowded;
  const isMarked = drawing > 0 || claim.abutting > 1;
  if (drawing > PLAIN_RULING || (isMarked && standsAlone)) return true;
  if (marks < FEWEST_MARKS) return false;
  const axes = linesInUse(sheet, claim);
  // A proper puzzle has at most one empty row in each band.
  if (!isMarked && axes.some((lines) => lines.length < 6 || lines[lines.length - 1] - lines[0] < 6)) return false;
  const digits = sheet.digits(claim);
  const isSudoku = countClashes(digits) <= 4 + digits.filter(Boolean).length / 4;
  return isSudoku || (standsAlone && axes.every((lines) => lines.length === 9));
}

/** Which of the nine rows, and which of the nine columns, hold a mark. */
function linesInUse(sheet: Sheet, placement: Placement): number[][] {
  const rows = chunks(
    sheet.entries(placement).map((entry) => entry?.kind === "mark"),
    9,
  );
  return [
    range(9).filter((row) => rows[row].includes(true)),
    range(9).filter((column) => rows.some((row) => row[column])),
  ];
}
