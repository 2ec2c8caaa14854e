/** Reads what `generate --pattern` names: a drawing of cells, or any puzzle. */
import { existsSync, statSync } from "node:fs";
import { decode, patternOf, patternOfPuzzle, readDrawnPattern } from "../../api/command.ts";
import { readPuzzles } from "../../api/files.ts";
import { type PuzzleRecord, ShuduError } from "../../api/index.ts";
import type { Options } from "../arguments/options.ts";
import { isTypedPuzzle } from "../arguments/typed-puzzle.ts";
import { Failure } from "../common/failure.ts";
import { isSameFile } from "../common/same-file.ts";
import { naming } from "./input.ts";
import { readWhole } from "./whole-file.ts";

/** A solution that stands beside the puzzle is passed over. */
function onlyPattern(records: readonly PuzzleRecord[]): string {
  const open = records.filter(({ puzzle }) => puzzle?.givens.includes(".") ?? true);
  const [{ puzzle, error }, other] = open.length > 0 ? open : records;
  if (other) throw new Failure((words) => words.onePattern);
  if (error) throw new ShuduError(error);
  return patternOfPuzzle(puzzle);
}

async function patternInFile(path: string, { sheet, range, size, boxes, notation }: Options): Promise<string> {
  const bytes = await readWhole(path);
  const drawn = (sheet ?? range) ? undefined : readDrawnPattern(decode(bytes));
  return drawn ?? onlyPattern((await readPuzzles(bytes, { sheet, range, size, boxes, notation })).records);
}

/** The options, with the pattern as one line, and with its size unless they state one. */
export async function withCluePattern(argument: string, options: Options): Promise<Options> {
  const { size, boxes, output } = options;
  const isFile = argument !== "-" && existsSync(argument);
  if (isFile && output !== undefined && existsSync(output) && isSameFile(statSync(argument), statSync(output))) {
    throw new Failure((words) => words.overwritesPattern(output));
  }
  const isTyped = !isFile && isTypedPuzzle(argument.replace(/[#@■●█□○×]/g, "x"));
  const pattern = isTyped
    ? patternOf(argument)
    : await naming(argument === "-" ? "stdin" : argument, () => patternInFile(argument, options));
  const side = Math.sqrt(pattern.length);
  return { ...options, pattern, ...(!size && !boxes && side !== 9 && { size: side }) };
}
