import { DIGITS_IN, type DigitSet, SET_SIZE } from "../../core/digit-set.ts";
import { type Candidate, HOUSE_CELLS, toCell, toHouse } from "../../core/geometry.ts";
import type { SubsetPattern } from "../../core/step.ts";
import type { TechniqueId } from "../../core/technique.ts";
import { BITS_IN, type Board, cellsAt, SCAN_ORDER, sharedHouses } from "../board.ts";
import { type Finder, removal } from "../technique.ts";
import { choose } from "./choose.ts";

function subsetPattern(
  type: SubsetPattern["type"],
  cells: number[],
  digits: DigitSet,
  houses: number[],
): SubsetPattern {
  return {
    kind: "subset",
    type,
    cells: cells.map(toCell),
    digits: [...DIGITS_IN[digits]],
    houses: houses.map(toHouse),
  };
}

/** `cells`, with one of `partners` if there are any, use up `digits`: no other cell of a house that they share can. */
export function lockDigits(
  board: Board,
  cells: number[],
  digits: DigitSet,
  partners: readonly number[] = [],
): { remove: Candidate[]; subset: SubsetPattern } | undefined {
  const members = [...cells, ...partners];
  const losers = (house: number): number[] =>
    HOUSE_CELLS[house].filter((cell) => board.candidates[cell] & digits && !members.includes(cell));
  const houses = sharedHouses(members).filter((house) => losers(house).length > 0);
  if (houses.length === 0) return undefined;
  const remove = board.candidatesIn([...new Set(houses.flatMap(losers))], digits);
  return { remove, subset: subsetPattern("naked", cells, digits, houses) };
}

/** Whether any mask that is not chosen has a bit of the union. If none has, a subset or fish removes nothing. */
export function spills(masks: ArrayLike<number>, chosen: number, union: number): boolean {
  return BITS_IN[~chosen & 0x1ff].some((index) => masks[index] & union);
}

export function nakedSubset(id: TechniqueId, { size }: { size: number }): Finder {
  return function* (board) {
    const masks = new Array<DigitSet>(9).fill(0);
    for (const house of SCAN_ORDER) {
      if (SET_SIZE[board.empty[house]] <= size) continue;
      for (let index = 0; index < 9; index++) masks[index] = board.candidates[HOUSE_CELLS[house][index]];
      for (const { chosen, union } of choose(masks, size, size)) {
        const found = spills(masks, chosen, union) && lockDigits(board, cellsAt(house, chosen), union);
        if (found) yield removal(id, found.remove, found.subset);
      }
    }
  };
}

export function hiddenSubset(id: TechniqueId, { size }: { size: number }): Finder {
  return function* (board) {
    const masks = new Array<number>(9).fill(0);
    for (const house of SCAN_ORDER) {
      if (SET_SIZE[board.empty[house]] <= size) continue;
      for (let index = 0; index < 9; index++) masks[index] = board.placesOf(house, index + 1);
      for (const { chosen, union } of choose(masks, size, size)) {
        if (!spills(masks, chosen, union)) continue;
        const cells = cellsAt(house, union);
        yield removal(id, board.candidatesIn(cells, ~chosen), subsetPattern("hidden", cells, chosen, [house]));
      }
    }
  };
}
