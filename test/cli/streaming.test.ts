import fc from "fast-check";
import { expect, test } from "vitest";
import { running } from "../../src/cli/commands/command.ts";
import { loadCommand } from "../../src/cli/commands/load.ts";
import { work } from "../../src/cli/threads/work.ts";
import { inMemory } from "../../src/formats/stream/byte-source.ts";
import { countLines } from "../../src/formats/stream/line-breaks.ts";
import { detectList, readListChunk } from "../../src/formats/stream/list-in-pieces.ts";
import { planCsv } from "../../src/jobs/files/csv-output.ts";
import { outlineOf } from "../../src/jobs/files/outline.ts";
import { solveCleanLines } from "../../src/jobs/files/solve-clean-lines.ts";
import { SOLVE_COLUMNS, solveJob } from "../../src/jobs/files/solve-job.ts";
import { jsonOf, linesOf, scratch, shudu, startShudu } from "../support/command.ts";
import {
  arbitrarySymmetry,
  arbitraryUnique,
  CLASHING,
  EASY,
  EASY_SOLUTION,
  HARDEST,
  NO_SOLUTION,
  TWO_SOLUTIONS,
} from "../support/puzzles.ts";

const arbitraryField = fc.oneof(
  { weight: 6, arbitrary: arbitraryUnique },
  { weight: 2, arbitrary: fc.constantFrom(NO_SOLUTION, CLASHING, TWO_SOLUTIONS) },
  fc.constantFrom(..."0*-_?x").map((blank) => EASY.replaceAll(".", blank)),
  fc.constantFrom(
    "",
    "# note",
    "; a comment as long as a puzzle".padEnd(81, "!"),
    "* see\n# two lines that are as long as a puzzle".padEnd(81, "!"),
    "530070000600195".padEnd(81, "0"),
    "数独",
    `"${EASY}"`,
    ` ${EASY}`,
    EASY.slice(1),
    `${EASY}1`,
    EASY.replace(".", "a"),
    EASY.replace(".", "\n"),
    EASY.replace(".", "\r"),
    EASY.replace(".", ","),
    `${EASY},extra`,
    `"${EASY}"x`,
    `"${EASY}`,
  ),
);
const arbitraryLines = fc.array(fc.tuple(arbitraryField, fc.constantFrom("\n", "\n", "\n", "\r\n", "\r", "\r\r\n")), {
  maxLength: 25,
});

const NOTES = ['""', '"a,b"', '"plain"', '"""a"" b"', '"a"""', "b", '"two\nlines"', '5" disk'];

test.each([
  ["line", "bare", (field) => field],
  ["csv", "bare", (field) => field],
  ["csv", "noted", (field) => field],
  ["line", "columned", (field, index) => `${index},${field},é`],
  ["csv", "columned", (field, index) => `${index},${field},é`],
  ["line", "quoted", (field, index) => `"${index}",${field},${NOTES[index % NOTES.length]}`],
  ["csv", "quoted", (field, index) => `"${index}",${field},${NOTES[index % NOTES.length]}`],
  ["amended", "quoted", (field, index) => `"${index}",${field},${NOTES[index % NOTES.length]}`],
])("the byte-level path writes the %s output of a %s list as the list reader does", async (format, kind, row) => {
  const head = Buffer.from(`${row(EASY, 1)}\n`.repeat(3));
  const wanted = { notes: kind === "noted", keepsColumns: true };
  const layout = detectList(head, wanted);
  const outline = await outlineOf(inMemory(wanted.notes ? Buffer.from(`${head}# Monday\n${head}`) : head), wanted);
  const request = { job: { columns: SOLVE_COLUMNS }, lang: "en", amends: format === "amended" };
  const csv = format === "line" ? undefined : planCsv([outline], request);
  const task = { command: "solve", options: {}, lang: "en", target: { format: csv ? "csv" : "line" }, search: {}, csv };
  const command = await loadCommand(task);
  const plain = { ...command, ...running(solveJob({})) };
  const outcome = async (using, bytes) => {
    const { output, warnings, tally } = await work(task, using, { file: "f", piece: { bytes, layout, firstLine: 7 } });
    return { text: Buffer.from(output).toString(), warnings, tally };
  };
  expect(solveCleanLines({ bytes: head, layout, firstLine: 1 }, csv, {})).toEqual([expect.any(Uint8Array)]);
  expect(csv?.columns.added.includes("title") ?? false).toBe(wanted.notes);
  await fc.assert(
    fc.asyncProperty(arbitraryLines, async (lines) => {
      const bytes = Buffer.from(lines.map(([field, ending], index) => row(field, index) + ending).join(""));
      expect(await outcome(command, bytes)).toEqual(await outcome(plain, bytes));
    }),
  );
});

test("lines are counted as the list reader numbers them", () => {
  const layout = detectList(Buffer.from(`${EASY}\n${EASY}\n`));
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom("\r", "\n", " ") }), (breaks) => {
      const [{ at }] = readListChunk(Buffer.from(breaks + EASY), layout, 1);
      expect(at).toBe(`line ${countLines(Buffer.from(breaks)) + 1}`);
    }),
  );
});

/** Enough work to start threads, with records of every status among it. */
function hardList() {
  const copies = fc.sample(arbitrarySymmetry, 200).map((change) => change(HARDEST));
  return `${[...copies, NO_SOLUTION, TWO_SOLUTIONS, EASY.slice(1), CLASHING].join("\n")}\n`.repeat(150);
}

test("threads, pipes and files all give the same output", () => {
  const list = hardList();
  const { cwd } = scratch({ "hard.txt": list });
  const run = (args, input) => shudu([...args, "--format", "csv", "--quiet"], { cwd, input });
  const alone = run(["hard.txt", "--threads", "1"]);
  expect(linesOf(alone.stdout).at(-2)).toMatch(/^line 30599,,unreadable,,"line 30599: found 80 cells/);
  expect(run(["hard.txt", "--threads", "3"])).toEqual(alone);
  expect(run([], list).stdout).toBe(alone.stdout);
});

test("a long list is never cut inside a quoted field", () => {
  const rows = Array.from({ length: 6000 }, (_, index) => `"${index}","${EASY}",${NOTES[index % 700] ?? '"x"'}\n`);
  const records = jsonOf(shudu(["--format", "json"], { input: rows.join("") }));
  expect(records.map(({ status }) => status)).toEqual(rows.map(() => "unique"));
});

test("a closed pipe ends the command quietly", async () => {
  const { cwd } = scratch({ "easy.txt": `${EASY}\n`.repeat(100_000) });
  const { child, ended } = startShudu(["easy.txt"], { cwd });
  const first = await new Promise((done) => child.stdout.once("data", done));
  child.stdout.destroy();
  expect(String(first).slice(0, 81)).toBe(EASY_SOLUTION);
  expect(await ended).toEqual({ status: 0, signal: null, stderr: "" });
});

test("a closed pipe does not cost the workbook", async () => {
  const { cwd, names } = scratch({ "easy.txt": EASY });
  const { child, ended } = startShudu(["easy.txt", "-o", "out.xlsx"], { cwd });
  child.stdout.destroy();
  expect([(await ended).status, names()]).toEqual([0, ["easy.txt", "out.xlsx"]]);
});
