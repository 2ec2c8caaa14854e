import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { canonical, generate, inspect, minimize, parseAll, rate, solve } from "../../src/api/index.ts";
import { openShelf } from "../../src/cli/commands/convert-shelf.ts";
import { detectList } from "../../src/formats/stream/list-in-pieces.ts";
import { Collector } from "../../src/jobs/collections/collector.ts";
import { convertPiece } from "../../src/jobs/collections/convert.ts";
import { Sorter } from "../../src/jobs/collections/sorter.ts";
import {
  arbitraryCells,
  arbitraryUnique,
  EASY,
  EASY_SOLUTION,
  HARD,
  HARDEST,
  NO_SOLUTION,
  TWO_SOLUTIONS,
} from "../support/puzzles.ts";

/** Runs a plan on pieces as the command does, with lines for output. */
async function convert(pieces, given, onlyLines = false) {
  const plan = { filters: {}, budget: 1e8, ...given };
  const collector = new Collector(plan, openShelf());
  const [warnings, kept] = [[], []];
  let [text, count] = ["", 0];
  for (const piece of pieces) {
    const [runs, answers] = [[], []];
    let output = "";
    const sink = {
      written: (bytes) => (output += Buffer.from(bytes)),
      answered(more) {
        answers.push(...more);
        for (const { record } of more) output += `${record.puzzle?.givens ?? record.at}\n`;
      },
      length: () => output.length,
      warn: (sentence) => warnings.push(sentence),
      found: (run) => runs.push(run),
    };
    count += (await convertPiece({ plan, lang: "en", lines: onlyLines ? "line" : undefined }, piece, sink)).records;
    const taken = collector.take(runs, { output: Buffer.from(output), answers: onlyLines ? [] : answers });
    text += Buffer.from(taken.output);
    kept.push(...taken.answers);
  }
  for (const bytes of collector.rest()) text += Buffer.from(bytes);
  const records = collector.inOrder(kept).map(({ record }) => record);
  return { lines: text.split("\n").slice(0, -1), records, warnings, summary: collector.describe(count, "en") };
}

const held = (...puzzles) => [
  { records: puzzles.map((puzzle, index) => ({ ...parseAll(puzzle)[0], at: `line ${index + 1}` })) },
];

function listed(text) {
  const layout = detectList(Buffer.from(text));
  return [{ bytes: Buffer.from(text).subarray(layout.skipBytes), layout, firstLine: layout.skipLines + 1 }];
}

test("the path of bytes gives what records give, wherever the list is cut", async () => {
  const line = fc.oneof(
    arbitraryUnique,
    arbitraryCells,
    fc.tuple(arbitraryUnique, fc.constantFrom(..."0*_?x-")).map(([puzzle, blank]) => puzzle.replaceAll(".", blank)),
    fc.constantFrom(
      "",
      "# note",
      `${EASY.slice(0, 41)}\n${EASY.slice(42)}`,
      EASY.slice(1),
      `!${EASY.slice(1)}`,
      `${EASY.slice(1)}!`,
      ` ${HARD}`,
      `${HARD}\r`,
      EASY_SOLUTION,
    ),
  );
  const flag = fc.boolean();
  const plans = fc.record({
    canonical: flag,
    distinct: flag,
    descending: flag,
    sort: fc.constantFrom(undefined, "clues"),
    filters: fc.constantFrom({}, { clues: { min: 24, max: 31 } }),
  });
  const [{ layout }] = listed(`${EASY}\n${HARD}\n`);
  const pieceOf = (lines, firstLine) => ({
    bytes: Buffer.from(lines.map((one) => `${one}\n`).join("")),
    layout,
    firstLine,
  });
  await fc.assert(
    fc.asyncProperty(fc.array(line, { minLength: 4, maxLength: 12 }), fc.nat(4), plans, async (lines, cut, plan) => {
      const fast = await convert(
        [
          pieceOf(lines.slice(0, cut), 1),
          pieceOf(lines.slice(cut), ["", ...lines.slice(0, cut)].join("\n").split("\n").length),
        ],
        plan,
        true,
      );
      const plain = await convert([pieceOf(lines, 1)], plan);
      expect(fast).toEqual({ ...plain, records: [] });
      expect(plain.records.map(({ puzzle, at }) => puzzle?.givens ?? at)).toEqual(plain.lines);
    }),
    { numRuns: 40 },
  );
});

