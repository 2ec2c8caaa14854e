import { type Problem, type ProblemWording, wordProblem } from "../core/error.ts";
import type { Language } from "../core/language.ts";
import { CLUE_PROBLEMS_ZH } from "./problems/clue.ts";
import { COMPRESSED_PROBLEMS_ZH } from "./problems/compressed.ts";
import { DATA_PROBLEMS_ZH } from "./problems/data.ts";
import { FILE_PROBLEMS_ZH } from "./problems/file.ts";
import { GENERATE_PROBLEMS_ZH } from "./problems/generate.ts";
import { PATTERN_PROBLEMS_ZH } from "./problems/pattern.ts";
import { PICTURE_PROBLEMS_ZH } from "./problems/picture.ts";
import { POSITION_PROBLEMS_ZH } from "./problems/position.ts";
import { PRINT_PROBLEMS_ZH } from "./problems/print.ts";
import { PUBLISHING_PROBLEMS_ZH } from "./problems/publishing.ts";
import { PUZZLE_PROBLEMS_ZH } from "./problems/puzzle.ts";
import { REQUEST_PROBLEMS_ZH } from "./problems/request.ts";
import { TABLE_PROBLEMS_ZH } from "./problems/table.ts";
import { WORKER_PROBLEMS_ZH } from "./problems/worker.ts";
import { PUBLISHING_WORDS } from "./publishing.ts";
import { VERDICT_WORDS } from "./verdict.ts";

const CHINESE: ProblemWording = {
  ...DATA_PROBLEMS_ZH,
  ...PUZZLE_PROBLEMS_ZH,
  ...PRINT_PROBLEMS_ZH,
  ...TABLE_PROBLEMS_ZH,
  ...FILE_PROBLEMS_ZH,
  ...COMPRESSED_PROBLEMS_ZH,
  ...PICTURE_PROBLEMS_ZH,
  ...REQUEST_PROBLEMS_ZH,
  ...POSITION_PROBLEMS_ZH,
  ...GENERATE_PROBLEMS_ZH,
  ...PATTERN_PROBLEMS_ZH,
  ...CLUE_PROBLEMS_ZH,
  ...PUBLISHING_PROBLEMS_ZH,
  ...WORKER_PROBLEMS_ZH,
};

/** Translates `line 4`, `lines 1-9`, `grid 2` and `section 3`. Sheet names and ranges stay as they are. */
export function locationText(at: string, lang: Language): string {
  const [, grid] = /^grid (\d+)$/.exec(at) ?? [];
  if (grid !== undefined) return VERDICT_WORDS[lang].grid(grid);
  const [, section] = /^section (\d+)$/.exec(at) ?? [];
  if (section !== undefined) return PUBLISHING_WORDS[lang].section(section);
  const [, first, last] = /^lines? (\d+)(?:-(\d+))?$/.exec(at) ?? [];
  if (first === undefined) return at;
  return last === undefined ? VERDICT_WORDS[lang].line(first) : VERDICT_WORDS[lang].lines(first, last);
}

export function problemText({ code, at, details, message }: Problem, lang: Language): string {
  // A problem that a later release stored may have a code that this one cannot translate.
  if (lang === "en" || !Object.hasOwn(CHINESE, code)) return message;
  const sentence = wordProblem(CHINESE, code, details);
  return at === undefined ? sentence : VERDICT_WORDS.zh.located(locationText(at, lang), sentence);
}
