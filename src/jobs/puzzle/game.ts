/** What a game asks at every move. Each takes a puzzle in any form, with the player's entries if it has any. */
import { digitBit } from "../../core/digit-set.ts";
import { type Candidate, type Geometry, geometryOf } from "../../core/geometry.ts";
import { optionsObject } from "../../core/options.ts";
import { type Grid, marksOf, type Position, type PuzzleInput, toGrid } from "../../core/puzzle.ts";
import type { RulesOptions } from "../../core/rules.ts";
import { findBreaches } from "../../rules/check.ts";
import { fittingDigits } from "../../rules/fitting.ts";
import { parsePlayed, withProgress } from "./progress.ts";

/** `grid` has the givens and the entries together. */
export function readGame(
  input: PuzzleInput,
  options: RulesOptions | undefined,
): { position: Position; geometry: Geometry; grid: Grid } {
  const position = parsePlayed(input, optionsObject(options));
  return { position, geometry: geometryOf(position.rules), grid: toGrid(position.progress ?? position.givens) };
}

function inRows<Value>({ size, digits }: Geometry, valueAt: (cell: number) => Value): Value[][] {
  return digits.map((row) => digits.map((column) => valueAt((row - 1) * size + column - 1)));
}

/** The givens and entries as new arrays, one for each row. Digits count from 1, and an empty cell is 0. */
export function rowsOf(input: PuzzleInput, options?: RulesOptions): number[][] {
  const { geometry, grid } = readGame(input, options);
  return inRows(geometry, (cell) => grid[cell]);
}

/**
 * A puzzle with a player's digits, such as the rows from `rowsOf` after some moves, in place of any entries that it had.
 * The digits may leave the givens out.
 *
 * @throws ShuduError if they are of another size, or change a given.
 */
export function positionOf(puzzle: PuzzleInput, digits: PuzzleInput, options?: RulesOptions): Position {
  const { candidates, ...position } = withProgress(readGame(puzzle, options).position, digits);
  return candidates === undefined ? position : { ...position, candidates };
}

/**
 * In rows, for each cell the digits that could be entered there without a conflict, in ascending order. A filled cell
 * has none, and a cell with pencil marks has no others. It does not search: see `trueCandidates` for that.
 */
export function candidatesOf(input: PuzzleInput, options?: RulesOptions): number[][][] {
  const { position, geometry, grid } = readGame(input, options);
  const marks = marksOf(position);
  return inRows(geometry, (cell) =>
    grid[cell] ? [] : fittingDigits(geometry, grid, cell).filter((digit) => marks[cell] & digitBit(digit)),
  );
}

/**
 * Every given and entry that repeats or breaks another rule, in reading order. A full grid without any is solved. It
 * does not search, so it misses a wrong entry that breaks no rule yet: `hint` finds those.
 */
export function conflictsOf(input: PuzzleInput, options?: RulesOptions): Candidate[] {
  const { geometry, grid } = readGame(input, options);
  return findBreaches(geometry, grid);
}
