/**
 * The search: 128 lanes, each with a node and a stack of the nodes that it has put off. Lay out a batch from address
 * `BATCH` up, call `begin`, then call `round` until it returns 0.
 */
import { deeperTag, isFinished, recordDeadEnd, recordSolution, takePuzzle } from "./batch";
import { LANES, NODE, NODES, TAG, WORD } from "./layout";
import { DEAD, propagate, SOLVED, STUCK } from "./propagate";
import { chooseGuess, copyNode, listPeers, split } from "./split";
import { nodesToSlices, slicesToNodes } from "./transpose";
import { countBits, get, or, put, without } from "./vector";

export { begin } from "./batch";

/** The set of lanes that hold a node. Loops take such a set as two halves of 64 bits. */
const BUSY: usize = memory.data(16, 16);

/** Each node on a stack stands for a cell that a guess has filled since, so there are at most 81. */
const STACK: usize = 81 * NODE;
const STACK_HEIGHTS: usize = memory.data(i32(LANES * WORD), 64);
const STACKS: usize = (__heap_base + 63) & ~63;

export const BATCH: usize = STACKS + LANES * STACK;

listPeers();

/** Takes every lane one node further, and returns how many were at work. */
export function round(): i32 {
  refill();
  const busy = get(BUSY);
  if (!v128.any_true(busy)) return 0;
  nodesToSlices();
  propagate(busy);
  slicesToNodes();
  put(BUSY, without(busy, or(get(SOLVED), get(DEAD))));
  for (let half: usize = 0; half < 2; half++) {
    for (let lanes = halfOf(SOLVED, half); lanes; lanes &= lanes - 1) recordSolution(nodeOf(lowestLane(lanes, half)));
    for (let lanes = halfOf(DEAD, half); lanes; lanes &= lanes - 1) recordDeadEnd(nodeOf(lowestLane(lanes, half)));
    for (let lanes = halfOf(STUCK, half); lanes; lanes &= lanes - 1) guess(lowestLane(lanes, half));
  }
  return countBits(busy);
}

/**
 * Gives each idle lane a node from its own stack, else a new puzzle, else a node from another lane's stack. Taking from
 * others comes last because it is wasted on a puzzle that turns out to have several solutions.
 */
function refill(): void {
  let donor: usize = 0;
  for (let half: usize = 0; half < 2; half++) {
    let busy = halfOf(BUSY, half);
    for (let idle = ~busy; idle; idle &= idle - 1) {
      const lane = lowestLane(idle, half);
      const node = nodeOf(lane);
      if (!pop(lane, node) && !takePuzzle(node)) {
        while (donor < LANES && !pop(donor, node)) donor++;
        if (donor === LANES) continue;
      }
      busy |= idle & -idle;
    }
    store<u64>(BUSY + half * 8, busy);
  }
}

function guess(lane: usize): void {
  const node = nodeOf(lane);
  if (isFinished(node)) {
    const byte = BUSY + (lane >> 3);
    store<u8>(byte, load<u8>(byte) & ~(1 << u8(lane & 7)));
    return;
  }
  const candidate = chooseGuess(node);
  if (candidate < 0) return;
  const tag = deeperTag(node);
  const rest = push(lane);
  split(node, candidate, rest);
  store<u32>(node + TAG, tag);
  store<u32>(rest + TAG, tag);
}

/** Makes room for a node on a lane's stack. */
function push(lane: usize): usize {
  const height = load<usize>(STACK_HEIGHTS + lane * WORD);
  store<usize>(STACK_HEIGHTS + lane * WORD, height + NODE);
  return STACKS + lane * STACK + height;
}

/** Moves to `node` the top node of a lane's stack that still needs work, if there is one. */
function pop(lane: usize, node: usize): bool {
  let height = load<usize>(STACK_HEIGHTS + lane * WORD);
  while (height > 0) {
    height -= NODE;
    store<usize>(STACK_HEIGHTS + lane * WORD, height);
    const top = STACKS + lane * STACK + height;
    if (isFinished(top)) continue;
    copyNode(top, node);
    return true;
  }
  return false;
}

function halfOf(set: usize, half: usize): u64 {
  return load<u64>(set + half * 8);
}

function lowestLane(lanes: u64, half: usize): usize {
  return half * 64 + usize(ctz(lanes));
}

function nodeOf(lane: usize): usize {
  return NODES + lane * NODE;
}
