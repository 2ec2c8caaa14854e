/**
 * Splits a node in two by a guess.
 *
 * The guess is in a cell with two candidates if there is one. Of those, it takes the one whose open peers score most:
 *
 *    ? -1 -1 │ 1  1  1 │ 1  1  1
 *   -1  2  2 │
 *   -1  2  2 │
 *   ─────────┘
 *    1           and so on down the column
 *
 * The weights are measured: they make a quarter fewer guesses on the hardest puzzles than counting all peers alike.
 */
import { BAND_CELLS, DIGIT_WORDS, WORD } from "./layout";
import { and, countBits, get, or, put, VECTOR, without, zeros } from "./vector";

/** For each cell, 32 to a band: three sets of cells, each three words and a spare. */
const PEER_SETS: usize = 3 * VECTOR;
const PEERS: usize = memory.data(i32(96 * PEER_SETS), 64);
/** Peers outside the cell's triads. */
const FAR: usize = 0;
/** Those of them in its box. */
const DIAGONAL: usize = VECTOR;
/** The other cells of its two triads. */
const NEAR: usize = 2 * VECTOR;

/** With more open cells than this, a contradiction may hide among a digit's places, so the guess goes there. */
const SPARSE = 60;

const TOP_ROW: u32 = 0o777;
const LEFT_BOX: u32 = 0o007007007;

/** Among a node's words, those of the top band. */
const TOP_BAND_WORDS: u32 = 0o111111111;

export function listPeers(): void {
  for (let cell: usize = 0; cell < 81; cell++) {
    for (let peer: usize = 0; peer < 81; peer++) {
      const inLine = cell / 9 === peer / 9 || cell % 9 === peer % 9;
      const inBox = cell / 27 === peer / 27 && (cell % 9) / 3 === (peer % 9) / 3;
      const word = PEERS + ((cell / 27) * 32 + (cell % 27)) * PEER_SETS + (peer / 27) * WORD;
      const bit = u32(1) << u32(peer % 27);
      if (inLine !== inBox) store<u32>(word + FAR, load<u32>(word + FAR) | bit);
      if (inBox && !inLine) store<u32>(word + DIAGONAL, load<u32>(word + DIAGONAL) | bit);
      if (inBox && inLine) store<u32>(word + NEAR, load<u32>(word + NEAR) | bit);
    }
  }
}

/** The candidate to guess, as the index of its bit in the node, or -1 if no cell has a choice left. */
export function chooseGuess(node: usize): i32 {
  let once = get(node);
  let twice = zeros();
  let thrice = zeros();
  for (let words = node + DIGIT_WORDS; words < node + 9 * DIGIT_WORDS; words += DIGIT_WORDS) {
    const cells = get(words);
    thrice = or(thrice, and(twice, cells));
    twice = or(twice, and(once, cells));
    once = or(once, cells);
  }
  const open = and(twice, i32x4(BAND_CELLS, BAND_CELLS, BAND_CELLS, 0));
  const pairs = without(open, thrice);
  if (v128.any_true(pairs)) return lowestCandidate(node, bestCell(pairs, open));
  if (!v128.any_true(open)) return -1;
  const place = countBits(open) > SPARSE ? pairOfPlaces(node) : -1;
  return place >= 0 ? place : lowestCandidate(node, bestCell(open, open));
}

/** One of the two places that some digit has in a row or box, or -1 if none has exactly two. */
function pairOfPlaces(node: usize): i32 {
  for (let word = 0; word < 27; word++) {
    const cells = load<u32>(node + word * WORD);
    for (let house = 0; house < 3; house++) {
      const inBox = cells & (LEFT_BOX << (3 * house));
      const inRow = cells & (TOP_ROW << (9 * house));
      if (popcnt(inBox) === 2) return word * 32 + ctz(inBox);
      if (popcnt(inRow) === 2) return word * 32 + ctz(inRow);
    }
  }
  return -1;
}

/** The best of some cells, counted 32 to a band. The loops keep its score above it, so that one `max` compares both. */
function bestCell(choices: v128, open: v128): i32 {
  const upper = i64x2.extract_lane(open, 0);
  const lower = i64x2.extract_lane(open, 1);
  let best = 0;
  for (let cells = i64x2.extract_lane(choices, 0); cells; cells &= cells - 1) {
    const cell = i32(ctz(cells));
    const peers = PEERS + usize(cell) * PEER_SETS;
    best = max(best, (score(peers, upper, lower, 0) << 8) | cell);
  }
  for (let cells = i64x2.extract_lane(choices, 1); cells; cells &= cells - 1) {
    const cell = 64 + i32(ctz(cells));
    const peers = PEERS + usize(cell) * PEER_SETS;
    best = max(best, (score(peers, lower, upper, 8) << 8) | cell);
  }
  return best & 255;
}

/**
 * `own` is the half of the open cells that has the cell's band, at byte `half` of a set; `other` is the other half. A
 * point for each near peer that is not open ranks cells as a penalty for each open one would, and is never negative.
 */
function score(peers: usize, own: i64, other: i64, half: usize): i32 {
  const far = popcnt(own & load<i64>(peers + FAR + half)) + popcnt(other & load<i64>(peers + FAR + 8 - half));
  return i32(far + popcnt(own & load<i64>(peers + DIAGONAL + half)) + popcnt(~own & load<i64>(peers + NEAR + half)));
}

function lowestCandidate(node: usize, cell: i32): i32 {
  const words =
    fourWordsWith(node, cell, 0) |
    fourWordsWith(node, cell, 4) |
    fourWordsWith(node, cell, 8) |
    fourWordsWith(node, cell, 12) |
    fourWordsWith(node, cell, 16) |
    fourWordsWith(node, cell, 20) |
    fourWordsWith(node, cell, 24);
  return ctz(words & (TOP_BAND_WORDS << (cell >> 5))) * 32 + (cell & 31);
}

/** Which of four words have the cell's bit. A shift counts only its low five bits, which drops the cell's band. */
function fourWordsWith(node: usize, cell: i32, first: i32): u32 {
  return i32x4.bitmask(i32x4.shl(get(node + first * WORD), 31 - cell)) << first;
}

/** Makes `rest` the node without the guess, and leaves the guess as its digit's only place in that box of `node`. */
export function split(node: usize, guess: i32, rest: usize): void {
  const word = (guess >> 5) * WORD;
  const index = u32(guess & 31);
  const cells = load<u32>(node + word);
  copyNode(node, rest);
  store<u32>(rest + word, cells & ~(1 << index));
  store<u32>(node + word, (cells & ~(LEFT_BOX << ((index % 9) - (index % 3)))) | (1 << index));
}

/** Written out, since an engine checks for interrupts on every turn of a loop. */
export function copyNode(from: usize, to: usize): void {
  put(to, get(from));
  put(to + VECTOR, get(from + VECTOR));
  put(to + 2 * VECTOR, get(from + 2 * VECTOR));
  put(to + 3 * VECTOR, get(from + 3 * VECTOR));
  put(to + 4 * VECTOR, get(from + 4 * VECTOR));
  put(to + 5 * VECTOR, get(from + 5 * VECTOR));
  put(to + 6 * VECTOR, get(from + 6 * VECTOR));
}
