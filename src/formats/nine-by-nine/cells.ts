/** From 81 cells in any layout to a record. */
import { cellName } from "../../core/geometry.ts";
import { toCell } from "../../core/nine-by-nine.ts";
import { toLine } from "../../core/puzzle.ts";
import type { PuzzleRecord } from "../../core/record.ts";
import { readMarkLists } from "../cells/candidates.ts";
import { digitOf } from "../cells/symbols.ts";
import { classic, quoted, unreadableData, wrongCount } from "../records.ts";
import { CLASSIC_SHAPE } from "../rules/shape.ts";
import { MOST_MISCOUNTED } from "../tuning.ts";
import { placeholderIn } from "./symbols.ts";

/** Says where a cell is, given its index. */
type Locate = (cell: number) => string;

/** Whether so many cells were probably meant as 81. */
export function isNearlyWhole(count: number): boolean {
  return Math.abs(count - 81) <= MOST_MISCOUNTED;
}

/** Reads cells that each hold a digit or a blank. */
export function readCells(cells: readonly string[], at: string, locate: Locate = () => at): PuzzleRecord {
  if (cells.length !== 81) return wrongCount(cells.length, at);
  const digits = cells.map(digitOf);
  const placeholder = digits.includes(undefined) ? placeholderIn(cells) : undefined;
  const bad = cells.findIndex((cell, index) => digits[index] === undefined && cell !== placeholder);
  if (bad < 0) return { at, puzzle: classic(toLine(digits.map((digit) => digit ?? 0))) };
  return { ...unreadableData("bad-cell", locate(bad), { cell: cellName(toCell(bad)), value: quoted(cells[bad]) }), at };
}

/** Like `readCells`, for text, where cells may instead list their candidates. */
export function readCellsOrMarks(cells: readonly string[], at: string, locate?: Locate): PuzzleRecord {
  return (cells.length === 81 && readMarkLists(cells, CLASSIC_SHAPE, at)) || readCells(cells, at, locate);
}
