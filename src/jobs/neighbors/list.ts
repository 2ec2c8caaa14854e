/** The neighbours of a whole list. Any thread finds and writes them, and the main one leaves out those that come again. */
import type { Language } from "../../core/language.ts";
import { problem } from "../../core/making-error.ts";
import type { PuzzleRecord } from "../../core/record.ts";
import { type Piece, recordsOf } from "../../formats/stream/cut-list.ts";
import { canonicalBatch, FORM_STRIDE } from "../../generate/canonical/canonical.ts";
import { keysOf } from "../../generate/canonical/keys.ts";
import type { Share } from "../../generate/neighbors/sequences.ts";
import type { ListSink } from "../collections/convert.ts";
import type { Run } from "../collections/plan.ts";
import { describeProblem } from "../describe/results.ts";
import { readingNote } from "../files/notes.ts";
import { emptyTally, type Tally } from "../files/tally.ts";
import { solveMany } from "../puzzle/solve.ts";
import { type Neighborhood, neighborLines } from "./neighbors.ts";

export interface Neighbor {
  readonly status: "unique";
  readonly solution: string;
  /** The givens that it is a neighbour of. */
  readonly source: string;
}

export interface ListSettings {
  readonly wanted: Neighborhood;
  /** A twin of an earlier neighbour counts as the same. */
  readonly distinct: boolean;
  /** Nothing is wanted but lines, which need no records. */
  readonly onlyLines: boolean;
  readonly lang: Language;
  onStep(): void;
}

type Sink = ListSink<Neighbor, Run>;

/** Into how many shares the work on one puzzle is cut, so that a far neighbourhood streams and uses every thread. */
export function sharesFor({ remove, add, sameCells }: Neighborhood): number {
  return (sameCells ? remove >= 4 : remove > 0 && remove + 3 * add >= 7) ? 256 : 1;
}

function keysFor(text: Uint8Array, distinct: boolean): Int32Array {
  if (!distinct) return keysOf(text);
  const starts = new Int32Array(text.length / FORM_STRIDE).map((_, index) => index * FORM_STRIDE);
  return keysOf(canonicalBatch(text, starts).forms);
}

/** Gives how many bytes each took. */
function writeRecords(lines: readonly string[], { at, puzzle }: PuzzleRecord, sink: Sink): Int32Array {
  return Int32Array.from(solveMany(lines), (verdict, index) => {
    const before = sink.length();
    const solution = verdict.status === "unique" ? verdict.solution : "";
    const result: Neighbor = { status: "unique", solution, source: puzzle?.givens ?? "" };
    sink.answered([{ record: { at, puzzle: { rules: "classic", givens: lines[index] } }, result }]);
    return sink.length() - before;
  });
}

/** Lines need not know their source, so many puzzles can share the kernel's batches. */
function listAll(records: readonly PuzzleRecord[], share: Share | undefined, settings: ListSettings, sink: Sink): void {
  const { wanted, distinct, onlyLines, onStep } = settings;
  for (const group of onlyLines ? [records] : records.map((record) => [record])) {
    const sources = group.flatMap(({ puzzle }) => puzzle?.givens ?? []);
    for (const lines of neighborLines(sources, wanted, share)) {
      onStep();
      if (lines.length === 0) continue;
      const text = new TextEncoder().encode(`${lines.join("\n")}\n`);
      if (onlyLines) sink.written(text);
      const lengths = onlyLines ? new Int32Array(lines.length).fill(FORM_STRIDE) : writeRecords(lines, group[0], sink);
      sink.found({ counts: {}, lengths, identities: { keys: keysFor(text, distinct) } });
    }
  }
}

/** Of the shares of one piece, the last counts its records and says what is wrong with them. */
export async function listNeighbors(
  settings: ListSettings,
  piece: Piece,
  share: Share | undefined,
  sink: Sink,
): Promise<Tally> {
  const { lang } = settings;
  await sink.beforeAnswering?.();
  const records = recordsOf(piece);
  listAll(
    records.filter(({ puzzle }) => puzzle?.rules === "classic"),
    share,
    settings,
    sink,
  );
  const tally = emptyTally();
  if (share && share.index < share.of - 1) return tally;
  for (const record of records) {
    tally.records++;
    if (!record.puzzle) tally.unreadable++;
    const note = readingNote({ record }, lang);
    if (note) sink.warn(note);
    if (!record.puzzle || record.puzzle.rules === "classic") continue;
    sink.warn(describeProblem(problem("neighbors-need-classic", record.at), { lang }));
    sink.found({ counts: { notClassic: 1 } });
  }
  return tally;
}
