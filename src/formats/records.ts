/** The records that readers give. Data handed to the library has no location: its `at` is empty. */
import { type DataCode, problem as dataProblem } from "../core/data-error.ts";
import { type CommonCode, type DetailsArgument, moved, type Problem, problem, ShuduError } from "../core/error.ts";
import { CLUE_PROBLEMS } from "../core/problems/clue.ts";
import type { Position, Puzzle } from "../core/puzzle.ts";
import type { Credits, PuzzleRecord } from "../core/record.ts";

/** A record, and the first and last line that it takes. Lines count from 1. */
export interface Located {
  readonly record: PuzzleRecord;
  readonly first: number;
  readonly last: number;
}

/** Stands in for a line that another reader has taken. It ends a grid, as prose does. */
export const TAKEN = "taken";

const LONGEST_QUOTE = 24;

export function classic(givens: string): Puzzle {
  return { rules: "classic", givens };
}

/** Whether the first is a full grid that has all the givens of the second. */
export function solves({ givens: full }: Puzzle, { givens }: Puzzle): boolean {
  const fits = (given: string, cell: number): boolean => given === "." || given === full[cell];
  return full.length === givens.length && !full.includes(".") && [...givens].every(fits);
}

export function unreadable<Code extends CommonCode>(
  code: Code,
  at: string,
  ...details: DetailsArgument<Code>
): PuzzleRecord {
  return { at, error: problem(code, at || undefined, ...details) };
}

/** The same for the readers of `shudu/solver`, whose bundle has only these codes' sentences. */
export function unreadableData<Code extends DataCode>(
  code: Code,
  at: string,
  ...details: DetailsArgument<Code>
): PuzzleRecord {
  return { at, error: dataProblem(code, at || undefined, ...details) };
}

/** What `read` gives, or else the problem that it throws. */
export function attempted(at: string, read: () => PuzzleRecord): PuzzleRecord {
  try {
    return read();
  } catch (error) {
    if (error instanceof ShuduError) return refused(error, at);
    throw error;
  }
}

export function creditsIn({ title, author }: { readonly title?: unknown; readonly author?: unknown }): Credits {
  return {
    ...(typeof title === "string" && title !== "" && { title }),
    ...(typeof author === "string" && author !== "" && { author }),
  };
}

export function withCredits(record: PuzzleRecord, source: Parameters<typeof creditsIn>[0]): PuzzleRecord {
  return source.title || source.author ? { ...record, ...creditsIn(source) } : record;
}

/** Whether the source is surely a puzzle, and only its rules are at fault. */
export function isAboutRules({ code }: Problem): boolean {
  return /^(?:other-rules|wrong-|bad-option)/.test(code) || code in CLUE_PROBLEMS;
}

/** The puzzle or the error of `outcome`, with all else that is known of the record. */
export function withOutcome(record: PuzzleRecord, outcome: PuzzleRecord): PuzzleRecord {
  if (outcome === record) return record;
  const { puzzle, error, ...rest } = record;
  return outcome.puzzle ? { ...rest, puzzle: outcome.puzzle } : { ...rest, error: outcome.error };
}

/** A record for a problem that was found without a location. */
export function refused(met: Problem, at: string): PuzzleRecord {
  return { at, error: moved(met, at || undefined) };
}

/** The puzzle can still be solved when a part of its progress cannot be read. */
export function withLostProgress(puzzle: Position, at: string, part: string): Position {
  return { ...puzzle, warning: dataProblem("bad-progress", at || undefined, { part }) };
}

export function wrongCount(found: number, at: string, size = 9): PuzzleRecord {
  return unreadableData("cell-count", at, { found, ...sizeDetail(size) });
}

/** To spread into the details of a problem, which name a size only if it is not 9. */
export function sizeDetail(size: number): { size?: number } {
  return size === 9 ? {} : { size };
}

/** The user's text as a message shows it: short, on one line, and with no control character. */
export function shortened(text: string): string {
  return (text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text).replace(/\p{C}/gu, "\ufffd");
}

export function quoted(text: string): string {
  const short = shortened(text);
  return /^-?\d[\d.]*$/.test(short) ? short : `"${short}"`;
}

export function locate(first: number, last: number, read: (at: string) => PuzzleRecord): Located {
  return { record: read(first === last ? `line ${first}` : `lines ${first}-${last}`), first, last };
}
