/** Finds the puzzles in the bytes of a list without making a string or an object for any of them. */

import { LINE_FEED, RETURN } from "../../stream/line-breaks.ts";
import type { ListLayout } from "../../stream/list-in-pieces.ts";
import { idleRemarks } from "./remarks.ts";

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

export const QUOTE = 34;
const ZERO = 48;
const LAST_FOUR_ROWS = 45;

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

function scanBare(bytes: Uint8Array, lines: CleanLines): void {
  for (let start = 0; start < bytes.length; ) {
    const next = afterBreak(bytes, start + 81);
    if (next > 0) add(lines, start, start, start + 81);
    start = next || bytes.indexOf(LINE_FEED, start) + 1 || bytes.length;
  }
}

/** The same, but a line may also have a remark that says nothing of its rules. */
function scanRemarked(bytes: Uint8Array, lines: CleanLines, { encoding }: ListLayout): void {
  const isIdle = idleRemarks(bytes, encoding);
  for (let start = 0; start < bytes.length; ) {
    const clean = afterBreak(bytes, start + 81);
    const next = clean || bytes.indexOf(LINE_FEED, start) + 1;
    if (next === 0) return;
    const end = clean ? start + 81 : next - (bytes[next - 2] === RETURN ? 2 : 1);
    if (clean || isIdle(start, end)) add(lines, start, start, end);
    start = next;
  }
}

/** Where the quote at `open` closes, or -1 if it does not on this line. A doubled quote stands for itself. */
export function closingQuote(bytes: Uint8Array, open: number): number {
  for (let at = open + 1; at < bytes.length && bytes[at] !== LINE_FEED && bytes[at] !== RETURN; at++) {
    if (bytes[at] === QUOTE && bytes[++at] !== QUOTE) return at - 1;
  }
  return -1;
}

function endsField(byte: number, separator: number): boolean {
  return byte === separator || byte === LINE_FEED || byte === RETURN;
}

/** The end of the field at `start`, or -1 if it has a quote that is not one of a pair round the whole of it. */
function fieldEnd(bytes: Uint8Array, start: number, separator: number): number {
  const quoted = bytes[start] === QUOTE;
  const from = quoted ? closingQuote(bytes, start) + 1 : start;
  if (quoted && from === 0) return -1;
  for (let at = from; ; at++) {
    const byte = bytes[at];
    if (endsField(byte, separator)) return at;
    if (quoted || byte === QUOTE) return -1;
  }
}

/** How far rows run that have no quotes but those round whole fields. The list reader would take much longer to tell. */
export function endOfSimpleRows(bytes: Uint8Array, layout: ListLayout): number {
  if (layout.kind === "lines" || !bytes.includes(QUOTE)) return 0;
  const separator = layout.separator.charCodeAt(0);
  const limit = bytes.lastIndexOf(LINE_FEED);
  let rowsEnd = 0;
  for (let start = 0; start <= limit; ) {
    const end = fieldEnd(bytes, start, separator);
    if (end < 0) break;
    start = end + 1;
    if (bytes[end] === LINE_FEED) rowsEnd = start;
  }
  return rowsEnd;
}

/** A puzzle that a spreadsheet has rounded ends in more zeros than a proper puzzle can. The list reader must see it. */
function mayBeRounded(bytes: Uint8Array, puzzle: number): boolean {
  let cell = 80;
  while (cell >= LAST_FOUR_ROWS && bytes[puzzle + cell] === ZERO) cell--;
  return cell < LAST_FOUR_ROWS;
}

function scanRows(bytes: Uint8Array, lines: CleanLines, separator: number, column: number, width?: number): void {
  const limit = bytes.lastIndexOf(LINE_FEED);
  const unquoted = !bytes.includes(QUOTE);
  for (let start = 0; start < limit; ) {
    let fields = 0;
    let puzzle = -1;
    let end = start - 1;
    do {
      const field = end + 1;
      // The solver checks that these 81 bytes are cells, so only a quote among them could mislead.
      const skip =
        fields === column && unquoted && field + 81 <= limit && endsField(bytes[field + 81], separator) ? 81 : 0;
      end = fieldEnd(bytes, field + skip, separator);
      // Such a quote may open a field of several lines, so the list reader takes over from here.
      if (end < 0) return;
      const quotes = Number(bytes[field] === QUOTE);
      if (fields++ === column && end - field === 81 + 2 * quotes) puzzle = field + quotes;
    } while (bytes[end] === separator);
    const next = afterBreak(bytes, end);
    const isClean = next > 0 && puzzle >= 0 && fields === (width ?? fields) && !mayBeRounded(bytes, puzzle);
    if (isClean) add(lines, start, puzzle, end);
    start = next || end + 1;
  }
}

/** `width` is the number of fields that a row must have, if that matters. With `allowsRemarks`, a line may have one. */
export function findCleanLines(
  bytes: Uint8Array,
  layout: ListLayout,
  width?: number,
  allowsRemarks = false,
): CleanLines {
  const room = (): Int32Array => new Int32Array(Math.floor(bytes.length / 82));
  const lines = { count: 0, starts: room(), puzzles: room(), ends: room() };
  if (layout.kind === "lines") (allowsRemarks && !layout.numbered ? scanRemarked : scanBare)(bytes, lines, layout);
  else if (layout.span === 1) scanRows(bytes, lines, layout.separator.charCodeAt(0), layout.column, width);
  return lines;
}
