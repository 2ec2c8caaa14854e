/** Decides, before any digit is written, what becomes of each formula in the user's workbook. */
import { contains } from "../../tables/areas.ts";
import { type Area, areaAddress } from "../../tables/table.ts";
import { AreaIndex, cellArea, enclose } from "../areas.ts";
import { dropResult, type Formula, removeFormulas, staleFormulas } from "../xlsx/formulas.ts";
import { cellsToFill, solutionOf } from "./answers.ts";
import { derivationTest } from "./derived-grids.ts";
import type { SheetList } from "./place-results.ts";
import { cellsWithin, type Placed, positionOf, startOf, type UserSheet } from "./user-sheet.ts";

export interface PlannedSheet extends UserSheet {
  readonly lists: readonly SheetList[];
}

export interface Settlement {
  /** How many formulas gave way to digits. */
  readonly removed: number;
  /** How many lost their stored results. */
  readonly stale: number;
  /** The grids that must stay as they are, because their formulas serve something else. */
  readonly spared: ReadonlySet<Placed<"grid">>;
}

/**
 * Removes the formulas that stand where a puzzle's digits go, and drops the results that the digits make stale. The
 * results that are part of a puzzle stay, so that it reads back.
 */
export function settleFormulas(sheets: readonly PlannedSheet[]): Settlement {
  const spared = new Set<Placed<"grid">>();
  if (sheets.every(({ formulas }) => formulas.length === 0)) return { removed: 0, stale: 0, spared };
  const [isDerived, isCopy] = [derivationTest(sheets), copyTest(sheets)];
  const typed = typedSolutions(sheets);
  const [inPuzzles, inTheWay] = [new Set<Formula>(), new Set<Formula>()];
  for (const { formulas, grids, listed } of sheets) {
    const index = new AreaIndex(formulas);
    for (const formula of listed.flatMap((entry) => index.overlapping(startOf(entry)))) inPuzzles.add(formula);
    for (const grid of grids) {
      const own = index.overlapping(grid.area).filter(({ area }) => cellsWithin(grid, area).length > 0);
      if (own.length === 0) continue;
      const blanks = new Set(cellsToFill(grid.answer));
      const blocking = own.filter(
        (formula) => cellsWithin(grid, formula.area).some((cell) => blanks.has(cell)) && !isCopy(formula),
      );
      const wouldChange = blocking.length > 0 || blanks.size === 0;
      const reachesOut = blocking.some(({ area }) => !contains(grid.area, area));
      const isScratch = blocking.length > 0 && typed.has(solutionOf(grid.answer));
      if (reachesOut || isScratch || (wouldChange && isDerived(grid, own))) {
        spared.add(grid);
        continue;
      }
      for (const formula of own) inPuzzles.add(formula);
      for (const formula of blocking) inTheWay.add(formula);
    }
    removeFormulas(inTheWay, formulas);
  }
  const others = sheets.flatMap(({ formulas }) => formulas.filter((formula) => !inPuzzles.has(formula)));
  const changes = new Map(sheets.map((sheet) => [sheet.name, changedArea(sheet, spared)]));
  const stale = [...changes.values()].some(Boolean) ? staleFormulas(others, changes) : [];
  stale.forEach(dropResult);
  return { removed: inTheWay.size, stale: stale.length, spared };
}

/** The solutions of the puzzles that have blanks and no formula. Another grid with one of them is a working copy. */
function typedSolutions(sheets: readonly UserSheet[]): Set<string | undefined> {
  const solutions = sheets.flatMap(({ formulas, grids }) => {
    const index = new AreaIndex(formulas);
    return grids
      .filter(({ area, answer }) => index.overlapping(area, 1).length === 0 && cellsToFill(answer).length > 0)
      .map(({ answer }) => solutionOf(answer));
  });
  return new Set(solutions);
}

/** Columns that are only now added to a list do not count: no formula was written for them. */
function changedArea({ grids, lists }: PlannedSheet, spared: Settlement["spared"]): Area | undefined {
  let changed: Area | undefined;
  for (const { again, results } of lists) if (again) changed = enclose(changed, results);
  for (const grid of grids.filter((grid) => !spared.has(grid))) {
    for (const cell of cellsToFill(grid.answer)) changed = enclose(changed, cellArea(...positionOf(grid, cell)));
  }
  return changed;
}

/**
 * Tests whether a formula in a blank reads nothing but the same blank of another copy of its puzzle, as in a grid for
 * printing that mirrors the one typed in. It will show the digit by itself, so it can stay.
 */
function copyTest(sheets: readonly UserSheet[]): (formula: Formula) => boolean {
  const indexes = new Map(sheets.map(({ name, grids }) => [name.toLowerCase(), new AreaIndex(grids)]));
  const keyOf = (sheet: string, area: Area): string => `${sheet.toLowerCase()}!${areaAddress(area)}`;
  /** Which cell of which puzzle an area is, if it is one cell. */
  const roleOf = (sheet: string, area: Area): string | undefined => {
    if (area.top !== area.bottom || area.left !== area.right) return undefined;
    const [grid] = indexes.get(sheet.toLowerCase())?.overlapping(area, 1) ?? [];
    return grid && `${cellsWithin(grid, area)} ${grid.answer.record.puzzle?.givens}`;
  };
  return ({ sheet: home, area: own, references = [] }) => {
    const role = roleOf(home, own);
    return (
      role !== undefined &&
      references.length > 0 &&
      references.every(
        ({ sheet = home, area }) => keyOf(sheet, area) !== keyOf(home, own) && roleOf(sheet, area) === role,
      )
    );
  };
}
