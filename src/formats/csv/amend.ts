/**
 * Adds columns to the rows of a CSV list, and leaves the rest as it is: comments, quotes, encoding and line ends. So the
 * text here is never decoded, but has one character for each byte.
 */
import type { PuzzleRecord } from "../../core/record.ts";
import { latin1Bytes } from "../stream/bytes.ts";
import { splitRows } from "./split.ts";
import { type CsvColumns, freeNames, LATER_COLUMNS } from "./write.ts";

export interface Amendment {
  readonly columns: CsvColumns;
  /** How many columns of ours, from an earlier run, the list ends with. They are not among `columns.own`. */
  readonly earlier: number;
}

const MARK_AND_REST = /^(\xef\xbb\xbf|)(.*)/s;
const MOST_ARGUMENTS = 8192;
const STATUS = /^(?:unique|multiple|none|invalid|unknown|unreadable)$/;

/** Whether the fields after the user's own are results of ours, or else nothing. */
function areResults(fields: readonly string[]): boolean {
  return STATUS.test(fields[0]) || !fields.some(Boolean);
}

/** Settles, from the first records of a list, whether columns are added or those of an earlier run brought up to date. */
export function planAmendment(columns: CsvColumns, sample: readonly PuzzleRecord[]): Amendment {
  const { own, added } = columns;
  const endsWith = (names: readonly string[]): boolean => {
    const before = own.slice(0, -names.length);
    const tails = sample.map(({ fields = [] }) => fields.slice(before.length));
    const named = sample[0].header
      ? freeNames(names, before).join() === own.slice(before.length).join()
      : tails.some(([status]) => status === "unique");
    return before.length > 0 && named && tails.every(areResults);
  };
  // Earlier releases wrote fewer columns, and the first no `note`.
  const older = added.filter((name) => !LATER_COLUMNS.includes(name));
  const earlier = [added, older, older.filter((name) => name !== "note")].find(endsWith)?.length ?? 0;
  return { columns: { ...columns, own: own.slice(0, own.length - earlier) }, earlier };
}

/** The fields of a row as they are written in the text, with their quotes. */
function rawFields(text: string, start: number, fields: readonly string[]): string[] {
  let at = start;
  return fields.map((field) => {
    const quoted = `"${field.replaceAll('"', '""')}"`;
    const raw = text.startsWith(quoted, at) ? quoted : field;
    at += raw.length + 1;
    return raw;
  });
}

/**
 * `added` gives, by the number of lines before it, the fields to add to each row that has a record. Anyone may write in
 * a column called `note`, so what stands there is replaced only if it `isOwnNote`.
 */
export function amendRows(
  rows: Uint8Array,
  { columns, earlier }: Amendment,
  added: ReadonlyMap<number, readonly string[]>,
  isOwnNote: (note: string) => boolean,
): Uint8Array {
  const noteIndex = columns.added.slice(0, earlier).indexOf("note");
  const decoder = new TextDecoder();
  const merge: Merge = (ours, found, raw) => {
    if (!areResults(found)) return [...ours, ...raw];
    const note = noteIndex >= 0 && found[noteIndex];
    const isUsers = note && !isOwnNote(decoder.decode(latin1Bytes(note)));
    return [...(isUsers ? ours.with(noteIndex, raw[noteIndex]) : ours), ...raw.slice(earlier)];
  };
  return latin1Bytes(amended(toByteText(rows), columns, added, merge));
}

/** `head` is all that comes before the records of a list that has a header, which is its last row. */
export function amendHeader(head: Uint8Array, amendment: Amendment): Uint8Array {
  const { separator, own, added } = amendment.columns;
  if (amendment.earlier === added.length) return head;
  const [, mark, text] = MARK_AND_REST.exec(toByteText(head)) as RegExpExecArray;
  const line = [...splitRows(text, separator)].at(-1)?.line ?? 0;
  const names = new Map([[line, freeNames(added, own)]]);
  const merge: Merge = (ours, _, raw) => [...ours, ...raw.slice(amendment.earlier)];
  return latin1Bytes(mark + amended(text, amendment.columns, names, merge));
}

/** Gives the end of a row from our fields and those that follow the user's own, as they are read and as written. */
type Merge = (ours: readonly string[], found: readonly string[], raw: readonly string[]) => string[];

function amended(
  text: string,
  { separator, own }: CsvColumns,
  added: ReadonlyMap<number, readonly string[]>,
  merge: Merge,
): string {
  const encoder = new TextEncoder();
  const parts = [];
  let start = 0;
  for (const { fields, line, end } of splitRows(text, separator)) {
    const ours = added.get(line)?.map((field) => (/[^ -~]/.test(field) ? toByteText(encoder.encode(field)) : field));
    if (ours !== undefined) {
      const raw = rawFields(text, start, fields);
      start += raw.join(separator).length;
      const theirs = own.map((_, index) => raw[index] ?? "");
      parts.push([...theirs, ...merge(ours, fields.slice(own.length), raw.slice(own.length))].join(separator));
    }
    parts.push(text.slice(start, end));
    start = end;
  }
  return parts.join("");
}

/** `TextDecoder` has no encoding in which every byte stands for the character with its own code. */
function toByteText(bytes: Uint8Array): string {
  let text = "";
  for (let start = 0; start < bytes.length; start += MOST_ARGUMENTS) {
    text += Reflect.apply(String.fromCharCode, undefined, bytes.subarray(start, start + MOST_ARGUMENTS));
  }
  return text;
}
