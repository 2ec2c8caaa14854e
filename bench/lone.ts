/** One `solve` call for each puzzle, strings in and verdicts out, beside the time that each peer reports for solving alone. */
import { type BenchOptions, built, cpuTime, figure, interleaved, printTable, ratio } from "./support/measure.ts";
import { peerTimer, setInput } from "./support/process.ts";
import { checkAnswers, corpusSet, type PuzzleSet, puzzleSets, resized, shuffledSet } from "./support/sets.ts";

const { solve } = await built<typeof import("../src/jobs/puzzle/solve.ts")>("jobs/puzzle/solve");

/** Traps take so little time that each is repeated, or shuffled, this often. */
const TRAP_FORMS = 400;

/** Checks the answers, and returns a way to time the calls in microseconds a puzzle. */
function ownTimer(set: PuzzleSet): () => number {
  const verdicts = set.puzzles.map((puzzle) => solve(puzzle));
  const answers = verdicts.map((verdict) => (verdict.status === "unique" ? verdict.solution : verdict.status));
  checkAnswers("solve", set, answers);
  function solveEach(): void {
    for (const puzzle of set.puzzles) solve(puzzle);
  }
  return () => cpuTime(solveEach) / set.puzzles.length;
}

function compare(set: PuzzleSet, peers: BenchOptions["peers"]): string[] {
  setInput(set);
  const peerTimers = Object.entries(peers).map(([name, command]) => peerTimer(name, command, set));
  const [own, ...others] = interleaved([ownTimer(set), ...peerTimers]);
  return [set.name, figure(own), ...others.flatMap((time) => [figure(time), ratio(time / own)])];
}

export async function run({ corpus, peers }: BenchOptions): Promise<void> {
  const traps = corpus ? [corpusSet(corpus, "traps")] : [];
  const plain = [...puzzleSets(corpus), ...traps.map((set) => resized(set, TRAP_FORMS * set.puzzles.length))];
  const sets = plain.flatMap((set) => [set, shuffledSet(set)]);
  // Lets the engine finish optimising.
  for (const set of sets) ownTimer(set);
  printTable(
    "One call of solve for each puzzle, in microseconds a puzzle",
    ["set", "solve", ...Object.keys(peers).flatMap((name) => [name, "lead"])],
    sets.map((set) => compare(set, peers)),
  );
}
