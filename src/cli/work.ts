/** The work on one piece, which is the same on the main thread and on a worker. */
import { now } from "./clock.ts";
import type { Command, Entry, Task } from "./command.ts";
import { command as solveCommand } from "./commands/solve.ts";
import { amendedPiece } from "./in-place.ts";
import type { CommandName } from "./options.ts";
import type { Piece } from "./piece.ts";
import type { Done } from "./pool.ts";
import { RENDERERS, type Renderer, warningFor } from "./render.ts";
import { addEntry, emptyTally, type Tally } from "./tally.ts";

export interface Finished extends Done {
  readonly output: Uint8Array;
  readonly warnings: readonly string[];
  readonly tally: Tally;
  /** Kept only when a document is to be made of them. */
  readonly entries: readonly Entry[];
  /** `generate` ran out of budget in this piece, so later ones are not wanted. */
  readonly halted: boolean;
}

export interface Hooks {
  onStep(step?: number): void;
  /** Writes output now. Only work that runs in input order may be given it. */
  flush?(output: Uint8Array): Promise<void>;
}

type CommandModule = { command(task: Task): Command };

/** The code of each command but the default loads only when it is used. */
const COMMAND_MODULES: Record<Exclude<CommandName, "serve">, () => Promise<CommandModule>> = {
  solve: async () => ({ command: solveCommand }),
  count: () => import("./commands/count.ts"),
  hint: () => import("./commands/hint.ts"),
  explain: () => import("./commands/explain.ts"),
  rate: () => import("./commands/rate.ts"),
  generate: () => import("./commands/generate.ts"),
  convert: () => import("./commands/convert.ts"),
};

const FLUSH_LENGTH = 1 << 16;

export async function loadCommand(task: Task): Promise<Command> {
  return (await COMMAND_MODULES[task.command as keyof typeof COMMAND_MODULES]()).command(task);
}

/** The output for these entries, less what `flush` has written already. */
async function render(renderer: Renderer, part: Piece, entries: Entry[], { flush }: Hooks): Promise<Uint8Array> {
  const { target, amendment } = renderer.task;
  if (amendment && "bytes" in part) return amendedPiece(part, entries, renderer.command, amendment);
  if (!target.format) return new Uint8Array();
  let text = "";
  for (const entry of entries) {
    for (const more of RENDERERS[target.format](renderer, entry)) {
      text += more;
      if (!flush || text.length < FLUSH_LENGTH) continue;
      await flush(Buffer.from(text));
      text = "";
    }
  }
  return new TextEncoder().encode(text);
}

export async function work(task: Task, command: Command, piece: Piece, hooks: Hooks): Promise<Finished> {
  const started = now();
  const renderer = { task, command, file: piece.file };
  const tally = emptyTally();
  const output: Uint8Array[] = [];
  const warnings: string[] = [];
  const entries: Entry[] = [];

  for (const part of command.shortcut?.(piece, task, tally) ?? [piece]) {
    if (part instanceof Uint8Array) {
      output.push(part);
      continue;
    }
    const answered = command.run(part, hooks.onStep);
    for (const entry of answered) {
      addEntry(tally, entry);
      if (task.target.document) entries.push(task.several && piece.file ? fromFile(entry, piece.file) : entry);
      const warning = warningFor(renderer, entry.record);
      if (warning) warnings.push(warning);
    }
    output.push(await render(renderer, part, answered, hooks));
  }
  const halted = "count" in piece && tally.records < piece.count;
  const milliseconds = now() - started;
  return { output: joined(output), warnings, tally, entries, halted, records: tally.records, milliseconds };
}

/** Unlike `Buffer.concat`, it never shares memory with other buffers, so the result can be moved to another thread. */
function joined(parts: readonly Uint8Array[]): Uint8Array {
  if (parts.length === 1) return parts[0];
  const whole = Buffer.allocUnsafeSlow(parts.reduce((length, part) => length + part.length, 0));
  let length = 0;
  for (const part of parts) {
    whole.set(part, length);
    length += part.length;
  }
  return whole;
}

function fromFile({ record, result }: Entry, file: string): Entry {
  return { record: { ...record, at: `${file}: ${record.at}` }, result };
}
