import { answerPiece, type Job, readingNote } from "../../api/command.ts";
import {
  Census,
  type Count,
  countOf,
  describeInspection,
  describeSummary,
  inspectAll,
  minimalityOf,
  redundantNames,
} from "../../api/command-collections.ts";
import type { Inspection } from "../../api/index.ts";
import type { RecordBatch } from "../input/feed.ts";
import { type Command, type Gatherer, KERNEL_PACE, SLOW_PACE, type Task } from "./command.ts";
import { gridView } from "./grid-view.ts";

const COLUMNS: Job<Inspection>["columns"] = {
  status: ({ status }) => status,
  clues: ({ clues }) => clues,
  symmetry: ({ symmetry }) => symmetry,
  minimal: ({ minimal }) => minimal?.toString(),
  redundant: (result) => redundantNames(result).join(" "),
  canonical: ({ canonical }) => canonical,
  automorphisms: ({ automorphisms }) => automorphisms,
};

/** Six words, so that awk and sort can pick any of them. */
function lineOf(result: Inspection): string {
  const { status, clues, symmetry, automorphisms = "-", canonical = "-" } = result;
  return `${status} ${clues} ${symmetry} ${minimalityOf(result) ?? "-"} ${automorphisms} ${canonical}`;
}

/** The summary is the result if it is asked for alone. Otherwise it follows that of the run, if there is a list. */
function gatherer({ options, target, lang }: Task): Gatherer<Count> {
  const census = new Census();
  return {
    take(counts, written) {
      for (const count of counts) census.add(count);
      return written;
    },
    rest() {
      if (!options.summary) return [];
      const lines =
        target.format === "json" ? [JSON.stringify(census.summary())] : describeSummary(census.summary(), lang);
      return [new TextEncoder().encode(`${lines.join("\n")}\n`)];
    },
    describe: (records) =>
      options.summary || options.quiet || records < 2 ? [] : describeSummary(census.summary(), lang),
  };
}

export function command(task: Task): Command<Inspection, Count> {
  const { options, lang, colour, search, isClassic } = task;
  const job: Job<Inspection> = { answer: (puzzles) => inspectAll(puzzles, search.budget), columns: COLUMNS };
  return {
    pace: isClassic ? KERNEL_PACE : SLOW_PACE,
    columns: COLUMNS,
    run: ({ piece }: RecordBatch, sink) =>
      answerPiece(job, piece, {
        ...sink,
        answered(answers, part) {
          // Nothing will be said of the list, so there is no need to remember it.
          if (options.summary || !options.quiet) sink.found(countOf(answers, search.budget));
          if (!options.summary) return sink.answered(answers, part);
          for (const note of answers.flatMap((answer) => readingNote(answer, lang) ?? [])) sink.warn(note);
          return answers;
        },
      }),
    gather: () => gatherer(task),
    line: lineOf,
    grid: (result, puzzle) => [
      gridView(puzzle, { colour, lang, flagged: result.redundant, withClues: true }),
      describeInspection(result, lang).join("\n"),
    ],
  };
}
