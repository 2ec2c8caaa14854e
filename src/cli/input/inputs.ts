/** Looks at every INPUT before any is answered, so that one which cannot be read stops the command at its start. */
import { existsSync, statSync } from "node:fs";
import { thinned } from "../../api/command.ts";
import type { Request } from "../arguments/request.ts";
import type { Target } from "../arguments/target.ts";
import { isTypedPuzzle } from "../arguments/typed-puzzle.ts";
import { Failure } from "../common/failure.ts";
import { type Input, type InputOptions, openInput, startFile } from "./input.ts";
import { filesMatching, isPattern } from "./patterns.ts";
import { wantedBeside } from "./wanted.ts";

/** How many records of files that were read whole may wait in memory. Later files are read again in their turn. */
const MOST_WAITING_RECORDS = 10_000;

export function expanded(argument: string): string[] {
  if (!isPattern(argument) || existsSync(argument)) return [argument];
  // A puzzle's blanks may be stars, and `2027-*-??` is mostly cells. The files, if any fit, decide.
  const isEmptyGrid = /^\*{16,}$/.test(argument);
  const files = isEmptyGrid ? [] : filesMatching(argument);
  if (files.length > 0) return files;
  if (isTypedPuzzle(argument)) return [argument];
  throw new Failure((words) => words.noMatch(argument));
}

/** One file among several, holding on to no more than it must. Its records stay only if it is told to `keep` them. */
function waiting({ outline, name, stats }: Input, path: string, keep: boolean, options: InputOptions): Input {
  const slim = keep ? { ...outline, file: undefined } : thinned(outline);
  return {
    name,
    path,
    stats,
    outline: slim,
    start: async (pieceOptions) =>
      keep || slim.list ? startFile(path, slim, pieceOptions) : (await openInput(path, options)).start(pieceOptions),
  };
}

/** Whether anyone can see an answer before the last has been written. A file appears only then. */
function isReadAsWritten({ path, document }: Target): boolean {
  return !document && (path === undefined || (existsSync(path) && !statSync(path).isFile()));
}

export async function openInputs({ command, named, inputs, options }: Request, target: Target): Promise<Input[]> {
  if (command === "generate") return [];
  if (!named && /^[a-z]+$/.test(inputs[0] ?? "") && !existsSync(inputs[0]) && !isTypedPuzzle(inputs[0])) {
    throw new Failure((words) => words.unknownInput(inputs[0]));
  }
  const { sheet, range, size, boxes, notation, rules } = options;
  const answersAtOnce = isReadAsWritten(target) && options.progress === undefined;
  const reading = {
    sheet,
    range,
    size,
    boxes,
    notation,
    rules,
    answersAtOnce,
    ...wantedBeside(command, target),
  };
  const names = inputs.length > 0 ? inputs.flatMap(expanded) : ["-"];
  const opened = [];
  let room = MOST_WAITING_RECORDS;
  for (const name of names) {
    const input = await openInput(name, reading);
    const { list, sample } = input.outline;
    const keep = !list && sample.length <= room;
    if (keep) room -= sample.length;
    opened.push(names.length > 1 && input.path ? waiting(input, input.path, keep, reading) : input);
  }
  return opened;
}
