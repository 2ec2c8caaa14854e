/**
 * A puzzle as 18 lines: its rows, and then its columns, which are the rows of its transpose. Each is a vector with a digit,
 * or 0, in each of its first nine lanes. The other lanes hold anything.
 */
import { and, get, or, put, VECTOR, zeros } from "../../../solve/kernel/assembly/vector";

/** The nine lanes that count, or the nine rows, as bits. */
export const NINE: u32 = 0x1ff;

const LINES: usize = memory.data(18 * 16, 16);
const COLUMNS: usize = LINES + 9 * VECTOR;

/** For each line, the first of its band. */
const TOP_OF: usize = memory.data<u8>([0, 0, 0, 3, 3, 3, 6, 6, 6, 9, 9, 9, 12, 12, 12, 15, 15, 15]);
const BIT_OF_DIGIT: usize = memory.data<u8>([0, 1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0], 16);
const BEYOND_NINE: usize = memory.data<i8>([0, 0, 0, 0, 0, 0, 0, 0, 0, -1, -1, -1, -1, -1, -1, -1], 16);

export function lineAt(line: u32): v128 {
  return get(LINES + line * VECTOR);
}

export function digitAt(line: u32, lane: u32): u32 {
  return load<u8>(LINES + line * VECTOR + lane);
}

/** The lines that may follow one that is this row of the form, as bits: those of its band, or all if the band is complete. */
export function linesAfter(line: u32, row: u32): u32 {
  return select<u32>(-1, 7 << u32(load<u8>(TOP_OF + line)), (0b100100100 >> row) & 1);
}

/** The lanes that hold 0, as bits. */
export function emptyLanes(digits: v128): u32 {
  return i8x16.bitmask(i8x16.eq(digits, zeros()));
}

/** Reads seven bytes past the puzzle. */
export function readLines(text: usize): void {
  const zero = i8x16.splat(0x30);
  const nine = i8x16.splat(9);
  for (let row: usize = 0; row < 9; row++) {
    const values = i8x16.sub(get(text + row * 9), zero);
    put(LINES + row * VECTOR, and(values, i8x16.le_u(values, nine)));
  }
  const rows12 = lowBytes(lineAt(0), lineAt(1));
  const rows34 = lowBytes(lineAt(2), lineAt(3));
  const rows56 = lowBytes(lineAt(4), lineAt(5));
  const rows78 = lowBytes(lineAt(6), lineAt(7));
  putFourColumns(0, lowPairs(rows12, rows34), lowPairs(rows56, rows78));
  putFourColumns(4, highPairs(rows12, rows34), highPairs(rows56, rows78));
  const top = lowPairs(highBytes(lineAt(0), lineAt(1)), highBytes(lineAt(2), lineAt(3)));
  const bottom = lowPairs(highBytes(lineAt(4), lineAt(5)), highBytes(lineAt(6), lineAt(7)));
  putColumn(8, v128.shuffle<u32>(top, bottom, 0, 4, 1, 5));
}

/** These four interleave the low or the high halves of two vectors. */
function lowBytes(a: v128, b: v128): v128 {
  return i8x16.shuffle(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
}

function highBytes(a: v128, b: v128): v128 {
  return i8x16.shuffle(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
}

function lowPairs(a: v128, b: v128): v128 {
  return v128.shuffle<u16>(a, b, 0, 8, 1, 9, 2, 10, 3, 11);
}

function highPairs(a: v128, b: v128): v128 {
  return v128.shuffle<u16>(a, b, 4, 12, 5, 13, 6, 14, 7, 15);
}

/** `top` has a word for each column with its rows 1 to 4, and `bottom` with its rows 5 to 8. */
function putFourColumns(first: usize, top: v128, bottom: v128): void {
  const left = v128.shuffle<u32>(top, bottom, 0, 4, 1, 5);
  const right = v128.shuffle<u32>(top, bottom, 2, 6, 3, 7);
  putColumn(first, left);
  putColumn(first + 1, v128.shuffle<u64>(left, left, 1, 1));
  putColumn(first + 2, right);
  putColumn(first + 3, v128.shuffle<u64>(right, right, 1, 1));
}

function putColumn(column: usize, eightRows: v128): void {
  put(COLUMNS + column * VECTOR, v128.load8_lane(LINES + 8 * VECTOR + column, eightRows, 8));
}

/** Whether a digit stands twice in a row or a column. */
export function hasRepeats(): bool {
  const bitOfDigit = get(BIT_OF_DIGIT);
  const nine = i8x16.splat(9);
  let repeats = zeros();
  for (let first: u32 = 0; first < 18; first += 9) {
    let seen = zeros();
    // A byte has no bit for the nines, so they are counted.
    let nines = zeros();
    for (let line = first; line < first + 9; line++) {
      const bits = i8x16.swizzle(bitOfDigit, lineAt(line));
      repeats = or(repeats, and(seen, bits));
      seen = or(seen, bits);
      nines = i8x16.sub(nines, i8x16.eq(lineAt(line), nine));
    }
    repeats = or(repeats, i8x16.sub_sat_u(nines, i8x16.splat(1)));
  }
  return (emptyLanes(repeats) & NINE) !== NINE;
}

export function isFull(): bool {
  let least = lineAt(0);
  for (let row: u32 = 1; row < 9; row++) least = i8x16.min_u(least, lineAt(row));
  return (emptyLanes(least) & NINE) === 0;
}

/** The lines that can come first, as bits: those with the fewest givens in their emptiest box, and then in the next two. */
export function emptiestLines(): u32 {
  const rows = weightsAcross(9);
  const columns = weightsAcross(0);
  let least = i8x16.min_u(rows, columns);
  least = i8x16.min_u(least, v128.shuffle<u64>(least, least, 1, 0));
  least = i8x16.min_u(least, i64x2.shr_u(least, 32));
  least = i8x16.min_u(least, i64x2.shr_u(least, 16));
  least = i8x16.min_u(least, i64x2.shr_u(least, 8));
  least = i8x16.swizzle(least, zeros());
  return i8x16.bitmask(i8x16.eq(rows, least)) | (i8x16.bitmask(i8x16.eq(columns, least)) << 9);
}

/** For each line that crosses the nine from `first` on, its three counts of givens, sorted, as one number. */
function weightsAcross(first: u32): v128 {
  const a = givensAcross(first);
  const b = givensAcross(first + 3);
  const c = givensAcross(first + 6);
  const low = i8x16.min_u(a, b);
  const high = i8x16.max_u(a, b);
  const least = i8x16.min_u(low, c);
  const middle = i8x16.max_u(low, i8x16.min_u(high, c));
  return or(or(i16x8.shl(least, 4), i16x8.shl(middle, 2)), or(i8x16.max_u(high, c), get(BEYOND_NINE)));
}

function givensAcross(first: u32): v128 {
  const one = i8x16.splat(1);
  const two = i8x16.add(i8x16.min_u(lineAt(first), one), i8x16.min_u(lineAt(first + 1), one));
  return i8x16.add(two, i8x16.min_u(lineAt(first + 2), one));
}
