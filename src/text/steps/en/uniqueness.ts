/** Arguments from the puzzle having only one solution. */

import { type Candidate, cellName } from "../../../core/geometry.ts";
import type { BugPattern, Deduction, SubsetPattern, UniquenessPattern } from "../../../core/step.ts";
import { cellsOf, digitsOf } from "../facts.ts";
import { candidateList, cellList, count, houseList, list } from "./phrases.ts";

function subsetWithExtras({ type, cells, digits, houses }: SubsetPattern, extras: readonly Candidate[]): string {
  const start = `So ${cellList(cellsOf(extras), "or")} must be ${list(digitsOf(extras), "or")}.`;
  return type === "naked"
    ? `${start} Together with ${cellList(cells)}, that cell uses up ${list(digits)} in ${houseList(houses)}.`
    : `${start} In ${houseList(houses)}, that leaves just ${count(digits.length)} cells for ${list(digits)}: the other of the two, and ${cellList(cells)}.`;
}

/** What the extra candidates show by themselves, alike in a rectangle, a loop and a BUG. */
function fromExtras({ extras, subset }: UniquenessPattern | BugPattern): string {
  if (subset) return subsetWithExtras(subset, extras);
  const cells = cellsOf(extras);
  const digits = list(digitsOf(extras), "or");
  if (cells.length === 1) return `The only way out is for ${cellName(cells[0])} to be ${digits}.`;
  return `The only way out is a ${digits} in ${cellList(cells, "or")}, and a cell that sees ${cells.length === 2 ? "both" : "them all"} cannot be ${digits}.`;
}

export function uniqueness(pattern: UniquenessPattern, { remove }: Deduction): string {
  const { type, cells, digits, confined } = pattern;
  const start = `If ${cellList(cells)} held only ${list(digits)}, the two digits could be swapped and the puzzle would have two solutions.`;
  if (!confined) return `${start} ${fromExtras(pattern)}`;
  const { digit, houses } = confined;
  const shape = cells.length === 4 ? "rectangle" : "loop";
  const [other] = digits.filter((each) => each !== digit);
  const kept = `${start} In ${houseList(houses)}, ${digit} fits only in the ${shape}.`;
  const targets = cellList(cellsOf(remove), "or");
  if (type === 4)
    return `${kept} If ${targets} were ${other}, its partner there would be ${digit}, and the ${shape} would hold nothing else.`;
  if (type === 6)
    return `${kept} If ${targets} were ${digit}, so would the opposite corner be, which leaves ${other} for the other two.`;
  return `${kept} If ${targets} were ${other}, the two corners next to it would be ${digit} and the opposite corner ${other}.`;
}

export function bug(pattern: BugPattern): string {
  const { extras, confined } = pattern;
  const start = `Without ${candidateList(extras, "in")}, every empty cell would have two candidates, and every candidate two places in its row, column and box. Such a grid never has exactly one solution.`;
  if (!confined) return `${start} ${fromExtras(pattern)}`;
  return `${start} In ${houseList(confined.houses)}, ${confined.digit} fits only in ${cellList(cellsOf(extras))}, so one of them is ${confined.digit} and the other must take an extra candidate.`;
}
