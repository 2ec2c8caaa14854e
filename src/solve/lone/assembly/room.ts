/** Checks by bipartite matching that the nine cells of each house can each have a digit of their own. */
import { cellOf, digitsAt, fieldOf } from "./cells";
import { DEPTH } from "./layout";

/** With more candidates than three to a cell, a search can go on for long without meeting a house that has no room. */
const SPARSE: u64 = 3 * 81;

/** For each digit that is held, the candidates of the cell that holds it. */
const HOLDERS: usize = memory.data(9 * 4, 4);

let held: u32 = 0;
let tried: u32 = 0;

export function isSparse(node: usize): bool {
  let candidates: u64 = 0;
  for (let at = node; at < node + DEPTH; at += 8) candidates += popcnt(load<u64>(at));
  return candidates > SPARSE;
}

export function housesHaveRoom(node: usize): bool {
  for (let house: usize = 0; house < 27; house++) {
    held = 0;
    for (let place: usize = 0; place < 9; place++) {
      tried = 0;
      if (!seat(digitsAt(node, fieldOf(cellOf(house, place))))) return false;
    }
  }
  return true;
}

/** Takes a free digit, or else one whose holder can move on. */
function seat(candidates: u32): bool {
  let digit = ctz(candidates & ~held);
  if (digit > 8) {
    do {
      digit = ctz(candidates & ~tried);
      if (digit > 8) return false;
      tried |= 1 << digit;
    } while (!seat(load<u32>(HOLDERS + 4 * digit)));
  }
  held |= 1 << digit;
  store<u32>(HOLDERS + 4 * digit, candidates);
  return true;
}
