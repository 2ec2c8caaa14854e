/** The kernel alone, beside the time that each peer reports for solving alone. */
import { type BenchOptions, built, cpuTime, figure, interleaved, printTable, ratio } from "./support/measure.ts";
import { peerTimer, setInput } from "./support/process.ts";
import { checkAnswers, corpusSet, type PuzzleSet, puzzleSets, resized, shuffledSet } from "./support/sets.ts";

const { SOLUTION_STRIDE, STATUS_OF, VERDICT, solveBatch } =
  await built<typeof import("../src/solve/batch.ts")>("solve/batch");

/** Checks the kernel's answers, and returns a way to time it in microseconds a puzzle. */
function kernelTimer(set: PuzzleSet): () => number {
  const text = Buffer.from(set.puzzles.join(""));
  const starts = Int32Array.from(set.puzzles, (_, index) => index * 81);
  const { verdicts, solutions } = solveBatch(text, starts);
  const lines = Buffer.from(solutions);
  const answers = Array.from(verdicts, (code, index) =>
    code === VERDICT.unique
      ? lines.toString("latin1", index * SOLUTION_STRIDE, index * SOLUTION_STRIDE + 81)
      : STATUS_OF[code],
  );
  checkAnswers("The kernel", set, answers);
  return () => cpuTime(() => solveBatch(text, starts)) / starts.length;
}

function compare(set: PuzzleSet, peers: BenchOptions["peers"]): string[] {
  setInput(set);
  const peerTimers = Object.entries(peers).map(([name, command]) => peerTimer(name, command, set));
  const [own, ...others] = interleaved([kernelTimer(set), ...peerTimers]);
  return [set.name, figure(own), ...others.flatMap((time) => [figure(time), ratio(time / own)])];
}

function compareTraps(corpus: string): void {
  // Repeated, since a short list goes to the lone solver.
  const traps = resized(corpusSet(corpus, "traps"), 1200);
  const sets = [corpusSet(corpus, "hardest-11plus", 2000), traps, shuffledSet(traps)];
  const times = interleaved(sets.map(kernelTimer), 9);
  printTable(
    "Sparse grids that mislead a search, in microseconds a puzzle",
    ["set", "kernel", "against hardest-11plus"],
    sets.map(({ name }, index) => [name, figure(times[index]), ratio(times[index] / times[0])]),
  );
}

export async function run({ corpus, peers }: BenchOptions): Promise<void> {
  const sets = puzzleSets(corpus).flatMap((set) => [set, shuffledSet(set)]);
  // Lets the engine finish optimising.
  for (const set of sets) kernelTimer(set);
  printTable(
    "Solving and proving uniqueness on one thread, in microseconds a puzzle",
    ["set", "kernel", ...Object.keys(peers).flatMap((name) => [name, "lead"])],
    sets.map((set) => compare(set, peers)),
  );
  if (corpus) compareTraps(corpus);
}