describe("distinct", () => {
  test("keeps the first of each form as it was given, and says how many went", async () => {
    const puzzles = fc.sample(arbitraryUnique, 20);
    const firsts = puzzles.filter(
      (puzzle, index) => puzzles.findIndex((one) => canonical(one) === canonical(puzzle)) === index,
    );
    const { lines, summary } = await convert(held(...puzzles), { distinct: true });
    expect(lines).toEqual(firsts);
    expect(summary).toEqual(["Kept 3 and left out 17: 17 twins of earlier puzzles."]);
  });

  test("knows twins of other sizes, and tells apart puzzles that differ only in rules or in deciding marks", async () => {
    const small = "4.1..........1.2";
    const marked = solve(TWO_SOLUTIONS).examples.map((solution) => {
      const candidates = [...solution].map((digit) => ".".repeat(digit - 1) + digit + ".".repeat(9 - digit)).join("");
      return JSON.stringify({ rules: "classic", givens: TWO_SOLUTIONS, candidates });
    });
    const diagonal = JSON.stringify(solve(EASY, { rules: "diagonal" }));
    const given = [small, [...small].reverse().join(""), ...marked, TWO_SOLUTIONS, diagonal, diagonal, EASY];
    const { records } = await convert(held(...given), { distinct: true });
    expect(records.map(({ at }) => Number(at.slice(5)))).toEqual([1, 3, 4, 5, 6, 8]);
  });
});

describe("filters", () => {
  const MIXED = held(EASY, HARD, TWO_SOLUTIONS, NO_SOLUTION, EASY.slice(1), minimize(EASY).puzzle);

  test.each([
    [{ clues: { min: 30, max: 31 } }, [1, 4], "1 unreadable, 3 with another number of clues"],
    [{ symmetry: "rotational" }, [1], "1 unreadable, 4 without that symmetry"],
    [{ symmetry: "none" }, [3, 4, 6], "1 unreadable, 2 without that symmetry"],
    [{ status: ["multiple", "none"] }, [3, 4], "1 unreadable, 3 with another status"],
    [{ minimal: true }, [2, 6], "1 unreadable, 2 without exactly one solution, 1 not minimal"],
  ])("%j", async (filters, kept, why) => {
    const { records, summary, warnings } = await convert(MIXED, { filters });
    expect(records.map(({ at }) => at)).toEqual(kept.map((line) => `line ${line}`));
    expect(summary).toEqual([`Kept ${kept.length} and left out ${6 - kept.length}: ${why}.`]);
    expect(warnings).toEqual([expect.stringMatching(/found 80 cells/)]);
  });

  test("levels and ratings are those of rate", async () => {
    const puzzles = generate({ count: 12, seed: "levels" }).puzzles.map(({ puzzle }) => puzzle);
    const ratings = new Map(puzzles.map((puzzle) => [puzzle, rate(puzzle)]));
    const { rating: middle, level } = [...ratings.values()].sort((a, b) => a.rating - b.rating)[6];
    for (const [filters, passes] of [
      [{ level }, (one) => one.level === level],
      [{ rating: { min: middle } }, (one) => one.rating >= middle],
      [{ rating: { max: middle } }, (one) => one.rating <= middle],
    ]) {
      expect((await convert(held(...puzzles), { filters })).lines).toEqual(
        puzzles.filter((one) => passes(ratings.get(one))),
      );
    }
  });

  test.each([9, 6])("needs means what it means to the generator, at size %i", async (size) => {
    const needing = (needs) => generate({ size, needs, seed: "needs" }).puzzles[0].puzzle;
    const [hidden, naked] = ["hidden-single", "naked-single"].map(needing);
    const kept = async (filters) => (await convert(held(hidden, naked), { filters })).lines;
    expect(await kept({ needs: "naked-single" })).toEqual([naked]);
    expect(await kept({ needs: "hidden-single" })).toEqual([hidden]);
    expect(await kept({ techniques: ["full-house", "hidden-single"] })).toEqual([hidden]);
  });
});

