/** Text that is not a list: grids and one-line puzzles in any mix of layouts, among prose. */
import { fail } from "../core/error.ts";
import { range } from "../core/geometry.ts";
import { LINE_BREAK, SEPARATORS } from "./delimited.ts";
import { gridsInRows } from "./grids/in-text.ts";
import type { Judge } from "./grids/settle.ts";
import { alignedRows, delimitedRows } from "./grids/text-rows.ts";
import { LONGEST_LINE, MOST_FIELDS } from "./limits.ts";
import { TAKEN } from "./lines/blocks.ts";
import { readLine } from "./lines/one-line.ts";
import { type Located, readTypedGrids } from "./lines/typed-grids.ts";
import { plainText } from "./symbols.ts";

/** The lines as plain text. Of a .sdk file only the puzzle is kept: its other sections are a player's progress. */
export function linesOf(text: string): string[] {
  if (hasTooManyFields(text)) fail("too-many-fields", undefined, { limit: MOST_FIELDS });
  const lines = text.split(LINE_BREAK);
  const long = lines.findIndex((line) => line.length > LONGEST_LINE);
  if (long >= 0) fail("line-too-long", `line ${long + 1}`, { limit: LONGEST_LINE });
  const hasSections = lines.some((line) => /^\[puzzle\]\s*$/i.test(line));
  let skipping = false;
  return lines.map((line) => {
    if (hasSections && /^\[[a-z ]+\]\s*$/i.test(line)) skipping = !/puzzle/i.test(line);
    return skipping ? TAKEN : plainText(line);
  });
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
      const isTable = lines.filter((line) => line.includes(separator)).length > 5;
      return isTable ? gridsInRows(delimitedRows(lines, separator), judge) : [];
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
  return found.sort((a, b) => a.first - b.first);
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
