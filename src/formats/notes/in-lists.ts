/** The notes of puzzles that take a line or a row each. They are found piece by piece, as the list is read. */
import type { Puzzle } from "../../core/puzzle.ts";
import type { PuzzleRecord } from "../../core/record.ts";
import { LINE_BREAK } from "../csv/split.ts";
import { isComment } from "../lists/remarks.ts";
import { readJsonObject } from "../objects/fields.ts";
import { besidePuzzle } from "./beside.ts";
import { noteObject, noteRow } from "./in-fields.ts";
import { Notebook } from "./notebook.ts";

/** More lines than this are a text of their own. */
const MOST_COMMENT_LINES = 16;
/** A puzzle that is commented out, a fence or a frame. */
const NO_NOTE = /^\W*[\d.]{81}|^\s*```|^[\s#/;=*_+-]*$/;

/** The comment lines that end at `end`, and start no earlier than `start`. */
export function commentsAbove(lines: readonly string[], start: number, end: number): string[] {
  let first = end;
  while (first > Math.max(start, end - MOST_COMMENT_LINES) && isComment(lines[first - 1])) first--;
  return lines.slice(first, end).filter((line) => !NO_NOTE.test(line));
}

/** Comments above a list's first puzzle head the list, but for as many as a later puzzle has. `first` is its line, from 0. */
export function ownComments(lines: readonly string[], first: number): string[] {
  const above = commentsAbove(lines, 0, first);
  const isPuzzle = (line: string): boolean => line.trim() !== "" && !isComment(line);
  const later =
    above.length > 0 ? lines.findIndex((line, at) => at > first && isPuzzle(line) && isComment(lines[at - 1])) : -1;
  return later < 0 ? [] : above.slice(Math.max(0, above.length - commentsAbove(lines, first, later).length));
}

/** What stands on the line of a puzzle. */
export function noteLine(notebook: Notebook, line: string, puzzle: Puzzle, isShared: boolean): void {
  const object = /^\s*\{/.test(line) ? readJsonObject(line.replace(/,\s*$/, "")) : undefined;
  if (!object) notebook.addRemark(besidePuzzle(line, puzzle, isShared));
  else if (!isShared) noteObject(notebook, object, puzzle);
}

/** Gives records that were just read from `text` their notes. `opening` has the comments above its first line. */
export function noteList(
  records: readonly PuzzleRecord[],
  text: string,
  firstLine: number,
  opening: readonly string[],
): void {
  const lines = text.split(LINE_BREAK);
  let next = 0;
  records.forEach((record, index) => {
    const { at, puzzle, fields, header } = record;
    const [start, line] = [next, Number(at.slice("line ".length)) - firstLine];
    next = line + 1;
    if (!puzzle) return;
    // Under a header, what looks like a comment may be the end of a field of several lines.
    const above = line === 0 ? opening : line > start && !header ? commentsAbove(lines, start, line) : undefined;
    if (!fields && !above?.length && lines[line] === puzzle.givens) return;
    const notebook = new Notebook();
    if (fields) noteRow(notebook, record, puzzle);
    else noteLine(notebook, lines[line], puzzle, line < start || records[index + 1]?.at === at);
    for (const comment of above ?? []) notebook.addRemark(comment);
    notebook.writeOn(record);
  });
}