describe("sort", () => {
  const RATED = listed(`puzzle,rating\n${TWO_SOLUTIONS},3.0\n${EASY},9.9\n${HARDEST},9.9\n${EASY_SOLUTION},\n`);

  test("is stable either way, takes stated ratings on trust, and puts last what has none", async () => {
    expect((await convert(RATED, { sort: "rating" })).lines).toEqual([EASY_SOLUTION, EASY, HARDEST, TWO_SOLUTIONS]);
    const { lines, summary } = await convert(RATED, { sort: "rating", descending: true });
    expect(lines).toEqual([EASY, HARDEST, EASY_SOLUTION, TWO_SOLUTIONS]);
    expect(summary).toEqual([
      expect.stringMatching(/rating of 2 puzzles from the input/),
      "Put 1 puzzle without a rating last.",
    ]);
    expect((await convert(RATED, { filters: { level: "easy" }, rerate: true })).lines).toEqual([EASY, EASY_SOLUTION]);
  });

  test("loses nothing on the way through a temporary file", () => {
    const sorter = new Sorter(openShelf(100_000));
    const records = fc.sample(fc.tuple(fc.nat(3), fc.constantFrom(10, 9000, 70_000)), 60);
    const texts = records.map(([rank, length], index) => [rank, `${index} `.padEnd(length, "-")]);
    for (const [rank, text] of texts) sorter.add(rank, Buffer.from(text));
    const sorted = texts.toSorted(([a], [b]) => a - b).map(([, text]) => text);
    expect(Buffer.concat([...sorter.sorted(false)]).equals(Buffer.from(sorted.join("")))).toBe(true);
  });
});

describe("the columns beside a puzzle that changes", () => {
  const zeros = (puzzle) => puzzle.replaceAll(".", "0");
  const progress = `534${EASY.slice(3)}`;
  const TABLE = listed(
    `name,puzzle,answer,progress,rating,clues\n${`Ann,${zeros(EASY)},${EASY_SOLUTION},${progress},1.2,30\n`.repeat(2)}`,
  );

  test.each([{ canonical: true }, { disguise: "seed" }])("%j moves its solution and progress with it", async (plan) => {
    const [{ puzzle, fields }] = (await convert(TABLE, plan)).records;
    const { solution } = solve(puzzle.givens);
    expect(fields).toEqual(["Ann", zeros(puzzle.givens), solution, puzzle.progress, "1.2", "30"]);
    expect([...puzzle.progress].filter((digit, cell) => digit === solution[cell])).toHaveLength(31);
    expect([puzzle.givens === EASY, canonical(puzzle)]).toEqual([false, canonical(EASY)]);
  });

  test("so it is with a column for each cell", async () => {
    const row = (puzzle, solution) => ["7", ...zeros(puzzle), ...solution];
    const [{ fields }] = (await convert(listed(`${row(EASY, EASY_SOLUTION)}\n`.repeat(2)), { canonical: true }))
      .records;
    expect(fields).toEqual(row(canonical(EASY), solve(canonical(EASY)).solution));
  });

  test("a puzzle among other text changes in its place, and what was said of its cells goes", async () => {
    const row = (puzzle, ...facts) => [puzzle, `https://example.org/?p=${zeros(puzzle)}&x=1`, ...facts];
    const text = `puzzle,source,symmetry,redundant\n${`${row(EASY, "rotational", "r1c1=5")}\n`.repeat(2)}`;
    const [{ fields }] = (await convert(listed(text), { canonical: true })).records;
    expect(fields).toEqual(row(canonical(EASY), "", ""));
  });

  test("minimizing keeps the solution and the player's entry, and drops the rating", async () => {
    const [{ puzzle, fields, rating }] = (await convert(TABLE, { minimize: true })).records;
    const { puzzle: least, clues } = inspect(minimize(EASY));
    expect([puzzle.givens, rating]).toEqual([least, undefined]);
    expect(fields).toEqual([
      "Ann",
      zeros(least),
      EASY_SOLUTION,
      `${least.slice(0, 2)}4${least.slice(3)}`,
      "",
      String(clues),
    ]);
  });
});

test("comments between the rows of a list with a header are counted as left out, and what looks like one is not", async () => {
  const rows = [`1,${EASY},`, "# Part two, harder", "// by mith", `#12,${HARD},"two\n# lines"`, `3,${HARDEST},`];
  const { lines, summary } = await convert(listed(`id,puzzle,remark\n${rows.join("\n")}\n`), {});
  expect(lines).toEqual([EASY, HARD, HARDEST]);
  expect(summary).toEqual(["Left out 2 comment lines between the rows; to keep a comment, put it in a column."]);
});
