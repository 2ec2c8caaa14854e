import { and, get, put, VECTOR, without } from "../../kernel/assembly/vector";
import { ALL_DIGITS, BAND, DEPTH, FIELD_BITS, NODE } from "./layout";

/** Four words from the third, second or first of these select the lane of band 0, 1 or 2. */
const LANE_MASKS: usize = memory.data<i32>([0, 0, -1, 0, 0, 0], 16);

/**
 * Splits a node in two: it loses the guess, and the next node is a copy in which the guess is placed. A digit that either
 * is left with leaves the rest of its box at once, which saves a sweep.
 *
 * Whole vectors are written, since a processor stalls when it loads one that was stored in parts.
 */
export function split(node: usize, guess: i32): void {
  const word = usize(guess >> 5);
  const bit = guess & 31;
  const cell = node + word - (word % VECTOR);
  const lane = get(LANE_MASKS + 2 * BAND - (word % VECTOR));
  const rest = load<u32>(node + word) & (ALL_DIGITS << (bit - (bit % FIELD_BITS))) & ~(1 << bit);
  const guessed = and(lane, i32x4.splat(1 << bit));
  const others = and(lane, i32x4.splat(rest));
  const onlyOther = and(lane, i32x4.splat(rest & (rest - 1) ? 0 : rest));
  const before = get(cell);
  for (let at = node; at < node + DEPTH; at += VECTOR) {
    const cells = get(at);
    put(at, without(cells, onlyOther));
    put(at + NODE, without(cells, guessed));
  }
  put(cell, without(before, guessed));
  put(cell + NODE, without(before, others));
  const depth = load<u32>(node + DEPTH) + 1;
  store<u32>(node + DEPTH, depth);
  store<u32>(node + NODE + DEPTH, depth);
}
