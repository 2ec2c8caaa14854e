/** Runs solvers as processes, on a file of puzzles. */
import { spawnSync } from "node:child_process";
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { PuzzleSet } from "./sets.ts";

const scratch = mkdtempSync(join(tmpdir(), "shudu-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));
const INPUT = join(scratch, "puzzles.txt");
const OUTPUT = join(scratch, "answers.txt");

export interface ProcessRun {
  /** From start to exit. */
  readonly microseconds: number;
  readonly stderr: string;
}

/** Makes a set the input of the runs that follow, and returns its file. */
export function setInput({ puzzles }: PuzzleSet): string {
  writeFileSync(INPUT, `${puzzles.join("\n")}\n`);
  return INPUT;
}

/** Runs a shell command with the input file in place of `{}` and on standard input. */
export function runCommand(command: string): ProcessRun {
  const files = [openSync(INPUT, "r"), openSync(OUTPUT, "w")];
  const started = performance.now();
  const { status, stderr } = spawnSync(command.replaceAll("{}", `"${INPUT}"`), {
    shell: true,
    stdio: [...files, "pipe"],
    encoding: "utf8",
  });
  const microseconds = (performance.now() - started) * 1000;
  for (const file of files) closeSync(file);
  // Status 1 is how shudu says that some puzzle is not unique.
  if (status !== 0 && status !== 1) throw new Error(`${command} failed:\n${stderr}`);
  return { microseconds, stderr };
}

/** The lines that the last command printed. */
export function outputLines(): string[] {
  return readFileSync(OUTPUT, "latin1").split(/\r?\n/);
}

/** Throws unless the last command printed each unique solution. Peers differ in all else that they print. */
export function checkPeer(name: string, set: PuzzleSet): void {
  const printed = new Set(outputLines().flatMap((line) => line.match(/[1-9]{81}/g) ?? []));
  const missed = set.answers.findIndex((answer) => answer.length === 81 && !printed.has(answer));
  if (missed >= 0) throw new Error(`${name} did not print the solution of ${set.puzzles[missed]} of ${set.name}`);
}

/** Runs a peer, and gives the time that it reports for its work, in microseconds: NaN if it reports none. */
export function reportedTime(command: string, work: "solving" | "canonical" = "solving"): number {
  return 1000 * Number(new RegExp(`${work} time: ([\\d.]+) ms`).exec(runCommand(command).stderr)?.[1]);
}

/** Checks a peer's answers, and returns a way to time it in microseconds a puzzle: NaN if it reports no time. */
export function peerTimer(name: string, command: string, set: PuzzleSet): () => number {
  runCommand(command);
  checkPeer(name, set);
  return () => reportedTime(command) / set.puzzles.length;
}
