/**
 * Packs a form into a few words of 32 bits, and loses nothing. Keys live only in memory, so their layout may change.
 *
 * A sparse key has a word for each band, with a bit for each given, and then ten givens to a word, in base 9. Bits 27 to 30
 * of its first word hold its length. A dense key, whose first word is negative, has rows 2 to 9 as decimal numbers. Unless
 * a digit repeats in it, the first row of a form counts up from 1, so its pattern tells all, and that fits in spare bits.
 */
import { FORM_STRIDE } from "./vector-search.ts";

const DENSE_WORDS = 8;
/** A sparse key with more givens would be longer than a dense one. */
const MOST_SPARSE_GIVENS = 50;
const LONGEST_KEY = 12;
const ONE = 0x31;

const givens = new Uint8Array(82);

/** The keys of lines such as `canonicalBatch` gives, one after another, in a buffer that can be sent to another thread. */
export function keysOf(forms: Uint8Array): Int32Array<ArrayBuffer> {
  const keys = new Int32Array(Math.ceil(forms.length / FORM_STRIDE) * LONGEST_KEY);
  let end = 0;
  for (let start = 0; start < forms.length; start += FORM_STRIDE) end += writeKey(forms, start, keys, end);
  return keys.subarray(0, end);
}

/** How many words a key takes. */
export function keyLength(firstWord: number): number {
  return firstWord < 0 ? DENSE_WORDS : firstWord >> 27;
}

/** Writes the key of the form at `start` in `text` to `at` in `keys`, and returns its length. */
function writeKey(text: Uint8Array, start: number, keys: Int32Array, at: number): number {
  let count = 0;
  for (let band = 0; band < 3; band++) {
    let pattern = 0;
    for (let cell = start + band * 27, end = cell + 27; cell < end; cell++) {
      // This bit tells a digit from a dot, without a branch.
      const isGiven = (text[cell] >> 4) & 1;
      pattern = (pattern << 1) | isGiven;
      givens[count] = text[cell];
      count += isGiven;
    }
    keys[at + band] = pattern;
  }
  if (count > MOST_SPARSE_GIVENS && countsUp(keys[at] >> 18)) return writeDenseKey(text, start, keys, at);
  let length = 3;
  for (let given = 0; given < count; length++) {
    let word = 0;
    for (const end = Math.min(given + 10, count); given < end; given++) word = (word * 9 + givens[given] - ONE) | 0;
    keys[at + length] = word;
  }
  keys[at] |= length << 27;
  return length;
}

/** Whether the givens of the first row are 1, 2, 3 and so on. */
function countsUp(firstRow: number): boolean {
  for (let left = firstRow, given = 0; left > 0; left &= left - 1, given++) {
    if (givens[given] !== ONE + given) return false;
  }
  return true;
}

function writeDenseKey(text: Uint8Array, start: number, keys: Int32Array, at: number): number {
  const spareBits = ((keys[at] >> 18) << 2) | 2;
  for (let word = 0; word < DENSE_WORDS; word++) {
    let row = 0;
    for (let cell = start + 9 + word * 9, end = cell + 9; cell < end; cell++) {
      row = (row * 10 + (text[cell] & 15) * ((text[cell] >> 4) & 1)) | 0;
    }
    keys[at + word] = row | ((spareBits >> (2 * word)) << 30);
  }
  return DENSE_WORDS;
}
