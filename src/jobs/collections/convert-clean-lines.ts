/** Converts the clean lines of a classic list from bytes to bytes, where the plan needs only their cells and stated ratings. */
import type { Puzzle } from "../../core/puzzle.ts";
import { decodeLines } from "../../formats/encoding.ts";
import { copyLines, LINE_BYTES, NOT_CELLS } from "../../formats/nine-by-nine/clean-lines/copy.ts";
import { type CleanLines, findCleanLines } from "../../formats/nine-by-nine/clean-lines/find.ts";
import {
  anyHasNotes,
  hasRemarks,
  type Remark,
  readRemarks,
  withRemarks,
} from "../../formats/nine-by-nine/clean-lines/noted.ts";
import { runsIn } from "../../formats/nine-by-nine/clean-lines/runs.ts";
import type { ListPiece, Piece } from "../../formats/stream/cut-list.ts";
import { canonicalBatch } from "../../generate/canonical/canonical.ts";
import { keysOf } from "../../generate/canonical/keys.ts";
import { isWithin, tenthsAllowed } from "./filter.ts";
import { judgeAll } from "./judged.ts";
import { hasFilters, needsLogic, type Plan, type Run } from "./plan.ts";

/** Lines have the puzzle alone, or its notes too. */
export type LineLayout = "line" | "annotated";

export interface ConvertedLines {
  /** How many were read. */
  readonly records: number;
  readonly output: Uint8Array;
  readonly run: Run;
  readonly leftOutNotes?: boolean;
}

/** What is known of each clean line of a piece. */
interface Listed {
  readonly lines: Uint8Array;
  readonly clues: Int16Array;
  readonly tenths?: Int16Array;
  /** Present if any is to be written. */
  readonly remarks?: readonly Remark[];
}

function suits({ layout }: ListPiece, plan: Plan, written: LineLayout): boolean {
  const { minimize, disguise, rerate, filters } = plan;
  const others = { ...filters, clues: undefined, level: undefined, rating: undefined };
  if (!layout.plain || minimize || disguise !== undefined || hasFilters({ ...plan, filters: others })) return false;
  if (needsLogic(plan) && rerate) return false;
  // The notes of a row take the list reader.
  return layout.kind === "lines" || (written === "line" && !needsLogic(plan));
}

/** The stated ratings. Only a proper puzzle has a rating, so any other line is marked as one for the list reader. */
function statedTenths({ lines, clues }: Listed, remarks: readonly Remark[], { filters, budget }: Plan): Int16Array {
  const text = decodeLines(lines, "utf-8");
  const tenths = Int16Array.from(remarks, ({ rating = 0 }) => Math.round(rating * 10));
  const wanted = [...clues.keys()].filter(
    (index) => clues[index] !== NOT_CELLS && isWithin(clues[index], filters.clues),
  );
  const stated = wanted.filter((index) => tenths[index] > 0);
  const puzzles = stated.map(
    (index): Puzzle => ({ rules: "classic", givens: text.slice(index * LINE_BYTES, index * LINE_BYTES + 81) }),
  );
  const judged = judgeAll(puzzles, budget);
  for (const [at, index] of stated.entries()) if (judged[at].verdict.status !== "unique") tenths[index] = 0;
  for (const index of wanted) if (tenths[index] === 0) clues[index] = NOT_CELLS;
  return tenths;
}

function listed(piece: ListPiece, clean: CleanLines, plan: Plan, writesRemarks: boolean): Listed {
  const copied = copyLines(piece.bytes, clean.puzzles.subarray(0, clean.count));
  if (!writesRemarks && !needsLogic(plan)) return copied;
  const remarks = readRemarks(piece, clean, copied.lines, writesRemarks);
  return {
    ...copied,
    ...(needsLogic(plan) && { tenths: statedTenths(copied, remarks, plan) }),
    ...(writesRemarks && { remarks }),
  };
}

