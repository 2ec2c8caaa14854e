/** What every command that answers record by record has in common. That is all of them but `serve`. */

import { answerPiece, type CsvPlan, type Job, type Outcome, type Tally } from "../../api/command.ts";
import type { ListSink, Written } from "../../api/command-collections.ts";
import type { Answer, Place } from "../../api/files.ts";
import type { Position } from "../../api/index.ts";
import type { Request } from "../arguments/request.ts";
import type { Target } from "../arguments/target.ts";
import type { Batch, Feed, RecordBatch } from "../input/feed.ts";

/** All that a thread needs to know to answer its share of the records. Plain data. */
export interface Task extends Omit<Request, "inputs"> {
  readonly target: Target;
  /** There are several inputs, so each result names its own. */
  readonly namesFiles: boolean;
  /** There is more than one record, so in the `grid` format each gets a heading. */
  readonly hasHeadings: boolean;
  /** To go by the first records of each input, all puzzles are classic. */
  readonly isClassic: boolean;
  /** To go by the same records, how many cells the largest puzzle has. */
  readonly mostCells: number;
  readonly colour: boolean;
  /** The most searching to do for one verdict or count, and the option that sets it. */
  readonly search: { readonly budget: number; readonly flag: string };
  /** For `hint`: the player's position. */
  readonly progress?: Position;
  /** Where that is, if it is on a sheet. Cells are then named as they are there. */
  readonly playedAt?: Place;
  /** Present when the format is CSV. */
  readonly csv?: CsvPlan;
}

/** How a command's work is best cut into batches. Sizes are in records. */
export interface Pace {
  readonly least: number;
  readonly most: number;
  /** How long a batch should take, where larger ones than usual are cheaper by the record. */
  readonly milliseconds?: number;
  /** No record takes long, so the main thread can take its share and still keep the others supplied. */
  readonly isQuick?: boolean;
}

/** The pace of the kernel, which needs many puzzles at once. */
export const KERNEL_PACE: Pace = { least: 512, most: 4096, isQuick: true };
/** The pace of searches, most of which are short, though one may take seconds. */
export const SEARCH_PACE: Pace = { least: 1, most: 1024 };
/** The pace of work that takes milliseconds at the least. */
export const SLOW_PACE: Pace = { least: 1, most: 64 };

/** Items too many to hold, which are written as they are made: a trace, or a list of solutions. */
export interface Listing<Result, Item = unknown> {
  /** The name of the JSON field. */
  readonly field: string;
  /** The items take the place of the record's own line in `--format line`. */
  readonly replacesLine?: boolean;
  /** It may return fields of the result that are known only after the last item. */
  items(puzzle: Position): Iterator<Item, Partial<Result> | string | undefined>;
  text(item: Item, puzzle: Position): string;
}

/** The part of a command that works on the list as a whole. It runs on the main thread, and takes the batches in order. */
export interface Gatherer<Finding = unknown> {
  /** Gives what is to be written now, and the answers to keep for a document. */
  take(findings: readonly Finding[], written: Written<Answer<Outcome>>): Written<Answer<Outcome>>;
  /** What is to be written after the last batch. */
  rest(): Iterable<Uint8Array>;
  inOrder?(answers: readonly Answer<Outcome>[]): readonly Answer<Outcome>[];
  /** What standard error has to say after the summary. */
  describe(records: number): string[];
  /** Whether some readable record did not get what was asked. */
  fellShort?(): boolean;
  /** Throws if the output must not take the place of an input. */
  checkLosses?(leftOutNotes: boolean, unreadable: number): void;
}

/** A command, set up for a task. */
export interface Command<Result extends Outcome = Outcome, Finding = unknown> extends Pick<Job<Result>, "columns"> {
  readonly pace: Pace;
  run(batch: Batch, sink: ListSink<Result, Finding>): Promise<Tally>;
  gather?(): Gatherer<Finding>;
  /** Cuts the work finer than a record. */
  cut?(feed: Feed): Feed;
  /** The result in `--format line`. */
  line(result: Result, puzzle: Position): string;
  /** The result as paragraphs for people. */
  grid(result: Result, puzzle: Position): string[];
  readonly listing?: Listing<Result>;
  /** What standard error has to say about a result. The default says what became of pencil marks. */
  warning?(result: Result, puzzle: Position): string | undefined;
}

/** How far a slow puzzle has come: a step of logic, or the share of a search with the solutions that it has found. */
export type Stage = number | { readonly share: number; readonly solutions?: number };

export type OnStep = (stage?: Stage) => void;

/** The part of a command that runs a job on records. */
export function running<Result extends Outcome>(job: Job<Result>): Pick<Command<Result>, "run" | "columns"> {
  return { columns: job.columns, run: ({ piece }: RecordBatch, sink) => answerPiece(job, piece, sink) };
}

/** Makes a job's `answer` from a function that answers one puzzle, and calls `stepped` after each step of slow work. */
export function oneByOne<Result extends Outcome>(
  answer: (puzzle: Position, stepped: () => void) => Result,
  onStep: OnStep = () => {},
): Job<Result>["answer"] {
  return (puzzles) =>
    puzzles.map((puzzle) => {
      let steps = 0;
      return answer(puzzle, () => onStep(++steps));
    });
}
