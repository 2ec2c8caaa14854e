/**
 * Turns words into slices and back, in place. That takes two steps on groups of eight vectors: within each byte, bits
 * change places among neighbours, and bytes change places among vectors that are a group apart.
 */
import { BOX, BOXES, BOXES_END } from "./layout";
import { and, get, put, VECTOR, xor } from "./vector";

/** Eight vectors in a row. */
const GROUP: usize = 8 * VECTOR;

/** The lower half of each byte, nibble and pair of bits. They are in memory, since V8 would build a constant for each use. */
const LOWER_BITS: usize = memory.data<u8>([0x0f, 0x33, 0x55]);

export function wordsToSlices(): void {
  for (let box = BOXES; box < BOXES_END; box += BOX) {
    for (let at = box; at < box + GROUP; at += VECTOR) weave(at, true);
    transposeBits(box, box + 8 * GROUP);
  }
}

export function slicesToWords(): void {
  for (let box = BOXES; box < BOXES_END; box += BOX) {
    transposeBits(box, box + 8 * GROUP);
    for (let at = box; at < box + GROUP; at += VECTOR) weave(at, false);
  }
}

/** Where `transposeBits` leaves a lane's eight bits, in bytes from the start of a group. */
export function byteOfLane(lane: usize): usize {
  return (lane & 7) * VECTOR + (lane >> 3);
}

/** Where `slicesToWords` leaves a lane's word, in bytes from the start of a box. */
export function wordOfLane(lane: usize): usize {
  return (lane >> 4) * GROUP + (lane & 7) * VECTOR + (lane & 8);
}

/** In each byte of each group, bit j of vector i changes places with bit i of vector j. */
export function transposeBits(from: usize, end: usize): void {
  const nibbles = v128.load8_splat(LOWER_BITS);
  const pairs = v128.load8_splat(LOWER_BITS + 1);
  const bits = v128.load8_splat(LOWER_BITS + 2);
  for (let at = from; at < end; at += GROUP) {
    const a = get(at);
    const b = get(at + VECTOR);
    const c = get(at + 2 * VECTOR);
    const d = get(at + 3 * VECTOR);
    const e = get(at + 4 * VECTOR);
    const f = get(at + 5 * VECTOR);
    const g = get(at + 6 * VECTOR);
    const h = get(at + 7 * VECTOR);
    const ae = difference(a, e, 4, nibbles);
    const bf = difference(b, f, 4, nibbles);
    const cg = difference(c, g, 4, nibbles);
    const dh = difference(d, h, 4, nibbles);
    transposeNibbles(flip(a, ae, 4), flip(b, bf, 4), flip(c, cg, 4), flip(d, dh, 4), at, pairs, bits);
    transposeNibbles(xor(e, ae), xor(f, bf), xor(g, cg), xor(h, dh), at + 4 * VECTOR, pairs, bits);
  }
}

/** The same within each half of a byte, for four vectors. */
function transposeNibbles(a: v128, b: v128, c: v128, d: v128, to: usize, pairs: v128, bits: v128): void {
  const ac = difference(a, c, 2, pairs);
  const bd = difference(b, d, 2, pairs);
  transposePairs(flip(a, ac, 2), flip(b, bd, 2), to, bits);
  transposePairs(xor(c, ac), xor(d, bd), to + 2 * VECTOR, bits);
}

function transposePairs(a: v128, b: v128, to: usize, bits: v128): void {
  const ab = difference(a, b, 1, bits);
  put(to, flip(a, ab, 1));
  put(to + VECTOR, xor(b, ab));
}

/** Where the upper bits of `a` differ from the lower bits of `b`. Flipping those in both swaps them. */
function difference(a: v128, b: v128, distance: i32, lowerBits: v128): v128 {
  return and(xor(i32x4.shr_u(a, distance), b), lowerBits);
}

function flip(bits: v128, which: v128, distance: i32): v128 {
  return xor(bits, i32x4.shl(which, distance));
}

/**
 * Riffles the 128 bytes of eight vectors like a pack of cards, three times or, going `back`, four. Seven riffles restore
 * the pack, and three bring together one byte of each vector.
 */
function weave(at: usize, back: bool): void {
  const a = get(at);
  const b = get(at + GROUP);
  const c = get(at + 2 * GROUP);
  const d = get(at + 3 * GROUP);
  const e = get(at + 4 * GROUP);
  const f = get(at + 5 * GROUP);
  const g = get(at + 6 * GROUP);
  const h = get(at + 7 * GROUP);
  if (back)
    riffleThrice(low(a, e), high(a, e), low(b, f), high(b, f), low(c, g), high(c, g), low(d, h), high(d, h), at);
  else riffleThrice(a, b, c, d, e, f, g, h, at);
}

function riffleThrice(a: v128, b: v128, c: v128, d: v128, e: v128, f: v128, g: v128, h: v128, to: usize): void {
  riffleTwice(low(a, e), low(b, f), low(c, g), low(d, h), to);
  riffleTwice(high(a, e), high(b, f), high(c, g), high(d, h), to + 4 * GROUP);
}

function riffleTwice(a: v128, b: v128, c: v128, d: v128, to: usize): void {
  riffle(low(a, c), low(b, d), to);
  riffle(high(a, c), high(b, d), to + 2 * GROUP);
}

function riffle(a: v128, b: v128, to: usize): void {
  put(to, low(a, b));
  put(to + GROUP, high(a, b));
}

/** Each of these two shuffles is a single instruction on x86 and Arm. */
function low(a: v128, b: v128): v128 {
  return i8x16.shuffle(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
}

function high(a: v128, b: v128): v128 {
  return i8x16.shuffle(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
}
