/** Parts the words on a puzzle's line from the puzzle. */
import type { Position, Puzzle } from "../../core/puzzle.ts";
import { QUOTED_NOTES } from "./quoted.ts";

/** Quoted notes, which are passed over; a link; or a run of cells, with any quotes or brackets round it. */
const TOKEN = new RegExp(
  `${QUOTED_NOTES.source}|(\\b[a-z]{1,9}://\\S+)|["'\`([]?([\\dA-Y.*_?x-]{16,})["'\`)\\]]?`,
  "g",
);
const CELLS = /[\d.]{16,}/;
const COMMENT = /\s(?:#|\/\/)\s.*/;
/** `12.` or `12)` at the start of a line. */
const NUMBERING = /^(\s*\d+)[.)](?=\s)/;

function agrees(cells: string, { givens, rules }: Puzzle): boolean {
  if (cells.length !== givens.length) return false;
  // Other sizes have several notations.
  if (cells === givens || rules !== "classic") return /^[\dA-Y.*_?x-]+$/.test(cells);
  const isFull = !/[^1-9]/.test(cells);
  for (let cell = 0; cell < cells.length; cell++) {
    const isDigit = cells[cell] >= "1" && cells[cell] <= "9";
    if (givens[cell] === "." ? isDigit && !isFull : cells[cell] !== givens[cell]) return false;
  }
  return true;
}

/** Whether a text is this very puzzle or its solution, and so no note. */
export function isOwnGrid(text: string, puzzle: Puzzle): boolean {
  if (text.length < puzzle.givens.length) return false;
  return agrees(text, puzzle) || agrees(text.replace(/[\s,|+[\]-]/g, ""), puzzle);
}

/**
 * The line with a tab in the place of its puzzle and of any solution. Where the puzzle is not one run of cells or a link,
 * only a comment is sure to be no part of it. With `isShared`, other puzzles were read from the line too.
 */
export function besidePuzzle(line: string, puzzle: Position, isShared = false): string {
  if (line.length <= puzzle.givens.length && !line.includes("://")) return "";
  const after = line.startsWith(puzzle.givens) ? line.slice(puzzle.givens.length) : "";
  // Most remarks are too short to hold a solution.
  if (after.length < puzzle.givens.length && /^[ \t;]/.test(after) && !puzzle.candidates) return after;
  let [isFound, firstLink] = [false, ""];
  const rest = line.replace(TOKEN, (whole, _quoted, link, cells = link && CELLS.exec(link)?.[0]) => {
    firstLink ||= link ?? "";
    const isPuzzle = cells && (agrees(cells, puzzle) || (isShared && cells.length === puzzle.givens.length));
    isFound ||= isPuzzle;
    return isPuzzle ? "\t" : whole;
  });
  const isPacked = puzzle.candidates || /^\s*[<[{:]/.test(line);
  if (isFound && !isPacked) return rest.replace(NUMBERING, "$1");
  return firstLink && !isFound ? rest.replace(firstLink, "\t") : (COMMENT.exec(line)?.[0] ?? "");
}
