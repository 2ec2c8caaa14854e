import { addAnswer, emptyTally } from "../../api/command.ts";
import type { Answer } from "../../api/files.ts";
import { type GeneratedPuzzle, type GenerateOptions, generate, type PuzzleRecord } from "../../api/index.ts";
import { describeGeneration, levelName } from "../../api/text.ts";
import type { Options } from "../arguments/options.ts";
import { COMMAND_WORDS } from "../common/words.ts";
import type { NumberBatch } from "../input/feed.ts";
import type { Command, OnStep, Pace, Task } from "./command.ts";
import { gridView } from "./grid-view.ts";
import { lineWriter } from "./said-rules.ts";

export type Made = GeneratedPuzzle & { readonly status: "unique"; readonly seed: string; readonly version: number };

/** The classic puzzles of a batch are dug together, so a large batch is several times cheaper by the puzzle. */
const DIGGING_PACE: Pace = { least: 1024, most: 4096, isQuick: true };
/** A search can take seconds for one puzzle, so batches start small and grow as far as the time allows. */
const SEARCHING_PACE: Pace = { least: 1, most: 1024, milliseconds: 250 };

function conditionsOf(options: Options): GenerateOptions {
  const { rules, size, boxes, notation, level, rating, needs, techniques, clues, symmetry, minimal } = options;
  const { pattern, seed, generator, budget } = options;
  return {
    size,
    boxes,
    notation,
    rules,
    level,
    rating,
    needs,
    techniques,
    clues,
    symmetry,
    minimal,
    pattern,
    seed,
    version: generator,
    budget,
  };
}

/** Refuses an impossible request, and settles the pattern, the seed and the version that every thread then uses. */
export async function settleOptions(asked: Options): Promise<Options> {
  const options = asked.pattern
    ? await (await import("../input/clue-pattern.ts")).withCluePattern(asked.pattern, asked)
    : asked;
  const { seed, version } = generate({ ...conditionsOf(options), count: 0 });
  return { ...options, seed, generator: version };
}

/** The seed and version that repeat a run, then, if it `halted`, why and what to try. */
export function seedLines(
  { options: { seed = "", generator: version = 0, pattern }, lang }: Task,
  made: number,
  halted: boolean,
): string[] {
  const lines = describeGeneration(
    { seed, version, puzzles: { length: made }, ...(halted && { stopped: "budget" }) },
    { lang },
  );
  return halted && pattern && made === 0 ? [...lines, COMMAND_WORDS[lang].patternGivenUp] : lines;
}

export function command({ options, lang, colour, isClassic }: Task, onStep: OnStep): Command<Made> {
  const words = COMMAND_WORDS[lang];
  const isGraded = Boolean(options.level ?? options.rating ?? options.needs ?? options.techniques);
  const isShaped = Boolean(options.clues ?? options.pattern ?? (options.minimal && options.symmetry));
  const heading = ({ number, level, rating }: Made): string =>
    level ? words.numberedGraded(number, levelName(level, { lang }), rating?.toFixed(1)) : words.numbered(number);
  const lineOf = lineWriter(options);
  return {
    pace: isGraded || isShaped || !isClassic ? SEARCHING_PACE : DIGGING_PACE,
    async run({ start, count }: NumberBatch, sink) {
      const onProgress = (): void => onStep();
      const { seed, version, puzzles } = generate({ ...conditionsOf(options), start, count, onProgress });
      const answers = puzzles.map((made): Answer<Made> => {
        const { number, puzzle: givens, rules = "classic", level, rating } = made;
        const record: PuzzleRecord = { at: `puzzle ${number}`, puzzle: { rules, givens }, level, rating };
        return { record, result: { status: "unique", ...made, seed, version } };
      });
      const tally = emptyTally();
      for (const answer of sink.answered(answers)) addAnswer(tally, answer);
      return tally;
    },
    line: (_, puzzle) => lineOf(puzzle),
    grid: (made, puzzle) => [`${heading(made)}\n${gridView(puzzle, { colour, lang, isKept: true })}`],
    columns: {
      solution: ({ solution }) => solution,
      ...(isGraded && isClassic && { rating: ({ rating }) => rating?.toFixed(1) }),
      ...(isGraded && { level: ({ level }) => level }),
    },
  };
}
