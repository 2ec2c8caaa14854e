/**
 * The guess of `carefulGuess` in bitboard/needs.ts before any failure: the first option of the first need that has fewest.
 *
 * Each cell is spread over a vector, with a byte for each digit, so that a sum of nine counts every digit's places in a
 * house. Needs are compared by a byte that has their options beyond two in its top three bits, and a house below. A need
 * that is met wraps round to look like one with nine options, and nine are fewest only in the empty grid.
 */
import { get, put, VECTOR } from "../../kernel/assembly/vector";
import { cellOf, fieldOf, lowestCandidate } from "./cells";
import { ALL_DIGITS, COLUMN, FIELD_BITS } from "./layout";

const OPTION: u32 = 32;

/** For each set of digits, a vector with `OPTION` for each of them, and then the byte of a cell's need. */
const SPREADS: usize = memory.data(512 * 16, 16);
const CELL_NEED: usize = 9;

/** The vectors of the node's cells, in reading order. */
const CELLS: usize = memory.data(81 * 16, 16);

/** The least byte of each digit's needs, and then of the cells'. */
const BEST: usize = memory.data(16, 16);

export function listSpreads(): void {
  for (let digits: u32 = 1; digits <= u32(ALL_DIGITS); digits++) {
    const spread = SPREADS + digits * VECTOR;
    put(spread, get(SPREADS + (digits & (digits - 1)) * VECTOR));
    store<u8>(spread + ctz(digits), OPTION);
    store<u8>(spread + CELL_NEED, (popcnt(digits) - 2) * OPTION);
  }
}

export function carefulGuess(node: usize): i32 {
  const ofCells = i8x16.extract_lane_u(spreadCells(node), 9);
  put(BEST, i8x16.replace_lane(bestOfHouses(), 9, ofCells));
  let first = u32.MAX_VALUE;
  for (let at: u32 = 0; at <= CELL_NEED; at++) first = min(first, (u32(load<u8>(BEST + at)) & -OPTION) | at);
  const digit = first % OPTION;
  return digit === CELL_NEED ? firstCell(node, ofCells) : firstPlace(digit, load<u8>(BEST + digit) % OPTION);
}

/** Fills `CELLS`, and returns the least of each byte. */
function spreadCells(node: usize): v128 {
  let least = i8x16.splat(-1);
  for (let cell: usize = 0; cell < 81; cell += 9) {
    const word = node + (fieldOf(cell) >> 5);
    const row = CELLS + cell * VECTOR;
    least = i8x16.min_u(least, spreadWord(load<u32>(word), row));
    least = i8x16.min_u(least, spreadWord(load<u32>(word + COLUMN), row + VECTOR));
    least = i8x16.min_u(least, spreadWord(load<u32>(word + 2 * COLUMN), row + 2 * VECTOR));
  }
  return least;
}

function spreadWord(word: u32, to: usize): v128 {
  const ofTwo = i8x16.min_u(spreadField(word, to), spreadField(word >> FIELD_BITS, to + 3 * VECTOR));
  return i8x16.min_u(ofTwo, spreadField(word >> (2 * FIELD_BITS), to + 6 * VECTOR));
}

function spreadField(bits: u32, to: usize): v128 {
  const spread = get(SPREADS + (bits & ALL_DIGITS) * VECTOR);
  put(to, spread);
  return spread;
}

function bestOfHouses(): v128 {
  let best = i8x16.splat(-1);
  for (let line: usize = 0; line < 9; line++) {
    best = i8x16.min_u(best, needsOf(line, 1, 3));
    best = i8x16.min_u(best, needsOf(9 + line, 9, 27));
    best = i8x16.min_u(best, needsOf(18 + line, 1, 9));
  }
  return best;
}

/** The house's cells lie in threes, `step` apart, and the threes lie `stride` apart. */
function needsOf(house: usize, step: usize, stride: usize): v128 {
  const first = CELLS + cellOf(house, 0) * VECTOR;
  const ofSix = i8x16.add(sumOfThree(first, step), sumOfThree(first + stride * VECTOR, step));
  const ofNine = i8x16.add(ofSix, sumOfThree(first + 2 * stride * VECTOR, step));
  return i8x16.add(ofNine, i8x16.splat(i8(house - 2 * OPTION)));
}

function sumOfThree(first: usize, step: usize): v128 {
  return i8x16.add(i8x16.add(get(first), get(first + step * VECTOR)), get(first + 2 * step * VECTOR));
}

function firstCell(node: usize, need: u8): i32 {
  let cell: usize = 0;
  while (load<u8>(CELLS + cell * VECTOR + CELL_NEED) !== need) cell++;
  return lowestCandidate(node, fieldOf(cell));
}

function firstPlace(digit: u32, house: usize): i32 {
  let place: usize = 0;
  while (!load<u8>(CELLS + cellOf(house, place) * VECTOR + digit)) place++;
  return fieldOf(cellOf(house, place)) + digit;
}
