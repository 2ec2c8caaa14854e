import { DIGITS_IN, type DigitSet, digitBit } from "../../core/digit-set.ts";
import { range } from "../../core/geometry.ts";
import type { Board, Places } from "../board.ts";
import { type CellSet, cellsByDigit, NO_CELLS } from "../cell-set.ts";
import { spotAt } from "../spot.ts";
import { almostLockedSets } from "./almost-locked.ts";

/** What some cells do to others by holding digits. */
export interface Reach {
  /** At each digit, the cells that lose it. */
  readonly victims: CellSet[];
  /** The digits that have such cells. */
  threats: DigitSet;
}

/** An almost locked set, and its reach if it is locked. */
export interface LinkedSet extends Reach {
  /** Smaller sets have lower ones. */
  readonly index: number;
  readonly house: number;
  readonly places: Places;
  /** One for each of its threats. */
  readonly holdings: Holding[];
}

/** "The digit is in one of these cells", and the sets that have it in just those cells. */
export interface Holding {
  readonly digit: number;
  readonly victims: CellSet;
  readonly sets: LinkedSet[];
  /** Those that cannot be true if this is. */
  readonly rivals: Holding[];
  /** Made by `reachOf`. */
  reach: Reach | undefined;
}

/** At `house * 9 + digit - 1`, the holdings that lie in the house, each with its places there. */
type Holdings = { readonly places: Places; readonly holding: Holding }[][];

const NO_VICTIMS: readonly CellSet[] = range(10).map(() => NO_CELLS);

/** Undefined if no cell would lose the digit. */
function holdingAt(
  known: Holdings,
  house: number,
  places: Places,
  digit: number,
  withDigit: CellSet,
): Holding | undefined {
  for (const other of known[house * 9 + digit - 1]) if (other.places === places) return other.holding;
  const spot = spotAt(house, places);
  if (!spot.seers.meets(withDigit)) return undefined;
  const holding: Holding = { digit, victims: spot.seers.and(withDigit), sets: [], rivals: [], reach: undefined };
  // The cells of two rivals all see each other, and that takes a common house.
  for (let index = 0; index < spot.houses.length; index++) {
    const neighbours = known[spot.houses[index] * 9 + digit - 1];
    for (const other of neighbours) {
      if (other.places & spot.places[index]) continue;
      holding.rivals.push(other.holding);
      other.holding.rivals.push(holding);
    }
    neighbours.push({ places: spot.places[index], holding });
  }
  return holding;
}

export function linkedSets(board: Board): LinkedSet[] {
  const withDigit = board.derived(cellsByDigit);
  const known: Holdings = [];
  while (known.length < 27 * 9) known.push([]);
  return board.derived(almostLockedSets).map(({ house, places, digits }, index) => {
    const set: LinkedSet = { index, house, places, victims: NO_VICTIMS.slice(), threats: 0, holdings: [] };
    for (const digit of DIGITS_IN[digits]) {
      const holding = holdingAt(known, house, places & board.placesOf(house, digit), digit, withDigit[digit]);
      if (!holding) continue;
      holding.sets.push(set);
      set.holdings.push(holding);
      set.victims[digit] = holding.victims;
      set.threats |= digitBit(digit);
    }
    return set;
  });
}

/** If a holding is true, its rivals' sets are all locked. This is their reach together, on the other digits. */
export function reachOf(holding: Holding): Reach {
  if (holding.reach) return holding.reach;
  const reach = { victims: NO_VICTIMS.slice(), threats: 0 };
  for (const { sets } of holding.rivals) {
    for (const { holdings } of sets) {
      for (const { digit, victims } of holdings) {
        if (digit === holding.digit || victims.within(reach.victims[digit])) continue;
        reach.victims[digit] = reach.victims[digit].or(victims);
        reach.threats |= digitBit(digit);
      }
    }
  }
  holding.reach = reach;
  return reach;
}
