/** The whole process, from start to exit. */
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { type BenchOptions, built, figure, interleaved, printTable, ratio } from "./support/measure.ts";
import { checkPeer, outputLines, runCommand, setInput } from "./support/process.ts";
import { checkAnswers, type PuzzleSet, puzzleSets, resized } from "./support/sets.ts";

const SHUDU = fileURLToPath(new URL("../dist/cli/shudu.js", import.meta.url));
const QQWING = "qqwing --solve --count-solutions --one-line";

/** Sizes of runs, in the kernel's search nodes, of which it does about ten million a second. */
const SAMPLE_NODES = 100_000;
const LONG_NODES = 10_000_000;
const THREADED_NODES = 30_000_000;

const { runKernel } = await built<typeof import("../src/solve/kernel/kernel.ts")>("solve/kernel/kernel");

function shudu(threads: number): string {
  return `"${process.execPath}" "${SHUDU}" solve --format line --threads ${threads} {}`;
}

function timeOf(command: string): () => number {
  return () => runCommand(command).microseconds;
}

function compare(set: PuzzleSet, peers: BenchOptions["peers"]): string[] {
  setInput(set);
  runCommand(shudu(1));
  checkAnswers("The command", set, outputLines());
  for (const [name, command] of Object.entries(peers)) {
    runCommand(command);
    checkPeer(name, set);
  }
  const [own, ...others] = interleaved([shudu(1), ...Object.values(peers)].map(timeOf), 3);
  const cells = others.flatMap((time) => [figure(time / 1000), ratio(time / own)]);
  return [set.name, set.puzzles.length.toLocaleString("en"), figure(own / 1000), ...cells];
}

function printComparison(title: string, sets: readonly PuzzleSet[], peers: BenchOptions["peers"]): void {
  printTable(
    `${title}, on one thread, in milliseconds`,
    ["set", "puzzles", "shudu", ...Object.keys(peers).flatMap((name) => [name, "lead"])],
    sets.map((set) => compare(set, peers)),
  );
}

/** The set repeated or thinned to about so many nodes, but no more than `most` puzzles. */
function sized(set: PuzzleSet, nodes: number, most: number): PuzzleSet {
  const starts = Int32Array.from(set.puzzles, (_, index) => index * 81);
  const nodesEach = (runKernel(Buffer.from(set.puzzles.join("")), starts, 2)?.nodes ?? 0) / starts.length;
  return resized(set, Math.min(most, Number((nodes / nodesEach).toPrecision(1))));
}

function compareThreads(set: PuzzleSet): string[] {
  setInput(set);
  runCommand(shudu(2));
  checkAnswers("The command on two threads", set, outputLines());
  const [one, two] = interleaved([shudu(1), shudu(2)].map(timeOf), 5);
  return [set.name, set.puzzles.length.toLocaleString("en"), figure(one / 1000), figure(two / 1000), ratio(one / two)];
}

function compareStartUp(sets: readonly PuzzleSet[]): void {
  const timers = [["-e", "0"], ...sets.map(({ puzzles }) => [SHUDU, puzzles[0]])].map((command) => (): number => {
    const started = performance.now();
    spawnSync(process.execPath, command);
    return performance.now() - started;
  });
  const [node, ...times] = interleaved(timers, 11);
  printTable(
    `One puzzle as an argument, beside ${figure(node)} ms for node -e 0`,
    ["first puzzle of", "milliseconds", "against Node"],
    sets.map(({ name }, index) => [name, figure(times[index]), ratio(times[index] / node)]),
  );
}

export async function run({ corpus, peers }: BenchOptions): Promise<void> {
  const sets = puzzleSets(corpus);
  const long = sets.map((set) => sized(set, LONG_NODES, 1_000_000));
  compareStartUp(sets);
  printComparison("Each set once", sets, peers);
  printComparison("Each set repeated", long, peers);
  if (spawnSync("qqwing", ["--version"]).status === 0) {
    // It counts every solution, so it gets only a sample of the sets that have one.
    const proper = sets
      .filter(({ answers }) => !answers.includes("multiple"))
      .map((set) => sized(set, SAMPLE_NODES, 5000));
    printComparison("A sample of each set", proper, { qqwing: QQWING });
  }
  printTable(
    "Each set repeated, in milliseconds",
    ["set", "puzzles", "one thread", "two threads", "gain"],
    sets.map((set) => compareThreads(sized(set, THREADED_NODES, 2_000_000))),
  );
}
