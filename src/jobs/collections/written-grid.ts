/** A grid as a row of a list has it: in one field, with or without separators, or with a field for each cell. */
import type { Puzzle } from "../../core/puzzle.ts";
import { symbolOf } from "../../core/symbols.ts";
import { digitsBeside, packedNotation } from "../../formats/cells/notation.ts";

export interface WrittenGrid {
  readonly digits: readonly number[];
  /** The fields that write other digits in the same style. */
  restyled(digits: ArrayLike<number>): string[];
}

const CELL = /[^\s,;|[\]"'+]+/g;

/** `restyled` makes fields of the symbols. */
function gridOf(
  parts: readonly string[],
  puzzle: Puzzle,
  isPacked: boolean,
  restyled: (symbols: string[]) => string[],
): WrittenGrid | undefined {
  const cells = parts.map((cell) => cell.trim());
  const digits = digitsBeside(puzzle, cells);
  if (!digits) return undefined;
  const blank = cells[digits.indexOf(0)] ?? ".";
  const own = puzzle.rules === "classic" ? undefined : isPacked ? packedNotation(puzzle.rules) : puzzle.rules.notation;
  const isOwn = own && digits.every((digit, cell) => !digit || cells[cell].toUpperCase() === symbolOf(digit, own));
  const symbol = (digit: number): string => (digit ? symbolOf(digit, isOwn ? own : undefined) : blank);
  return { digits, restyled: (others) => restyled(Array.from(others, symbol)) };
}

/** The grid of this puzzle's size that is all of a field, if there is one. */
export function gridInField(field: string, puzzle: Puzzle): WrittenGrid | undefined {
  const count = puzzle.givens.length;
  if (field.length < count) return undefined;
  if (field.trim().length === count) return gridOf([...field.trim()], puzzle, true, (symbols) => [symbols.join("")]);
  return gridOf(field.match(CELL) ?? [], puzzle, false, (symbols) => [
    field.replace(CELL, () => symbols.shift() ?? ""),
  ]);
}

/** The grid that has its first cell in this column, if there is one. */
export function gridInColumns(fields: readonly string[], first: number, puzzle: Puzzle): WrittenGrid | undefined {
  return gridOf(fields.slice(first, first + puzzle.givens.length), puzzle, false, (symbols) => symbols);
}
