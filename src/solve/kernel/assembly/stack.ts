/** Each lane's stack of the nodes that it has put off. The stacks are interleaved, so that those in use share few pages. */
import { isFinished } from "./batch";
import { BOX, LANES, STACK_END, TAG, WORD } from "./layout";
import { candidatesOf, placing, restoreNode, saveNode } from "./node";

/** A saved node is its nine words and its tag. */
const SAVED_TAG: usize = 9 * WORD;
const SAVED: usize = 10 * WORD;
const LEVEL: usize = LANES * SAVED;

/** The guesses in a box put off at most 8 nodes, then 7, and so on, since a placed digit is no other cell's candidate. */
const LEVELS: usize = 9 * 36;

const STACKS: usize = (__heap_base + 63) & ~63;
export const STACKS_END: usize = STACKS + LEVELS * LEVEL;

export function startStack(node: usize, lane: usize): void {
  store<usize>(node, STACKS + lane * SAVED, STACK_END);
}

/** Places a cell's highest candidate in the node, and pushes a node for each of the others. There must be one. */
export function split(node: usize, box: usize, cell: usize): void {
  const tag = load<u32>(node, TAG) + 1;
  const word = load<u64>(node + box * BOX);
  let digits = candidatesOf(word, cell);
  let saved = load<usize>(node, STACK_END);
  do {
    saveNode(node, saved);
    store<u64>(saved + box * WORD, word & placing(cell, ctz(digits)));
    store<u32>(saved, tag, SAVED_TAG);
    saved += LEVEL;
    digits &= digits - 1;
  } while (digits & (digits - 1));
  store<u64>(node + box * BOX, word & placing(cell, ctz(digits)));
  store<u32>(node, tag, TAG);
  store<usize>(node, saved, STACK_END);
}

/** Moves to `node` the top node, if one still needs work, from the stack of the lane whose node is `owner`. */
export function pop(owner: usize, node: usize): bool {
  const end = load<usize>(owner, STACK_END);
  if (end < STACKS + LEVEL) return false;
  const top = end - LEVEL;
  const tag = load<u32>(top, SAVED_TAG);
  if (isFinished(tag)) {
    // A lane turns to other work only when its stack is empty, so the nodes below belong to the same puzzle.
    store<usize>(owner, STACKS + ((top - STACKS) % LEVEL), STACK_END);
    return false;
  }
  store<usize>(owner, top, STACK_END);
  restoreNode(top, node);
  store<u32>(node, tag, TAG);
  return true;
}
