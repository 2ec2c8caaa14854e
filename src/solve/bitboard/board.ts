/**
 * One puzzle's candidates as bit masks, and the deductions for one node: singles, pointing and claiming.
 *
 * A word holds the 27 cells of a band in reading order, so each octal digit of a mask below is one triad, and three make
 * a row. A board is 32 numbers within a longer array, from `at` on:
 *
 *   0 to 26    for each digit from 0 to 8, its three bands
 *   27 to 29   for each band, the cells that are still open
 *   30         the digits that have lost candidates since they were last looked at
 *   31         how many guesses led here
 */
import type { Grid } from "../../core/puzzle.ts";

export const BOARD_SIZE = 32;
export const OPEN = 27;
const STALE = 30;
export const DEPTH = 31;

const BAND_CELLS = 0o777_777_777;
export const TOP_ROW = 0o777;
export const LEFT_COLUMN = 0o001_001_001;
export const LEFT_BOX = 0o007_007_007;
const TRIAD_STARTS = 0o111_111_111;

/** What `propagate` returns, unless it names the digit that ran out of places. */
export const CONSISTENT = -1;
export const EMPTY_CELL = 9;

export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

/** The box of the cell that is bit `index` of a band. */
export function boxOf(index: number): number {
  return LEFT_BOX << ((index % 9) - (index % 3));
}

/** Makes the array's first board hold a grid's givens, each as a cell with one candidate. */
export function setGivens(boards: Int32Array, grid: Grid): void {
  for (let band = 0; band < 3; band++) {
    let empty = 0;
    for (let word = band; word < OPEN; word += 3) boards[word] = 0;
    for (let index = 0; index < 27; index++) {
      const given = grid[band * 27 + index];
      if (given === 0) empty |= 1 << index;
      else boards[(given - 1) * 3 + band] |= 1 << index;
    }
    for (let word = band; word < OPEN; word += 3) boards[word] |= empty;
    boards[OPEN + band] = BAND_CELLS;
  }
  boards[STALE] = 0o777;
  boards[DEPTH] = 0;
}

/** Splits the board at `at`: it loses the guess, and the next board is a copy in which the guess is placed. */
export function split(boards: Int32Array, at: number, guess: number): void {
  const word = guess >> 5;
  const index = guess & 31;
  const next = at + BOARD_SIZE;
  boards[at + STALE] = 1 << (word / 3);
  boards[at + DEPTH]++;
  for (let offset = 0; offset < BOARD_SIZE; offset++) boards[next + offset] = boards[at + offset];
  boards[at + word] &= ~(1 << index);
  boards[next + word] &= ~boxOf(index) | (1 << index);
}

export function isSolved(boards: Int32Array, at: number): boolean {
  return (boards[at + OPEN] | boards[at + OPEN + 1] | boards[at + OPEN + 2]) === 0;
}

/** Deduces all that follows from singles, pointing and claiming. */
export function propagate(boards: Int32Array, at: number): number {
  let stale = boards[at + STALE];
  for (;;) {
    stale |= placeNakedSingles(boards, at, 0) | placeNakedSingles(boards, at, 1) | placeNakedSingles(boards, at, 2);
    if (stale < 0) return EMPTY_CELL;
    if (stale === 0) return CONSISTENT;
    for (let digit = lowestBit(stale); digit >= 0; digit = lowestBit(stale & (-2 << digit))) {
      stale = (stale & ~(1 << digit)) | narrowDigit(boards, at, digit);
      if (stale < 0) return digit;
    }
  }
}

/** This and `narrowDigit` return the digits that lost candidates, or -1 for a contradiction. */
function placeNakedSingles(boards: Int32Array, at: number, band: number): number {
  let once = 0;
  let twice = 0;
  for (let word = at + band; word < at + OPEN; word += 3) {
    twice |= once & boards[word];
    once |= boards[word];
  }
  if (once !== BAND_CELLS) return -1;
  const singles = boards[at + OPEN + band] & ~twice;
  if (singles === 0) return 0;
  boards[at + OPEN + band] &= twice;
  let stale = 0;
  for (let digit = 0, word = at + band; digit < 9; digit++, word += 3) {
    for (let cells = boards[word] & singles; cells !== 0; cells &= cells - 1) {
      boards[word] &= ~boxOf(lowestBit(cells)) | (cells & -cells);
      stale |= 1 << digit;
    }
  }
  return stale;
}

