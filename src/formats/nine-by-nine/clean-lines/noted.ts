/** Reads the remarks after the puzzles of clean lines, and writes them as the `annotated` layout does, with no records. */
import type { Puzzle } from "../../../core/puzzle.ts";
import { decodeLines } from "../../encoding.ts";
import { noteLine } from "../../notes/in-lists.ts";
import { Notebook, type Noted } from "../../notes/notebook.ts";
import { hasNotes, lineRemark } from "../../notes/write.ts";
import type { ListPiece } from "../../stream/cut-list.ts";
import { LINE_FEED } from "../../stream/line-breaks.ts";
import { readListChunk } from "../../stream/list-in-pieces.ts";
import { ByteWriter, viewOf } from "./byte-writer.ts";
import { LINE_BYTES } from "./copy.ts";
import { afterBreak, type CleanLines } from "./find.ts";
import type { Run } from "./write.ts";

export interface Remark {
  readonly rating?: number;
  /** What is to follow the puzzle on its line, with the space before it. */
  readonly written: string;
}

const NO_REMARK: Remark = { written: "" };
const RATING = String.raw`1?[1-9]\.\d|10\.\d`;
/** Most remarks are three ratings and a few plain words, which are written just as they stand unless they may name a variant. */
const USUAL = new RegExp(
  String.raw`^(?!.*[Dd][Oo][Kk][Uu])(?: ED=(${RATING})/(?:${RATING})/(?:${RATING}))?(?: [A-Za-z\d]+(?:[ _'-][A-Za-z\d]+)*)?$`,
);

export function hasRemarks({ count, starts, ends }: CleanLines): boolean {
  for (let index = 0; index < count; index++) if (ends[index] > starts[index] + 81) return true;
  return false;
}

/** The remark of each line of a list that has no columns. `puzzles` are its lines as `copyLines` gives them. */
export function readRemarks(piece: ListPiece, clean: CleanLines, puzzles: Uint8Array, isWritten: boolean): Remark[] {
  const { bytes, layout } = piece;
  const text = decodeLines(bytes, layout.encoding);
  const between = (start: number, end: number): string =>
    text.length === bytes.length ? text.slice(start, end) : decodeLines(bytes.subarray(start, end), layout.encoding);
  const givens = decodeLines(puzzles, "utf-8");
  return Array.from({ length: clean.count }, (_, index): Remark => {
    const [start, end] = [clean.starts[index], clean.ends[index]];
    if (end === start + 81) return NO_REMARK;
    const remark = between(start + 81, end);
    const usual = USUAL.exec(remark);
    if (usual) return { rating: usual[1] ? Number(usual[1]) : undefined, written: remark };
    const puzzle: Puzzle = { rules: "classic", givens: givens.slice(index * LINE_BYTES, index * LINE_BYTES + 81) };
    const notebook = new Notebook();
    noteLine(notebook, between(start, end), puzzle, false);
    const noted = notebook.writeOn<Noted>({});
    const written = isWritten ? lineRemark(noted, puzzle) : "";
    return { rating: noted.rating, written: written && ` ${written}` };
  });
}

/** Puts a remark after each of the lines. `lengths` are those of the new lines, in bytes. */
export function withRemarks(
  lines: Uint8Array,
  remarks: readonly string[],
): { output: Uint8Array; lengths: Int32Array } {
  const ends = new TextEncoder().encode(`${remarks.join("\n")}\n`);
  const writer = new ByteWriter(lines.length + ends.length);
  const cells = viewOf(lines);
  const lengths = new Int32Array(remarks.length);
  for (let index = 0, at = 0; index < remarks.length; index++) {
    const before = writer.length;
    writer.copyWords(cells, index * LINE_BYTES, index * LINE_BYTES + 81);
    do writer.byte(ends[at]);
    while (ends[at++] !== LINE_FEED);
    lengths[index] = writer.length - before;
  }
  return { output: writer.bytes.subarray(0, writer.length), lengths };
}

/** Whether any of the `chosen` lines of a run has notes. If so the first mostly has, and no other need be read. */
export function anyHasNotes(piece: ListPiece, { starts, ends }: CleanLines, run: Run, chosen: Int32Array): boolean {
  const { bytes, layout } = piece;
  const one = chosen.find((index) => ends[index] > starts[index] + 81);
  if (one === undefined) return false;
  const read = (first: number, last: number): readonly Noted[] =>
    readListChunk(bytes.subarray(starts[first], afterBreak(bytes, ends[last])), layout, run.line + first - run.first);
  if (read(one, one).some(hasNotes)) return true;
  const records = read(run.first, run.end - 1);
  return chosen.some((index) => hasNotes(records[index - run.first] ?? {}));
}
