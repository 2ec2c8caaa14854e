import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { LEVELS, SYMMETRIES, TECHNIQUES } from "../../src/api/index.ts";
import { allProblems } from "../../src/core/making-error.ts";
import { LAYOUTS } from "../../src/jobs/puzzle/format.ts";
import { linesOf, shudu } from "../support/command.ts";

const COMMANDS = [
  "solve",
  "count",
  "hint",
  "explain",
  "rate",
  "generate",
  "convert",
  "inspect",
  "neighbors",
  "check",
  "worksheet",
  "book",
  "serve",
];

/** Types are exports too, so the names come from the entry's source. */
function exportsOf({ default: built }) {
  const source = readFileSync(built.replace("dist", "src").replace(/js$/, "ts"), "utf8");
  const lists = [...source.matchAll(/^export (?:type )?\{([^}]*)\}/gm)];
  return lists.flatMap(([, names]) => names.replaceAll("type ", "").match(/\w+/g));
}

const flagsOf = (command) => shudu([command, "--help"]).stdout.match(/(?<=^ +(?:-\w, )?)--[\w-]+/gm);

const entries = Object.entries(JSON.parse(readFileSync("package.json", "utf8")).exports).filter(([, to]) => to.default);

const names = [
  ...entries.map(([entry, to]) => [`export shudu${entry.slice(1)}`, exportsOf(to)]),
  ...COMMANDS.map((command) => [`flag ${command}`, flagsOf(command)]),
  ["error", Object.keys(allProblems())],
  ["technique", TECHNIQUES],
  ["level", LEVELS],
  ["symmetry", SYMMETRIES],
  ["layout", LAYOUTS],
].flatMap(([group, members]) => members.map((name) => `${group} ${name}`).sort());

test("every name of release 0.1.0 is still there", () => {
  const released = linesOf(readFileSync("test/fixtures/release-0.1.0/names.txt", "utf8"));
  expect(released.filter((name) => !names.includes(name))).toEqual([]);
});

// A public name is kept for good, so adding one is a decision: `npx vitest run test/release/names --update`.
test("the public names are those of test/fixtures/public.txt", async () => {
  await expect(`${names.join("\n")}\n`).toMatchFileSnapshot("../fixtures/public.txt");
});
