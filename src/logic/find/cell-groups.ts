import { DIGITS_IN, type DigitSet } from "../../core/digit-set.ts";
import { HOUSE_CELLS, toCell, toHouse } from "../../core/geometry.ts";
import type { CellGroup } from "../../core/step.ts";
import { BITS_IN, type Board, type Places, sharedHouses } from "../board.ts";

/** Some cells of a house, and all the digits that they can hold. */
export interface Part {
  readonly places: Places;
  readonly digits: DigitSet;
}

/** Every way to take one or more of these places in a house. */
export function partsOf(board: Board, house: number, places: Places): Part[] {
  const parts: Part[] = [];
  for (const index of BITS_IN[places]) {
    const digits = board.candidates[HOUSE_CELLS[house][index]];
    const earlier = parts.length;
    parts.push({ places: 1 << index, digits });
    for (let at = 0; at < earlier; at++) {
      parts.push({ places: parts[at].places | (1 << index), digits: parts[at].digits | digits });
    }
  }
  return parts;
}

export function cellGroup(board: Board, cells: readonly number[], house = sharedHouses(cells)[0]): CellGroup {
  const digits = cells.reduce((all, cell) => all | board.candidates[cell], 0);
  return { cells: cells.map(toCell), digits: [...DIGITS_IN[digits]], house: toHouse(house) };
}
