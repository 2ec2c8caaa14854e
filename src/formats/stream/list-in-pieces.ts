/** Reading a list piece by piece, for those too long to hold in memory. */
import type { PuzzleRecord } from "../../core/record.ts";
import type { RulesOptions } from "../../core/rules.ts";
import { LINE_BREAK, offsetOfLine, splitRows } from "../csv/split.ts";
import { decode, decodeLines, detectEncoding, type Encoding, wideEncoding } from "../encoding.ts";
import { startOfClosing } from "../lists/closing.ts";
import { headOf } from "../lists/head.ts";
import { findList, isPlain, type ListShape, readList } from "../lists/list.ts";
import { noteList, ownComments } from "../notes/in-lists.ts";
import { type NotesWanted, wantsNotesOfRows } from "../notes/notebook.ts";
import { type AddedRules, rulesAddedBy, withAddedRules } from "../rules/apply.ts";
import { shapeAskedFor } from "../rules/shape.ts";
import { HEAD_LENGTH } from "../tuning.ts";

/** How a list is laid out, as plain data. Its records begin after `skipBytes` bytes, which are `skipLines` lines. */
export type ListLayout = ListShape & {
  readonly encoding: Encoding;
  readonly skipBytes: number;
  /** A line or field of exactly 81 cells is a classic puzzle, and nothing else in its row bears on the verdict. */
  readonly plain: boolean;
  readonly added?: AddedRules;
  /** Present if records are to have their notes: the comment lines that belong to the first. */
  readonly opening?: readonly string[];
};

/** How many bytes `detectList` needs, unless the input has fewer. Given more, it looks past a line that is too long. */
export const LIST_HEAD_BYTES: number = HEAD_LENGTH;

const [LINE_FEED, RETURN, QUOTE] = [0x0a, 0x0d, 0x22];

/** The layout of the list that these bytes begin. Undefined if they must be read whole, with `readPuzzles`. */
export function detectList(bytes: Uint8Array, options?: RulesOptions & NotesWanted): ListLayout | undefined {
  const asked = shapeAskedFor(options);
  const start = bytes.subarray(0, HEAD_LENGTH);
  const lines = bytes.length < HEAD_LENGTH ? start : start.subarray(0, afterLastLine(start));
  if (wideEncoding(start) || start.includes(0)) return undefined;
  const encoding = detectEncoding(lines);
  const head = headOf(bytes, (from, to) => decode(bytes.subarray(from, to), encoding));
  const shape = findList(head, asked);
  if (!shape) return undefined;
  const mark = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf ? 3 : 0;
  // A header may stand after a line that is too long.
  const offsetIn = (part: Uint8Array): number => offsetOfLine(byteText(part), shape.skipLines);
  const offset = offsetIn(lines);
  const skipBytes = Math.max(mark, offset < lines.length || shape.skipLines === 0 ? offset : offsetIn(bytes));
  const added = rulesAddedBy(options);
  const layout = { ...shape, encoding, skipBytes, plain: isPlain(shape) && !added, ...(added && { added }) };
  if (!options?.notes || (shape.kind === "delimited" && !wantsNotesOfRows(options))) return layout;
  return { ...layout, opening: shape.skipLines > 0 ? ownComments(head.split(LINE_BREAK), shape.skipLines) : [] };
}

/** Reads whole records of a list. `firstLine` is the number, from 1, of the line with which the bytes begin. */
export function readListChunk(bytes: Uint8Array, layout: ListLayout, firstLine: number): readonly PuzzleRecord[] {
  const { opening, skipLines, added } = layout;
  const text = decodeLines(bytes, layout.encoding);
  const records = readList(text, layout, firstLine);
  if (opening) noteList(records, text, firstLine, firstLine === skipLines + 1 ? opening : []);
  return withAddedRules(records, added);
}

/**
 * Where to cut bytes that begin with a record and that more will follow: after the last whole record, or at 0. Words
 * that may turn out to close the list are left for the next piece.
 */
export function endOfRecords(bytes: Uint8Array, layout: ListLayout): number {
  const lines = bytes.subarray(0, afterLastLine(bytes));
  let end = lines.length;
  if (layout.kind === "delimited" && lines.includes(QUOTE)) {
    end = 0;
    for (const row of splitRows(byteText(lines), layout.separator, true)) end = row.end;
  }
  return endOfList(bytes.subarray(0, end), layout);
}

/** Where the records end in the last bytes of a list, which begin with a record. Closing words may follow them. */
export function endOfList(bytes: Uint8Array, layout: ListLayout): number {
  return startOfClosing(bytes, layout, (start, end) => decodeLines(bytes.subarray(start, end), layout.encoding));
}

/** A carriage return at the very end may be the start of a longer line break. */
function afterLastLine(bytes: Uint8Array): number {
  let end = bytes.length;
  while (bytes[end - 1] === RETURN) end--;
  return bytes.subarray(0, end).findLastIndex((byte) => byte === LINE_FEED || byte === RETURN) + 1;
}

/** One character for each byte, so that offsets in the text are offsets in the bytes. */
function byteText(bytes: Uint8Array): string {
  return decode(bytes, "windows-1252");
}
