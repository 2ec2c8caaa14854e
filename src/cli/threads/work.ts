/** The work on one batch, which is the same on the main thread and on a worker: answer it, and render the answers. */
import { csvRows, joinBytes, type Outcome, type Tally } from "../../api/command.ts";
import type { Answer } from "../../api/files.ts";
import type { Command, Task } from "../commands/command.ts";
import { now } from "../common/clock.ts";
import { COMMAND_WORDS } from "../common/words.ts";
import type { Batch } from "../input/feed.ts";
import { leavesOutNotes } from "../output/notes.ts";
import { RENDERERS, warningsFor } from "../output/render.ts";
import type { Done } from "./pool.ts";

export interface Finished extends Done {
  readonly output: Uint8Array;
  readonly warnings: readonly string[];
  readonly tally: Tally;
  /** Kept only when a document is to be made of them. */
  readonly answers: readonly Answer<Outcome>[];
  /** For the command's gatherer. */
  readonly findings: readonly unknown[];
  /** `generate` ran out of budget in this batch, so later ones are not wanted. */
  readonly halted: boolean;
  /** The output has no place for the notes of some record. */
  readonly leftOutNotes: boolean;
}

/** What work on the main thread is given. */
export interface MainThread {
  /** Writes output at once. Only work that runs in input order may have it. */
  flush?(output: Uint8Array): void;
  beforeLongWork?(): Promise<void>;
}

/** How much of a listing may wait to be written, where its next item is sure to come at once. */
const FLUSH_LENGTH = 1 << 16;

/** A piece's bytes are part of a larger buffer, all of which would be sent to a worker with them. */
export function packed(batch: Batch): Batch {
  if (!batch.piece || !("bytes" in batch.piece)) return batch;
  return { ...batch, piece: { ...batch.piece, bytes: new Uint8Array(batch.piece.bytes) } };
}

/** A `Buffer` searches its bytes several times faster than the plain array that a batch is sent as. */
function withBuffer(batch: Batch): Batch {
  if (!batch.piece || !("bytes" in batch.piece)) return batch;
  const { buffer, byteOffset, length } = batch.piece.bytes;
  return { ...batch, piece: { ...batch.piece, bytes: Buffer.from(buffer, byteOffset, length) } };
}

function fromFile(answer: Answer<Outcome>, file: string): Answer<Outcome> {
  return { ...answer, record: { ...answer.record, at: `${file}: ${answer.record.at}` } };
}

export async function work(
  task: Task,
  command: Command,
  batch: Batch,
  { flush, beforeLongWork }: MainThread = {},
): Promise<Finished> {
  const started = now();
  const { file } = batch;
  const { format, document } = task.target;
  const output: Uint8Array[] = [];
  const warnings: string[] = [];
  const kept: Answer<Outcome>[] = [];
  const findings: unknown[] = [];
  let length = 0;
  let text = "";
  let leftOutNotes = false;
  let flushLength = FLUSH_LENGTH;

  const print = (more: string): void => {
    text += more;
    if (!flush || text.length < flushLength) return;
    flush(Buffer.from(text));
    text = "";
  };
  const rendering = { task, command, file, print };
  const render = (answer: Answer<Outcome>): Answer<Outcome> => {
    if (format === undefined || format === "csv") return answer;
    const { rules, candidates } = answer.record.puzzle ?? {};
    flushLength = rules === "classic" && !candidates ? FLUSH_LENGTH : 0;
    return RENDERERS[format](rendering, answer);
  };
  const written = (bytes: Uint8Array): void => {
    output.push(bytes);
    length += bytes.length;
  };
  const tally = await command.run(withBuffer(batch), {
    written,
    length: () => length,
    warn: (sentence) => warnings.push(file ? COMMAND_WORDS[task.lang].within(file, sentence) : sentence),
    found: (finding) => findings.push(finding),
    leftOutNotes() {
      leftOutNotes = true;
    },
    beforeAnswering: beforeLongWork,
    answered(answers, piece) {
      const rendered = answers.map(render);
      written(task.csv ? csvRows(task.csv, command, answers, { piece, file }) : new TextEncoder().encode(text));
      text = "";
      for (const answer of rendered) {
        warnings.push(...warningsFor(rendering, answer));
        leftOutNotes ||= leavesOutNotes(task, answer);
        if (document) kept.push(task.namesFiles && file ? fromFile(answer, file) : answer);
      }
      return rendered;
    },
  });
  // The pool paces itself by shares, if there are any.
  const records = batch.piece && batch.share ? 1 : tally.records;
  const halted = !batch.piece && records < batch.count;
  const milliseconds = now() - started;
  return {
    output: joinBytes(output),
    warnings,
    tally,
    answers: kept,
    findings,
    halted,
    leftOutNotes,
    records,
    milliseconds,
  };
}
