/** The filters that need no logic, cheapest first. */
import { geometryOf } from "../../core/geometry.ts";
import { LEVEL_RATINGS } from "../../core/level.ts";
import { countGivens, type Puzzle, toGrid } from "../../core/puzzle.ts";
import { redundantInAll } from "../../generate/collections/minimality.ts";
import type { Bounds } from "../../generate/conditions.ts";
import { hasSymmetry, type Symmetry, symmetryOf } from "../../generate/symmetry.ts";
import { type Entry, judge, keep } from "./entry.ts";
import type { Filters, Plan } from "./plan.ts";

export function isWithin(value: number, { min = value, max = value }: Bounds = {}): boolean {
  return value >= min && value <= max;
}

/** The ratings that both the level and the range allow, in tenths. The lowest and highest levels are open-ended. */
export function tenthsAllowed({ level, rating = {} }: Filters): { min: number; max: number } {
  const lowest = level && level !== "easy" ? LEVEL_RATINGS[level].min : 0;
  const highest = level && level !== "extreme" ? LEVEL_RATINGS[level].max : Infinity;
  return {
    min: Math.ceil(Math.max(lowest, rating.min ?? 0) * 10),
    max: Math.floor(Math.min(highest, rating.max ?? Infinity) * 10),
  };
}

/** A greater symmetry includes this one. `none` asks that there be none at all. */
export function isSymmetric({ rules, givens }: Puzzle, symmetry: Symmetry): boolean {
  const [geometry, grid] = [geometryOf(rules), toGrid(givens)];
  return symmetry === "none" ? symmetryOf(geometry, grid) === symmetry : hasSymmetry(geometry, grid, symmetry);
}

/** Gives those that pass. Where a filter asks for minimality or a difficulty, they have exactly one solution. */
export function filtered(entries: readonly Entry[], { filters, budget }: Plan): Entry[] {
  const { clues, symmetry, status, minimal, level, rating, needs, techniques } = filters;
  const shaped = keep(entries, ({ record: { puzzle } }) => {
    if (clues && !isWithin(countGivens(puzzle), clues)) return "clues";
    return symmetry && !isSymmetric(puzzle, symmetry) && "symmetry";
  });
  const needsProper = minimal ?? level ?? rating ?? needs ?? techniques;
  if (!status && !needsProper) return shaped;
  const judged = keep(judge(shaped, budget), ({ judged: { verdict } }) => {
    if (verdict.status === "unknown") return "undecided";
    if (status && !status.includes(verdict.status)) return "status";
    return needsProper && verdict.status !== "unique" && "improper";
  });
  if (!minimal) return judged;
  const spares = redundantInAll(
    judged.map(({ judged: { puzzle } }) => puzzle),
    budget,
  );
  return keep(judged, (_, index) =>
    spares[index].cells.length > 0 ? "minimal" : spares[index].stopped && "undecided",
  );
}
