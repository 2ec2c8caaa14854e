import { DIGITS_IN, type DigitSet, SET_SIZE } from "../../core/digit-set.ts";
import { CELLS, sees, toCell } from "../../core/geometry.ts";
import type { Deduction } from "../../core/step.ts";
import type { Board } from "../board.ts";
import { CellSet, SEEN_BY } from "../cell-set.ts";
import { type Finder, removal } from "../technique.ts";

/** A pair is tried as a triple whose third cell, this one, sees nothing and holds a digit of its own. */
const NO_CELL = -1;
const OWN_DIGIT = 1 << 9;

/** The digits that would take the last candidate of an excluder, once `used` are taken. */
function lastDigits(excluders: readonly DigitSet[], used: DigitSet): DigitSet {
  let last = 0;
  for (let index = 0; index < excluders.length; index++) {
    const left = excluders[index] & ~used;
    if (left === 0) return ~0;
    if ((left & (left - 1)) === 0) last |= left;
  }
  return last;
}

/**
 * For each base cell, the digits that it takes in some filling that repeats no digit and empties no excluder. Nothing
 * if that is all of them, as it nearly always is.
 */
function survivors(
  { candidates }: Board,
  a: number,
  b: number,
  c: number,
  excluders: readonly DigitSet[],
): DigitSet[] | undefined {
  const inC = c === NO_CELL ? OWN_DIGIT : candidates[c];
  const ab = sees(a, b) ? ~0 : 0;
  const ac = c !== NO_CELL && sees(a, c) ? ~0 : 0;
  const bc = c !== NO_CELL && sees(b, c) ? ~0 : 0;
  let aliveA = 0;
  let aliveB = 0;
  let aliveC = 0;
  for (let restA = candidates[a]; restA; restA &= restA - 1) {
    const x = restA & -restA;
    for (let restB = candidates[b] & ~(x & ab); restB; restB &= restB - 1) {
      const y = restB & -restB;
      const free = inC & ~((x & ac) | (y & bc) | lastDigits(excluders, x | y));
      if (free === 0) continue;
      aliveA |= x;
      aliveB |= y;
      aliveC |= free;
      if (aliveB === candidates[b] && aliveC === inC) break;
    }
  }
  return aliveA === candidates[a] && aliveB === candidates[b] && aliveC === inC ? undefined : [aliveA, aliveB, aliveC];
}

function exclude(board: Board, a: number, b: number, c: number, seers: readonly number[]): Deduction | undefined {
  const { candidates } = board;
  const digits = candidates[a] | candidates[b] | (c === NO_CELL ? 0 : candidates[c]);
  const excludes = (cell: number): boolean => (candidates[cell] & ~digits) === 0 && (c === NO_CELL || sees(cell, c));
  const sets: DigitSet[] = [];
  for (const cell of seers) if (excludes(cell)) sets.push(candidates[cell]);
  const alive = sets.length > 0 && survivors(board, a, b, c, sets);
  if (!alive) return undefined;
  const base = c === NO_CELL ? [a, b] : [a, b, c];
  const remove = base.flatMap((cell, at) => board.candidatesIn([cell], ~alive[at]));
  return removal("aligned-exclusion", remove, {
    kind: "exclusion",
    cells: base.map(toCell),
    digits: base.map((cell) => [...DIGITS_IN[candidates[cell]]]),
    excluders: seers.filter(excludes).map((cell) => ({ cell: toCell(cell), digits: [...DIGITS_IN[candidates[cell]]] })),
  });
}

/** Tries every filling of `size` base cells against the small cells, two or more, that see them all. */
export function alignedExclusion({ size }: { size: 2 | 3 }): Finder {
  return function* (board) {
    const open = CELLS.filter((cell) => SET_SIZE[board.candidates[cell]] >= 2);
    const isSmall = (cell: number): boolean => SET_SIZE[board.candidates[cell]] <= size;
    const small = CellSet.of(open.filter(isSmall));
    // Of three base cells, one must itself be small and see another.
    const ties = (a: number, b: number): boolean => (isSmall(a) || isSmall(b)) && sees(a, b);
    for (let first = 0; first < open.length; first++) {
      const a = open[first];
      const seeFirst = small.and(SEEN_BY[a]);
      const partners = open.slice(first + 1).filter((cell) => seeFirst.meetsTwice(SEEN_BY[cell]));
      for (let second = 0; second < partners.length; second++) {
        const b = partners[second];
        const seeBoth = seeFirst.and(SEEN_BY[b]);
        const seers = seeBoth.cells();
        const found = size === 2 && exclude(board, a, b, NO_CELL, seers);
        if (found) yield found;
        for (let third = second + 1; size === 3 && third < partners.length; third++) {
          const c = partners[third];
          if (!seeBoth.meetsTwice(SEEN_BY[c]) || !(ties(a, b) || ties(a, c) || ties(b, c))) continue;
          const found = exclude(board, a, b, c, seers);
          if (found) yield found;
        }
      }
    }
  };
}
