import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { linesOf, shudu } from "../support/command.ts";
import { corpusLines, corpusPath } from "../support/corpus.ts";

test.each(corpusLines("puzzles/answers.sha256").map((line) => line.split(/\s+/).reverse()))(
  "the command's answers to %s have the published hash",
  (name, hash) => {
    const { stdout } = shudu(["solve", "--format", "line", corpusPath(`puzzles/${name}`)]);
    expect(createHash("sha256").update(stdout).digest("hex")).toBe(hash);
  },
);

test("the command's counts are the published ones", () => {
  const rows = corpusLines("puzzles/counts.tsv").map((line) => line.split("\t"));
  const { stdout } = shudu(["count", "--format", "line", corpusPath("puzzles/counts.tsv")]);
  expect(linesOf(stdout)).toEqual(rows.map(([, count]) => count));
});
