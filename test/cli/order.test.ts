import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";

/** A request runs through these in order. Each may import those before it, and the files at the top may import all. */
const STAGES = ["common", "arguments", "input", "commands", "output", "threads"];
const ENTRIES = [
  "index",
  "files",
  "text",
  "draw",
  "publishing",
  "command",
  "command-collections",
  "command-publishing",
].map((name) => `../api/${name}.ts`);

const files = readdirSync("src/cli", { recursive: true })
  .map((file) => file.replaceAll("\\", "/"))
  .filter((file) => file.endsWith(".ts"));
const imports = files.flatMap((file) =>
  [...readFileSync(`src/cli/${file}`, "utf8").matchAll(/(?:from |import\()"(\.[^"]+)"/g)].map(([, name]) => ({
    file,
    target: posix.join(posix.dirname(file), name),
  })),
);
const stageOf = (file) => (file.includes("/") ? STAGES.indexOf(file.split("/")[0]) : STAGES.length);

test("every file of the command belongs to a stage, or runs them", () => {
  expect(files.filter((file) => !STAGES.includes(file.split("/")[0])).sort()).toEqual([
    "check.ts",
    "main.ts",
    "preload.ts",
    "publish.ts",
    "require-shared.ts",
    "run.ts",
  ]);
});

test("a request runs one way: arguments, read, work, write", () => {
  const inside = imports.filter(({ target }) => !target.startsWith("../"));
  expect(inside.length).toBeGreaterThan(50);
  expect(inside.filter(({ file, target }) => stageOf(target) > stageOf(file))).toEqual([]);
});

test("the command reaches the library only through the public entries and its own, which is not exported", () => {
  const outside = imports.map(({ target }) => target).filter((target) => target.startsWith("../"));
  expect(new Set(outside)).toEqual(new Set(ENTRIES));
  expect(new Set(readdirSync("src/api").map((file) => `../api/${file}`))).toEqual(
    new Set([...ENTRIES, "../api/solver.ts", "../api/pictures.ts", "../api/async.ts"]),
  );
  expect(readFileSync("package.json", "utf8")).not.toContain("api/command");
});
