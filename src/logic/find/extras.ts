import { DIGITS_IN, type DigitSet, digitBit, SET_SIZE } from "../../core/digit-set.ts";
import { type Candidate, toHouse } from "../../core/geometry.ts";
import type { BugPattern } from "../../core/step.ts";
import { type Board, cellsAt, sharedHouses } from "../board.ts";
import { seenByAll } from "../cell-set.ts";
import { stretchOf } from "../crossings.ts";
import { partsOf } from "./cell-groups.ts";
import { lockDigits } from "./subsets.ts";

/** By cell, the candidates that keep a position from having two solutions. At least one of them is true. */
export type Extras = ReadonlyMap<number, DigitSet>;

/** What follows from some extras, with the parts of the pattern that say how. */
export interface Consequence extends Pick<BugPattern, "type" | "subset" | "confined"> {
  readonly remove: readonly Candidate[];
}

export function listExtras(board: Board, extras: Extras): Candidate[] {
  return [...extras].flatMap(([cell, digits]) => board.candidatesIn([cell], digits));
}

/** Type 3: the extras act as one cell, which makes a naked subset with others of the house. */
function inSubsets(board: Board, cells: number[], digits: DigitSet): Consequence[] {
  return sharedHouses(cells).flatMap((house) =>
    partsOf(board, house, board.empty[house] & ~stretchOf(house, cells).places)
      .filter((part) => SET_SIZE[part.digits | digits] === SET_SIZE[part.places] + 1)
      .flatMap((part) => lockDigits(board, cellsAt(house, part.places), part.digits | digits, cells) ?? [])
      .map((found): Consequence => ({ type: 3, ...found })),
  );
}

/** Type 4: of two cells, one takes a digit that is not an extra, so the other must take an extra. */
function besideConfined(board: Board, extras: Extras): Consequence[] {
  const cells = [...extras.keys()];
  const [first, second] = [...extras].map(([cell, digits]) => board.candidates[cell] & ~digits);
  return DIGITS_IN[first & second].flatMap((digit) => {
    const house = sharedHouses(cells).find((shared) => SET_SIZE[board.placesOf(shared, digit)] === 2);
    if (house === undefined) return [];
    const remove = [...extras].flatMap(([cell, digits]) => board.candidatesIn([cell], ~(digits | digitBit(digit))));
    return [{ type: 4, remove, confined: { digit, houses: [toHouse(house)] } }];
  });
}

/** Types 1 to 4, which unique rectangles, unique loops and BUGs have in common. Some may remove nothing. */
export function consequencesOf(board: Board, extras: Extras): Consequence[] {
  const cells = [...extras.keys()];
  const digits = [...extras.values()].reduce((all, some) => all | some, 0);
  if (cells.length === 0) return [];
  if (cells.length === 1) return [{ type: 1, remove: board.candidatesIn(cells, ~digits) }];
  const found: Consequence[] =
    SET_SIZE[digits] === 1
      ? [{ type: 2, remove: board.candidatesIn(seenByAll(cells).cells(), digits) }]
      : inSubsets(board, cells, digits);
  return cells.length === 2 ? [...found, ...besideConfined(board, extras)] : found;
}

/** For sorting: the smaller the subset that a consequence needs, the simpler it is. */
export function subsetSize({ subset }: Pick<Consequence, "subset">): number {
  return subset?.digits.length ?? 0;
}
