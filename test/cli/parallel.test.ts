import { spawnSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { COMMAND, lacks, linesOf, scratch, shudu } from "../support/command.ts";
import { arbitraryUnique, EASY, NO_SOLUTION, TWO_SOLUTIONS } from "../support/puzzles.ts";

const SHUDU = `"${process.execPath}" "${COMMAND}"`;
const LIST = fc
  .sample(arbitraryUnique, 1500)
  .flatMap((puzzle, index) => (index % 100 === 50 ? [puzzle, NO_SOLUTION, TWO_SOLUTIONS, EASY.slice(1)] : [puzzle]))
  .map((line) => `${line}\n`)
  .join("");

const parallel = (args, options) =>
  spawnSync("parallel", ["--will-cite", "--keep-order", ...args], { encoding: "utf8", ...options }).stdout;

describe.skipIf(lacks("parallel"))("GNU parallel gives the output of one process (needs parallel)", () => {
  const whole = () => shudu(["--format", "line"], { input: LIST }).stdout;

  test("from parts of a file", () => {
    const { cwd } = scratch({ "puzzles.txt": LIST });
    const args = ["--pipepart", "-a", "puzzles.txt", "--block", "40k", "--sshlogin", ":", `${SHUDU} --format line`];
    expect(parallel(args, { cwd })).toBe(whole());
  });

  test("when a job is resumed", () => {
    const { cwd, path, names } = scratch();
    const args = ["--pipe", "--block", "40k", "--joblog", "log", "--resume", `${SHUDU} --format line > part.{#}`];
    parallel(args, { cwd, input: LIST });
    const parts = names().filter((name) => name.startsWith("part."));
    expect(parts.length).toBeGreaterThan(2);

    // As if it had been stopped after the first block.
    const logged = linesOf(readFileSync(path("log"), "utf8")).filter((line) => /^(Seq|1)\t/.test(line));
    writeFileSync(path("log"), `${logged.join("\n")}\n`);
    for (const name of parts.slice(1)) rmSync(path(name));
    parallel(args, { cwd, input: LIST });
    expect(parts.map((name) => readFileSync(path(name), "utf8")).join("")).toBe(whole());
  });

  test("from ranges of generated puzzles", () => {
    const args = [`${SHUDU} generate --seed s --count 10 --start {}`, ":::", "1", "11", "21"];
    expect(parallel(args)).toBe(shudu(["generate", "--seed", "s", "--count", "30"]).stdout);
  });
});
