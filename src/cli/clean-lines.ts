/** Finds the puzzles in the bytes of a list without making a string or an object for any of them. */
import { isUtf8 } from "node:buffer";
import type { ListLayout } from "../api/list.ts";
import { LINE_FEED, RETURN } from "./piece.ts";

/**
 * The lines that look like nothing but a puzzle, or a row with one in its column. The solver checks the 81 bytes.
 * Whatever lies between these lines is left to the list reader.
 */
export interface CleanLines {
  count: number;
  readonly starts: Int32Array;
  readonly puzzles: Int32Array;
  /** Where each line's text ends, before its line break. */
  readonly ends: Int32Array;
}

const QUOTE = 34;

/** Where the next line starts if a line break is at `end`, else 0. */
export function afterBreak(bytes: Uint8Array, end: number): number {
  if (bytes[end] === LINE_FEED) return end + 1;
  return bytes[end] === RETURN && bytes[end + 1] === LINE_FEED ? end + 2 : 0;
}

function add(lines: CleanLines, start: number, puzzle: number, end: number): void {
  lines.starts[lines.count] = start;
  lines.puzzles[lines.count] = puzzle;
  lines.ends[lines.count++] = end;
}

function scanBare(bytes: Buffer, lines: CleanLines): void {
  for (let start = 0; start < bytes.length; ) {
    const next = afterBreak(bytes, start + 81);
    if (next > 0) add(lines, start, start, start + 81);
    start = next || bytes.indexOf(LINE_FEED, start) + 1 || bytes.length;
  }
}

function scanRows(bytes: Buffer, lines: CleanLines, separator: number, column: number, width?: number): void {
  // A quoted field can hold separators and line breaks, so the reader takes over at the first row with a quote.
  const quote = bytes.indexOf(QUOTE);
  const limit = bytes.lastIndexOf(LINE_FEED, quote < 0 ? bytes.length : quote);
  for (let start = 0; start < limit; ) {
    let fields = 1;
    let puzzle = -1;
    let end = start;
    for (let fieldStart = start; ; end++) {
      const byte = bytes[end];
      if (byte !== separator && byte !== LINE_FEED && byte !== RETURN) continue;
      if (fields === column + 1 && end - fieldStart === 81) puzzle = fieldStart;
      if (byte !== separator) break;
      fields++;
      fieldStart = end + 1;
    }
    const next = afterBreak(bytes, end);
    if (next > 0 && puzzle >= 0 && fields === (width ?? fields)) add(lines, start, puzzle, end);
    start = next || bytes.indexOf(LINE_FEED, end) + 1;
  }
}

/** `width` is the number of fields that a row must have, if that matters. */
export function findCleanLines(bytes: Buffer, layout: ListLayout, width?: number): CleanLines {
  const room = (): Int32Array => new Int32Array(Math.floor(bytes.length / 82));
  const lines = { count: 0, starts: room(), puzzles: room(), ends: room() };
  if (layout.kind === "lines") scanBare(bytes, lines);
  else if (layout.span === 1 && layout.encoding === "utf-8" && isUtf8(bytes)) {
    scanRows(bytes, lines, layout.separator.charCodeAt(0), layout.column, width);
  }
  return lines;
}
