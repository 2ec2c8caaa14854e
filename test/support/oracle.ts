import { CELLS, DIGITS, HOUSE_CELLS, PEERS } from "../../src/core/geometry.ts";
import { findConflicts, toGrid, toLine } from "../../src/core/puzzle.ts";

/** Every solution, by a search too simple to be wrong. It shares nothing with the solvers that it checks. */
export function* oracleSolutions(puzzle) {
  const grid = toGrid(puzzle);
  if (findConflicts(grid).length === 0) yield* complete(grid);
}

function* complete(grid) {
  const free = CELLS.map((cell) =>
    grid[cell] ? [] : DIGITS.filter((digit) => PEERS[cell].every((peer) => grid[peer] !== digit)),
  );
  const choices = CELLS.filter((cell) => !grid[cell]).map((cell) => free[cell].map((digit) => [cell, digit]));
  if (choices.length === 0) return yield toLine(grid);
  for (const cells of choices.some((choice) => choice.length < 2) ? [] : HOUSE_CELLS) {
    for (const digit of DIGITS.filter((digit) => cells.every((cell) => grid[cell] !== digit))) {
      choices.push(cells.filter((cell) => free[cell].includes(digit)).map((cell) => [cell, digit]));
    }
  }
  for (const [cell, digit] of choices.reduce((a, b) => (b.length < a.length ? b : a))) {
    grid[cell] = digit;
    yield* complete(grid);
    grid[cell] = 0;
  }
}

/** What `shudu solve --format line` must print. */
export function oracleAnswer(puzzle) {
  if (findConflicts(toGrid(puzzle)).length > 0) return "invalid";
  const [first, second] = oracleSolutions(puzzle);
  return second ? "multiple" : (first ?? "none");
}
