/** Carries out a request for any command but `serve`, one way through: arguments, read, work, write. */
import { addTally, csvStart, emptyTally, type Outcome, readingNote } from "../api/command.ts";
import type { Answer } from "../api/files.ts";
import { describeProblem } from "../api/text.ts";
import { checkOptions, checkRules } from "./arguments/check.ts";
import type { Request } from "./arguments/request.ts";
import { checkDocumentSize, extensionOf, isPrinted, targetOf } from "./arguments/target.ts";
import type { Task } from "./commands/command.ts";
import { loadCommand } from "./commands/load.ts";
import { settleTask } from "./commands/task.ts";
import { say, warn } from "./common/terminal.ts";
import { COMMAND_WORDS } from "./common/words.ts";
import { type Batch, type Feed, feedOfInputs, feedOfNumbers } from "./input/feed.ts";
import type { Input } from "./input/input.ts";
import { openInputs } from "./input/inputs.ts";
import { readPlayerGrid } from "./input/player-grid.ts";
import { besideDocument, type Destination, openDestination } from "./output/destination.ts";
import { writeDocument } from "./output/documents/document.ts";
import { ProgressLine } from "./output/progress-line.ts";
import { succeeded, summary, type Totals } from "./output/summary.ts";
import { runInOrder } from "./threads/pool.ts";
import { packed, work } from "./threads/work.ts";

interface Answered extends Totals {
  /** Kept only when a document is to be made of them. */
  readonly answers: readonly Answer<Outcome>[];
}

/** To copy a record to a thread costs about as much as a quick answer, and each thread adds to the memory that they take. */
const HELD_RECORDS_ALONE_MS = 3000;

async function answerAll(task: Task, feed: Feed, output: Destination): Promise<Answered> {
  const progress = new ProgressLine(COMMAND_WORDS[task.lang], feed.total, task.options.quiet === true);
  const command = await loadCommand(task, (stage) => progress.draw(stage));
  const write = (bytes: Uint8Array): void => {
    if (output.isScreen) progress.clear();
    output.write(bytes);
  };
  const settings = {
    ...command.pace,
    // A listing is written as it is made, which only one thread can do.
    threads: command.listing ? 1 : task.options.threads,
    workAlone: feed.isHeld && command.pace.isQuick ? HELD_RECORDS_ALONE_MS : 0,
    script: new URL("./worker.js", import.meta.url),
    data: task,
    packed,
    runHere: (batch: Batch) =>
      work(task, command, batch, { flush: command.listing && write, beforeLongWork: output.beforeLongWork }),
  };
  const tally = emptyTally();
  const answers: Answer<Outcome>[] = [];
  const gatherer = command.gather?.();
  let leftOutNotes = false;
  try {
    for await (const finished of runInOrder(settings, command.cut?.(feed) ?? feed)) {
      const isNews = finished.leftOutNotes && !leftOutNotes && !task.options.quiet;
      const once = isNews ? [COMMAND_WORDS[task.lang].notesLeftOut] : [];
      leftOutNotes ||= finished.leftOutNotes;
      if (finished.warnings.length + once.length > 0) progress.clear();
      warn([...finished.warnings, ...once]);
      const kept = gatherer?.take(finished.findings, finished) ?? finished;
      write(kept.output);
      addTally(tally, finished.tally);
      for (const answer of kept.answers) answers.push(answer);
      checkDocumentSize(task.target, answers.length, task.mostCells);
      if (finished.halted) return { tally, answers, halted: true };
      progress.advance(finished.tally.records);
    }
    if (output.replacesInput) gatherer?.checkLosses?.(leftOutNotes, tally.unreadable);
    for (const bytes of gatherer?.rest() ?? []) {
      write(bytes);
      // Lets in Ctrl-C.
      await new Promise(setImmediate);
    }
    return { tally, answers: gatherer?.inOrder?.(answers) ?? answers, halted: false, gatherer };
  } finally {
    progress.clear();
  }
}

