/** Text that is not a list: grids and one-line puzzles in any mix of layouts, among prose. */
import { fail } from "../core/error.ts";
import { range } from "../core/geometry.ts";
import { solves } from "./cells.ts";
import { LINE_BREAK, SEPARATORS } from "./delimited.ts";
import { gridsInRows, withStartRestored } from "./grids/in-text.ts";
import type { Judge } from "./grids/settle.ts";
import { alignedRows, delimitedRows } from "./grids/text-rows.ts";
import { LONGEST_LINE, MOST_FIELDS } from "./limits.ts";
import { TAKEN } from "./lines/blocks.ts";
import { readLine } from "./lines/one-line.ts";
import { type Located, readTypedGrids } from "./lines/typed-grids.ts";
import { SOLUTION_NAME } from "./names.ts";
import { placeholderIn, plainText } from "./symbols.ts";

/** The lines as plain text. Of a .sdk file only the puzzle is kept: its other sections are a player's progress. */
export function linesOf(text: string): string[] {
  if (hasTooManyFields(text)) fail("too-many-fields", undefined, { limit: MOST_FIELDS });
  const lines = text.split(LINE_BREAK);
  const long = lines.findIndex((line) => line.length > LONGEST_LINE);
  if (long >= 0) fail("line-too-long", `line ${long + 1}`, { limit: LONGEST_LINE });
  const hasSections = lines.some((line) => /^\[puzzle\]\s*$/i.test(line));
  let skipping = false;
  const kept = lines.map((line) => {
    if (hasSections && /^\[[a-z ]+\]\s*$/i.test(line)) skipping = !/puzzle/i.test(line);
    return skipping ? TAKEN : plainText(line);
  });
  return withUsualBlanks(kept);
}

/** Digits, spaces and bars, with one letter or picture repeated among them. */
const OWN_BLANK = /^[1-9 |]*([\p{L}\p{So}#@~。])(?:[1-9 |]|\1)*$/u;

/** Turns a writer's own symbol for an empty cell, such as `o` or `口`, into a dot. */
function withUsualBlanks(lines: string[]): string[] {
  const rows = lines.filter((line) => line.length < 200 && OWN_BLANK.test(line));
  const blank = placeholderIn(rows.slice(0, 99).flatMap((row) => [...row]));
  if (!blank) return lines;
  return lines.map((line) => (/^[1-9 |]*$/.test(line.replaceAll(blank, "")) ? line.replaceAll(blank, ".") : line));
}

function hasTooManyFields(text: string): boolean {
  const ending = /[\n\r\t,;|]/g;
  let count = 0;
  while (count <= MOST_FIELDS && ending.test(text)) count++;
  return count > MOST_FIELDS;
}

/** Each reader takes the lines that it can read and leaves the rest to the next. The first error about a line stands. */
export function readDocument(source: readonly string[], judge: Judge): Located[] {
  const lines = [...source];
  const readers = [
    () => lines.flatMap(puzzlesInLine),
    ...SEPARATORS.map((separator) => () => {
      if (lines.filter((line) => line.includes(separator)).length < 6) return [];
      const rows = delimitedRows(lines, separator);
      return gridsInRows(separator === "\t" ? withStartRestored(rows, judge) : rows, judge);
    }),
    () => readTypedGrids(lines),
    // Spacing alone is weak evidence.
    () =>
      gridsInRows(alignedRows(lines), judge).filter(
        ({ record }) => record.puzzle && judge(record.puzzle.givens) === "unique",
      ),
  ];
  let found: Located[] = [];
  for (const reader of readers) {
    const results = reader();
    const solved = linesIn(results.filter(({ record }) => record.puzzle));
    const reported = linesIn(found.filter(({ record }) => record.error));
    const overlaps = (located: Located, others: Set<number>): boolean =>
      [...linesIn([located])].some((line) => others.has(line));
    found = [
      ...found.filter((located) => located.record.puzzle || !overlaps(located, solved)),
      ...results.filter((located) => located.record.puzzle || !overlaps(located, reported)),
    ];
    for (const line of solved) lines[line - 1] = TAKEN;
  }
  return found
    .sort((a, b) => a.first - b.first)
    .filter((located, index) => !isAnswer(located, found[index - 1], source));
}

/** A grid that solves the puzzle before it, under a caption that says so, is not another puzzle. */
function isAnswer({ record, first }: Located, before: Located | undefined, lines: readonly string[]): boolean {
  if (!record.puzzle || !before?.record.puzzle || !solves(record.puzzle, before.record.puzzle)) return false;
  return lines.slice(before.last, first).some((line) => SOLUTION_NAME.test(line));
}

function linesIn(results: readonly Located[]): Set<number> {
  return new Set(results.flatMap(({ first, last }) => range(last - first + 1).map((step) => first + step)));
}

/** A line with too few or too many cells may yet be part of a grid, and 81 dashes are a rule. */
function puzzlesInLine(text: string, index: number): Located[] {
  const line = index + 1;
  const records = /^\D*(?:---|___|\*\*\*)\D*$/.test(text.slice(0, 99)) ? [] : readLine(text, `line ${line}`);
  const miscounted = records.every(({ error }) => error?.code === "cell-count");
  return miscounted ? [] : records.map((record) => ({ record, first: line, last: line }));
}
