/** Filling a given pattern of clues: what `generate` does, beside each of its two stages alone and beside chance. */
import type { Budget } from "../src/core/budget.ts";
import type { Random } from "../src/core/random.ts";
import type { Pattern } from "../src/generate/pattern/check.ts";
import { type BenchOptions, built, cpuTime, figure, median, printTable } from "./support/measure.ts";
import { corpusSet } from "./support/sets.ts";

const { generate } = await built<typeof import("../src/api/index.ts")>("api/index");
const { CLASSIC, range } = await built<typeof import("../src/core/geometry.ts")>("core/geometry");
const { seededRandom, shuffled } = await built<typeof import("../src/core/random.ts")>("core/random");
const { WORK_PER_UNIT } = await built<typeof import("../src/generate/found.ts")>("generate/found");
const { orbitsOf } = await built<typeof import("../src/generate/symmetry.ts")>("generate/symmetry");
const { randomFullGrid } = await built<typeof import("../src/generate/nine-by-nine/full-grid.ts")>(
  "generate/nine-by-nine/full-grid",
);
const { blankOf } = await built<typeof import("../src/generate/variants/grounds.ts")>("generate/variants/grounds");
const { countAll, descend } =
  await built<typeof import("../src/generate/pattern/descent.ts")>("generate/pattern/descent");
const { Filler } = await built<typeof import("../src/generate/pattern/filling.ts")>("generate/pattern/filling");

const SHAPES = 8;
/** A twentieth of the default, which is about a second. */
const BUDGET = 10_000;
const GRIDS_AT_ONCE = 128;
const MOST_SOLUTIONS = 1_000_000;

/** Whether it filled the pattern. */
type Way = (pattern: Pattern) => boolean;

const lineOf = (pattern: Pattern): string => CLASSIC.cells.map((cell) => (pattern.includes(cell) ? "x" : ".")).join("");

function repeating(attempt: (filler: InstanceType<typeof Filler>, random: Random, budget: Budget) => boolean): Way {
  return (pattern) => {
    const [budget, random] = [{ left: BUDGET * WORK_PER_UNIT }, seededRandom("bench")];
    const filler = new Filler(blankOf(CLASSIC, budget), pattern, { hidden: true, naked: true }, random);
    while (budget.left >= 0) if (attempt(filler, random, budget)) return true;
    return false;
  };
}

const WAYS: Readonly<Record<string, Way>> = {
  "random grids": repeating((filler, random, budget) => {
    const grids = range(GRIDS_AT_ONCE).map(() => filler.givensOf(randomFullGrid(random)));
    budget.left -= GRIDS_AT_ONCE * 500;
    return countAll(grids, 2, budget).includes(1);
  }),
  "descent alone": repeating((filler, random, budget) => {
    const grid = filler.givensOf(randomFullGrid(random));
    const [solutions] = countAll([grid], MOST_SOLUTIONS, budget);
    return solutions < MOST_SOLUTIONS / 10 && descend({ grid, solutions }, filler, () => 0, budget) !== undefined;
  }),
  "annealing alone": repeating((filler, random) => filler.anneal(randomFullGrid(random)).doubt === 0),
  "both (generate)": (pattern) => !generate({ pattern: lineOf(pattern), budget: BUDGET, seed: "bench" }).stopped,
};

/** Shapes that are known to have a puzzle. */
function shapesIn(corpus: string, name: string, fewest: number, most: number): Pattern[] {
  const all = corpusSet(corpus, name).puzzles.map((puzzle) => CLASSIC.cells.filter((cell) => puzzle[cell] !== "."));
  const fitting = all.filter(({ length }) => length >= fewest && length <= most);
  return shuffled(fitting, seededRandom(name)).slice(0, SHAPES);
}

/** Random shapes with at most one empty house. Some of the sparsest may have no puzzle. */
function symmetricShapes(clues: number): Pattern[] {
  const random = seededRandom("symmetric");
  const symmetries = ["rotational", "diagonal", "quarter-turn", "both-diagonals"] as const;
  const shapes: Pattern[] = [];
  while (shapes.length < SHAPES) {
    const cells: number[] = [];
    for (const orbit of shuffled(orbitsOf(CLASSIC, symmetries[shapes.length % (clues % 4 < 2 ? 4 : 2)]), random)) {
      if (cells.length + orbit.length <= clues) cells.push(...orbit);
    }
    const empty = CLASSIC.houseCells.filter((house) => !house.some((cell) => cells.includes(cell)));
    if (cells.length === clues && empty.length <= 1) shapes.push(cells.sort((a, b) => a - b));
  }
  return shapes;
}

function resultOf(way: Way, shapes: readonly Pattern[]): string {
  const waits = shapes.map((shape) => {
    let isFilled = false;
    const time = cpuTime(() => {
      isFilled = way(shape);
    });
    return isFilled ? time / 1000 : Number.POSITIVE_INFINITY;
  });
  return `${waits.filter(Number.isFinite).length}, ${figure(median(waits))}`;
}

export async function run({ corpus }: BenchOptions): Promise<void> {
  const known = (folder: string): Record<string, Pattern[]> => ({
    "top1465, 17 clues": shapesIn(folder, "top1465", 17, 17),
    "top1465, 18 clues": shapesIn(folder, "top1465", 18, 18),
    "top1465, 19 to 21": shapesIn(folder, "top1465", 19, 21),
    "hardest-1106, 20 to 24": shapesIn(folder, "hardest-1106", 20, 24),
  });
  const sets = [
    ...Object.entries(corpus === undefined ? {} : known(corpus)),
    ...[20, 22, 24].map((clues) => [`symmetric, ${clues} clues`, symmetricShapes(clues)] as const),
  ];
  printTable(
    `Patterns filled out of ${SHAPES} with a budget of ${BUDGET}, and the median milliseconds`,
    ["shapes", ...Object.keys(WAYS)],
    sets.map(([name, shapes]) => [name, ...Object.values(WAYS).map((way) => resultOf(way, shapes))]),
  );
}