/** The lines from `first` up to `end` that pass the filters. */
function chosenOf(
  { clues, tenths }: Listed,
  first: number,
  end: number,
  { filters }: Plan,
): [Int32Array, Run["counts"]] {
  const allowed = tenthsAllowed(filters);
  const chosen = new Int32Array(end - first);
  let [shaped, kept] = [0, 0];
  for (let index = first; index < end; index++) {
    if (filters.clues && !isWithin(clues[index], filters.clues)) continue;
    shaped++;
    if (!tenths || isWithin(tenths[index], allowed)) chosen[kept++] = index;
  }
  const counts = { clues: end - first - shaped, ...(tenths && { stated: shaped, difficulty: shaped - kept }) };
  return [chosen.subarray(0, kept), counts];
}

/** Moves the chosen lines together, to where line `first` is. */
function gathered(lines: Uint8Array, first: number, chosen: Int32Array): Uint8Array {
  for (let at = 0; at < chosen.length; at++) {
    const from = chosen[at] * LINE_BYTES;
    if (chosen[at] > first + at) lines.copyWithin((first + at) * LINE_BYTES, from, from + LINE_BYTES);
  }
  return lines.subarray(first * LINE_BYTES, (first + chosen.length) * LINE_BYTES);
}

/** A view that the next call overwrites. */
function formsOfLines(lines: Uint8Array): Uint8Array {
  const starts = new Int32Array(lines.length / LINE_BYTES);
  for (let index = 0; index < starts.length; index++) starts[index] = index * LINE_BYTES;
  return canonicalBatch(lines, starts).forms;
}

/** The lines are used up. */
function converted(all: Listed, first: number, chosen: Int32Array, plan: Plan): [Uint8Array, Omit<Run, "counts">] {
  const { canonical, distinct, sort } = plan;
  const { remarks, clues, tenths = clues } = all;
  const lines = gathered(all.lines, first, chosen);
  const forms = canonical || distinct ? formsOfLines(lines) : lines;
  if (canonical) lines.set(forms);
  const { output, lengths } = remarks
    ? withRemarks(
        lines,
        Array.from(chosen, (index) => remarks[index].written),
      )
    : { output: lines, lengths: new Int32Array(chosen.length).fill(LINE_BYTES) };
  const ranks = sort === "rating" ? tenths : clues;
  const run = {
    ...((distinct || sort) && { lengths }),
    ...(distinct && { identities: { keys: keysOf(forms) } }),
    ...(sort && { ranks: new Int16Array(chosen.length).map((_, at) => ranks[chosen[at]]) }),
  };
  return [output, run];
}

/** Where no clues are counted, the forms can be taken straight from the input. */
function bareForms(piece: ListPiece, clean: CleanLines, plan: Plan): (ConvertedLines | Piece)[] {
  const { forms, automorphisms } = canonicalBatch(piece.bytes, clean.puzzles.subarray(0, clean.count));
  return runsIn(piece, clean, automorphisms, 0).map((part) => {
    if ("bytes" in part) return part;
    const records = part.end - part.first;
    const output = forms.slice(part.first * LINE_BYTES, part.end * LINE_BYTES);
    const run = plan.distinct && {
      lengths: new Int32Array(records).fill(LINE_BYTES),
      identities: { keys: keysOf(output) },
    };
    return { records, output, run: { counts: {}, ...run } };
  });
}

/** Gives, in order, what has become of each run of clean lines, and a piece for whatever lies between them. */
export function convertCleanLines(piece: Piece, plan: Plan, written: LineLayout): (ConvertedLines | Piece)[] {
  if (!("bytes" in piece) || !suits(piece, plan, written)) return [piece];
  const clean = findCleanLines(piece.bytes, piece.layout, undefined, true);
  const isRemarked = hasRemarks(clean);
  if (plan.canonical && !isRemarked && !hasFilters(plan) && !plan.sort) return bareForms(piece, clean, plan);
  const all = listed(piece, clean, plan, isRemarked && written === "annotated");
  let leftOutNotes = false;
  return runsIn(piece, clean, all.clues, NOT_CELLS).map((part) => {
    if ("bytes" in part) return part;
    const [chosen, counts] = chosenOf(all, part.first, part.end, plan);
    const [output, run] = converted(all, part.first, chosen, plan);
    leftOutNotes ||= isRemarked && written === "line" && anyHasNotes(piece, clean, part, chosen);
    return { records: part.end - part.first, output, run: { counts, ...run }, leftOutNotes };
  });
}
