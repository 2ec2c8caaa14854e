/**
 * Tells a puzzle that formulas spell out from a table that is worked out from another puzzle, such as a check table, a
 * scratch copy or a view. It does not rely on the grid finder, because a mistake here destroys formulas.
 */
import { AreaIndex, type Located } from "../areas.ts";
import type { Formula } from "../xlsx/formulas.ts";
import { type Placed, startOf, type UserSheet } from "./user-sheet.ts";

/** Formulas that may be followed in one workbook. A grid that is still in doubt after that counts as derived. */
const MOST_FOLLOWED = 2_000_000;

/** Tests whether the formulas of a grid may read another puzzle, directly or through other formulas. */
export function derivationTest(sheets: readonly UserSheet[]): (grid: Placed<"grid">, own: Formula[]) => boolean {
  const indexes = new Map(
    sheets.map(({ name, formulas, grids, listed }) => [
      name.toLowerCase(),
      {
        formulas: new AreaIndex(formulas),
        puzzles: new AreaIndex<Located>([...grids, ...listed.map((entry) => ({ ...entry, area: startOf(entry) }))]),
      },
    ]),
  );
  const isOnlyPuzzle = sheets.flatMap(({ grids, listed }) => [...grids, ...listed]).length === 1;
  let followed = 0;
  return (grid, own) => {
    if (isOnlyPuzzle) return false;
    // The set grows as it is walked.
    const reached = new Set(own);
    for (const formula of reached) {
      const { references } = formula;
      if (!references) return true;
      for (const { sheet = formula.sheet, area } of references) {
        const index = indexes.get(sheet.toLowerCase());
        if (followed > MOST_FOLLOWED || index?.puzzles.overlapping(area, 2).some((other) => other !== grid))
          return true;
        for (const next of index?.formulas.overlapping(area) ?? []) {
          followed++;
          reached.add(next);
        }
      }
    }
    return false;
  };
}
