/**
 * Packs a form into a few words of 32 bits, and loses nothing. Keys live only in memory, so their layout may change.
 *
 * A sparse key has twice its length in its five low bits, and then a code for each three cells, which is short if few of
 * them are given. A dense key, whose first word is odd, has a word for each row but the first, as a decimal number. Unless a
 * digit repeats in it, the first row of a form counts up from 1, so its pattern tells all, and that fits in spare bits.
 */
import { FORM_STRIDE } from "./vector-search.ts";

const HEAD_BITS = 5;
const DENSE_WORDS = 8;
const LONGEST_KEY = 10;
const DOT = 0x2e;

/** For the low halves of three characters, a code above four bits for its length. */
let codes: Uint16Array | undefined;

/** The keys of lines such as `canonicalBatch` gives, one after another, in a buffer that can be sent to another thread. */
export function keysOf(forms: Uint8Array): Int32Array<ArrayBuffer> {
  codes ??= makeCodes();
  const view = new DataView(forms.buffer, forms.byteOffset, forms.length);
  const keys = new Int32Array((forms.length / FORM_STRIDE) * LONGEST_KEY);
  let end = 0;
  for (let start = 0; start < forms.length; start += FORM_STRIDE) {
    const length = writeSparseKey(view, start, codes, keys, end);
    end += length > DENSE_WORDS && writeDenseKey(forms, start, keys, end) ? DENSE_WORDS : length;
  }
  return keys.subarray(0, end);
}

/** How many words a key takes. Its first is never 0. */
export function keyLength(firstWord: number): number {
  return firstWord & 1 ? DENSE_WORDS : (firstWord >> 1) & 15;
}

/** The low bits of a code tell its length: 00 is no given in 2 bits, 10 is one given in 7, and 1 is more in 11. */
function makeCodes(): Uint16Array {
  const table = new Uint16Array(4096);
  let withOne = 0;
  for (let number = 0; number < 1000; number++) {
    const digits = [number % 10, Math.floor(number / 10) % 10, Math.floor(number / 100)];
    const index = digits.reduce((sum, digit) => (sum << 4) | (digit || DOT & 15), 0);
    const givens = digits.filter(Boolean).length;
    const [code, length] = givens === 0 ? [0, 2] : givens === 1 ? [(withOne++ << 2) | 2, 7] : [(number << 1) | 1, 11];
    table[index] = (code << 4) | length;
  }
  return table;
}

/** Writes a key at `at`, and returns its length. There is no branch that depends on the cells. */
function writeSparseKey(forms: DataView, start: number, table: Uint16Array, keys: Int32Array, at: number): number {
  let last = at;
  let word = 0;
  let usedBits = HEAD_BITS;
  for (let cell = 0; cell < 81; cell += 3) {
    const bytes = forms.getInt32((start + cell) | 0, true);
    const entry = table[(bytes & 0xf) | ((bytes >> 4) & 0xf0) | ((bytes >> 8) & 0xf00)];
    const code = entry >> 4;
    word |= code << usedBits;
    keys[last] = word;
    const rest = code >> (32 - usedBits);
    usedBits += entry & 15;
    const isFull = usedBits >> 5;
    word ^= (word ^ rest) & (0 - isFull);
    last = (last + isFull) | 0;
    usedBits &= 31;
  }
  keys[last] = word;
  const length = last - at + ((usedBits + 31) >> 5);
  keys[at] |= length << 1;
  return length;
}

/** Writes nothing, and returns false, unless the first row counts up. */
function writeDenseKey(forms: Uint8Array, start: number, keys: Int32Array, at: number): boolean {
  let spareBits = 1;
  for (let column = 0, next = 1; column < 9; column++) {
    if (forms[start + column] === DOT) continue;
    if ((forms[start + column] & 15) !== next++) return false;
    spareBits |= 2 << column;
  }
  for (let word = 0; word < DENSE_WORDS; word++, spareBits >>= 2) {
    let row = 0;
    for (let cell = start + 9 + word * 9, end = cell + 9; cell < end; cell++) {
      row = row * 10 + (forms[cell] === DOT ? 0 : forms[cell] & 15);
    }
    keys[at + word] = (row << 2) | (spareBits & 3);
  }
  return true;
}
