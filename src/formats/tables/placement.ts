/** Where a grid lies in a table, and how its record says so. The finders of every size share this. */
import { withAddresses } from "../../core/addresses.ts";
import { type Problem, restated } from "../../core/error.ts";
import type { Puzzle } from "../../core/puzzle.ts";
import type { Place, PuzzleRecord } from "../../core/record.ts";
import type { Status } from "../../core/verdict.ts";
import { unreadable } from "../records.ts";
import { type Area, areaAddress, cellAddress, onSheet, shownRow, type Table } from "./table.ts";

/** Gives the verdict on a puzzle, or `unknown` if that would take long. Formats may not import the solver. */
export type Judge = (puzzle: Puzzle) => Status | "unknown";

/** The rows and columns of a table that a grid takes, in order. Spacers may lie between them. */
export interface Placement {
  readonly rows: readonly number[];
  readonly columns: readonly number[];
}

/** Where a grid is taken to be. */
export interface Decision extends Placement {
  /** Only the verdict chose it. */
  readonly inferred?: true;
  /** The placements between which nothing decides. The grid then has no puzzle. */
  readonly rivals?: readonly Placement[];
}

export type GridRecord = PuzzleRecord & { readonly place: Extract<Place, { kind: "grid" }> };

/** How many rival placements a refusal names. */
export const MOST_RIVALS_NAMED = 6;

export function isOtherSize({ puzzle }: PuzzleRecord): boolean {
  return puzzle !== undefined && puzzle.rules !== "classic";
}

export function inReadingOrder(a: Placement, b: Placement): number {
  return a.rows[0] - b.rows[0] || a.columns[0] - b.columns[0];
}

export function areaOf({ rows, columns }: Placement): Area {
  return { top: rows[0], left: columns[0], bottom: rows[rows.length - 1], right: columns[columns.length - 1] };
}

/** `size` rows or columns from `first`, with a spacer after every `perBox` of them. */
export function linesFrom(first: number, size: number, perBox = size): number[] {
  const lines = new Array<number>(size);
  for (let line = 0; line < size; line++) lines[line] = first + line + Math.floor(line / perBox);
  return lines;
}

/** Every row and column of an area. */
export function placementOf({ top, left, bottom, right }: Area): Placement {
  return { rows: linesFrom(top, bottom - top + 1), columns: linesFrom(left, right - left + 1) };
}

/** Such as `B2:J10`, with the row numbers that the user sees. */
export function rangeOf(table: Table, area: Area): string {
  return areaAddress({ ...area, top: shownRow(table, area.top), bottom: shownRow(table, area.bottom) });
}

/** The record for a grid. `read` is given the grid's address, and a function for that of each of its cells. */
export function gridRecord(
  table: Table,
  decision: Decision,
  read: (at: string, locate: (cell: number) => string) => PuzzleRecord,
): GridRecord {
  const { name } = table;
  const { columns, inferred, rivals } = decision;
  const rows = table.rowNumbers ? decision.rows.map((row) => shownRow(table, row)) : decision.rows;
  const at = onSheet(name, rangeOf(table, areaOf(decision)));
  const locate = (cell: number): string =>
    onSheet(name, cellAddress(rows[Math.floor(cell / columns.length)], columns[cell % columns.length]));
  const ranges = rivals?.map((rival) => rangeOf(table, areaOf(rival)));
  const { puzzle, error } = ranges ? unreadable("ambiguous-grid", at, { ranges }) : read(at, locate);
  const cells: GridRecord["place"] =
    name === undefined ? { kind: "grid", rows, columns } : { kind: "grid", sheet: name, rows, columns };
  const place = inferred ? { ...cells, inferred } : cells;
  return puzzle ? { at, puzzle, place } : { at, error: name === undefined ? error : withAddress(error, place), place };
}

/** A problem with the cell that it speaks of named as on the sheet. */
function withAddress(error: Problem, place: Placement): Problem {
  const { details } = error;
  if (typeof details.cell !== "string") return error;
  return restated(error, { ...details, cell: withAddresses(details.cell, place) });
}
