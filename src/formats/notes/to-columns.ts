/** Notes as columns, in CSV and in sheets alike. A puzzle that came with columns keeps those, and needs none of these. */
import type { PuzzleRecord } from "../../core/record.ts";
import { mayNameColumn } from "./in-fields.ts";
import { quotedNotes } from "./quoted.ts";
import { fitsField, hasNotes, type NoteList, notesOf, spaced, takeNotes, wordsOf } from "./write.ts";

/** A table is for people to scroll through. Further notes are quoted. */
const MOST_NOTE_COLUMNS = 40;

/** The first of these that a table has also takes the notes for which it has no column. */
const SPARE_COLUMNS = ["comment", "note", "title"];

/** The columns that these records need, in the order in which their notes come. */
export function noteColumns(records: readonly PuzzleRecord[]): string[] {
  const names = new Set<string>();
  for (const record of records) {
    if (!record.puzzle || record.fields || !hasNotes(record)) continue;
    for (const [name, text] of notesOf(record)) {
      const fits = names.size < MOST_NOTE_COLUMNS || names.has(name);
      names.add(fits && mayNameColumn(name) && fitsField(name, text, record.puzzle) ? name : "comment");
    }
  }
  return [...names];
}

/** A note with the name of a result, such as `level`, cannot have that column. `note` is left for what shudu has to say. */
export function columnsForDisplaced(records: readonly PuzzleRecord[], results: readonly string[]): string[] {
  const isDisplaced = ({ fields, notes = {} }: PuzzleRecord): boolean =>
    !fields && results.some((name) => Object.hasOwn(notes, name));
  return records.some(isDisplaced) ? ["comment"] : [];
}

/** With a spare column, a table that is written as it is read can take a name that first comes far down its list. */
export function withSpareColumn(names: readonly string[]): readonly string[] {
  return names.some((name) => SPARE_COLUMNS.includes(name)) ? names : [...names, "title"];
}

/**
 * A record's notes under the names of our `columns`. Those for which `isResult` hold what a command found out, so a
 * rating that it replaces is left out. Undefined if the record needs none of them.
 */
export function notesInColumns(
  record: PuzzleRecord,
  columns: readonly string[],
  isResult: (name: string) => boolean,
): NoteList | undefined {
  const { puzzle } = record;
  if (!puzzle || record.fields || !hasNotes(record)) return undefined;
  const list = isResult("rating") ? wordsOf(record) : notesOf(record);
  const taken = takeNotes(
    list,
    (name, text) => columns.includes(name) && !isResult(name) && fitsField(name, text, puzzle),
  );
  const spare = list.size > 0 ? SPARE_COLUMNS.find((name) => columns.includes(name)) : undefined;
  return spare ? taken.set(spare, spaced(taken.get(spare) ?? "", quotedNotes(list))) : taken;
}

/** A reader takes one apostrophe from before what looks like a formula, so a note that starts that way gets another. */
export function guarded(text: string): string {
  return /^'+[=+\-@\t\r]/.test(text) ? `'${text}` : text;
}
