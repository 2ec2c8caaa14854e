import { DIGITS_IN, type DigitSet, digitBit, SET_SIZE } from "../../core/digit-set.ts";
import { CELLS, sees, toCell } from "../../core/geometry.ts";
import type { Deduction } from "../../core/step.ts";
import type { Board } from "../board.ts";
import { CellSet, SEEN_BY } from "../cell-set.ts";
import { type Finder, removal } from "../technique.ts";

/** For each base cell, the digits that it takes in some filling that repeats no digit and empties no excluder. */
function survivors({ candidates }: Board, base: readonly number[], excluders: readonly number[]): DigitSet[] {
  const alive = base.map(() => 0);
  const taken = base.map(() => 0);

  function fill(depth: number, used: DigitSet): boolean {
    let free = candidates[base[depth]];
    for (let earlier = 0; earlier < depth; earlier++) if (sees(base[earlier], base[depth])) free &= ~taken[earlier];
    for (const excluder of excluders) {
      const left = candidates[excluder] & ~used;
      if (SET_SIZE[left] === 1) free &= ~left;
    }
    if (depth < base.length - 1) {
      for (const digit of DIGITS_IN[free]) {
        taken[depth] = digitBit(digit);
        if (!fill(depth + 1, used | taken[depth])) free &= ~taken[depth];
      }
    }
    alive[depth] |= free;
    return free !== 0;
  }

  fill(0, 0);
  return alive;
}

function exclude(board: Board, base: readonly number[], seers: CellSet): Deduction | undefined {
  const { candidates } = board;
  const digits = base.reduce((all, cell) => all | candidates[cell], 0);
  const excluders = seers.cells().filter((cell) => (candidates[cell] & ~digits) === 0);
  if (excluders.length === 0) return undefined;
  const alive = survivors(board, base, excluders);
  if (base.every((cell, at) => alive[at] === candidates[cell])) return undefined;
  const remove = base.flatMap((cell, at) => board.candidatesIn([cell], ~alive[at]));
  return removal("aligned-exclusion", remove, {
    kind: "exclusion",
    cells: base.map(toCell),
    digits: base.map((cell) => [...DIGITS_IN[candidates[cell]]]),
    excluders: excluders.map((cell) => ({ cell: toCell(cell), digits: [...DIGITS_IN[candidates[cell]]] })),
  });
}

/** Tries every filling of `size` base cells against the small cells, two or more, that see them all. */
export function alignedExclusion({ size }: { size: 2 | 3 }): Finder {
  return function* (board) {
    const open = CELLS.filter((cell) => SET_SIZE[board.candidates[cell]] >= 2);
    const isSmall = (cell: number): boolean => SET_SIZE[board.candidates[cell]] <= size;
    const small = CellSet.of(open.filter(isSmall));
    // Of three base cells, one must itself be small and see another.
    const tied = (base: number[]): boolean => base.some((a) => isSmall(a) && base.some((b) => sees(a, b)));
    for (let first = 0; first < open.length; first++) {
      const seeFirst = small.and(SEEN_BY[open[first]]);
      const partners = open.slice(first + 1).filter((cell) => seeFirst.meetsTwice(SEEN_BY[cell]));
      for (let second = 0; second < partners.length; second++) {
        const seeBoth = seeFirst.and(SEEN_BY[partners[second]]);
        const found = size === 2 && exclude(board, [open[first], partners[second]], seeBoth);
        if (found) yield found;
        for (let third = second + 1; size === 3 && third < partners.length; third++) {
          if (!seeBoth.meetsTwice(SEEN_BY[partners[third]])) continue;
          const base = [open[first], partners[second], partners[third]];
          const found = tied(base) && exclude(board, base, seeBoth.and(SEEN_BY[partners[third]]));
          if (found) yield found;
        }
      }
    }
  };
}
