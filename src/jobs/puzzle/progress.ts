import { fail, ShuduError } from "../../core/error.ts";
import { cellName, geometryOf } from "../../core/geometry.ts";
import { notationField } from "../../core/problems/position.ts";
import { type Position, type PuzzleInput, toGrid, toLine } from "../../core/puzzle.ts";
import { type ParseOptions, parse } from "./parse.ts";

/** As `parse`, for a call that is about the player's work, and so must not go on without what is damaged. */
export function parsePlayed(input: PuzzleInput, options?: ParseOptions): Position {
  const position = parse(input, options);
  if (position.warning) throw new ShuduError(position.warning);
  return position;
}

/** The puzzle with another's digits as its entries, and with the other's marks if it has any. */
export function withProgress(puzzle: Position, input: PuzzleInput): Position {
  const { rules } = puzzle;
  const { size, toCell } = geometryOf(rules);
  const played = parsePlayed(input, rules === "classic" ? undefined : rules);
  const found = geometryOf(played.rules).size;
  if (found !== size) fail("progress-size", undefined, { size, found });
  const entries = toGrid(played.progress ?? played.givens);
  const grid = toGrid(puzzle.givens).map((given, cell) => {
    const entered = entries[cell];
    if (given && entered && given !== entered) {
      fail("progress-mismatch", cellName(toCell(cell)), { given, entered, ...notationField(rules) });
    }
    return given || entered;
  });
  return { ...puzzle, progress: toLine(grid), candidates: played.candidates ?? puzzle.candidates };
}
