/** Looks at one INPUT. A file is closed again until its turn comes, so that any number of them can be named. */
import { closeSync, existsSync, fstatSync, openSync, type Stats } from "node:fs";
import {
  type NotesWanted,
  type Outline,
  openPipe,
  outlineOf,
  outlineOfRecords,
  type PieceOptions,
  piecesOf,
  piecesOfRecords,
  type TakePiece,
  withNotes,
} from "../../api/command.ts";
import type { ReadOptions } from "../../api/files.ts";
import { type PuzzleRecord, parse, parseAll, ShuduError } from "../../api/index.ts";
import { describeProblem } from "../../api/text.ts";
import { isTypedPuzzle } from "../arguments/typed-puzzle.ts";
import { Failure, fileFailure } from "../common/failure.ts";
import { STDIN } from "../common/terminal.ts";
import { openSource } from "./open-source.ts";

export interface Input {
  /** For messages. A typed puzzle has none. */
  readonly name: string;
  /** Present unless it was typed. */
  readonly stats?: Stats;
  /** Present for a file that can be opened again. */
  readonly path?: string;
  readonly isGzipped?: boolean;
  readonly outline: Outline;
  /** Begins to read its records. Call it once. */
  start(options: PieceOptions): Promise<TakePiece>;
}

export interface InputOptions extends ReadOptions, NotesWanted {
  /** The writer of a pipe may be waiting for each answer. */
  readonly answersAtOnce?: boolean;
}

const STDIN_NAME = "stdin";

/** Puts the name of the input in front of errors. */
export async function naming<Result>(name: string, action: () => Promise<Result>): Promise<Result> {
  try {
    return await action();
  } catch (error) {
    if (!(error instanceof ShuduError)) throw fileFailure("cannotRead", name, error);
    throw new Failure((words, lang) => words.within(name, describeProblem(error, { lang })));
  }
}

async function typedInput(text: string, { size, boxes, notation, rules, notes }: ReadOptions): Promise<Input> {
  // The usual argument needs none of the readers, which take milliseconds to warm up.
  const isUsual = /^[\d.]{81}$/.test(text) && !size && !boxes && !rules;
  const records: readonly PuzzleRecord[] = isUsual
    ? [{ at: "line 1", puzzle: parse(text) }]
    : await withNotes(parseAll(text, { size, boxes, notation, rules }), text, notes);
  const isList = records.every(({ at }) => at.startsWith("line "));
  return { name: "", outline: outlineOfRecords(records, isList), start: async () => piecesOfRecords(records) };
}

/** A pipe, or standard input, can be read only once, and so stays open. */
async function streamInput(name: string, fd: number, stats: Stats, options: InputOptions): Promise<Input> {
  const { source } = await openSource(fd, stats);
  if (options.answersAtOnce && source.pausesWithin) {
    const { outline, take } = await openPipe(source, options);
    return { name, stats, outline, start: async () => take };
  }
  const outline = await outlineOf(source, options);
  return { name, stats, outline, start: (pieceOptions) => piecesOf(source, outline, pieceOptions) };
}

/** Reads the records of a file from its start, and closes it after the last. */
export async function startFile(path: string, outline: Outline, options: PieceOptions): Promise<TakePiece> {
  if (!outline.list) return piecesOfRecords(outline.sample);
  const fd = openSync(path, "r");
  const take = await piecesOf((await openSource(fd, fstatSync(fd))).source, outline, options);
  return async (count) => {
    const piece = await take(count);
    if (!piece) closeSync(fd);
    return piece;
  };
}

async function namedInput(path: string, options: InputOptions): Promise<Input> {
  const fd = openSync(path, "r");
  const stats = fstatSync(fd);
  if (!stats.isFile()) return streamInput(path, fd, stats, options);
  try {
    const { source, isGzipped } = await openSource(fd, stats);
    const outline = await outlineOf(source, options);
    const start: Input["start"] = (pieceOptions) => startFile(path, outline, pieceOptions);
    return { name: path, path, stats, isGzipped, outline, start };
  } finally {
    closeSync(fd);
  }
}

export async function openInput(argument: string, options: InputOptions): Promise<Input> {
  if (argument === "-") return naming(STDIN_NAME, () => streamInput(STDIN_NAME, STDIN, fstatSync(STDIN), options));
  const isTyped = isTypedPuzzle(argument) && !existsSync(argument);
  return isTyped ? typedInput(argument, options) : naming(argument, () => namedInput(argument, options));
}
