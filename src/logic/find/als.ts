import { DIGITS_IN, type DigitSet, digitBit, SET_SIZE } from "../../core/digit-set.ts";
import { type Candidate, range } from "../../core/geometry.ts";
import type { Deduction } from "../../core/step.ts";
import type { TechniqueId } from "../../core/technique.ts";
import { type Board, cellsAt, type Places, placesIn } from "../board.ts";
import { type CellSet, cellsByDigit, NO_CELLS } from "../cell-set.ts";
import { spotAt } from "../spot.ts";
import { removal } from "../technique.ts";
import { almostLockedSets } from "./almost-locked.ts";
import { cellGroup } from "./cell-group.ts";

/** What some cells do to others by holding digits. */
interface Reach {
  /** At each digit, the cells that lose it. */
  readonly victims: CellSet[];
  /** The digits that have such cells. */
  threats: DigitSet;
}

/** An almost locked set, and its reach if it is locked. */
interface Als extends Reach {
  readonly index: number;
  readonly house: number;
  readonly places: Places;
  /** One for each of its threats. */
  readonly holdings: Holding[];
}

/** A digit in a spot, and the sets that have it in just that spot. Many sets share few of these. */
interface Holding {
  readonly digit: number;
  readonly victims: CellSet;
  readonly sets: Als[];
  /** Those that cannot be true if this is. */
  readonly rivals: Holding[];
  /** Kept by `alsXyWing`. */
  reach?: Reach;
}

const NO_VICTIMS: readonly CellSet[] = range(10).map(() => NO_CELLS);

/** At `house * 9 + digit - 1`, the holdings that lie in the house, each with its places there. */
type Holdings = { readonly places: Places; readonly holding: Holding }[][];

function holdingAt(known: Holdings, house: number, places: Places, digit: number, withDigit: CellSet): Holding {
  for (const other of known[house * 9 + digit - 1]) if (other.places === places) return other.holding;
  const { seers, houses, cells } = spotAt(house, places);
  const holding: Holding = { digit, victims: seers.and(withDigit), sets: [], rivals: [], reach: undefined };
  // The cells of two rivals all see each other, and that takes a common house.
  for (const shared of houses) {
    const entry = { places: placesIn(shared, cells), holding };
    for (const other of known[shared * 9 + digit - 1]) {
      if (other.places & entry.places) continue;
      holding.rivals.push(other.holding);
      other.holding.rivals.push(holding);
    }
    known[shared * 9 + digit - 1].push(entry);
  }
  return holding;
}

function linkedSets(board: Board): Als[] {
  const withDigit = board.derived(cellsByDigit);
  const known: Holdings = [];
  while (known.length < 27 * 9) known.push([]);
  return board.derived(almostLockedSets).map(({ house, places, digits }, index) => {
    const set: Als = { index, house, places, victims: NO_VICTIMS.slice(), threats: 0, holdings: [] };
    for (const digit of DIGITS_IN[digits]) {
      const holding = holdingAt(known, house, places & board.placesOf(house, digit), digit, withDigit[digit]);
      if (holding.victims.isEmpty()) continue;
      holding.sets.push(set);
      set.holdings.push(holding);
      set.victims[digit] = holding.victims;
      set.threats |= digitBit(digit);
    }
    return set;
  });
}

/** Sets in a row. `links[i]` are the digits that `sets[i]` and the next cannot both hold. */
interface Row {
  readonly sets: readonly Als[];
  readonly links: readonly DigitSet[];
}

/** Whether, for a digit other than `links`, some cell would lose it whichever of the two sets held it. */
function shareVictim(a: Reach, b: Reach, links: DigitSet): boolean {
  for (const digit of DIGITS_IN[a.threats & b.threats & ~links])
    if (a.victims[digit].meets(b.victims[digit])) return true;
  return false;
}

function victimsOf(board: Board, { sets, links }: Row): Candidate[] {
  const [first, last] = [sets[0], sets[sets.length - 1]];
  const linked = links.reduce((all, link) => all | link);
  // With one link, one end or the other is locked. With two, each set gives one up, so both are.
  const doubly = SET_SIZE[links[0]] === 2;
  return DIGITS_IN[doubly ? first.threats | last.threats : first.threats & ~linked].flatMap((digit) => {
    const [a, b] = [first.victims[digit], last.victims[digit]];
    const cells = doubly && !(linked & digitBit(digit)) ? a.or(b) : a.and(b);
    return board.candidatesIn(cells.cells(), digitBit(digit));
  });
}

