/** Converts the clean lines of a classic list from bytes to bytes, where the plan needs no more than their cells. */
import { copyLines, LINE_BYTES, NOT_CELLS } from "../../formats/nine-by-nine/clean-lines/copy.ts";
import { findCleanLines } from "../../formats/nine-by-nine/clean-lines/find.ts";
import { runsIn } from "../../formats/nine-by-nine/clean-lines/runs.ts";
import type { Piece } from "../../formats/stream/cut-list.ts";
import { canonicalBatch } from "../../generate/canonical/canonical.ts";
import { keysOf } from "../../generate/canonical/keys.ts";
import type { Bounds } from "../../generate/conditions.ts";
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

/** Moves the lines with such a number of clues, and their counts, to the front. Gives how many they are. */
function keepWithin(lines: Uint8Array, counts: Int16Array, clues: Bounds): number {
  let kept = 0;
  for (let index = 0; index < counts.length; index++) {
    if (!isWithin(counts[index], clues)) continue;
    if (kept < index) lines.copyWithin(kept * LINE_BYTES, index * LINE_BYTES, (index + 1) * LINE_BYTES);
    counts[kept++] = counts[index];
  }
  return kept;
}

/** A view that the next call overwrites. */
function formsOfLines(lines: Uint8Array): Uint8Array {
  const starts = new Int32Array(lines.length / LINE_BYTES);
  for (let index = 0; index < starts.length; index++) starts[index] = index * LINE_BYTES;
  return canonicalBatch(lines, starts).forms;
}

function runOf(output: Uint8Array, forms: Uint8Array, { distinct, sort }: Plan): Omit<Run, "counts"> {
  return {
    ...((distinct || sort) && { lengths: new Int32Array(output.length / LINE_BYTES).fill(LINE_BYTES) }),
    ...(distinct && { identities: { keys: keysOf(forms) } }),
  };
}

/** Both arrays are used up. */
function converted(lines: Uint8Array, counts: Int16Array, plan: Plan): ConvertedLines {
  const { filters, canonical, distinct, sort } = plan;
  const kept = filters.clues ? keepWithin(lines, counts, filters.clues) : counts.length;
  const output = lines.subarray(0, kept * LINE_BYTES);
  const forms = canonical || distinct ? formsOfLines(output) : output;
  if (canonical) output.set(forms);
  const ranks = sort && counts.slice(0, kept);
  return {
    records: counts.length,
    output,
    run: { counts: { clues: counts.length - kept }, ...runOf(output, forms, plan), ranks },
  };
}

/** Gives, in order, what has become of each run of clean lines, and a piece for whatever lies between them. */
export function convertCleanLines(piece: Piece, plan: Plan): (ConvertedLines | Piece)[] {
  const isPlain = "bytes" in piece && piece.layout.plain && piece.layout.kind === "lines";
  if (!isPlain || !needsOnlyCells(plan)) return [piece];
  const clean = findCleanLines(piece.bytes, piece.layout);
  const starts = clean.puzzles.subarray(0, clean.count);
  // Where no clues are counted, the forms can be taken straight from the input.
  if (plan.canonical && !plan.filters.clues && !plan.sort) {
    const { forms, automorphisms } = canonicalBatch(piece.bytes, starts);
    return runsIn(piece, clean, automorphisms, 0).map((part) => {
      if ("bytes" in part) return part;
      const output = forms.slice(part.first * LINE_BYTES, part.end * LINE_BYTES);
      return { records: part.end - part.first, output, run: { counts: {}, ...runOf(output, output, plan) } };
    });
  }
  const { lines, clues } = copyLines(piece.bytes, starts);
  return runsIn(piece, clean, clues, NOT_CELLS).map((part) => {
    if ("bytes" in part) return part;
    const { first, end } = part;
    return converted(lines.subarray(first * LINE_BYTES, end * LINE_BYTES), clues.subarray(first, end), plan);
  });
}
