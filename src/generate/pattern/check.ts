/** Refuses a pattern that does not go with the other conditions, or that no digits could make a proper puzzle of. */
import { cellName, type Geometry } from "../../core/geometry.ts";
import { fail } from "../../core/making-error.ts";
import { isVariant } from "../../core/rules.ts";
import { type Conditions, checkClueCounts } from "../conditions.ts";
import { hasSymmetry, symmetryOf } from "../symmetry.ts";

/** The cells that are to be given, in reading order. */
export type Pattern = readonly number[];

/** Two rows of a band that have no given could change places in any solution, and so could two columns of a stack. */
function checkLines({ size, houseCells, boxOf }: Geometry, isGiven: readonly number[]): void {
  for (const [offset, code] of [[0, "pattern-empty-rows"] as const, [size, "pattern-empty-columns"] as const]) {
    const lines = houseCells.slice(offset, offset + size);
    const empty = lines.filter((line) => !line.some((cell) => isGiven[cell]));
    const numberOf = (line: readonly number[]): number => lines.indexOf(line) + 1;
    // In a grid without boxes, any two lines will do.
    const at = empty.findIndex((line, index) => index > 0 && boxOf[line[0]] === boxOf[empty[index - 1][0]]);
    if (at > 0) fail(code, undefined, { first: numberOf(empty[at - 1]), second: numberOf(empty[at]) });
  }
}

/** The conditions, with the number of clues that the pattern has. */
export function withCluesOf(pattern: Pattern, { cellCount }: Geometry, conditions: Conditions): Conditions {
  const { min, max } = checkClueCounts(conditions.clues ?? { min: 0 }, cellCount, cellCount);
  const clues = pattern.length;
  if (clues < min || clues > max) fail("pattern-other-clues", undefined, { clues });
  // A pattern has its symmetry whether or not it is asked for, so that is left to `checkPattern`.
  return { ...conditions, clues: { min: clues, max: clues }, symmetry: undefined };
}

/** The geometry has the rules that each puzzle will have, or rules of those kinds. */
export function checkPattern(pattern: Pattern, geometry: Geometry, { symmetry = "none", minimal }: Conditions): void {
  const { cells, houseCells, size, rules } = geometry;
  const isGiven = cells.map((cell) => Number(pattern.includes(cell)));
  if (!hasSymmetry(geometry, isGiven, symmetry)) {
    fail("pattern-other-symmetry", undefined, { symmetry, greatest: symmetryOf(geometry, isGiven) });
  }
  if (!isVariant(rules)) checkLines(geometry, isGiven);
  // The regions of a jigsaw are not known yet.
  const known = rules !== "classic" && rules.regions ? houseCells.slice(0, 2 * size) : houseCells;
  const full = minimal && known.find((house) => house.every((cell) => isGiven[cell]));
  if (full) {
    const [first, last] = [full[0], full[size - 1]].map((cell) => cellName(geometry.toCell(cell)));
    fail("pattern-not-minimal", undefined, { first, last });
  }
}