function* smallestFirst(id: TechniqueId, board: Board, rows: Row[]): Iterable<Deduction> {
  const size = ({ sets }: Row): number => sets.reduce((sum, { places }) => sum + SET_SIZE[places], 0);
  for (const row of rows.sort((a, b) => size(a) - size(b))) {
    const sets = row.sets.map(({ house, places }) => cellGroup(board, cellsAt(house, places), house));
    yield removal(id, victimsOf(board, row), {
      kind: "als",
      sets,
      links: row.links.map((link) => [...DIGITS_IN[link]]),
    });
  }
}

/** The sets that cannot hold a digit if this holding is true. */
function rivalSets({ rivals }: Holding): Als[] {
  return rivals.flatMap(({ sets }) => sets);
}

function isDoublyLinkedWithVictim(a: Als, b: Als, links: DigitSet): boolean {
  if (SET_SIZE[links] !== 2) return false;
  return ((a.threats | b.threats) & ~links) !== 0 || shareVictim(a, b, 0);
}

export function alsXz(board: Board): Iterable<Deduction> {
  const sets = board.derived(linkedSets);
  const rows: Row[] = [];
  const links = sets.map((): DigitSet => 0);
  for (const last of sets) {
    const linked: Als[] = [];
    for (const { digit, rivals } of last.holdings) {
      for (const rival of rivals) {
        for (const first of rival.sets) {
          if (first.index >= last.index) break;
          if (!links[first.index]) linked.push(first);
          links[first.index] |= digitBit(digit);
        }
      }
    }
    for (const first of linked) {
      const link = links[first.index];
      links[first.index] = 0;
      const removes =
        SET_SIZE[link] === 1 ? shareVictim(first, last, link) : isDoublyLinkedWithVictim(first, last, link);
      if (removes) rows.push({ sets: [first, last], links: [link] });
    }
  }
  return smallestFirst("als-xz", board, rows);
}

/** The sets that a holding locks if it is true, as one: at each other digit, the cells that lose it to any of them. */
function reachOf({ digit: link, rivals }: Holding): Reach {
  const reach = { victims: NO_VICTIMS.slice(), threats: 0 };
  for (const { sets } of rivals) {
    for (const { holdings } of sets) {
      for (const { digit, victims } of holdings) {
        if (digit === link || victims.within(reach.victims[digit])) continue;
        reach.victims[digit] = reach.victims[digit].or(victims);
        reach.threats |= digitBit(digit);
      }
    }
  }
  return reach;
}

/** The wings whose ends are rivals of these two holdings of the pivot. */
function wingsOn(pivot: Als, x: Holding, y: Holding, [ofX, ofY]: readonly Reach[]): Row[] {
  const links = [digitBit(x.digit), digitBit(y.digit)];
  const hitting = (holding: Holding, other: Reach): Als[] =>
    rivalSets(holding).filter((set) => shareVictim(set, other, links[0] | links[1]));
  const lasts = hitting(y, ofX);
  return hitting(x, ofY).flatMap((first) =>
    lasts
      .filter((last) => last !== first && shareVictim(first, last, links[0] | links[1]))
      .map((last) => ({ sets: [first, pivot, last], links })),
  );
}

/** The pivot can give up only one digit, so it takes a link from at least one of the other two sets, locking it. */
export function alsXyWing(board: Board): Iterable<Deduction> {
  const rows: Row[] = [];
  for (const pivot of board.derived(linkedSets)) {
    for (const x of pivot.holdings) {
      x.reach ??= reachOf(x);
      for (const y of pivot.holdings) {
        if (y === x) break;
        y.reach ??= reachOf(y);
        if (shareVictim(x.reach, y.reach, 0))
          for (const row of wingsOn(pivot, x, y, [x.reach, y.reach])) rows.push(row);
      }
    }
  }
  return smallestFirst("als-xy-wing", board, rows);
}
