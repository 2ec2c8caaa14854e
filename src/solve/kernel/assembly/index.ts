/**
 * The search: 128 lanes, each with a node and a stack of the nodes that it has put off. Lay out a batch from address
 * `BATCH` up, call `begin`, then call `round` until it returns 0.
 */
import { isFinished, recordBacktrack, recordSolution, takePuzzle } from "./batch";
import { chosenCell } from "./choose";
import { BOXES, LANES, TAG } from "./layout";
import { listPlacings } from "./node";
import { DEAD, endBatch, propagate, SOLVED, STUCK } from "./propagate";
import { listGivens } from "./read";
import { pop, STACKS_END, split, startStack } from "./stack";
import { slicesToWords, wordOfLane, wordsToSlices } from "./transpose";
import { countBits, get, or, or3, put, without } from "./vector";

export { begin } from "./batch";

export const BATCH: usize = STACKS_END;

/** The lanes that hold a node, and those whose node is a puzzle with no guess yet. Loops take such a set as two halves. */
const BUSY: usize = memory.data(16, 16);
const FRESH: usize = memory.data(16, 16);

/** The address of each lane's node. */
const NODES: usize = memory.data(i32(LANES * 4), 64);

listPlacings();
listGivens();
for (let lane: usize = 0; lane < LANES; lane++) {
  store<usize>(lane * 4, BOXES + wordOfLane(lane), NODES);
  startStack(nodeOf(lane), lane);
}

/** Takes every lane one node further, and returns how many were at work. */
export function round(): i32 {
  refill(0);
  refill(1);
  const busy = get(BUSY);
  if (!v128.any_true(busy)) {
    endBatch();
    return 0;
  }
  wordsToSlices();
  propagate(busy, get(FRESH));
  slicesToWords();
  put(BUSY, without(busy, or(get(SOLVED), get(DEAD))));
  put(FRESH, without(get(FRESH), or3(get(SOLVED), get(DEAD), get(STUCK))));
  for (let half: usize = 0; half < 2; half++) {
    recordSolutions(half);
    guess(half);
  }
  return countBits(busy);
}

/**
 * Gives each idle lane a node from its own stack, else a new puzzle, else a node from another lane's stack. Taking from
 * others comes last because it is wasted on a puzzle that turns out to have several solutions.
 */
function refill(half: usize): void {
  let left: u64 = 0;
  for (let idle = ~halfOf(BUSY, half); idle; idle &= idle - 1) {
    const node = nodeOf(lowestLane(idle, half));
    if (pop(node, node)) recordBacktrack(node);
    else left |= idle & -idle;
  }
  if (left) left = startPuzzles(left, half);
  for (let donor: usize = 0; left && donor < LANES; ) {
    if (pop(nodeOf(donor), nodeOf(lowestLane(left, half)))) left &= left - 1;
    else donor++;
  }
  setHalf(BUSY, half, ~left);
}

/** Returns the lanes for which no puzzle was left. */
function startPuzzles(idle: u64, half: usize): u64 {
  let left = idle;
  while (left && takePuzzle(nodeOf(lowestLane(left, half)))) left &= left - 1;
  setHalf(FRESH, half, halfOf(FRESH, half) | (idle ^ left));
  return left;
}

function recordSolutions(half: usize): void {
  for (let lanes = halfOf(SOLVED, half); lanes; lanes &= lanes - 1) recordSolution(nodeOf(lowestLane(lanes, half)));
}

function guess(half: usize): void {
  for (let lanes = halfOf(STUCK, half); lanes; lanes &= lanes - 1) {
    const lane = lowestLane(lanes, half);
    const node = nodeOf(lane);
    const cell = chosenCell(lane);
    if (isFinished(load<u32>(node, TAG))) setHalf(BUSY, half, halfOf(BUSY, half) ^ (lanes & -lanes));
    else split(node, cell / 9, cell % 9);
  }
}

function halfOf(set: usize, half: usize): u64 {
  return load<u64>(set + half * 8);
}

function setHalf(set: usize, half: usize, lanes: u64): void {
  store<u64>(set + half * 8, lanes);
}

function lowestLane(lanes: u64, half: usize): usize {
  return half * 64 + usize(ctz(lanes));
}

function nodeOf(lane: usize): usize {
  return load<usize>(lane * 4, NODES);
}
