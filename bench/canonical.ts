/** Canonical forms beside the time that each peer reports for them, and the time and memory of the set that holds them. */
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { type BenchOptions, built, cpuTime, figure, interleaved, printTable, ratio } from "./support/measure.ts";
import { outputLines, reportedTime, setInput } from "./support/process.ts";
import { type PuzzleSet, puzzleSets, resized, shuffledSet } from "./support/sets.ts";

const { canonicalBatch, canonicalForm } =
  await built<typeof import("../src/generate/canonical/canonical.ts")>("generate/canonical/canonical");

const FILL_SET = fileURLToPath(new URL("support/fill-form-set.js", import.meta.url));
const FORMS = 10_000_000;
/** Peers differ vastly in speed, so each gets as many puzzles as it does in this time. */
const PEER_MICROSECONDS = 300_000;
const LEAST_PUZZLES = 3;

/** A way to time the forms of some puzzles, in microseconds a puzzle. */
function ownTimer(puzzles: readonly string[]): () => number {
  const text = Buffer.from(puzzles.join(""));
  const starts = Int32Array.from(puzzles, (_, index) => index * 81);
  canonicalBatch(text, starts);
  return () => cpuTime(() => canonicalBatch(text, starts)) / starts.length;
}

/** The same for a peer, whose time is NaN if it reports none. */
function peerTimer(name: string, command: string, whole: PuzzleSet): () => number {
  const time = (set: PuzzleSet): number => {
    setInput(set);
    return reportedTime(command, "canonical") / set.puzzles.length;
  };
  const count = Math.round(PEER_MICROSECONDS / time(resized(whole, LEAST_PUZZLES)));
  if (Number.isNaN(count)) return () => Number.NaN;
  const set = resized(whole, Math.min(whole.puzzles.length, Math.max(LEAST_PUZZLES, count)));
  time(set);
  // A peer may have another canonical form, but that is still the same puzzle.
  const forms = outputLines().map((line) => line.length >= 81 && canonicalForm(line.slice(0, 81)).canonical);
  const wrong = set.puzzles.find((puzzle, index) => forms[index] !== canonicalForm(puzzle).canonical);
  if (wrong) throw new Error(`${name} did not print a form of ${wrong} of ${set.name}`);
  return () => time(set);
}

function compare(set: PuzzleSet, peers: BenchOptions["peers"]): string[] {
  const peerTimers = Object.entries(peers).map(([name, command]) => peerTimer(name, command, set));
  const [own, ...others] = interleaved([ownTimer(set.puzzles), ...peerTimers], 3);
  return [set.name, figure(own), ...others.flatMap((time) => [figure(time), ratio(time / own)])];
}

function compareAwkward(puzzle: string): void {
  const gridOf = (digitAt: (row: number, column: number) => number): string =>
    Array.from({ length: 81 }, (_, cell) => digitAt(Math.floor(cell / 9), cell % 9) || ".").join("");
  const grids = {
    empty: gridOf(() => 0),
    "one given": gridOf((row, column) => Number(row + column === 0)),
    "a puzzle with a given that repeats": puzzle.replace(/\d/g, (digit) => (digit === "2" ? "1" : digit)),
    "a solution with 648 automorphisms": gridOf(
      (row, column) => ((Math.floor(column / 3) + row) % 3) * 3 + ((column + Math.floor(row / 3)) % 3) + 1,
    ),
    "a Latin square that is no solution": gridOf((row, column) => ((row + column) % 9) + 1),
    "two digits everywhere": gridOf((row, column) => (row === column ? 2 : 1)),
  };
  const times = interleaved(Object.values(grids).map((grid) => ownTimer(Array(10).fill(grid))));
  printTable(
    "Awkward grids, in microseconds each",
    ["grid", "shudu"],
    Object.keys(grids).map((name, index) => [name, figure(times[index])]),
  );
}

/** In a process of its own, beside one that meets the same forms but keeps none. */
function fillSet({ name, puzzles }: PuzzleSet): string[] {
  const input = puzzles
    .slice(0, 1000)
    .map((puzzle) => `${canonicalForm(puzzle).canonical}\n`)
    .join("");
  const [without, full] = ["drop", "keep"].map((mode) =>
    JSON.parse(execFileSync(process.execPath, [FILL_SET, String(FORMS), mode], { input, encoding: "utf8" })),
  );
  if (full.size < FORMS * 0.9) throw new Error(`The set holds only ${full.size} forms of ${name}`);
  return [
    name,
    figure((full.peak - without.peak) / full.size),
    figure(without.time / FORMS),
    figure((full.time - without.time) / FORMS),
  ];
}

export async function run({ corpus, peers }: BenchOptions): Promise<void> {
  const all = puzzleSets(corpus);
  const solved = resized(all[0], 2000);
  const fullGrids = { ...solved, name: "full grids", puzzles: solved.answers };
  const plain = [...all.slice(0, 4).map((set) => resized(set, 20_000)), fullGrids];
  const sets = plain.flatMap((set) => [set, shuffledSet(set)]);
  // Lets the engine finish optimising.
  for (const set of sets) ownTimer(set.puzzles);
  printTable(
    "Canonical forms on one thread, in microseconds a puzzle",
    ["set", "shudu", ...Object.keys(peers).flatMap((name) => [name, "lead"])],
    sets.map((set) => compare(set, peers)),
  );
  compareAwkward(all[0].puzzles[0]);
  printTable(
    "Ten million different forms in the set: peak bytes, and microseconds, for each",
    ["givens as in", "bytes", "making its key", "adding it"],
    [...plain.slice(0, 2), fullGrids].map(fillSet),
  );
}