async function makeDocument(task: Task, inputs: readonly Input[], answers: Answered["answers"]): Promise<Uint8Array> {
  const { document, path } = task.target;
  if (!document) return new Uint8Array();
  const original = task.command === "solve" && inputs.length === 1 ? inputs[0].outline.file : undefined;
  if (original?.format === "xlsm" && extensionOf(path) === ".xlsx") warn([COMMAND_WORDS[task.lang].macrosLeftOut]);
  return writeDocument(document, answers, task, original?.bytes);
}

/** Writes its files, and says so. */
type Folder = (answers: Answered["answers"]) => Promise<string>;

/** Bare grids are the one output of several files, unless they are zipped. */
async function openGridFolder(task: Task, inputs: readonly Input[]): Promise<Folder | undefined> {
  const { document, path } = task.target;
  if (document !== "grids" || path === undefined || extensionOf(path) === ".zip") return undefined;
  const paths = inputs.flatMap((input) => input.path ?? []);
  return (await import("./output/documents/grids.ts")).openFolder(path, task, paths);
}

/** Finishes the output, and gives what there is to say about its file. With no puzzle, an old file is left alone. */
async function deliver(
  task: Task,
  inputs: readonly Input[],
  answered: Answered,
  output: Destination,
  folder: Folder | undefined,
): Promise<string[]> {
  const { path, document } = task.target;
  const words = COMMAND_WORDS[task.lang];
  if (answered.tally.records === answered.tally.unreadable && (document || output.replaces)) {
    return path !== undefined && output.replaces ? [words.kept(path)] : [];
  }
  if (folder) return folder(answered.answers).then((said) => (task.options.quiet ? [] : [said]));
  output.write(await makeDocument(task, inputs, answered.answers));
  await output.finish?.();
  return path === undefined || task.options.quiet ? [] : [words.wrote(path)];
}

/** Gives the exit status. */
export async function run(request: Request): Promise<number> {
  const { options, lang } = request;
  const asked = targetOf(request.command, options, options.output);
  checkRules(request);
  if (!options["in-place"]) checkOptions(request, asked);

  const inputs = await openInputs(request, asked);
  const played = await readPlayerGrid(options, inputs);

  const task = { ...(await settleTask(request, asked, inputs, played?.position)), playedAt: played?.record.place };
  const { target, csv } = task;
  const feed =
    inputs.length > 0
      ? feedOfInputs(inputs, { keepsLongLines: csv?.amendment !== undefined })
      : feedOfNumbers(options.start ?? 1, options.count ?? 1);
  const outlines = inputs.map(({ outline }) => outline);
  // The length of a list is only an estimate, and `convert` may leave puzzles out.
  if (task.command !== "convert" && !outlines.some(({ list }) => list))
    checkDocumentSize(target, feed.total ?? 0, task.mostCells);

  const folder = await openGridFolder(task, inputs);
  const sources = [...inputs, played].flatMap((input) => input?.stats ?? []);
  const output = await openDestination(folder ? { ...task, target: { format: target.format } } : task, sources);
  // Of one list, only the answering can take long. Other inputs are read whole, and a document is made whole.
  if (target.document || inputs.length !== 1 || !outlines[0].list) await output.beforeLongWork?.();
  // A title or a paper that cannot be printed must not come to light only after a long run.
  const mayBeRefused = options.title ?? options.font ?? options.paper ?? options.margin ?? options.gutter;
  if (isPrinted(target) && mayBeRefused) await makeDocument(task, inputs, []);
  for (const {
    name,
    outline: { passedOver = [] },
  } of inputs) {
    warn(passedOver.map((problem) => COMMAND_WORDS[lang].within(name, describeProblem(problem, { lang }))));
  }
  const doubted = played?.record.doubts && readingNote(played, lang);
  if (played && doubted) warn([COMMAND_WORDS[lang].within(played.name, doubted)]);
  const stream = target.document ? besideDocument(task.colour && target.format === "grid") : output;
  if (csv) stream.write(csvStart(csv, outlines));
  const answered = await answerAll(task, feed, stream);
  const delivery = await deliver(task, inputs, answered, output, folder);
  say([...(await summary(task, answered)), ...delivery]);
  return succeeded(task, answered) ? 0 : 1;
}
