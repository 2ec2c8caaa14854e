/**
 * `problem` and `fail` for the code that checks options, and puzzles that are given as data. They know few of the codes
 * of error.ts, and stand apart so that `shudu/solver` ships no sentence about texts, files or pictures.
 */
import { type DetailsArgument, type Problem, ShuduError, wordedProblem } from "./error.ts";
import { CLUE_PROBLEMS } from "./problems/clue.ts";
import { DATA_PROBLEMS } from "./problems/data.ts";
import { REQUEST_PROBLEMS } from "./problems/request.ts";

const WORDING = { ...DATA_PROBLEMS, ...CLUE_PROBLEMS, ...REQUEST_PROBLEMS };

export type DataCode = keyof typeof WORDING;

export function problem<Code extends DataCode>(
  code: Code,
  at: string | undefined,
  ...given: DetailsArgument<Code>
): Problem {
  return wordedProblem<DataCode>(WORDING, code, at, given.at(0));
}

export function fail<Code extends DataCode>(
  code: Code,
  at: string | undefined,
  ...given: DetailsArgument<Code>
): never {
  throw new ShuduError(problem(code, at, ...given));
}
