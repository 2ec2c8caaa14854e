import fc from "fast-check";
import { expect, test } from "vitest";
import { generate, SYMMETRIES, solve } from "../../src/api/index.ts";
import { CLASSIC } from "../../src/core/geometry.ts";
import { symmetryOf } from "../../src/generate/symmetry.ts";
import { isSymmetric, MOVES, orbitOf } from "./symmetries.ts";

const one = (options) => generate({ seed: "symmetry", ...options }).puzzles[0];
const countOf = ({ puzzle }) => puzzle.replaceAll(".", "").length;

test.each(SYMMETRIES)("%s holds for a classic puzzle, other sizes and a variant", (symmetry) => {
  for (const kind of [{}, { size: 6 }, { size: 7, rules: "jigsaw" }]) {
    const { puzzle, solution, rules = "classic" } = one({ ...kind, symmetry });
    expect(solve({ rules, givens: puzzle })).toMatchObject({ status: "unique", solution });
    expect(isSymmetric(puzzle, symmetry)).toBe(true);
  }
});

test.each(SYMMETRIES.slice(4))("a killer's cages are %s", (symmetry) => {
  const { puzzle, solution, rules } = one({ rules: "killer", size: 6, symmetry });
  const cages = rules.constraints.map(({ cells }) => cells.map(({ row, column }) => (row - 1) * 6 + column - 1));
  const shapes = (move) => cages.map((cage) => String(cage.map((cell) => move(cell, 6)).sort())).sort();
  for (const move of MOVES[symmetry]) expect(shapes(move)).toEqual(shapes((cell) => cell));
  expect([cages.flat().length, new Set(cages.flat()).size]).toEqual([36, 36]);
  expect(solve({ rules, givens: puzzle })).toMatchObject({ status: "unique", solution });
});

test("a killer gets all the givens that were asked for, wherever the centre comes in their order", () => {
  const { puzzles } = generate({ rules: "killer", symmetry: "full", clues: { min: 28, max: 28 }, count: 6, seed: "" });
  expect(puzzles.map(countOf)).toEqual(Array(6).fill(28));
});

test.each([
  ["1", "5........2.....3........4"],
  ["17", "........2.5...4.5........"],
])("seed %s keeps its released killer, which came after an attempt that was short of givens", (seed, puzzle) => {
  const options = { size: 5, rules: "killer", symmetry: "rotational", clues: { min: 4, max: 4 }, level: "medium" };
  expect(generate({ ...options, seed }).puzzles[0].puzzle).toBe(puzzle);
});

test("the greatest symmetry of a pattern includes every other that it has", () => {
  const cells = fc.array(fc.integer({ min: 0, max: 80 }), { maxLength: 6 });
  const property = fc.property(cells, fc.constantFrom(...SYMMETRIES), (seeds, symmetry) => {
    const grid = new Uint8Array(81);
    for (const seed of seeds) for (const cell of orbitOf(seed, 9, symmetry)) grid[cell] = 1 + (cell % 9);
    const line = grid.join("").replaceAll("0", ".");
    const greatest = symmetryOf(CLASSIC, grid);
    const included = (other) => orbitOf(1, 9, other).every((cell) => orbitOf(1, 9, greatest).includes(cell));
    expect(SYMMETRIES.filter((other) => isSymmetric(line, other))).toEqual(SYMMETRIES.filter(included));
  });
  fc.assert(property);
});

test.each([
  ["rotate90", "quarter-turn"],
  ["Rotational_180", "rotational"],
  ["Vertical", "mirror"],
  ["horizontal", "flip"],
  ["AntiDiagonal", "anti-diagonal"],
  ["BiDiagonal", "both-diagonals"],
  ["orthogonal", "both-mirrors"],
  ["dihedral", "full"],
  ["中心对称", "rotational"],
])("%s is %s", (name, symmetry) => {
  expect(one({ symmetry: name })).toEqual(one({ symmetry }));
});

test.each([
  [{ symmetry: "quarter-turn", clues: { min: 26, max: 27 } }, /25 or 28/],
  [{ symmetry: "full", clues: { max: 22 } }, undefined],
  [{ symmetry: "full", size: 6, clues: { min: 14, max: 14 } }, /12 or 16/],
  [{ symmetry: "quarter-turn", size: 4, level: "hard" }, /4 or 8/],
  [{ symmetry: "both-diagonals", size: 6, clues: { min: 15, max: 15 } }, /even number/],
])("%j is refused only if no number of clues fits", (options, message) => {
  const check = () => generate({ ...options, count: 0 });
  if (message) expect(check).toThrow(message);
  else expect(check).not.toThrow();
});

test("a least number of clues is rounded up to one that the symmetry has", () => {
  expect(countOf(one({ symmetry: "quarter-turn", clues: { min: 50 } }))).toBe(52);
});
