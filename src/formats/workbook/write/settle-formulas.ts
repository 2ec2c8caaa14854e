import { CELLS } from "../../../core/geometry.ts";
import type { Area } from "../../table.ts";
import { cellArea, enclose, overlap } from "../areas.ts";
import { dropResult, type Formula, formulasOf, removeFormulas, staleFormulas } from "../xlsx/formulas.ts";
import { cellsToFill } from "./marks.ts";
import { type Position, positionOf, type UserSheet } from "./user-sheet.ts";

/**
 * Removes the formulas that stand where digits go, and drops the results that the digits make stale. The results that
 * are part of a puzzle stay, so that it reads back. Returns how many formulas met each fate.
 */
export function settleFormulas(sheets: readonly UserSheet[]): { removed: number; stale: number } {
  const changes = new Map<string, Area | undefined>();
  const others: Formula[] = [];
  let removed = 0;
  for (const { name, editor, grids, listed } of sheets) {
    const filled = grids.flatMap((grid) => cellsToFill(grid.answer).map((cell) => positionOf(grid, cell)));
    changes.set(
      name,
      filled.reduce<Area | undefined>((area, at) => enclose(area, cellArea(...at)), undefined),
    );
    const formulas = formulasOf(name, editor);
    if (formulas.length === 0) continue;
    const inTheWay = new Set(formulas.filter(covers(filled)));
    removeFormulas(inTheWay, formulas);
    removed += inTheWay.size;
    const isInPuzzle = covers([
      ...grids.flatMap((grid) => CELLS.map((cell) => positionOf(grid, cell))),
      ...listed.map(({ place }): Position => [place.row, place.column]),
    ]);
    for (const formula of formulas) if (!isInPuzzle(formula)) others.push(formula);
  }
  const stale = [...changes.values()].some(Boolean) ? staleFormulas(others, changes) : [];
  stale.forEach(dropResult);
  return { removed, stale: stale.length };
}

/** Tests whether a formula gives one of these cells its value. */
function covers(positions: readonly Position[]): (formula: Formula) => boolean {
  const keys = new Set(positions.map(String));
  return ({ row, column, area }) =>
    area.bottom === row && area.right === column
      ? keys.has(String([row, column]))
      : positions.some((position) => overlap(area, cellArea(...position)));
}
