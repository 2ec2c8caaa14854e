/**
 * `problem` and `fail` for the code that makes puzzles, sheets and books. They know its codes as well as those of
 * error.ts, and stand apart so that an app which only solves ships none of these sentences.
 */
import {
  COMMON_PROBLEMS,
  type DetailsArgument,
  type ErrorCode,
  type Problem,
  type ProblemWording,
  ShuduError,
  wordedProblem,
} from "./error.ts";
import { COMPRESSED_PROBLEMS } from "./problems/compressed.ts";
import { GENERATE_PROBLEMS } from "./problems/generate.ts";
import { PATTERN_PROBLEMS } from "./problems/pattern.ts";
import { PRINT_PROBLEMS } from "./problems/print.ts";
import { PUBLISHING_PROBLEMS } from "./problems/publishing.ts";
import { WORKER_PROBLEMS } from "./problems/worker.ts";

/** The English sentence for each code. */
export function allProblems(): ProblemWording {
  return {
    ...COMMON_PROBLEMS,
    ...COMPRESSED_PROBLEMS,
    ...GENERATE_PROBLEMS,
    ...PATTERN_PROBLEMS,
    ...PRINT_PROBLEMS,
    ...PUBLISHING_PROBLEMS,
    ...WORKER_PROBLEMS,
  };
}

export function problem<Code extends ErrorCode>(
  code: Code,
  at: string | undefined,
  ...given: DetailsArgument<Code>
): Problem {
  return wordedProblem(allProblems(), code, at, given.at(0));
}

export function fail<Code extends ErrorCode>(
  code: Code,
  at: string | undefined,
  ...given: DetailsArgument<Code>
): never {
  throw new ShuduError(problem(code, at, ...given));
}
