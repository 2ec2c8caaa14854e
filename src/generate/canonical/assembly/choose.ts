/** Finds the least row that can come next, and every choice of a branch, a line and a move that gives it. */
import { get, or, VECTOR } from "../../../solve/kernel/assembly/vector";
import { BRANCH, LABELS, MOST_BRANCHES, NEXT, ORDER } from "./branches";
import { emptyLanes, lineAt, NINE } from "./lines";
import { fromNumber, toNumber } from "./row";
import { areStacksTied, listOf, tableOf } from "./ties";

/** A choice is two words: the address of a branch above five bits for the line, and the address of a move. */
export const CHOICE: usize = 8;
/** The limit is checked after each branch, which may add nine lines in all their orders. */
export const CHOICES: usize = memory.data(i32((MOST_BRANCHES + 9 * 1296) * CHOICE), 8);

/** The row that the last choices give, with `NEW` for each digit that has no label yet. */
export let leastRow: v128 = i32x4(0, 0, 0, 0);

/** Returns the end of the choices, or 0 if there are too many. */
export function chooseRow(branches: usize, end: usize, ties: u32): usize {
  const table = tableOf(ties);
  // Sifting pays only where several branches begin a band, and holds only once the stacks have their places.
  const sifts = end - branches > BRANCH && popcnt(load<u32>(branches + NEXT)) > 2 && !areStacksTied(ties);
  let least: u64 = u64.MAX_VALUE;
  let choice = CHOICES;
  for (let branch = branches; branch < end; branch += BRANCH) {
    const order = get(branch + ORDER);
    const labels = get(branch + LABELS);
    const lines = load<u32>(branch + NEXT);
    for (let next = sifts ? withEmptiestStart(lines, branch) : lines; next !== 0; next &= next - 1) {
      const line = ctz(next);
      const row = i8x16.swizzle(labels, i8x16.swizzle(lineAt(line), order));
      const list = listOf(table, ties, emptyLanes(row) & ties);
      const lastMove = load<u32>(list, 4);
      let move = load<u32>(list);
      do {
        // The processor could not foresee how rows compare, so each is written down, and kept only if it is least.
        const value = toNumber(i8x16.swizzle(row, get(move)));
        choice = select<usize>(CHOICES, choice, value < least);
        least = select<u64>(value, least, value < least);
        store<u32>(choice, (u32(branch) << 5) | line);
        store<u32>(choice, move, 4);
        choice += usize(value === least) * CHOICE;
        move += VECTOR;
      } while (move < lastMove);
    }
    if (choice > CHOICES + MOST_BRANCHES * CHOICE) return 0;
  }
  leastRow = fromNumber(least);
  return choice;
}

/** A line with an empty first box beats any other, and one with two empty boxes beats that. Only the best kind is kept. */
function withEmptiestStart(lines: u32, branch: usize): u32 {
  const side = select<u32>(9, 0, lines > NINE);
  const oneEmpty = lines & emptyInStack(branch + ORDER + 6, side);
  const twoEmpty = oneEmpty & emptyInStack(branch + ORDER + 3, side);
  return select<u32>(twoEmpty, select<u32>(oneEmpty, lines, oneEmpty), twoEmpty);
}

/** Of the nine lines from `side` on, those that are empty in the three places that are listed at this address. */
function emptyInStack(places: usize, side: u32): u32 {
  const across = 9 - side;
  const first = or(lineAt(across + load<u8>(places)), lineAt(across + load<u8>(places, 1)));
  return emptyLanes(or(first, lineAt(across + load<u8>(places, 2)))) << side;
}
