/** Checks by bipartite matching that the nine cells of each house can each have a digit of their own. */
import { cellOf, digitsAt, fieldOf } from "./cells";
import { DEPTH } from "./layout";

/** With more candidates than three to a cell, a search can go on for long without meeting a house that has no room. */
const SPARSE: u64 = 3 * 81;

/** For each digit that is held, the candidates of the cell that holds it. */
const HOLDERS: usize = memory.data(9 * 4, 4);

/** The digits whose holders have been asked to move for the cell at hand. */
let tried: u32 = 0;

export function isSparse(node: usize): bool {
  let candidates: u64 = 0;
  for (let at = node; at < node + DEPTH; at += 8) candidates += popcnt(load<u64>(at));
  return candidates > SPARSE;
}

export function housesHaveRoom(node: usize): bool {
  for (let house: usize = 0; house < 27; house++) {
    let held: u32 = 0;
    for (let place: usize = 0; place < 9; place++) {
      const candidates = digitsAt(node, fieldOf(cellOf(house, place)));
      tried = 0;
      const taken = seat(candidates, held);
      if (!taken) return false;
      held |= taken;
    }
  }
  return true;
}

/** Gives a cell a digit. This and `displace` return the bit of the free digit that is taken in the end, or 0. */
function seat(candidates: u32, held: u32): u32 {
  const free = candidates & ~held;
  if (!free) return displace(candidates, held);
  store<u32>(HOLDERS + 4 * ctz(free), candidates);
  return free & -free;
}

/** Takes a digit whose holder can move on. */
function displace(candidates: u32, held: u32): u32 {
  while (candidates & ~tried) {
    const digit = ctz(candidates & ~tried);
    tried |= 1 << digit;
    const taken = seat(load<u32>(HOLDERS + 4 * digit), held);
    if (taken) {
      store<u32>(HOLDERS + 4 * digit, candidates);
      return taken;
    }
  }
  return 0;
}
