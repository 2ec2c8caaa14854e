import fc from "fast-check";
import { MIN_BATCH, SOLUTION_STRIDE, STATUS_OF, solveBatch } from "../../src/solve/batch.ts";
import { arbitraryCells, arbitrarySymmetry, EASY_SOLUTION, HARD, withDigit } from "../support/puzzles.ts";

const cell = fc.nat(80);

/** A full grid with some cells emptied: unique with few, ambiguous with many. */
export const arbitrarySolvable = fc
  .tuple(arbitrarySymmetry, fc.uniqueArray(cell, { minLength: 25, maxLength: 54, size: "max" }))
  .map(([change, cells]) => cells.reduce((puzzle, at) => withDigit(puzzle, at, "."), change(EASY_SOLUTION)));

const arbitraryProper = fc.oneof(
  arbitrarySolvable,
  arbitrarySymmetry.map((change) => change(HARD)),
);

/** One cell changed, which gives every verdict. */
const arbitraryMiscopied = fc
  .tuple(arbitraryProper, cell, fc.constantFrom(..."123456789."))
  .map(([puzzle, at, digit]) => withDigit(puzzle, at, digit));

export const arbitraryGrid = fc.oneof(arbitraryProper, arbitraryMiscopied, arbitraryMiscopied, arbitraryCells);

export function toBatch(lines) {
  return [Buffer.from(lines.join("\n"), "latin1"), Int32Array.from(lines, (_, index) => index * 82)];
}

/** For each line, its solution if unique and else its status. */
export function batchAnswers(lines, solver = solveBatch) {
  const { verdicts, solutions } = solver(...toBatch(lines));
  const text = Buffer.from(solutions).toString("latin1");
  return Array.from(verdicts, (code, index) =>
    STATUS_OF[code] === "unique" ? text.substr(index * SOLUTION_STRIDE, 81) : STATUS_OF[code],
  );
}

/** The same from a batch that is large enough for the kernel, however few the lines. */
export function kernelAnswers(lines) {
  return batchAnswers(
    Array(Math.ceil(MIN_BATCH / lines.length))
      .fill(lines)
      .flat(),
  ).slice(0, lines.length);
}

export function take(iterator, count) {
  const taken = [];
  for (const item of iterator) if (taken.push(item) === count) break;
  return taken;
}
