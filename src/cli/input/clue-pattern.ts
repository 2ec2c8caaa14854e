/** Reads what `generate --pattern` names: a drawing of cells, or any puzzle. */
import { existsSync, statSync } from "node:fs";
import { patternOf, readPattern } from "../../api/command.ts";
import type { Options } from "../arguments/options.ts";
import { isTypedPuzzle } from "../arguments/typed-puzzle.ts";
import { Failure } from "../common/failure.ts";
import { isSameFile } from "../common/same-file.ts";
import { naming } from "./input.ts";
import { readWhole } from "./whole-file.ts";

async function patternInFile(path: string, { sheet, range, size, boxes, notation }: Options): Promise<string> {
  const pattern = await readPattern(await readWhole(path), { sheet, range, size, boxes, notation });
  if (pattern === undefined) throw new Failure((words) => words.onePattern);
  return pattern;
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
