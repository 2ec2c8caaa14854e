import { CLUE_PROBLEMS } from "./problems/clue.ts";
import type { COMPRESSED_PROBLEMS } from "./problems/compressed.ts";
import { DATA_PROBLEMS } from "./problems/data.ts";
import { FILE_PROBLEMS } from "./problems/file.ts";
import type { GENERATE_PROBLEMS } from "./problems/generate.ts";
import type { PATTERN_PROBLEMS } from "./problems/pattern.ts";
import { PICTURE_PROBLEMS } from "./problems/picture.ts";
import { POSITION_PROBLEMS } from "./problems/position.ts";
import type { PRINT_PROBLEMS } from "./problems/print.ts";
import type { PUBLISHING_PROBLEMS } from "./problems/publishing.ts";
import { PUZZLE_PROBLEMS } from "./problems/puzzle.ts";
import { REQUEST_PROBLEMS } from "./problems/request.ts";
import { TABLE_PROBLEMS } from "./problems/table.ts";
import type { WORKER_PROBLEMS } from "./problems/worker.ts";

/** The English sentence for each code, but for those of making-error.ts. A bundler can drop a call, but not a spread. */
export const COMMON_PROBLEMS = /* @__PURE__ */ (() => ({
  ...DATA_PROBLEMS,
  ...PUZZLE_PROBLEMS,
  ...TABLE_PROBLEMS,
  ...FILE_PROBLEMS,
  ...PICTURE_PROBLEMS,
  ...REQUEST_PROBLEMS,
  ...POSITION_PROBLEMS,
  ...CLUE_PROBLEMS,
}))();

/** One sentence for each error code. */
export type ProblemWording = typeof COMMON_PROBLEMS &
  typeof COMPRESSED_PROBLEMS &
  typeof GENERATE_PROBLEMS &
  typeof PATTERN_PROBLEMS &
  typeof PRINT_PROBLEMS &
  typeof WORKER_PROBLEMS &
  typeof PUBLISHING_PROBLEMS;

/** Open: later releases add codes. */
export type ErrorCode = keyof ProblemWording;

export type CommonCode = keyof typeof COMMON_PROBLEMS;

export type DetailsArgument<Code extends ErrorCode> = Parameters<ProblemWording[Code]>;

/** What is wrong and where, as plain data. `describeProblem` words it in either language. */
export interface Problem {
  readonly code: ErrorCode;
  /** Such as `Sheet1!E4` or `line 4`. Absent when the input as a whole is at fault. */
  readonly at?: string;
  /** In English, with the location. */
  readonly message: string;
  /** The values that the message quotes. */
  readonly details: Readonly<Record<string, unknown>>;
}

export function wordProblem<Code extends ErrorCode>(
  wording: Pick<ProblemWording, Code>,
  code: Code,
  details: Problem["details"],
): string {
  return (wording[code] as (details: Problem["details"]) => string)(details);
}

export function wordedProblem<Code extends ErrorCode>(
  wording: Pick<ProblemWording, Code>,
  code: Code,
  at: string | undefined,
  details: Problem["details"] = {},
): Problem {
  return located(code, at, wordProblem(wording, code, details), details);
}

function located(code: ErrorCode, at: string | undefined, sentence: string, details: Problem["details"]): Problem {
  return at === undefined ? { code, message: sentence, details } : { code, at, message: `${at}: ${sentence}`, details };
}

/** The same problem at another place. */
export function moved(met: Problem, at: string | undefined): Problem {
  return located(met.code, at, met.message.slice(met.at === undefined ? 0 : `${met.at}: `.length), met.details);
}

/** A problem as data, for one bad record among others. */
export function problem<Code extends CommonCode>(
  code: Code,
  at: string | undefined,
  ...given: DetailsArgument<Code>
): Problem {
  return wordedProblem<CommonCode>(COMMON_PROBLEMS, code, at, given.at(0));
}

/** A problem that a reader has met, with other details. */
export function restated({ code, at }: Problem, details: Problem["details"]): Problem {
  return wordedProblem(COMMON_PROBLEMS, code as CommonCode, at, details);
}

/** The one error that the library throws: for malformed input, or for a request that makes no sense. */
export class ShuduError extends Error implements Problem {
  override readonly name = "ShuduError";
  readonly code: ErrorCode;
  readonly at: string | undefined;
  readonly details: Problem["details"];

  constructor({ code, at, message, details }: Problem) {
    super(message);
    this.code = code;
    this.at = at;
    this.details = details;
  }
}

export function fail<Code extends CommonCode>(
  code: Code,
  at: string | undefined,
  ...given: DetailsArgument<Code>
): never {
  throw new ShuduError(problem(code, at, ...given));
}
