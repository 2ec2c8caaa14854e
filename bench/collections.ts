/** `convert` as a whole command on long lists: its time beside minlex programs, and its memory. */
import { spawnSync } from "node:child_process";
import { appendFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { seededRandom } from "../src/core/random.ts";
import { type BenchOptions, figure, interleaved, printTable, ratio } from "./support/measure.ts";
import { type PuzzleSet, puzzleSets, resized, shuffledSet } from "./support/sets.ts";

const SHUDU = fileURLToPath(new URL("../dist/cli/shudu.js", import.meta.url));
const REPORT_USAGE = new URL("support/report-usage.js", import.meta.url).href;

/** How many puzzles memory is measured on. The timed lists have a tenth of that. */
const LONG = Number(process.env.SHUDU_PUZZLES ?? 10_000_000);
const SHORT = LONG / 10;
const CHUNK = 10_000;

const shudu = (options: string, node = ""): string => `"${process.execPath}" ${node} "${SHUDU}" ${options} {}`;

/** Runs a command with the file in place of `{}` and on standard input. The shell tells its processor time. */
function usageOf(command: string, file: string): { seconds: number; stderr: string } {
  const script = `(${command.replaceAll("{}", `"${file}"`)}) < "${file}" > /dev/null; status=$?; times; exit $status`;
  const { status, stdout, stderr } = spawnSync("bash", ["-c", script], {
    encoding: "utf8",
    env: { ...process.env, LC_ALL: "C" },
  });
  if (status !== 0) throw new Error(`${command} failed:\n${stderr}`);
  const times = [...stdout.matchAll(/(\d+)m([\d.]+)s/g)];
  return {
    seconds: times.reduce((sum, [, minutes, seconds]) => sum + 60 * Number(minutes) + Number(seconds), 0),
    stderr,
  };
}

function writeSet(set: PuzzleSet, file: string): void {
  const { puzzles } = resized(shuffledSet(resized(set, CHUNK)), SHORT);
  writeFileSync(file, `${puzzles.join("\n")}\n`);
}

/** Random parts of solved grids. With twenty givens or more, hardly any two are twins. */
function writeDistinct(grids: readonly string[], clues: number, file: string): void {
  const random = seededRandom("collections");
  const cells = Uint8Array.from({ length: 81 }, (_, cell) => cell);
  writeFileSync(file, "");
  for (let written = 0; written < LONG; written += CHUNK) {
    const chunk = Buffer.alloc(CHUNK * 82, `${".".repeat(81)}\n`);
    for (let start = 0; start < chunk.length; start += 82) {
      const grid = grids[random(grids.length)];
      for (let given = 0; given < clues; given++) {
        const other = given + random(81 - given);
        const cell = cells[other];
        cells[other] = cells[given];
        cells[given] = cell;
        chunk[start + cell] = grid.charCodeAt(cell);
      }
    }
    appendFileSync(file, chunk);
  }
}

function compareTimes(sets: readonly PuzzleSet[], peers: BenchOptions["peers"], file: string): void {
  const own = ["convert --canonical", "convert --distinct", "convert --sort clues"];
  const commands = [...own.map((options) => shudu(`${options} --threads 1`)), ...Object.values(peers)];
  const rows = sets.map((set) => {
    writeSet(set, file);
    const timers = commands.map((command) => (): number => (usageOf(command, file).seconds * 1e6) / SHORT);
    const times = interleaved(timers, 3);
    const others = times.slice(own.length).flatMap((time) => [figure(time), ratio(time / times[0])]);
    return [set.name, ...times.slice(0, own.length).map(figure), ...others];
  });
  printTable(
    `${SHORT.toLocaleString("en")} puzzles from start to exit on one thread, in microseconds of processor time each`,
    ["set", ...own, ...Object.keys(peers).flatMap((name) => [name, "lead"])],
    rows,
  );
}

function compareMemory(grids: readonly string[], file: string): void {
  const rows = [25, 36].map((clues) => {
    writeDistinct(grids, clues, file);
    const [usual, distinct, sorted] = ["--canonical", "--distinct", "--sort clues"].map((options) => {
      const { stderr } = usageOf(shudu(`convert ${options} --threads 2`, `--import "${REPORT_USAGE}"`), file);
      return Number(/"megabytes":([\d.]+)/.exec(stderr)?.[1]);
    });
    return [`${clues}`, ...[usual, distinct, ((distinct - usual) * 2 ** 20) / LONG, sorted].map(figure)];
  });
  printTable(
    `Peak memory of convert in MB, on two threads and ${LONG.toLocaleString("en")} distinct puzzles`,
    ["clues", "--canonical", "--distinct", "more bytes a puzzle", "--sort clues"],
    rows,
  );
}

/** The peers are minlex programs, which read a puzzle a line. */
export async function run({ corpus, peers }: BenchOptions): Promise<void> {
  const sets = puzzleSets(corpus).filter(({ answers }) => !answers.includes("multiple"));
  const folder = mkdtempSync(join(tmpdir(), "shudu-bench-"));
  try {
    compareTimes(sets.slice(0, 3), peers, join(folder, "list.txt"));
    compareMemory(sets[0].answers, join(folder, "list.txt"));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
