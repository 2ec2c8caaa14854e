/** What the command adds to the kernel's time on a long list, and how its memory grows with the list and the threads. */
import { spawnSync } from "node:child_process";
import { appendFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { type BenchOptions, built, cpuTime, figure, interleaved, printTable } from "./support/measure.ts";
import { puzzleSets, resized } from "./support/sets.ts";

const SHUDU = fileURLToPath(new URL("../dist/cli/shudu.js", import.meta.url));
const BATCH = 4000;
const MILLION = 1_000_000;

/** Loaded before the command, it prints the peak memory of the whole process, in kB. */
const REPORT_PEAK = `data:text/javascript,process.on('exit',()=>console.error('peak',process.resourceUsage().maxRSS))`;
/** A reader that starts late, so that the pipe to it is full for a while. */
const SLOW_READER = `| "${process.execPath}" -e "setTimeout(()=>process.stdin.resume(),3000)"`;

function solve(file: string, options: string): { microseconds: number; megabytes: number } {
  const started = performance.now();
  const command = `"${process.execPath}" --import "${REPORT_PEAK}" "${SHUDU}" solve "${file}" ${options}`;
  const { stderr } = spawnSync(command, { shell: true, encoding: "utf8", stdio: ["ignore", "ignore", "pipe"] });
  const peaks = [...stderr.matchAll(/^peak (\d+)/gm)].map(([, kilobytes]) => Number(kilobytes));
  if (!/with one solution|有唯一解/.test(stderr)) throw new Error(`${command} failed:\n${stderr}`);
  return { microseconds: (performance.now() - started) * 1000, megabytes: Math.max(...peaks) / 1024 };
}

export async function run({ corpus }: BenchOptions): Promise<void> {
  const { solveBatch } = await built<typeof import("../src/solve/batch.ts")>("solve/batch");
  const { name, puzzles } = resized(puzzleSets(corpus)[0], BATCH);
  const folder = mkdtempSync(join(tmpdir(), "shudu-bench-"));
  const list = (file: string, batch: string | Uint8Array, count: number): string => {
    for (let written = 0; written < count; written += BATCH) appendFileSync(join(folder, file), batch);
    return join(folder, file);
  };
  try {
    const lines = `${puzzles.join("\n")}\n`;
    const rows = puzzles.map((puzzle, id) => `${id},${puzzle}\n`).join("");
    const text = Buffer.from(lines);
    const starts = Int32Array.from(puzzles, (_, index) => index * 82);
    const kernel = (): number => cpuTime(() => Array.from({ length: 250 }, () => solveBatch(text, starts))) / MILLION;
    const [short, long] = [list("short.txt", lines, MILLION), list("long.txt", lines, 10 * MILLION)];
    const [shortCsv, longCsv] = [list("short.csv", rows, MILLION), list("long.csv", rows, 4 * MILLION)];
    const named = puzzles.map((puzzle, id) => `${puzzle} ED=2.0/1.2/1.2 No ${id}\n`).join("");
    const [shortNamed, longNamed] = [list("short-named.txt", named, MILLION), list("named.txt", named, 2 * MILLION)];
    const packed = gzipSync(lines);
    const [shortGzip, longGzip] = [list("short.gz", packed, MILLION), list("long.gz", packed, 10 * MILLION)];

    // The difference between two lengths leaves out the start of the process.
    const each = (from: string, to: string, more: number, options: string) => (): number => {
      const base = solve(from, `--threads 1 ${options}`).microseconds;
      return (solve(to, `--threads 1 ${options}`).microseconds - base) / more;
    };
    const timers = {
      "plain, to the null device": each(short, long, 9 * MILLION, ""),
      "plain, to a file": each(short, long, 9 * MILLION, `-o "${join(folder, "out.txt")}"`),
      "CSV, to the null device": each(shortCsv, longCsv, 3 * MILLION, "--format csv"),
      "with ED= and a name, to the null device": each(shortNamed, longNamed, MILLION, ""),
      "with ED= and a name, kept in CSV": each(shortNamed, longNamed, MILLION, "--format csv"),
      "gzipped, to the null device": each(shortGzip, longGzip, 9 * MILLION, ""),
      "gzipped, to a gzipped file": each(shortGzip, longGzip, 9 * MILLION, `-o "${join(folder, "out.txt.gz")}"`),
    };
    const [alone, ...whole] = interleaved([kernel, ...Object.values(timers)], 3);
    printTable(
      `From a file on one thread, in microseconds a puzzle of ${name}`,
      ["list", "kernel", "command", "added"],
      Object.keys(timers).map((kind, index) => [
        kind,
        figure(alone),
        figure(whole[index]),
        figure(whole[index] - alone),
      ]),
    );

    const ways = {
      "1 thread": "--threads 1",
      "2 threads": "--threads 2",
      "4 threads": "--threads 4",
      "2 threads, slow pipe": `--threads 2 ${SLOW_READER}`,
    };
    for (let file = 0; file < MILLION / BATCH; file++) list(`part-${file}.txt`, lines, BATCH);
    const inputs = {
      "1,000,000": short,
      "10,000,000": long,
      "10,000,000, gzipped": longGzip,
      [`1,000,000 in ${MILLION / BATCH} files`]: join(folder, "part-*.txt"),
    };
    printTable(
      "Peak memory in MB",
      ["puzzles", ...Object.keys(ways)],
      Object.entries(inputs).map(([size, file]) => [
        size,
        ...Object.values(ways).map((options) => figure(solve(file, options).megabytes)),
      ]),
    );
  } finally {
    rmSync(folder, { recursive: true });
  }
}
