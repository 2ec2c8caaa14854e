import { fail } from "../../core/data-error.ts";
import { ShuduError } from "../../core/error.ts";
import type { Position, PuzzleInput } from "../../core/puzzle.ts";
import type { PuzzleRecord } from "../../core/record.ts";
import { LARGEST_SIZE, type RulesOptions } from "../../core/rules.ts";
import { cleanGivens } from "../../formats/nine-by-nine/index.ts";
import { isArrayLike, isObject } from "../../formats/objects/fields.ts";
import { cleanObject, readPosition } from "../../formats/objects/own-objects.ts";
import { readArray } from "../../formats/objects/values.ts";
import { readCleanLine, sizeOfMarks } from "../../formats/other-sizes/line.ts";
import { classic } from "../../formats/records.ts";

/** Reads, as `parse` does, a line with one character a cell, an array, a parsed puzzle or a result. It refuses the rest. */
export function parseData(input: PuzzleInput, options?: RulesOptions): Position {
  if ((options?.size ?? options?.boxes ?? options?.rules) !== undefined) fail("needs-parse", undefined);
  return cleanInput(input) ?? puzzleOf(readData(input));
}

function readData(input: unknown): PuzzleRecord {
  if (isArrayLike(input)) return readArray(input, "");
  const line = typeof input === "string" && /^\s*[\dA-P.]+\s*$/.test(input) ? input.trim() : "";
  // A line of pencil marks may be as long as a line of cells.
  const isCells = line !== "" && line.length <= LARGEST_SIZE ** 2 && !sizeOfMarks(line, undefined);
  if (isCells) return readArray(line, "");
  if (isObject(input) && typeof (input.givens ?? input.puzzle) === "string") return readPosition(input, "");
  return typeof input === "string" || isObject(input) ? fail("needs-parse", undefined) : refuseType(input);
}

/** Nearly every call is given a plain line, or what `parse` has returned. */
export function cleanInput(input: unknown): Position | undefined {
  if (typeof input !== "string") return isObject(input) ? cleanObject(input) : undefined;
  const line = input.trim();
  const givens = cleanGivens(line);
  return givens ? classic(givens) : readCleanLine(line, {});
}

export function refuseType(input: unknown): never {
  return fail("wrong-type", undefined, { found: input === null ? "null" : typeof input });
}

export function puzzleOf({ puzzle, error }: PuzzleRecord): Position {
  if (puzzle) return puzzle;
  throw new ShuduError(error);
}
