/** Where the one-puzzle search guesses. A guess is a word of the board times 32, plus a bit of that word. */
import { boxOf, countBits, EMPTY_CELL, LEFT_BOX, LEFT_COLUMN, lowestBit, OPEN, TOP_ROW } from "./bitboard.ts";

/** The lowest digit of a cell with two candidates, scored as in kernel/assembly/split.ts, if there is one. */
export function quickGuess(boards: Int32Array, at: number): number | undefined {
  let best = -1;
  for (let band = 0; band < 3; band++) {
    let once = 0;
    let twice = 0;
    let thrice = 0;
    for (let word = at + band; word < at + OPEN; word += 3) {
      thrice |= twice & boards[word];
      twice |= once & boards[word];
      once |= boards[word];
    }
    for (let pairs = twice & ~thrice; pairs !== 0; pairs &= pairs - 1) {
      const index = lowestBit(pairs);
      best = Math.max(best, (score(boards, at, band, index) << 7) | (band * 32 + index));
    }
  }
  return best < 0 ? undefined : lowestCandidate(boards, at, (best >> 5) & 3, best & 31);
}

function score(boards: Int32Array, at: number, band: number, index: number): number {
  const open = boards[at + OPEN + band];
  const column = LEFT_COLUMN << (index % 9);
  const lines = column | (TOP_ROW << (index - (index % 9)));
  const box = boxOf(index);
  const above = boards[at + OPEN + ((band + 1) % 3)] & column;
  const below = boards[at + OPEN + ((band + 2) % 3)] & column;
  const own = (open & (lines ^ box)) | (~open & lines & box);
  return 1 + countBits(own) + countBits(open & box & ~lines) + countBits(above | (below << 1));
}

function lowestCandidate(boards: Int32Array, at: number, band: number, index: number): number {
  let word = band;
  while ((boards[at + word] & (1 << index)) === 0) word += 3;
  return word * 32 + index;
}

/** A need is a digit that wants a place in a house (digit times 27, plus house), or after those a cell that wants a digit. */
const CELL_NEEDS = 9 * 27;
export const NEEDS = CELL_NEEDS + 81;

/** For each house, its cells in each of the three bands. */
const HOUSE_WORDS = /* @__PURE__ */ Int32Array.from({ length: 81 }, (_, index) =>
  cellsOfHouse(Math.floor(index / 3), index % 3),
);

function cellsOfHouse(house: number, band: number): number {
  if (house >= 9 && house < 18) return LEFT_COLUMN << (house - 9);
  if (Math.floor((house % 9) / 3) !== band) return 0;
  return house < 9 ? TOP_ROW << (9 * (house % 3)) : LEFT_BOX << (3 * (house % 3));
}

/** Notes a failure for the needs that were short at a dead end: those of the `culprit` digit, or else of the cells. */
export function blame(boards: Int32Array, at: number, culprit: number, failures: Int32Array): void {
  const end = culprit === EMPTY_CELL ? NEEDS : (culprit + 1) * 27;
  for (let need = culprit * 27; need < end; need++) {
    const options = countOptions(boards, at, need);
    if (options === 0 || (options === 1 && isOpen(boards, at, firstOption(boards, at, need)))) failures[need]++;
  }
}

function isOpen(boards: Int32Array, at: number, guess: number): boolean {
  return ((boards[at + OPEN + ((guess >> 5) % 3)] >> (guess & 31)) & 1) === 1;
}

/**
 * The first option of the need that has the fewest options for each of its failures.
 *
 * A sparse grid can hide a small contradiction, such as three digits with two cells between them, among cells that have
 * many candidates. `quickGuess` would meet it again under each of millions of unrelated guesses. The same few needs fail
 * every time, though, so weighing needs by their failures leads straight to it.
 */
export function carefulGuess(boards: Int32Array, at: number, failures: Int32Array): number {
  let best = 0;
  let bestWeight = 0;
  for (let need = 0; need < NEEDS; need++) {
    const options = countOptions(boards, at, need);
    if (options < 2) continue;
    const weight = (1 + failures[need]) / (options - 1);
    if (weight <= bestWeight) continue;
    best = need;
    bestWeight = weight;
  }
  return firstOption(boards, at, best);
}

function countOptions(boards: Int32Array, at: number, need: number): number {
  if (need < CELL_NEEDS) {
    const word = at + ((need / 27) | 0) * 3;
    const house = (need % 27) * 3;
    // Only a column lies in several bands, and the shifts keep its cells apart.
    const upper = (boards[word] & HOUSE_WORDS[house]) | ((boards[word + 1] & HOUSE_WORDS[house + 1]) << 1);
    return countBits(upper | ((boards[word + 2] & HOUSE_WORDS[house + 2]) << 2));
  }
  let count = 0;
  for (let word = at + (((need - CELL_NEEDS) / 27) | 0); word < at + OPEN; word += 3)
    count += (boards[word] >> (need % 27)) & 1;
  return count;
}

function firstOption(boards: Int32Array, at: number, need: number): number {
  if (need >= CELL_NEEDS) return lowestCandidate(boards, at, Math.floor((need - CELL_NEEDS) / 27), need % 27);
  for (let word = Math.floor(need / 27) * 3; ; word++) {
    const cells = boards[at + word] & HOUSE_WORDS[(need % 27) * 3 + (word % 3)];
    if (cells !== 0) return word * 32 + lowestBit(cells);
  }
}
