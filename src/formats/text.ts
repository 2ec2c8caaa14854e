/** Reads text in any layout: as a list, as JSON, or as a document that has grids and one-line puzzles among its prose. */
import { fail, ShuduError } from "../core/error.ts";
import type { PuzzleRecord } from "../core/record.ts";
import { LINE_BREAK, SEPARATORS } from "./delimited.ts";
import type { Judge } from "./grids/find.ts";
import { alignedRows, gridsInRows, textRows } from "./grids/in-text.ts";
import { LARGEST_DOCUMENT_MB, LONGEST_LINE, MEGABYTE } from "./limits.ts";
import { type Located, readBlocks, TAKEN } from "./lines/blocks.ts";
import { readLine, readListed } from "./lines/one-line.ts";
import { findList, HEAD_LENGTH, type ListShape, offsetOfLine, readList } from "./lists/list.ts";
import { otherSize, widthOf } from "./other-size.ts";
import { plainText } from "./symbols.ts";
import { readJson } from "./values.ts";

export type TextFormat = "text" | "csv" | "json";

export interface TextReading {
  readonly format: TextFormat;
  /** `list` when each puzzle takes one line or one row. */
  readonly layout: "grids" | "list";
  readonly records: readonly PuzzleRecord[];
}

/** Gives at least one record, or throws. */
export function readText(source: string, judge: Judge): TextReading {
  const text = source.replace(/^\ufeff/, "");
  const shape = findList(wholeLines(text));
  if (shape)
    return listReading(shape, readList(text.slice(offsetOfLine(text, shape.skipLines)), shape, shape.skipLines + 1));
  if (text.length > LARGEST_DOCUMENT_MB * MEGABYTE)
    fail("text-too-large", undefined, { megabytes: LARGEST_DOCUMENT_MB });
  const json = readJson(text, "line 1", (value, at) => {
    const found = value.includes("\n")
      ? readDocument(linesOf(value), judge).map(({ record }) => record)
      : readLine(value, at);
    return found.map((record) => ({ ...record, at }));
  });
  if (json?.length) return { format: "json", layout: "grids", records: json };
  const lines = linesOf(text);
  const found = readDocument(lines, judge);
  if (!found.some(({ record }) => record.puzzle)) {
    const size = otherSize(lines.map(widthOf));
    if (size) fail("other-size", undefined, { size });
  }
  if (found.length === 0) return { format: "text", layout: "list", records: readScrap(lines) };
  return {
    format: found.some(({ record }) => record.place) ? "csv" : "text",
    layout: found.every(({ first, last }) => first === last) ? "list" : "grids",
    records: found.map(({ record }) => record),
  };
}

export function listReading({ kind }: ListShape, records: readonly PuzzleRecord[]): TextReading {
  return { format: kind === "lines" ? "text" : "csv", layout: "list", records };
}

/** The start of a text, without a line that is cut short. */
export function wholeLines(text: string): string {
  if (text.length < HEAD_LENGTH) return text;
  const head = text.slice(0, HEAD_LENGTH);
  return head.slice(0, Math.max(head.lastIndexOf("\n"), head.lastIndexOf("\r")) + 1);
}

/** The lines as plain text. Of a .sdk file only the puzzle is kept: its other sections are a player's progress. */
export function linesOf(text: string): string[] {
  const lines = text.split(LINE_BREAK);
  const long = lines.findIndex((line) => line.length > LONGEST_LINE);
  if (long >= 0) fail("line-too-long", `line ${long + 1}`, { limit: LONGEST_LINE });
  if (lines.at(-1) === "") lines.pop();
  const hasSections = lines.some((line) => /^\[puzzle\]\s*$/i.test(line));
  let skipping = false;
  return lines.map((line) => {
    if (hasSections && /^\[[a-z ]+\]\s*$/i.test(line)) skipping = !/puzzle/i.test(line);
    return skipping ? TAKEN : plainText(line).replace(/[^\P{Cc}\t]/gu, " ");
  });
}

/** Each reader takes the lines that it can read, and leaves the rest to the next. */
export function readDocument(source: readonly string[], judge: Judge): Located[] {
  const lines = [...source];
  const found: Located[] = [];
  let failures: Located[] = [];
  const keep = (results: readonly Located[]): void => {
    for (const { record, first, last } of results) if (record.puzzle) lines.fill(TAKEN, first - 1, last);
    const reported = new Set(failures.flatMap(linesIn));
    failures = failures.filter((failure) =>
      linesIn(failure).every((line) => lines[line - 1] !== TAKEN || source[line - 1] === TAKEN),
    );
    for (const result of results) {
      // An error stands until a later reader makes sense of its lines.
      if (result.record.puzzle || lines[result.first - 1] === TAKEN) found.push(result);
      else if (!linesIn(result).some((line) => reported.has(line))) failures.push(result);
    }
  };
  keep(source.flatMap(puzzlesInLine));
  for (const separator of SEPARATORS) {
    if (lines.filter((line) => line.includes(separator)).length > 5)
      keep(gridsInRows(textRows(lines, separator), judge));
  }
  keep(readBlocks(lines));
  if (found.length === 0)
    keep(
      gridsInRows(alignedRows(lines), judge).filter(
        ({ record }) => record.puzzle && judge(record.puzzle.givens) === "unique",
      ),
    );
  return [...found, ...failures].sort((a, b) => a.first - b.first);
}

function linesIn({ first, last }: Located): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

/** A line that only nearly is a puzzle may yet be part of a grid, and 81 dashes are a rule. */
function puzzlesInLine(text: string, index: number): Located[] {
  const line = index + 1;
  const records = /^\s*[-_*]+\s*$/.test(text) ? [] : readLine(text, `line ${line}`);
  const stands = records.some(
    ({ puzzle, error }) =>
      puzzle || (error.code !== "cell-count" && error.code !== "bad-cell" && error.code !== "other-size"),
  );
  return stands ? records.map((record) => ({ record, first: line, last: line })) : [];
}

/** Text with nothing like a puzzle in it. If it is one line of cells, their number says what is wrong. */
function readScrap(lines: readonly string[]): PuzzleRecord[] {
  const filled = lines.filter((line) => line.trim() !== "");
  if (filled.length === 0) fail("empty-input", undefined);
  const [record] = filled.length === 1 ? readListed(filled[0], `line ${lines.indexOf(filled[0]) + 1}`) : [];
  if (!record || record.error?.code === "no-puzzle") fail("no-puzzle", undefined);
  if (record.error?.code === "other-size") throw new ShuduError(record.error);
  return [record];
}
