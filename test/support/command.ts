import { spawn, spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterAll } from "vitest";

export const COMMAND = resolve("dist/cli/shudu.js");

const ENGLISH = { ...process.env, LC_ALL: "C" };

/** Runs the built command to its end. */
export function shudu(args, { env, ...options } = {}) {
  const settings = { encoding: "utf8", input: "", maxBuffer: 2 ** 30, env: { ...ENGLISH, ...env }, ...options };
  const { status, stdout, stderr } = spawnSync(process.execPath, [COMMAND, ...args], settings);
  return { status, stdout, stderr };
}

/** Starts the built command. `ended` gives how it ended, and its standard error. */
export function startShudu(args, options = {}) {
  const child = spawn(process.execPath, [COMMAND, ...args], { env: ENGLISH, ...options });
  let stderr = "";
  child.stderr.on("data", (text) => {
    stderr += text;
  });
  const ended = new Promise((done) => child.on("close", (status, signal) => done({ status, signal, stderr })));
  return { child, ended };
}

export const linesOf = (text) => text.split("\n").slice(0, -1);

export const jsonOf = ({ stdout }) => linesOf(stdout).map((line) => JSON.parse(line));

const folders = [];
afterAll(() => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

/** A new folder that holds these files until the tests of this file end. */
export function scratch(files = {}) {
  const cwd = mkdtempSync(join(tmpdir(), "shudu-"));
  folders.push(cwd);
  for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), content);
  return { cwd, path: (name) => join(cwd, name), names: () => readdirSync(cwd).sort() };
}

/** Whether to skip tests that need this program. In CI they run, and fail without it. */
export const lacks = (program) => !process.env.CI && spawnSync(program, ["--version"]).error !== undefined;
