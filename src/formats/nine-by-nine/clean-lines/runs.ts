/** Parts a piece of a list into its runs of clean lines, and whatever lies between them. */
import type { ListPiece } from "../../stream/cut-list.ts";
import { countLines } from "../../stream/line-breaks.ts";
import { afterBreak, type CleanLines } from "./find.ts";
import type { Run } from "./write.ts";

/** In order. `marks` has a number for each line, which is `unclean` if its 81 bytes turned out not to be cells. */
export function runsIn(
  piece: ListPiece,
  { count, starts, ends }: CleanLines,
  marks: ArrayLike<number>,
  unclean: number,
): (Run | ListPiece)[] {
  const input = piece.bytes;
  const parts: (Run | ListPiece)[] = [];
  let done = 0;
  let line = piece.firstLine;
  const leaveUpTo = (start: number): void => {
    if (start === done) return;
    const bytes = input.subarray(done, start);
    parts.push({ ...piece, bytes, firstLine: line });
    line += countLines(bytes);
    done = start;
  };
  // Where notes are wanted, the list reader must see a puzzle together with any comment above it.
  const { opening } = piece.layout;
  const mayHaveNotes = (index: number): boolean => {
    if (!opening || starts[index] === 0) return Boolean(opening?.length);
    return index === 0 || marks[index - 1] === unclean || afterBreak(input, ends[index - 1]) !== starts[index];
  };
  for (let first = 0; first < count; first++) {
    if (marks[first] === unclean || mayHaveNotes(first)) continue;
    leaveUpTo(starts[first]);
    let end = first;
    for (; end < count && starts[end] === done && marks[end] !== unclean; end++) done = afterBreak(input, ends[end]);
    parts.push({ first, end, line });
    line += end - first;
    first = end - 1;
  }
  leaveUpTo(input.length);
  return parts;
}
