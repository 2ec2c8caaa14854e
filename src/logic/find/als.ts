import { DIGITS_IN, type DigitSet, digitBit, SET_SIZE } from "../../core/digit-set.ts";
import { type Candidate, range } from "../../core/geometry.ts";
import type { Deduction } from "../../core/step.ts";
import type { TechniqueId } from "../../core/technique.ts";
import { type Board, cellsAt, HOUSES, sharedHouses } from "../board.ts";
import { CellSet, cellsByDigit, NO_CELLS, seenByAll } from "../cell-set.ts";
import { removal } from "../technique.ts";
import { cellGroup, partsOf } from "./cell-groups.ts";

/** An almost locked set: cells of one house with one digit more than cells. Without any one digit, it holds the rest. */
interface Als {
  readonly index: number;
  readonly cells: readonly number[];
  readonly digits: DigitSet;
  /** At each digit, the cells that lose it if the set holds it. */
  readonly victims: readonly CellSet[];
  /** At each digit, the sets that cannot hold it if this one does. */
  readonly rivals: readonly Als[][];
}

/** Every set, the smallest first, with its rivals. */
function almostLockedSets(board: Board): Als[] {
  const withDigit = cellsByDigit(board);
  const found = HOUSES.flatMap((house) =>
    partsOf(board, house, board.empty[house])
      .filter(({ places, digits }) => SET_SIZE[digits] === SET_SIZE[places] + 1)
      .map(({ places, digits }) => ({ cells: cellsAt(house, places), digits }))
      .filter(({ cells }) => sharedHouses(cells)[0] === house),
  ).sort((a, b) => a.cells.length - b.cells.length);
  // Rivals' places for the digit all see each other, and that takes a common house.
  const confined = range(27 * 10).map((): { set: Als; holders: CellSet }[] => []);
  return found.map(({ cells, digits }, index) => {
    const victims = new Array<CellSet>(10).fill(NO_CELLS);
    const set: Als = { index, cells, digits, victims, rivals: range(10).map(() => []) };
    for (const digit of DIGITS_IN[digits]) {
      const holding = cells.filter((cell) => board.has(cell, digit));
      const holders = CellSet.of(holding);
      victims[digit] = seenByAll(holding).and(withDigit[digit]);
      for (const house of sharedHouses(holding)) {
        for (const other of confined[house * 10 + digit]) {
          if (holders.meets(other.holders) || other.set.rivals[digit].at(-1) === set) continue;
          set.rivals[digit].push(other.set);
          other.set.rivals[digit].push(set);
        }
        confined[house * 10 + digit].push({ set, holders });
      }
    }
    return set;
  });
}

/** Sets in a row, each a rival of the next over `links[i]`. */
interface Row {
  readonly sets: readonly Als[];
  readonly links: readonly DigitSet[];
}

/** Those of `digits` that some cell would lose whichever of the two sets held them. */
function sharedThreats(a: Als, b: Als, digits: DigitSet): DigitSet {
  let threats = 0;
  for (const digit of DIGITS_IN[a.digits & b.digits & digits]) {
    if (a.victims[digit].meets(b.victims[digit])) threats |= digitBit(digit);
  }
  return threats;
}

function victimsOf(board: Board, { sets, links }: Row): Candidate[] {
  const [first, last] = [sets[0], sets[sets.length - 1]];
  const linked = links.reduce((all, link) => all | link);
  const doubly = SET_SIZE[links[0]] === 2;
  return DIGITS_IN[first.digits | last.digits].flatMap((digit) => {
    const isLink = (linked & digitBit(digit)) !== 0;
    const ofBoth = first.victims[digit].and(last.victims[digit]);
    // With two links each set gives one up, so both are locked. With one, some end is locked, but it may be either.
    const cells = doubly
      ? isLink
        ? ofBoth
        : first.victims[digit].or(last.victims[digit])
      : isLink
        ? NO_CELLS
        : ofBoth;
    return board.candidatesIn(cells.cells(), digitBit(digit));
  });
}

function* smallestFirst(id: TechniqueId, board: Board, rows: Row[]): Iterable<Deduction> {
  const size = ({ sets }: Row): number => sets.reduce((sum, { cells }) => sum + cells.length, 0);
  for (const row of rows.sort((a, b) => size(a) - size(b))) {
    const remove = victimsOf(board, row);
    if (remove.length === 0) continue;
    const sets = row.sets.map(({ cells }) => cellGroup(board, cells));
    yield removal(id, remove, { kind: "als", sets, links: row.links.map((link) => [...DIGITS_IN[link]]) });
  }
}

export function alsXz(board: Board): Iterable<Deduction> {
  const sets = board.derived(almostLockedSets);
  const rows: Row[] = [];
  const links = sets.map(() => 0);
  for (const first of sets) {
    links.fill(0);
    for (const digit of DIGITS_IN[first.digits])
      for (const { index } of first.rivals[digit]) links[index] |= digitBit(digit);
    for (let index = 0; index < first.index; index++) {
      const link = links[index];
      if (SET_SIZE[link] === 2 || (SET_SIZE[link] === 1 && sharedThreats(first, sets[index], ~link))) {
        rows.push({ sets: [sets[index], first], links: [link] });
      }
    }
  }
  return smallestFirst("als-xz", board, rows);
}

/** For each candidate that it can remove, the smallest wing on this pivot. */
function wingsOn(pivot: Als): Row[] {
  const rows: Row[] = [];
  // At `digit * 81 + cell`, the smallest rival so far that would remove that candidate, and its link.
  const earlier = new Map<number, { set: Als; link: number }>();
  for (const link of DIGITS_IN[pivot.digits]) {
    const reached = new Array<CellSet>(10).fill(NO_CELLS);
    for (const set of pivot.rivals[link].sort((a, b) => a.index - b.index)) {
      for (const digit of DIGITS_IN[set.digits & ~digitBit(link)]) {
        if (set.victims[digit].within(reached[digit])) continue;
        for (const cell of set.victims[digit].without(reached[digit]).cells()) {
          const other = earlier.get(digit * 81 + cell);
          if (other && other.set !== set)
            rows.push({ sets: [other.set, pivot, set], links: [digitBit(other.link), digitBit(link)] });
          if (!other || set.index < other.set.index) earlier.set(digit * 81 + cell, { set, link });
        }
        reached[digit] = reached[digit].or(set.victims[digit]);
      }
    }
  }
  return rows;
}

/** The pivot can give up only one digit, so it takes a link from at least one of the other two sets, locking it. */
export function alsXyWing(board: Board): Iterable<Deduction> {
  return smallestFirst("als-xy-wing", board, board.derived(almostLockedSets).flatMap(wingsOn));
}