function narrowDigit(boards: Int32Array, at: number, digit: number): number {
  const word = at + digit * 3;
  const top = narrowBand(boards[word]);
  const middle = narrowBand(boards[word + 1]);
  const bottom = narrowBand(boards[word + 2]);
  // The triads of the three stacks, as a word with a row for each band.
  const before = columnsOf(top) | (columnsOf(middle) << 9) | (columnsOf(bottom) << 18);
  const triads = keepPermutations(before, nextColumn(before), nextColumn(nextColumn(before)));
  if (columnsOf(triads) !== TOP_ROW) return -1;
  const lastInColumn = triads & ~(nextRow(triads) | previousRow(triads));
  return (
    (triads === before ? 0 : 1 << digit) |
    settleBand(boards, at, digit, 0, top & (LEFT_COLUMN * (triads & TOP_ROW)), lastInColumn & TOP_ROW) |
    settleBand(
      boards,
      at,
      digit,
      1,
      middle & (LEFT_COLUMN * ((triads >> 9) & TOP_ROW)),
      (lastInColumn >> 9) & TOP_ROW,
    ) |
    settleBand(boards, at, digit, 2, bottom & (LEFT_COLUMN * (triads >> 18)), lastInColumn >> 18)
  );
}

/** Stores a digit's cells in a band, and takes its hidden singles in the columns that only this band can fill. */
function settleBand(
  boards: Int32Array,
  at: number,
  digit: number,
  band: number,
  cells: number,
  columns: number,
): number {
  const alone = cells & ~(nextRow(cells) | previousRow(cells));
  const taken = alone & (LEFT_COLUMN * columns) & boards[at + OPEN + band];
  let stale = 0;
  if (taken !== 0) {
    boards[at + OPEN + band] ^= taken;
    for (let other = 0, word = at + band; other < 9; other++, word += 3) {
      stale |= (-(boards[word] & taken) >>> 31) << other;
      boards[word] &= ~taken;
    }
  }
  boards[at + digit * 3 + band] = cells;
  return stale & ~(1 << digit);
}

function narrowBand(cells: number): number {
  const triads = (cells | (cells >> 1) | (cells >> 2)) & TRIAD_STARTS;
  return cells & (7 * keepPermutations(triads, nextBox(triads), nextBox(nextBox(triads))));
}

/** A triad stays if the two other rows hold a diagonal. `next` and `last` are the triads turned sideways once and twice. */
function keepPermutations(triads: number, next: number, last: number): number {
  return triads & ((nextRow(next) & previousRow(last)) | (nextRow(last) & previousRow(next)));
}

function columnsOf(cells: number): number {
  return (cells | (cells >> 9) | (cells >> 18)) & TOP_ROW;
}

function nextRow(cells: number): number {
  return (cells >> 9) | ((cells & TOP_ROW) << 18);
}

function previousRow(cells: number): number {
  return (cells >> 18) | ((cells << 9) & BAND_CELLS);
}

function nextBox(cells: number): number {
  return ((cells >> 3) & 0o077_077_077) | ((cells << 6) & 0o700_700_700);
}

/** Turns the three columns within each box. */
function nextColumn(cells: number): number {
  return ((cells >> 1) & 0o333_333_333) | ((cells << 2) & 0o444_444_444);
}

const characters: number[] = /* @__PURE__ */ Array.from({ length: 81 }, () => 0);

/** A solved board as 81 digits. */
export function solutionAt(boards: Int32Array, at: number): string {
  for (let digit = 0; digit < 9; digit++) {
    for (let band = 0; band < 3; band++) {
      for (let cells = boards[at + digit * 3 + band]; cells !== 0; cells &= cells - 1) {
        characters[band * 27 + lowestBit(cells)] = 0x31 + digit;
      }
    }
  }
  return String.fromCharCode(...characters);
}
