/** Converts the clean lines of a classic list from bytes to bytes, where the plan needs no more than their cells. */
import { copyLines, LINE_BYTES, NOT_CELLS } from "../../formats/nine-by-nine/clean-lines/copy.ts";
import { findCleanLines } from "../../formats/nine-by-nine/clean-lines/find.ts";
import { runsIn } from "../../formats/nine-by-nine/clean-lines/runs.ts";
import type { Piece } from "../../formats/stream/cut-list.ts";
import { canonicalBatch } from "../../generate/canonical/canonical.ts";
import { keysOf } from "../../generate/canonical/keys.ts";
import { isWithin } from "./filter.ts";
import { hasFilters, type Plan, type Run } from "./plan.ts";

export interface ConvertedLines {
  /** How many were read. */
  readonly records: number;
  readonly output: Uint8Array;
  readonly run: Run;
}

function needsOnlyCells(plan: Plan): boolean {
  const { minimize, sort, disguise, filters } = plan;
  const others = { ...filters, clues: undefined };
  return !minimize && sort !== "rating" && disguise === undefined && !hasFilters({ ...plan, filters: others });
}

/** `lines` are consecutive, and are used up. */
function converted(lines: Uint8Array, counts: Int16Array, plan: Plan): ConvertedLines {
  const { filters, canonical, distinct, sort } = plan;
  let kept = counts.length;
  if (filters.clues) {
    kept = 0;
    for (let index = 0; index < counts.length; index++) {
      if (!isWithin(counts[index], filters.clues)) continue;
      if (kept < index) lines.copyWithin(kept * LINE_BYTES, index * LINE_BYTES, (index + 1) * LINE_BYTES);
      counts[kept++] = counts[index];
    }
  }
  const output = lines.subarray(0, kept * LINE_BYTES);
  const starts = (): Int32Array => new Int32Array(kept).map((_, index) => index * LINE_BYTES);
  const forms = canonical || distinct ? canonicalBatch(output, starts()).forms : output;
  if (canonical) output.set(forms);
  const run = {
    counts: { clues: counts.length - kept },
    ...((distinct || sort) && { lengths: new Int32Array(kept).fill(LINE_BYTES) }),
    ...(distinct && { identities: { keys: keysOf(forms) } }),
    ...(sort && { ranks: counts.slice(0, kept) }),
  };
  return { records: counts.length, output, run };
}

/** Gives, in order, what has become of each run of clean lines, and a piece for whatever lies between them. */
export function convertCleanLines(piece: Piece, plan: Plan): (ConvertedLines | Piece)[] {
  if (!("bytes" in piece) || !piece.layout.plain || piece.layout.kind !== "lines" || !needsOnlyCells(plan))
    return [piece];
  const clean = findCleanLines(piece.bytes, piece.layout);
  const { lines, clues } = copyLines(piece.bytes, clean.puzzles.subarray(0, clean.count));
  return runsIn(piece, clean, clues, NOT_CELLS).map((part) => {
    if ("bytes" in part) return part;
    const { first, end } = part;
    return converted(lines.subarray(first * LINE_BYTES, end * LINE_BYTES), clues.subarray(first, end), plan);
  });
}
