/**
 * Splits a node in two by a guess.
 *
 * The guess is in a cell with the fewest candidates, nearly always two. Among those, each of its open peers scores:
 *
 *    2  2 -1 │ 1  1  1 │ 1  1  1
 *   -1 -1  ? │                        (drawn for one row; the cell's column scores like its row)
 *
 * An open peer in one of the cell's own triads is already constrained by pointing and claiming, so it gains little.
 */
import { BAND_CELLS, DIGIT_WORDS, NODE, WORD } from "./layout";
import { and, get, or, put, VECTOR, without, zeros } from "./vector";

/** For each cell, 32 to a band: three sets of cells, each three words and a spare. */
const PEER_SETS: usize = 3 * VECTOR;
const PEERS: usize = memory.data(i32(96 * PEER_SETS), 64);
/** Peers outside the cell's triads. */
const FAR: usize = 0;
/** Those of them in its box. */
const DIAGONAL: usize = VECTOR;
/** The other cells of its two triads. */
const NEAR: usize = 2 * VECTOR;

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

/** The cell to guess in, 32 to a band, or -1 if none has two candidates. */
export function chooseCell(node: usize): i32 {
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
  const choices = v128.any_true(pairs) ? pairs : open;
  const upper = i64x2.extract_lane(open, 0);
  const lower = i64x2.extract_lane(open, 1);
  let best = -1;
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
  return best < 0 ? best : best & 255;
}

/** `own` is the half of the open cells that has the cell's band, at byte `half` of a set; `other` is the other half. */
function score(peers: usize, own: i64, other: i64, half: usize): i32 {
  const far = popcnt(own & load<i64>(peers + FAR + half)) + popcnt(other & load<i64>(peers + FAR + 8 - half));
  return i32(far + popcnt(own & load<i64>(peers + DIAGONAL + half)) + popcnt(~own & load<i64>(peers + NEAR + half)));
}

/** Places the cell's lowest candidate in `node`, and makes `rest` the node without that candidate. */
export function split(node: usize, cell: i32, rest: usize): void {
  copyNode(node, rest);
  const band = usize(cell >> 5) * WORD;
  const bit = u32(1) << cell;
  let digits: u32 = 0;
  for (let digit: u32 = 0; digit < 9; digit++) {
    const word = node + band + digit * DIGIT_WORDS;
    const cells = load<u32>(word);
    digits |= ((cells >> cell) & 1) << digit;
    store<u32>(word, cells & ~bit);
  }
  const guess = band + ctz(digits) * DIGIT_WORDS;
  store<u32>(rest + guess, load<u32>(node + guess));
  store<u32>(node + guess, load<u32>(node + guess) | bit);
}

export function copyNode(from: usize, to: usize): void {
  for (let offset: usize = 0; offset < NODE; offset += VECTOR) put(to + offset, get(from + offset));
}
