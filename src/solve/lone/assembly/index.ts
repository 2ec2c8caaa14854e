/**
 * The lone solver's search. It makes the guesses of bitboard/search.ts, so it meets solutions in the public order, for as
 * long as that search would not be lost. docs/lone-solver.md has the design.
 */

import { carefulGuess, listSpreads } from "./careful-guess";
import { listCells, PUZZLE, readPuzzle, writeSolution } from "./cells";
import { givensClash } from "./clash";
import { DEPTH, NODE } from "./layout";
import { DEAD, propagate, SOLVED, STUCK } from "./propagate";
import { quickGuess } from "./quick-guess";
import { housesHaveRoom, isSparse } from "./room";
import { split } from "./split";
import { countTriads } from "./triads";

export { givensClash, PUZZLE };

/** The first two solutions, 81 bytes each. */
export const SOLUTIONS: usize = memory.data(2 * 81);

/** Each node but the first stands for a cell that a guess has filled. */
const STACK: usize = memory.data(i32(82 * NODE), 16);

/** Dead ends since the last solution are counted as in bitboard/search.ts, which is lost after `PATIENCE` of them. */
const DEEP: u32 = 12;
const DEEP_DEAD_END = 50;
const PATIENCE = 250;

/** After this many, every node is examined thoroughly. */
const SUSPICIOUS = 10 * PATIENCE;

/** After this many, the bitboard solver's restarts are the better bet. */
const HOPELESS = 100 * PATIENCE;
const GIVEN_UP = -1;

/** Whether the last search met its solutions in the public order. */
export let isInOrder = true;

/** How many nodes it looked at. */
export let nodes = 0;

listCells();
listSpreads();

/** Counts the solutions of `PUZZLE` up to `limit`, or gives up. */
export function search(limit: i32): i32 {
  let found = 0;
  let deadEnds = 0;
  isInOrder = true;
  nodes = 0;
  readPuzzle(STACK);
  store<u32>(STACK + DEPTH, 0);
  for (let node = STACK; node >= STACK && found < limit; ) {
    let outcome = deadEnds > SUSPICIOUS ? examine(node, true) : propagate(node);
    if (++nodes === 1 && outcome === STUCK) outcome = examineRoot();
    if (outcome === STUCK) {
      const guess = quickGuess(node);
      split(node, guess < 0 ? carefulGuess(node) : guess);
      node += NODE;
      continue;
    }
    if (outcome === DEAD) {
      deadEnds += load<u32>(node + DEPTH) > DEEP ? DEEP_DEAD_END : 1;
      if (deadEnds > PATIENCE) isInOrder = false;
      if (deadEnds > HOPELESS) return GIVEN_UP;
    } else {
      if (found < 2) writeSolution(node, SOLUTIONS + 81 * found);
      found++;
      deadEnds = 0;
    }
    node -= NODE;
  }
  return found;
}

/** Propagates with the rule of triads as well, and may then check that the houses have room. */
function examine(node: usize, always: bool): i32 {
  let outcome = propagate(node);
  while (outcome === STUCK && countTriads(node)) outcome = propagate(node);
  return outcome === STUCK && (always || isSparse(node)) && !housesHaveRoom(node) ? DEAD : outcome;
}

/** Fewer candidates would mean other guesses and another order, so the root keeps its own unless the puzzle is settled. */
function examineRoot(): i32 {
  memory.copy(STACK + NODE, STACK, NODE);
  const outcome = examine(STACK + NODE, false);
  if (outcome === SOLVED) memory.copy(STACK, STACK + NODE, NODE);
  return outcome;
}
