import { digitBit } from "../../core/digit-set.ts";
import { fail } from "../../core/error.ts";
import type { Geometry } from "../../core/geometry.ts";
import { ofType } from "../../core/options.ts";
import { toGrid } from "../../core/puzzle.ts";
import { SYMBOLS } from "../../core/symbols.ts";

/** Unlike logic, a drawing takes a cell without marks to have none. */
export function pencilMarks({ size, cellCount }: Geometry, candidates: string): Uint32Array {
  const slots = toGrid(ofType("candidates", candidates, "string"));
  if (slots.length !== size * cellCount || slots.some((digit, index) => digit !== 0 && digit !== (index % size) + 1)) {
    const expected = `${cellCount} × ${SYMBOLS.slice(0, size)}`;
    fail("bad-option", undefined, { option: "candidates", value: `${candidates.slice(0, size)}…`, expected });
  }
  const marks = new Uint32Array(cellCount);
  slots.forEach((digit, index) => {
    if (digit !== 0) marks[Math.floor(index / size)] |= digitBit(digit);
  });
  return marks;
}
