/** Finds out what an input holds. Of a list only the start is read, and anything else is read whole. */

import type { Problem } from "../../core/error.ts";
import type { PuzzleRecord } from "../../core/record.ts";
import { lacksRules } from "../../formats/csv/write.ts";
import { LARGEST_DOCUMENT_MB, MEGABYTE } from "../../formats/limits.ts";
import type { NotesWanted } from "../../formats/notes/notebook.ts";
import { noteColumns } from "../../formats/notes/to-columns.ts";
import type { ByteSource } from "../../formats/stream/byte-source.ts";
import { endOfWholeRecords } from "../../formats/stream/cut-list.ts";
import { firstBreak } from "../../formats/stream/line-breaks.ts";
import { endOfList, LIST_HEAD_BYTES, type ListLayout, readListChunk } from "../../formats/stream/list-in-pieces.ts";
import { checkFileSize, listIn, type PuzzleFile, type ReadOptions, readPuzzles } from "./read.ts";

/** All that has to be known of an input before its records are answered. */
export interface Outline {
  /** Its puzzles take one line or row each. */
  readonly isList: boolean;
  readonly hasSeveral: boolean;
  /** About how many records it has, if that is known. */
  readonly total?: number;
  /** Its records or, of a list that is read in pieces, the first few. */
  readonly sample: readonly PuzzleRecord[];
  /** The columns that the notes of its records need in a table, to go by all that has been seen of it. */
  readonly noteColumns?: readonly string[];
  /** It has lines that have not been seen, beside which there may be other notes. */
  readonly mayHaveMoreNotes?: boolean;
  /** Blocks that were not taken for puzzles, each with the reason. */
  readonly passedOver?: readonly Problem[];
  /** Present for a list that is read in pieces. `head` is what comes before its records. */
  readonly list?: { readonly layout: ListLayout; readonly head: Uint8Array; readonly recordBytes: number };
  /** Present for a file that has been read whole. */
  readonly file?: { readonly format: PuzzleFile["format"]; readonly bytes: Uint8Array };
}

const SAMPLE_BYTES = 4096;

export function outlineOfRecords(records: readonly PuzzleRecord[], isList: boolean): Outline {
  return {
    isList,
    hasSeveral: records.length > 1,
    total: records.length,
    sample: records,
    noteColumns: noteColumns(records),
  };
}

/**
 * Leaves the source where it stands.
 *
 * @throws ShuduError if the input cannot be read at all, or has nothing like a puzzle in it.
 */
export async function outlineOf(source: ByteSource, options: ReadOptions & NotesWanted): Promise<Outline> {
  let bytes = await source.peek(LIST_HEAD_BYTES);
  let layout = listIn(bytes, options);
  if (!layout && bytes.length === LIST_HEAD_BYTES && firstBreak(bytes.subarray(-SAMPLE_BYTES)) < 0) {
    // One very long line may be hiding a list.
    bytes = await source.peek(LARGEST_DOCUMENT_MB * MEGABYTE);
    layout = listIn(bytes, options);
  }
  // Captions are found in the whole text. A list too long for that is too long to print.
  const longest = LARGEST_DOCUMENT_MB * MEGABYTE;
  if (layout && (!options.captions || (await source.peek(longest)).length === longest)) {
    return outlineOfList(bytes, layout, source.size ?? source.likelySize?.(), options);
  }

  bytes = await wholeOf(source);
  const { format, layout: shape, records, ...remarks } = await readPuzzles(bytes, options);
  return { ...outlineOfRecords(records, shape === "list"), ...remarks, file: { format, bytes } };
}

/** @throws ShuduError as soon as it shows that the input is too large for its kind, or of no kind that can be read. */
export async function wholeOf(source: ByteSource): Promise<Uint8Array> {
  for (let asked = LIST_HEAD_BYTES; ; asked = Math.max(asked * 2, source.size ?? 0) + 1) {
    const bytes = await source.peek(asked);
    if (bytes.length < asked) return bytes;
    checkFileSize(bytes, source.size ?? asked);
  }
}

/** `start` is the whole list, or at least its head. */
function outlineOfList(
  start: Uint8Array,
  layout: ListLayout,
  size: number | undefined,
  { keepsColumns }: NotesWanted,
): Outline {
  const rest = start.subarray(layout.skipBytes);
  // A very long first line says nothing of the others.
  const skipped = firstBreak(rest) > LIST_HEAD_BYTES ? firstBreak(rest) : 0;
  const body = rest.subarray(skipped, skipped + LIST_HEAD_BYTES);
  const isWhole = start.length !== LIST_HEAD_BYTES && body.length < LIST_HEAD_BYTES;
  const firstRecords = (length: number): { sample: readonly PuzzleRecord[]; recordBytes: number } => {
    const end =
      isWhole && length >= body.length ? endOfList(body, layout) : endOfWholeRecords(body.subarray(0, length), layout);
    const sample = readListChunk(body.subarray(0, end), layout, layout.skipLines + 1);
    if (sample.length < 2 && length < body.length) return firstRecords(length * 2);
    return { sample, recordBytes: sample.length > 0 ? end / sample.length : SAMPLE_BYTES };
  };
  const { sample, recordBytes } = firstRecords(SAMPLE_BYTES);
  return {
    isList: true,
    hasSeveral: sample.length > 1 || skipped > 0 || !isWhole,
    total: size === undefined ? undefined : Math.round((size - layout.skipBytes) / recordBytes),
    sample,
    ...(keepsColumns &&
      layout.kind === "lines" && {
        noteColumns: noteColumns(firstRecords(body.length).sample),
        mayHaveMoreNotes: !isWhole,
      }),
    list: { layout, head: new Uint8Array(start.subarray(0, layout.skipBytes)), recordBytes },
  };
}

/** Whether, to go by its sample, every verdict of an input will be quick. */
export function isClassic({ sample }: Outline): boolean {
  return sample.every(({ puzzle }) => !puzzle || puzzle.rules === "classic");
}

/** Keeps one record of each shape, which is all that settles the columns of CSV, so that many inputs take little memory. */
export function thinned({ file, sample, ...outline }: Outline): Outline {
  const shapes = new Map<string, PuzzleRecord>();
  for (const record of sample) {
    const { puzzle, header, fields, place, level, rating, title, author } = record;
    const extras = [
      lacksRules(record, false),
      lacksRules(record, true),
      puzzle?.progress,
      puzzle?.candidates,
      level,
      rating,
      title,
      author,
    ];
    const shape = JSON.stringify([header ?? (fields && place?.kind === "row" && place.column), extras.map(Boolean)]);
    if (!shapes.has(shape)) shapes.set(shape, record);
  }
  return { ...outline, sample: [...shapes.values()] };
}
