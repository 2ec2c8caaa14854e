import { toLine } from "../core/puzzle.ts";
import { type Random, shuffled } from "../core/random.ts";
import { type Dig, digAll } from "./dig.ts";
import { Draft } from "./draft.ts";
import { randomFullGrid } from "./full-grid.ts";
import type { Request } from "./request.ts";
import { orbitsOf } from "./symmetry.ts";

export function makeAll(request: Request, randoms: Random[]): { puzzle: string; solution: string }[] {
  const orbits = orbitsOf(request.symmetry);
  const digs = randoms.map(
    (random): Dig => ({
      draft: new Draft(randomFullGrid(random), orbits),
      untried: shuffled(orbits, random),
      target: request.clues?.max ?? 0,
      floor: request.clues?.min ?? 0,
    }),
  );
  digAll(digs);
  return digs.map(({ draft }) => ({
    puzzle: toLine(draft.text.map((code) => code - 48)),
    solution: toLine(draft.solution),
  }));
}
