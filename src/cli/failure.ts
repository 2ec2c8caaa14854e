import type { Language } from "../api/index.ts";
import type { CommandWords } from "./words/messages.ts";

type Say = (words: CommandWords, lang: Language) => string;

/** Wrong usage, an input that cannot be read or an output that cannot be written: one line, and exit status 2. */
export class Failure extends Error {
  readonly say: Say;

  constructor(say: Say) {
    super();
    this.say = say;
  }
}

/** The code of an error from the operating system, such as `ENOENT`. */
export function systemCode(error: unknown): string | undefined {
  return error instanceof Error && "code" in error && typeof error.code === "string" ? error.code : undefined;
}

/** Turns an error from the operating system into a failure that names the file. */
export function fileFailure(action: "cannotRead" | "cannotWrite", name: string, error: unknown): unknown {
  const code = systemCode(error);
  return code === undefined ? error : new Failure((words) => words[action](name, code));
}
