/** Arguments from the puzzle having only one solution. */

import type { Candidate } from "../../../core/geometry.ts";
import type { BugPattern, Deduction, SubsetPattern, UniquenessPattern } from "../../../core/step.ts";
import { cellsOf, digitsOf } from "../facts.ts";
import { candidateList, canGoOnly, cellList, houseList, list } from "./phrases.ts";

function subsetWithExtras({ cells, digits, houses }: SubsetPattern, extras: readonly Candidate[]): string {
  return `To avoid that, one of ${cellList(cellsOf(extras))} must be ${list(digitsOf(extras), "or")}. Together with ${cellList(cells)}, that cell uses up ${list(digits)} in ${houseList(houses)}.`;
}

/** What the extra candidates show by themselves, alike in a rectangle, a loop and a BUG. */
function fromExtras({ extras, subset }: UniquenessPattern | BugPattern): string {
  if (subset) return subsetWithExtras(subset, extras);
  const cells = cellsOf(extras);
  const digits = list(digitsOf(extras), "or");
  const wayOut = `The only way out is for ${cellList(cells, "or")} to be ${digits}`;
  if (cells.length === 1) return `${wayOut}.`;
  return `${wayOut}, and a cell that sees ${cells.length === 2 ? "both" : "them all"} cannot be ${digits}.`;
}

export function uniqueness(pattern: UniquenessPattern, { remove }: Deduction): string {
  const { type, cells, digits, confined } = pattern;
  const start = `If ${cellList(cells)} held only ${list(digits)}, the two digits could be swapped and the puzzle would have two solutions.`;
  if (!confined) return `${start} ${fromExtras(pattern)}`;
  const { digit, houses } = confined;
  const shape = cells.length === 4 ? "rectangle" : "loop";
  const [other] = digits.filter((each) => each !== digit);
  const kept = `${start} The ${canGoOnly(digit, houses)} the ${shape}.`;
  const targets = cellList(cellsOf(remove), "or");
  if (type === 4)
    return `${kept} If one of ${cellList(cellsOf(pattern.extras))} were ${other}, the other would be ${digit}, and the whole ${shape} would hold only those two digits.`;
  if (type === 6)
    return `${kept} If ${targets} were ${digit}, the opposite corner would be ${digit} as well, and the other two would be ${other}, so all four would hold only those two digits.`;
  return `${kept} If ${targets} were ${other}, the two corners next to it would be ${digit} and the opposite corner ${other}, so all four would hold only those two digits.`;
}

export function bug(pattern: BugPattern): string {
  const { extras, confined } = pattern;
  const start = `Without ${candidateList(extras, "in")}, every empty cell would have two candidates, and every candidate two places in its row, column and box. Such a grid never has exactly one solution.`;
  if (!confined) return `${start} ${fromExtras(pattern)}`;
  return `${start} The ${canGoOnly(confined.digit, confined.houses)} ${cellList(cellsOf(extras), "or")}, so one of them is ${confined.digit}. The only way out is for the other to be ${list(digitsOf(extras), "or")}.`;
}
