/** Neighbourhoods beside the plain loop over each peer, and the wait for a rare puzzle. */
import { CLASSIC, range } from "../src/core/geometry.ts";
import { toGrid, toLine } from "../src/core/puzzle.ts";
import { fillings, givenCells, without } from "../src/generate/neighbors/givens.ts";
import { choices } from "../src/generate/neighbors/sequences.ts";
import type { GenerateOptions } from "../src/jobs/puzzle/generate.ts";
import {
  type BenchOptions,
  built,
  cpuTime,
  figure,
  interleaved,
  median,
  printTable,
  ratio,
} from "./support/measure.ts";
import { reportedTime, setInput } from "./support/process.ts";
import { corpusSet } from "./support/sets.ts";

const { generate, neighbors, solveMany } = await built<typeof import("../src/api/index.ts")>("api/index");

const SEEDS = 9;

/** The plain loop takes so long that {-2+1} gets fewer puzzles. */
const SOURCES = [0, 20, 4];

const TARGETS: Readonly<Record<string, GenerateOptions>> = {
  "19 clues": { clues: { min: 19, max: 19 } },
  "18 clues": { clues: { min: 18, max: 18 } },
  "rating 9.5 or more": { rating: { min: 9.5, max: 11.9 } },
  "rating 10.5 or more": { rating: { min: 10.5, max: 11.9 } },
};

/** What a plain loop solves: each way to take givens out and put in one that repeats no digit. */
function trialsOf(puzzle: string, remove: number): string[] {
  const source = toGrid(puzzle);
  return [...choices(givenCells(source), remove)].flatMap((removed) => {
    const rest = without(source, removed);
    return CLASSIC.cells.flatMap((cell) => (rest[cell] ? [] : [...fillings(rest, [cell], source)].map(toLine)));
  });
}

function compare(name: string, all: readonly string[], remove: number, peers: BenchOptions["peers"]): string[] {
  const sources = all.slice(0, SOURCES[remove]);
  const search = (): string[] => sources.flatMap((source) => [...neighbors(source, { remove })]);
  const trials = sources.flatMap((source) => trialsOf(source, remove));
  const proper = solveMany(trials).flatMap(({ status }, index) => (status === "unique" ? trials[index] : []));
  if (search().join() !== proper.join()) throw new Error(`The search and the plain loop differ on ${name}.`);
  setInput({ name, puzzles: trials, answers: [] });
  const loops = Object.values(peers).map((command) => () => reportedTime(command));
  const [own, ...others] = interleaved([() => cpuTime(search), ...loops], 3);
  const perSecond = (time: number): string => figure((1e6 * sources.length) / time);
  return [name, `{-${remove}+1}`, perSecond(own), ...others.flatMap((time) => [perSecond(time), ratio(time / own)])];
}

/** A search that runs out of budget counts as endless. */
function waits(options: GenerateOptions): string[] {
  const seconds = range(SEEDS).map((index) => {
    let made = 0;
    const time = cpuTime(() => {
      made = generate({ ...options, seed: `bench ${index}` }).puzzles.length;
    });
    return time / 1e6 / made;
  });
  return [median(seconds), Math.max(...seconds)].map(figure);
}

export async function run({ corpus, peers }: BenchOptions): Promise<void> {
  const count = Math.max(...SOURCES);
  const made = (options: GenerateOptions): string[] =>
    generate({ ...options, count, seed: "bench" }).puzzles.map(({ puzzle }) => puzzle);
  const sets: Record<string, readonly string[]> = {
    "20 clues": made({ clues: { min: 20, max: 20 } }),
    minimal: made({}),
  };
  if (corpus) for (const name of ["17-clue", "hardest-11plus"]) sets[name] = corpusSet(corpus, name, count).puzzles;
  printTable(
    "Neighbourhoods a second on one thread, beside a plain loop that counts only each peer's solving",
    ["puzzles", "distance", "shudu", ...Object.keys(peers).flatMap((name) => [name, "lead"])],
    Object.entries(sets).flatMap(([name, puzzles]) => [1, 2].map((remove) => compare(name, puzzles, remove, peers))),
  );
  printTable(
    `Seconds for one rare puzzle, over ${SEEDS} seeds`,
    ["request", "median", "worst"],
    Object.entries(TARGETS).map(([name, options]) => [name, ...waits(options)]),
  );
}
