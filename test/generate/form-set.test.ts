import fc from "fast-check";
import { expect, test } from "vitest";
import { seededRandom } from "../../src/core/random.ts";
import { canonicalForm } from "../../src/generate/canonical/canonical.ts";
import { FormSet } from "../../src/generate/canonical/form-set.ts";
import { keysOf } from "../../src/generate/canonical/keys.ts";
import { EASY, EASY_SOLUTION, EMPTY, HARDEST, withDigit } from "../support/puzzles.ts";
import { arbitraryGrid } from "./awkward-grids.ts";

const keysOfLines = (forms) => keysOf(Buffer.from(forms.map((form) => `${form}\n`).join("")));

function expectSameAsSet(forms) {
  const [own, plain] = [new FormSet(), new Set()];
  const isNew = forms.map((form) => -plain.size + plain.add(form).size);
  expect(own.addAll(keysOfLines(forms)).join("")).toBe(isNew.join(""));
  expect(own.size).toBe(plain.size);
}

test("a change of any one cell makes a form new", () => {
  const check = (form) =>
    expectSameAsSet([...form].flatMap((_, cell) => [...".123456789"].map((digit) => withDigit(form, cell, digit))));
  for (const form of [EMPTY, "9".repeat(81), canonicalForm(EASY_SOLUTION).canonical]) check(form);
  fc.assert(
    fc.property(arbitraryGrid, (grid) => check(canonicalForm(grid).canonical)),
    { numRuns: 30 },
  );
});

test("a key takes at most 32 bytes, unless many givens repeat in a row", () => {
  const full = canonicalForm(EASY_SOLUTION).canonical;
  const bytesOf = (puzzle) => keysOfLines([canonicalForm(puzzle).canonical]).byteLength;
  expect([HARDEST, EASY, full, "1".repeat(81)].map(bytesOf)).toEqual([24, 24, 32, 40]);
  for (let count = 0; count < 81; count++)
    expect(bytesOf(full.slice(0, count).padEnd(81, "."))).toBeLessThanOrEqual(32);
});

test("the set forgets nothing as it grows", () => {
  // The set takes any lines, so these stand in for forms. Each holds its own number, and their keys are of all lengths.
  const [batch, batches] = [10_000, 25];
  const random = seededRandom("forms");
  const text = Buffer.alloc(batch * 82, ".");
  for (let line = 0; line < batch; line++) text.fill("7", line * 82 + 9, line * 82 + 9 + random(73));
  const keys = Array.from({ length: batches }, (_, index) => {
    for (let line = 0; line < batch; line++)
      text.write((index * batch + line).toString(9).padStart(6, "0").replaceAll("0", "9"), line * 82 + 9);
    return keysOf(text);
  });
  const set = new FormSet();
  const countNew = () => keys.reduce((count, some) => set.addAll(some).reduce((sum, isNew) => sum + isNew, count), 0);
  expect([countNew(), countNew(), set.size]).toEqual([batch * batches, 0, batch * batches]);
});
