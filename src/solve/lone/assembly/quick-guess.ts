/**
 * The guess of `quickGuess` in bitboard/guess.ts, with all 81 cells scored at once and without a branch.
 *
 * A lane's three guards lie in its bytes 1, 2 and 3, so comparing bytes gives a vector with a byte for each box. With
 * each cell that is not open counted as -1, an open cell's score comes to
 *
 *     21 + 2 × its box + the rest of its row + the rest of its column - 3 × each of its two triads
 */
import { and, get, put, VECTOR, without, zeros } from "../../kernel/assembly/vector";
import { lowestCandidate } from "./cells";
import {
  BAND,
  COLUMN,
  DEPTH,
  DIGITS,
  FIELD_BITS,
  GUARDS,
  lessOne,
  NODE,
  nextBand,
  previousBand,
  ROW,
  withoutLowest,
} from "./layout";

/** Laid out like a node, with -1 for each cell that has one candidate, and for each that has other than two. */
const CLOSED: usize = memory.data(i32(NODE), 16);
const NOT_PAIRS: usize = memory.data(i32(NODE), 16);

/** A place sorts as its cell does in reading order. It has two bits each for the band, row, stack and column. */
const PLACES: usize = memory.data<u8>([0, 0, 4, 8, 0, 64, 68, 72, 0, 128, 132, 136, 0, 0, 0, 0], 16);
const NEXT_ROW: i8 = 16;

/** The lowest candidate of the best cell that has two, or -1 if none has. Of equal cells the last is best. */
export function quickGuess(node: usize): i32 {
  const boxes = classifyCells(node);
  // Scores are kept times four, with the column in the two bits below.
  const common = timesFour(add(add(boxes, boxes), i8x16.splat(21)));
  const one = i8x16.splat(1);
  const left = add(common, columnScore(CLOSED));
  const centre = add(add(common, one), columnScore(CLOSED + COLUMN));
  const right = add(add(common, add(one, one)), columnScore(CLOSED + 2 * COLUMN));

  let best = zeros();
  let places = get(PLACES);
  for (let at: usize = 0; at < DEPTH; at += ROW) {
    const row = rowScore(CLOSED + at);
    const ofTwo = i8x16.max_u(ifPair(add(row, left), at), ifPair(add(row, centre), at + COLUMN));
    const ofTriad = i8x16.max_u(ofTwo, ifPair(add(row, right), at + 2 * COLUMN));
    const scores = without(ofTriad, i8x16.splat(3));
    best = i16x8.max_u(best, keysOf(scores, add(places, i8x16.sub(ofTriad, scores))));
    places = add(places, i8x16.splat(NEXT_ROW));
  }

  const key = greatest(best);
  if (key < 256) return -1;
  const word = ((key >> 6) & 3) * BAND + ((key >> 4) & 3) * ROW + (key & 3) * COLUMN;
  return lowestCandidate(node, u32(word) * 32 + ((key >> 2) & 3) * FIELD_BITS);
}

/** Fills `CLOSED` and `NOT_PAIRS`, and returns the sum of the first over each box. */
function classifyCells(node: usize): v128 {
  const digits = get(DIGITS);
  const guards = get(GUARDS);
  let boxes = zeros();
  for (let at: usize = 0; at < DEPTH; at += VECTOR) {
    const fromSecond = withoutLowest(get(node + at), digits);
    const open = and(lessOne(fromSecond, digits), guards);
    const closed = i8x16.eq(open, zeros());
    boxes = add(boxes, closed);
    put(CLOSED + at, closed);
    put(NOT_PAIRS + at, i8x16.eq(without(open, lessOne(withoutLowest(fromSecond, digits), digits)), zeros()));
  }
  return boxes;
}

function rowScore(first: usize): v128 {
  const triads = sumOfTriad(first, COLUMN);
  const next = v128.shuffle<u8>(triads, triads, 0, 2, 3, 1, 4, 6, 7, 5, 8, 10, 11, 9, 12, 13, 14, 15);
  const previous = v128.shuffle<u8>(triads, triads, 0, 3, 1, 2, 4, 7, 5, 6, 8, 11, 9, 10, 12, 13, 14, 15);
  return lineScore(triads, add(next, previous));
}

function columnScore(first: usize): v128 {
  const triads = sumOfTriad(first, ROW);
  return lineScore(triads, add(nextBand(triads), previousBand(triads)));
}

function lineScore(triads: v128, rest: v128): v128 {
  return timesFour(i8x16.sub(rest, add(add(triads, triads), triads)));
}

function sumOfTriad(first: usize, step: usize): v128 {
  return add(add(get(first), get(first + step)), get(first + 2 * step));
}

function ifPair(scores: v128, at: usize): v128 {
  return without(scores, get(NOT_PAIRS + at));
}

/** Puts each score above its place, and keeps the greater of the keys that share a position in the two halves. */
function keysOf(scores: v128, places: v128): v128 {
  return i16x8.max_u(
    v128.shuffle<u8>(places, scores, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23),
    v128.shuffle<u8>(places, scores, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31),
  );
}

function greatest(keys: v128): u32 {
  const ofFour = i16x8.max_u(keys, v128.shuffle<u32>(keys, keys, 2, 3, 0, 1));
  const ofTwo = i16x8.max_u(ofFour, v128.shuffle<u32>(ofFour, ofFour, 1, 0, 3, 2));
  return max<u32>(i16x8.extract_lane_u(ofTwo, 0), i16x8.extract_lane_u(ofTwo, 1));
}

function add(a: v128, b: v128): v128 {
  return i8x16.add(a, b);
}

/** Processors have no shift for bytes. */
function timesFour(bytes: v128): v128 {
  const doubled = add(bytes, bytes);
  return add(doubled, doubled);
}
