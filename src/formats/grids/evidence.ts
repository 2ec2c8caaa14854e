/** What a sheet says about where a grid is, apart from its digits: borders, shading and labels. */
import { areLabels, countClashes } from "../symbols.ts";
import type { CellLook } from "../table.ts";
import type { Placement, Sheet } from "./sheet.ts";

/** The weight of a thin outline, and of the labels along one side. */
const OUTLINE = 12;

/** 0 if nothing marks this placement. Where several are marked, the true one scores most. */
export function evidenceFor(sheet: Sheet, placement: Placement): number {
  return drawing(sheet, placement) + OUTLINE * labelledSides(sheet, placement);
}

/** Adds up the lines round the nine boxes. A change of shading counts as a thin line. */
function drawing({ table: { look } }: Sheet, { rows, columns }: Placement): number {
  if (!look) return 0;
  const between = (before: CellLook | undefined, after: CellLook | undefined, end: "bottom" | "right"): number =>
    Math.max(
      before?.[end] ?? 0,
      after?.[end === "bottom" ? "top" : "left"] ?? 0,
      Number(!before?.shaded !== !after?.shaded),
    );
  const lookAt = (row: number, column: number): CellLook | undefined => (row && column ? look(row, column) : undefined);
  const above = (row: number, column: number): number =>
    between(lookAt(row - 1, column), lookAt(row, column), "bottom");
  const leftOf = (column: number, row: number): number =>
    between(lookAt(row, column - 1), lookAt(row, column), "right");
  let total = 0;
  for (const [lines, along, edge] of [
    [rows, columns, above],
    [columns, rows, leftOf],
  ] as const) {
    // Merged cells end further on than the next line.
    const edges = [lines[0], lines[8] + lines[1] - lines[0], lines[3], lines[6]];
    for (const [index, line] of edges.entries()) {
      let weight = 0;
      for (let box = 0; box < 9; box += 3)
        weight += Math.min(...along.slice(box, box + 3).map((cell) => edge(line, cell)));
      if (weight === 0 && index < 2) return 0;
      total += weight;
    }
  }
  return total >= OUTLINE ? total : 0;
}

/** Labels beyond a gap count half: they may instead be right against an empty row. */
function labelledSides(sheet: Sheet, placement: Placement): number {
  const { rows, columns } = placement;
  let sides = 0;
  for (const [end, step] of [
    [0, -1],
    [8, 1],
  ]) {
    for (const distance of [1, 2]) {
      const [row, column] = [rows[end] + step * distance, columns[end] + step * distance];
      const over = (lines: readonly number[], line: number): number[] =>
        end ? [...lines.slice(1), line] : [line, ...lines.slice(0, 8)];
      const labelled = [
        hasLabels(sheet, placement, { rows: [row], columns }, { rows: over(rows, row), columns }),
        hasLabels(sheet, placement, { rows, columns: [column] }, { rows, columns: over(columns, column) }),
      ];
      sides += labelled.filter(Boolean).length / distance;
    }
  }
  return sides;
}

/** The digits 1 to 9 are labels only if they fit worse as a line of the grid. */
function hasLabels(sheet: Sheet, placement: Placement, line: Placement, including: Placement): boolean {
  if (!sheet.at(line.rows[0], line.columns[0])) return false;
  const entries = sheet.entries(line);
  if (!areLabels(entries.map((entry) => entry?.text ?? ""))) return false;
  return entries[0]?.kind !== "mark"
    ? entries[0]?.kind !== "taken"
    : countClashes(sheet.digits(including)) > countClashes(sheet.digits(placement));
}
