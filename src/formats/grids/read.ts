import { type Problem, problem } from "../../core/error.ts";
import { toLine } from "../../core/puzzle.ts";
import { classic, readCells, unreadable } from "../cells.ts";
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
  const error = findFault(sheet, place, at);
  return { ...(error ? unreadable(at, error) : { at, puzzle: classic(toLine(sheet.digits(place))) }), place };
}

function findFault(sheet: Sheet, placement: Placement, at: string): Problem | undefined {
  const { rows, columns } = placement;
  const entries = sheet.entries(placement);
  const addressOf = (cell: number): string =>
    onSheet(sheet.table.name, cellAddress(rows[Math.floor(cell / 9)], columns[cell % 9]));
  const texts = entries.map((entry) => (entry && entry.kind !== "mark" ? entry.text : ""));
  const formula = texts.findIndex((text) => /^=./.test(text));
  if (formula >= 0) return problem("uncalculated-formula", addressOf(formula));
  // Where every empty cell has a placeholder, a line with nothing in it is missing and not empty.
  const marks = entries.filter((entry) => entry?.kind === "mark");
  const isAbsent = (line: Placement): boolean => sheet.entries(line).every((entry) => !entry);
  const lineMissing =
    marks.length === 72 &&
    (rows.some((row) => isAbsent({ rows: [row], columns })) ||
      columns.some((column) => isAbsent({ rows, columns: [column] })));
  if (lineMissing && marks.some((entry) => entry?.digit === 0)) return problem("cell-count", at, { found: 72 });
  return readCells(texts, at, addressOf).error;
}
