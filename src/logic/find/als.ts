import { DIGITS_IN, type DigitSet, digitBit, SET_SIZE } from "../../core/digit-set.ts";
import type { Deduction } from "../../core/step.ts";
import type { TechniqueId } from "../../core/technique.ts";
import { type Board, cellsAt } from "../board.ts";
import { type CellSet, cellsByDigit, NO_CELLS } from "../cell-set.ts";
import { removal } from "../technique.ts";
import { type Holding, type LinkedSet, linkedSets, type Reach, reachOf } from "./als-links.ts";
import { cellGroup } from "./cell-group.ts";

/** Sets side by side. `links[i]` are the digits that `sets[i]` and the next cannot both hold. */
interface Series {
  readonly sets: readonly LinkedSet[];
  readonly links: readonly DigitSet[];
}

/** Whether, for a digit other than `links`, some cell would lose it to either of the two. */
function shareVictim(a: Reach, b: Reach, links: DigitSet): boolean {
  for (const digit of DIGITS_IN[a.threats & b.threats & ~links]) {
    if (a.victims[digit].meets(b.victims[digit])) return true;
  }
  return false;
}

/** With single links, one end or the other is locked. With a double one, each set gives up a digit, so both are. */
function victimsOf({ sets, links }: Series, digit: number): CellSet {
  const [first, last] = [sets[0].victims[digit], sets[sets.length - 1].victims[digit]];
  const isLink = links.some((link) => link & digitBit(digit));
  if (SET_SIZE[links[0]] === 2) return isLink ? first.and(last) : first.or(last);
  return isLink ? NO_CELLS : first.and(last);
}

/** A smallest series for each candidate that one removes. */
function* smallestFirst(id: TechniqueId, board: Board, found: Series[]): Iterable<Deduction> {
  const size = ({ sets }: Series): number => sets.reduce((sum, { places }) => sum + SET_SIZE[places], 0);
  const wanted = [...board.derived(cellsByDigit)];
  for (const series of found.sort((a, b) => size(a) - size(b))) {
    const digits = DIGITS_IN[series.sets[0].threats | series.sets[series.sets.length - 1].threats];
    if (!digits.some((digit) => victimsOf(series, digit).meets(wanted[digit]))) continue;
    const remove = digits.flatMap((digit) => board.candidatesIn(victimsOf(series, digit).cells(), digitBit(digit)));
    const sets = series.sets.map(({ house, places }) => cellGroup(board, cellsAt(house, places), house));
    yield removal(id, remove, { kind: "als", sets, links: series.links.map((link) => [...DIGITS_IN[link]]) });
    for (const digit of digits) wanted[digit] = wanted[digit].without(victimsOf(series, digit));
  }
}

function removesSomething(a: Reach, b: Reach, link: DigitSet): boolean {
  if (SET_SIZE[link] === 1) return shareVictim(a, b, link);
  return SET_SIZE[link] === 2 && ((a.threats | b.threats) !== link || shareVictim(a, b, 0));
}

export function alsXz(board: Board): Iterable<Deduction> {
  const sets = board.derived(linkedSets);
  const found: Series[] = [];
  const linksTo = sets.map((): DigitSet => 0);
  for (const last of sets) {
    const linked: LinkedSet[] = [];
    for (const { digit, rivals } of last.holdings) {
      for (const rival of rivals) {
        for (const first of rival.sets) {
          if (first.index >= last.index) break;
          if (!linksTo[first.index]) linked.push(first);
          linksTo[first.index] |= digitBit(digit);
        }
      }
    }
    for (const first of linked) {
      const link = linksTo[first.index];
      linksTo[first.index] = 0;
      if (removesSomething(first, last, link)) found.push({ sets: [first, last], links: [link] });
    }
  }
  return smallestFirst("als-xz", board, found);
}

/** Of the sets that one holding locks, the smallest for each victim that the other holding has too. */
function pincersOf(holding: Holding, other: Holding): LinkedSet[] {
  const { victims, threats } = reachOf(other);
  const left = { victims: [...victims], threats };
  const pincers: LinkedSet[] = [];
  for (const set of holding.rivals.flatMap(({ sets }) => sets).sort((a, b) => a.index - b.index)) {
    if (!shareVictim(set, left, digitBit(holding.digit))) continue;
    pincers.push(set);
    for (const digit of DIGITS_IN[set.threats]) left.victims[digit] = left.victims[digit].without(set.victims[digit]);
  }
  return pincers;
}

function wingsOn(pivot: LinkedSet, x: Holding, y: Holding): Series[] {
  const links = [digitBit(x.digit), digitBit(y.digit)];
  const lasts = pincersOf(y, x);
  return pincersOf(x, y).flatMap((first) =>
    lasts
      .filter((last) => last !== first && shareVictim(first, last, links[0] | links[1]))
      .map((last) => ({ sets: [first, pivot, last], links })),
  );
}

/** The pivot can give up only one digit, so it takes a link from at least one of the other two sets, locking it. */
export function alsXyWing(board: Board): Iterable<Deduction> {
  const found: Series[] = [];
  for (const pivot of board.derived(linkedSets)) {
    for (const x of pivot.holdings) {
      for (const y of pivot.holdings) {
        if (y === x) break;
        if (shareVictim(reachOf(x), reachOf(y), 0)) found.push(...wingsOn(pivot, x, y));
      }
    }
  }
  return smallestFirst("als-xy-wing", board, found);
}
