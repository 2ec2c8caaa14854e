/**
 * Reads a pipe whose writer may wait for each answer. A file's layout is settled by its first 64 kB, which such a writer
 * never sends. So the lines with which a pipe opens are answered one by one, for as long as each is a record by itself,
 * and the rest is read as it would be in a file. A writer that does not pause has all of its text read as a file, where a
 * later line, such as a jigsaw's map, can still say what an earlier one means.
 */
import { geometryOf } from "../../core/geometry.ts";
import type { PuzzleRecord } from "../../core/record.ts";
import { noteColumns } from "../../formats/notes/to-columns.ts";
import type { ByteSource } from "../../formats/stream/byte-source.ts";
import { joinBytes } from "../../formats/stream/bytes.ts";
import type { Piece } from "../../formats/stream/cut-list.ts";
import { countLines, LINE_FEED } from "../../formats/stream/line-breaks.ts";
import { LIST_HEAD_BYTES, type ListLayout, readListChunk } from "../../formats/stream/list-in-pieces.ts";
import { loneLines, mayBeginGrid } from "../../formats/stream/lone-lines.ts";
import { type Outline, outlineOf } from "./outline.ts";
import { piecesOf, piecesOfRecords, type TakePiece } from "./pieces.ts";
import { listIn, type ReadOptions } from "./read.ts";

interface Opening {
  /** That of a list of lines like the first. */
  readonly layout: ListLayout;
  readonly record: PuzzleRecord;
  readonly size: number;
}

/** The whole lines of the head, as soon as they take more than `length` bytes. Undefined if they never will. */
async function linesBeyond(pipe: ByteSource, length: number): Promise<Uint8Array | undefined> {
  for (let least = length + 1; least <= LIST_HEAD_BYTES; ) {
    const bytes = await pipe.peek(LIST_HEAD_BYTES, least);
    const end = bytes.lastIndexOf(LINE_FEED) + 1;
    if (end > length) return bytes.subarray(0, end);
    if (bytes.length < least) break;
    least = bytes.length + 1;
  }
  return undefined;
}

/** Undefined unless the first line is a puzzle and nothing else. */
async function openingOf(pipe: ByteSource, options: ReadOptions): Promise<Opening | undefined> {
  const lines = await linesBeyond(pipe, 0);
  if (!lines) return undefined;
  const line = lines.subarray(0, lines.indexOf(LINE_FEED) + 1);
  const layout = listIn(joinBytes([line, line]), options);
  if (layout?.kind !== "lines" || layout.skipLines > 0) return undefined;
  const [record, ...others] = readListChunk(line.subarray(layout.skipBytes), layout, 1);
  if (!record?.puzzle || others.length > 0) return undefined;
  const { size } = geometryOf(record.puzzle.rules);
  const isSizeSaid = options.size !== undefined || options.boxes !== undefined;
  return mayBeginGrid(line, size, isSizeSaid) ? undefined : { layout, record, size };
}

/** The line on which a record of a text begins. */
function lineOf({ at, place }: PuzzleRecord): number {
  if (place) return place.kind === "row" ? place.row : place.rows[0];
  return Number(/^lines? (\d+)/.exec(at)?.[1] ?? Number.POSITIVE_INFINITY);
}

/**
 * A pipe that falls silent after its first puzzle is outlined as a list of several, since more may follow.
 *
 * @throws ShuduError as `outlineOf` does.
 */
export async function openPipe(pipe: ByteSource, options: ReadOptions): Promise<{ outline: Outline; take: TakePiece }> {
  const opening = await openingOf(pipe, options);
  if (!opening || !(await pipe.pausesWithin?.(LIST_HEAD_BYTES))) {
    const outline = await outlineOf(pipe, options);
    return { outline, take: await piecesOf(pipe, outline) };
  }
  const { layout, record, size } = opening;
  const answered = { bytes: layout.skipBytes, lines: 0 };
  let takeRest: TakePiece | undefined;

  const takeLoneLines = async (count: number): Promise<Piece | undefined> => {
    for (let lines = await linesBeyond(pipe, answered.bytes); lines; lines = await linesBeyond(pipe, lines.length)) {
      const { length, areLast } = loneLines(lines.subarray(answered.bytes), layout, size, count);
      if (length > 0) {
        const bytes = new Uint8Array(lines.subarray(answered.bytes, answered.bytes + length));
        const firstLine = answered.lines + 1;
        answered.bytes += length;
        answered.lines += countLines(bytes);
        return { bytes, layout, firstLine };
      }
      if (areLast) break;
    }
    return undefined;
  };
  const openRest = async (): Promise<TakePiece> => {
    const rest = await outlineOf(pipe, options);
    if (rest.list) return piecesOf(pipe, rest, { after: answered });
    // If all of it is one JSON value, that value was the first line.
    const later = rest.file?.format === "json" ? [] : rest.sample.filter((one) => lineOf(one) > answered.lines);
    return piecesOfRecords(later);
  };
  return {
    outline: {
      isList: true,
      hasSeveral: true,
      sample: [record],
      noteColumns: noteColumns([record]),
      mayHaveMoreNotes: layout.opening !== undefined,
    },
    async take(count) {
      const piece = takeRest ? undefined : await takeLoneLines(count);
      if (piece) return piece;
      takeRest ??= await openRest();
      return takeRest(count);
    },
  };
}
