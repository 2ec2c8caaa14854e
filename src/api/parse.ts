import { fail, type Problem, problem, ShuduError } from "../core/error.ts";
import type { Puzzle, PuzzleInput } from "../core/puzzle.ts";
import type { PuzzleRecord } from "../core/record.ts";
import type { Status } from "../core/verdict.ts";
import { classic } from "../formats/cells.ts";
import { cleanGivens } from "../formats/lines/one-line.ts";
import { readText } from "../formats/text.ts";
import { isList, isObject, otherRules, readArray, readPosition } from "../formats/values.ts";
import { verdictOf } from "../solve/verdict.ts";

/**
 * Reads one puzzle: text in any layout, 81 numbers, or nine rows of nine. Its solution may stand beside it.
 *
 * @throws ShuduError if the input is malformed, or holds no puzzle or several.
 */
export function parse(input: PuzzleInput): Puzzle {
  if (typeof input !== "string") return puzzleOf(readData(input));
  const givens = cleanGivens(input);
  if (givens) return classic(givens);
  const puzzles = parseAll(input).map(puzzleOf);
  const open = puzzles.find((puzzle) => puzzle.givens.includes(".")) ?? puzzles[0];
  const solves = ({ givens }: Puzzle): boolean => new RegExp(open.givens).test(givens) && !givens.includes(".");
  if (puzzles.every((puzzle) => puzzle === open || solves(puzzle))) return open;
  return fail("several-puzzles", undefined, { count: puzzles.length });
}

/**
 * Reads every puzzle in a text, in order. One that cannot be read has a record with an `error`.
 *
 * @throws ShuduError if there is nothing like a puzzle in the text.
 */
export function parseAll(text: string): readonly PuzzleRecord[] {
  if (typeof text !== "string") throw new ShuduError(wrongType(text));
  return readText(text, statusOf).records;
}

/** For the grid finder, which cannot import the solver. */
export function statusOf(givens: string): Status {
  return verdictOf(givens).status;
}

function readData(input: unknown): PuzzleRecord {
  if (isList(input)) return readArray(input, "");
  if (!isObject(input) || typeof input.givens !== "string") throw new ShuduError(wrongType(input));
  const rules = otherRules(input);
  if (rules !== undefined) fail("other-rules", undefined, { rules });
  const givens = input.candidates === undefined && cleanGivens(input.givens);
  return givens ? { at: "", puzzle: classic(givens) } : readPosition(input, "");
}

function wrongType(input: unknown): Problem {
  return problem("wrong-type", undefined, { found: input === null ? "null" : typeof input });
}

function puzzleOf({ puzzle, error }: PuzzleRecord): Puzzle {
  if (puzzle) return puzzle;
  // Data has no lines, so its errors have no location.
  throw new ShuduError(error.at ? error : { ...error, at: undefined, message: error.message.replace(/^: /, "") });
}
