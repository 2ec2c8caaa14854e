/** Writes the answers to clean lines from bytes to bytes, exactly as the general writers would write them. */
import type { CsvColumns } from "../../csv/write.ts";
import { latin1Bytes } from "../../stream/bytes.ts";
import { LINE_FEED, RETURN } from "../../stream/line-breaks.ts";
import { ByteWriter, viewOf } from "./byte-writer.ts";
import { type CleanLines, QUOTE } from "./find.ts";

/** A solution and its line feed. */
const SOLUTION_BYTES = 82;
const AT_LINE = /* @__PURE__ */ latin1Bytes("line ");
/** More than a row gains: a place, a status, a solution and their separators. */
const MOST_ADDED = 120;

export interface SolvedLines {
  readonly input: Uint8Array;
  readonly lines: CleanLines;
  /** A code for each line. */
  readonly verdicts: Uint8Array;
  /** The status that each code stands for, in ASCII. */
  readonly statuses: readonly Uint8Array[];
  /** The code of the lines that have a solution. */
  readonly unique: number;
  /** A line of ASCII for each line. */
  readonly solutions: Uint8Array;
}

/** Consecutive lines, from `first` up to `end`; the first is line `line` of the input. */
export interface Run {
  readonly first: number;
  readonly end: number;
  readonly line: number;
}

/** For each line, its solution or else its status. */
export function asLines({ verdicts, statuses, unique, solutions }: SolvedLines, { first, end }: Run): Uint8Array {
  // The solver writes a line for each puzzle, so unique ones are already what is wanted.
  const output = solutions.slice(first * SOLUTION_BYTES, end * SOLUTION_BYTES);
  let length = 0;
  for (let index = first; index < end; index++) {
    const start = (index - first) * SOLUTION_BYTES;
    if (verdicts[index] === unique) {
      if (length < start) output.copyWithin(length, start, start + SOLUTION_BYTES);
      length += SOLUTION_BYTES;
    } else {
      const word = statuses[verdicts[index]];
      output.set(word, length);
      length += word.length;
      output[length++] = LINE_FEED;
    }
  }
  return output.subarray(0, length);
}

/** Rows that gain a status, a solution and empty notes. With `verbatim`, each keeps its own quotes and line break. */
export function asRows(solved: SolvedLines, { first, end, line }: Run, csv: CsvColumns, verbatim: boolean): Uint8Array {
  const { input, verdicts, statuses, unique, solutions } = solved;
  const { starts, puzzles, ends } = solved.lines;
  const separator = csv.separator.charCodeAt(0);
  const asItIs = verbatim || !input.subarray(starts[first], ends[end - 1]).includes(QUOTE);
  const [inputWords, solutionWords] = [viewOf(input), viewOf(solutions)];
  const notes = csv.added.length - 2;
  const row = new ByteWriter(ends[end - 1] - starts[first] + (end - first) * (MOST_ADDED + notes));
  for (let index = first; index < end; index++) {
    const solution = index * SOLUTION_BYTES;
    if (csv.located) {
      row.copy(AT_LINE);
      row.number(line + index - first);
      row.byte(separator);
      row.puzzle(input, puzzles[index]);
    } else if (asItIs) row.copyWords(inputWords, starts[index], ends[index]);
    else row.fields(input, starts[index], ends[index], separator);
    row.byte(separator);
    row.copy(statuses[verdicts[index]]);
    row.byte(separator);
    if (verdicts[index] === unique) row.copyWords(solutionWords, solution, solution + 81);
    for (let note = 0; note < notes; note++) row.byte(separator);
    if (verbatim && input[ends[index]] === RETURN) row.byte(RETURN);
    row.byte(LINE_FEED);
  }
  return row.bytes.subarray(0, row.length);
}
