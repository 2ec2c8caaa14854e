import { fail } from "../../../core/error.ts";
import { geometryOf } from "../../../core/geometry.ts";
import type { AnyAnswer, Place } from "../../../core/record.ts";
import type { Area, Table } from "../../tables/table.ts";
import { cellArea } from "../areas.ts";
import { type Formula, formulasOf } from "../xlsx/formulas.ts";
import type { Package } from "../xlsx/package.ts";
import type { SheetPart } from "../xlsx/parts.ts";
import { sheetsOf } from "../xlsx/read.ts";
import { SheetEditor } from "../xlsx/sheet-editor.ts";
import type { StyleSheet } from "../xlsx/style-sheet.ts";

export type Placed<Kind extends Place["kind"]> = {
  readonly answer: AnyAnswer;
  readonly place: Extract<Place, { kind: Kind }>;
} & (Kind extends "grid" ? { readonly area: Area } : unknown);

/** A sheet of the user's workbook, open for changes, with the answers to the puzzles that were read from it. */
export interface UserSheet extends SheetPart {
  /** What the cells held. */
  readonly table: Table;
  readonly editor: SheetEditor;
  readonly formulas: readonly Formula[];
  readonly styles: StyleSheet;
  readonly grids: Placed<"grid">[];
  readonly listed: Placed<"row">[];
}

/** About a second's work, and the formulas of some 100,000 cells. */
const MOST_FORMULA_CHARACTERS = 4_000_000;

export function openSheets({ parts, styles }: Package, answers: readonly AnyAnswer[]): UserSheet[] {
  const budget = { left: MOST_FORMULA_CHARACTERS };
  const sheets = sheetsOf(parts).map(({ table, index }, number): UserSheet => {
    const part = parts.sheets[number];
    const editor = new SheetEditor(parts.archive.text(part.path), index);
    return { ...part, table, editor, formulas: formulasOf(part.name, editor, budget), styles, grids: [], listed: [] };
  });
  const named = new Map<string | undefined, UserSheet>(sheets.map((sheet) => [sheet.name, sheet]));
  for (const answer of answers) {
    const { place, at, puzzle } = answer.record;
    if (!place) continue;
    const sheet = named.get(place.sheet) ?? fail("wrong-original", at);
    if (place.kind === "row") {
      sheet.listed.push({ answer, place });
      continue;
    }
    const { rows, columns } = place;
    const size = puzzle ? geometryOf(puzzle.rules).size : rows.length;
    if (puzzle && (rows.length !== size || columns.length !== size)) fail("wrong-original", at);
    const area = { top: rows[0], left: columns[0], bottom: Math.max(...rows), right: Math.max(...columns) };
    sheet.grids.push({ answer, place, area });
  }
  return sheets;
}

/** The cell in which a row's puzzle starts. */
export function startOf({ place }: Placed<"row">): Area {
  return cellArea(place.row, place.column);
}

/** Where a cell of a grid is on the sheet. */
export function positionOf({ place: { rows, columns } }: Placed<"grid">, cell: number): [row: number, column: number] {
  return [rows[Math.floor(cell / columns.length)], columns[cell % columns.length]];
}

/** The cells of a grid that lie in an area. The spacers between its boxes are none of them. */
export function cellsWithin({ place: { rows, columns } }: Placed<"grid">, area: Area): number[] {
  const between = (lines: readonly number[], first: number, last: number): number[] =>
    lines.flatMap((line, index) => (line >= first && line <= last ? index : []));
  const across = between(columns, area.left, area.right);
  return between(rows, area.top, area.bottom).flatMap((row) => across.map((column) => row * columns.length + column));
}
