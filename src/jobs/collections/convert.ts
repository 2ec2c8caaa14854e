/** Converts one piece of an input, on any thread. What needs the whole list is left to a `Collector`. */
import type { Language } from "../../core/language.ts";
import { countGivens } from "../../core/puzzle.ts";
import type { Answer, PuzzleRecord } from "../../core/record.ts";
import { lostCommentRows } from "../../formats/notes/comment-rows.ts";
import { type Piece, recordsOf } from "../../formats/stream/cut-list.ts";
import { COLLECTION_WORDS } from "../../text/collections.ts";
import { describeLocation, describeProblem } from "../describe/results.ts";
import type { AnswerSink, Outcome } from "../files/job.ts";
import { readingNote } from "../files/notes.ts";
import { addAnswer, emptyTally, type Tally } from "../files/tally.ts";
import { withoutDecidingNotes } from "../puzzle/players-marks.ts";
import { convertCleanLines, type LineLayout } from "./convert-clean-lines.ts";
import { type Entry, judge } from "./entry.ts";
import { identitiesOf } from "./identities.ts";
import { formsOf } from "./judged.ts";
import { addCount, type Counts, hasFilters, type Plan, type Run, UNRANKED } from "./plan.ts";
import { canonicalize, disguiseAll, sift } from "./sift.ts";

/** Where the answers of a job on a whole list go. `Finding` is what the main thread is told besides. */
export interface ListSink<Result, Finding> extends AnswerSink<Result> {
  /** How many bytes have been written. */
  length(): number;
  warn(sentence: string): void;
  found(finding: Finding): void;
  /** Lines that were written as bytes had notes, for which the output has no place. */
  leftOutNotes(): void;
}

export interface ConvertSettings {
  readonly plan: Plan;
  readonly lang: Language;
  /** The output has a status for each puzzle. Otherwise none is solved, unless the plan needs that. */
  readonly hasVerdicts: boolean;
  /** Present if nothing is wanted but lines, which can be made without reading the records. */
  readonly lines?: LineLayout;
  /** The output is CSV or a workbook. */
  readonly isTable?: boolean;
  /** Called now and then during slow work. */
  readonly onStep?: () => void;
}

/** A record as it was read, and what has become of it if it is a puzzle. */
type Passage = readonly [read: PuzzleRecord, entry: Entry | undefined];

function rankOf(entry: Entry | undefined, { sort }: Plan): number {
  if (!entry) return UNRANKED;
  return sort === "clues" ? countGivens(entry.record.puzzle) : (entry.tenths ?? UNRANKED);
}

/** What is doubtful about a picture is said of the grid in it, and does not fit another. */
function answerOf([read, entry]: Passage, { hasVerdicts }: ConvertSettings): Answer<Outcome> {
  if (!entry) return { record: read };
  const { doubts, warning, ...changed } = entry.record;
  const record = doubts && entry.record !== read ? changed : entry.record;
  if (!hasVerdicts || !entry.judged) return { record, result: {} };
  const { status, marks } = entry.judged.verdict;
  return { record, result: { status, marks, ...(status === "unknown" && { stopped: "budget" }) } };
}

/** What standard error has to say of a record, beyond what the writing of it says. */
function remarksOn([read, entry]: Passage, isWritten: boolean, lang: Language): string[] {
  const words = COLLECTION_WORDS[lang];
  const about = (sentence: string): string => words.about(describeLocation(read.at, { lang }), sentence);
  const isNoted = isWritten && !(read.doubts && entry?.record !== read);
  return [
    !isNoted && readingNote({ record: read }, lang),
    entry?.leftOut === "undecided" && about(words.undecided),
    isWritten && entry?.events.includes("unminimized") && about(words.notMinimized),
    entry?.events.includes("unfinished") && about(words.notFinished),
    entry?.refusal && words.unchanged(describeProblem(entry.refusal, { lang })),
  ].filter((remark) => typeof remark === "string");
}

async function convertRecords(
  records: readonly PuzzleRecord[],
  settings: ConvertSettings,
  sink: ListSink<Outcome, Run>,
  tally: Tally,
): Promise<void> {
  const { plan, lang, hasVerdicts, onStep = () => {} } = settings;
  const passages = records.map((read): Passage => [read, read.puzzle && { record: read, events: [] }]);
  const entries = passages.map(([, entry]) => entry).filter((entry) => entry !== undefined);
  const left = await sift(entries, plan, onStep);
  if (hasVerdicts) judge(left, plan.budget);
  const isFiltered = hasFilters(plan);
  const isWritten = ([, entry]: Passage): boolean => (entry ? !entry.leftOut : !isFiltered);
  const written = passages.filter(isWritten).map(([, entry]) => entry);
  const positions = written.map((entry) => entry?.record.puzzle);
  const forms = plan.distinct || plan.canonical ? formsOf(left.map(({ record }) => record.puzzle)) : [];
  const identities = plan.distinct && identitiesOf(positions, forms, plan.budget);
  if (plan.canonical) canonicalize(left, forms);
  if (plan.disguise !== undefined) disguiseAll(left, plan.disguise, plan);

  const counts: Counts = {};
  const isMeasured = plan.distinct || plan.sort;
  const lengths: number[] = [];
  let waiting: Answer<Outcome>[] = [];
  const flush = (): void => {
    if (waiting.length > 0) sink.answered(waiting);
    waiting = [];
  };
  for (const passage of passages) {
    const [read, entry] = passage;
    const answer = answerOf(passage, settings);
    // The statuses of the puzzles that pass a filter are not those of the list.
    addAnswer(tally, isFiltered && entry ? { record: read, result: {} } : answer);
    const remarks = remarksOn(passage, isWritten(passage), lang);
    if (remarks.length > 0) flush();
    for (const remark of remarks) sink.warn(remark);
    // That a puzzle could not be minimized matters only if it is written.
    for (const event of entry?.events ?? []) if (isWritten(passage) || event !== "unminimized") addCount(counts, event);
    if (!isWritten(passage)) addCount(counts, entry?.leftOut ?? "unreadable");
    else if (isMeasured) {
      const before = sink.length();
      sink.answered([answer]);
      lengths.push(sink.length() - before);
    } else waiting.push(answer);
  }
  flush();
  sink.found({
    counts,
    ...(isMeasured && { lengths: Int32Array.from(lengths) }),
    ...(identities && { identities }),
    ...(plan.sort && { ranks: Int16Array.from(written, (entry) => rankOf(entry, plan)) }),
  });
}

export async function convertPiece(
  settings: ConvertSettings,
  piece: Piece,
  sink: ListSink<Outcome, Run>,
): Promise<Tally> {
  const tally = emptyTally();
  const comments = lostCommentRows(piece, settings.isTable === true);
  if (comments > 0) sink.found({ counts: { comments } });
  for (const part of settings.lines ? convertCleanLines(piece, settings.plan, settings.lines) : [piece]) {
    if ("run" in part) {
      sink.written(part.output);
      sink.found(part.run);
      if (part.leftOutNotes) sink.leftOutNotes();
      tally.records += part.records;
    } else {
      await sink.beforeAnswering?.();
      await convertRecords(withoutDecidingNotes(recordsOf(part)), settings, sink, tally);
    }
  }
  return tally;
}
