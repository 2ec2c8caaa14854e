import type { PuzzleRecord } from "../../core/record.ts";
import { readCells, unreadable } from "../cells.ts";
import { areaAddress, cellAddress, onSheet } from "../table.ts";
import { areaOf, type GridRecord, type Placement, type Sheet } from "./sheet.ts";

/** Reads the grid at a placement. `inferred` says that only the verdict chose it. */
export function readGrid(sheet: Sheet, { rows, columns }: Placement, inferred = false): GridRecord {
  const { name } = sheet.table;
  const place = {
    kind: "grid" as const,
    ...(name !== undefined && { sheet: name }),
    rows,
    columns,
    ...(inferred && { inferred }),
  };
  const at = onSheet(name, areaAddress(areaOf(place)));
  return { ...readEntries(sheet, place, at), at, place };
}

function readEntries(sheet: Sheet, placement: Placement, at: string): PuzzleRecord {
  const { rows, columns } = placement;
  const addressOf = (cell: number): string =>
    onSheet(sheet.table.name, cellAddress(rows[Math.floor(cell / 9)], columns[cell % 9]));
  const texts = sheet
    .entries(placement)
    .map((entry) => (entry?.kind === "mark" ? `${entry.digit}` : (entry?.text ?? "")));
  const formula = texts.findIndex((text) => /^=./.test(text));
  if (formula >= 0) return unreadable("uncalculated-formula", addressOf(formula));
  // Where every empty cell has a placeholder, a line with nothing in it is missing and not empty.
  const absent = texts.flatMap((text, cell) => (text === "" ? [cell] : []));
  const isLine = absent.length === 9 && (absent[8] - absent[0] === 8 || absent.every((cell) => cell % 9 === absent[0]));
  return isLine && texts.includes("0") ? unreadable("cell-count", at, { found: 72 }) : readCells(texts, at, addressOf);
}
