/**
 * Turns nodes into slices and back. The 128 nodes are seven squares of 128 by 128 bits. Transposing a square takes two
 * steps, each its own inverse: bits change places within groups of 8 vectors, and bytes within groups of 16.
 */
import { LANES, NODE, NODES, SLICES } from "./layout";
import { and, get, put, VECTOR, xor } from "./vector";

/** Eight vectors in a row. */
const GROUP: usize = 8 * VECTOR;
const SQUARE: usize = 16 * GROUP;

/** A square between the two steps. */
const HALFWAY: usize = memory.data(i32(SQUARE), 64);

/** Four by four blocks of bytes, between the two halves of `transposeBytes`. */
const BLOCKS: usize = memory.data(i32(16 * VECTOR), 64);

export function nodesToSlices(): void {
  for (let offset: usize = 0; offset < NODE; offset += VECTOR) {
    for (let group: usize = 0; group < 16; group++) {
      transposeBits(NODES + offset + group * 8 * NODE, NODE, HALFWAY + group * GROUP, VECTOR);
    }
    transposeBytes(HALFWAY, SLICES + offset * LANES);
  }
}

export function slicesToNodes(): void {
  for (let offset: usize = 0; offset < NODE; offset += VECTOR) {
    transposeBytes(SLICES + offset * LANES, HALFWAY);
    for (let group: usize = 0; group < 16; group++) {
      transposeBits(HALFWAY + group * GROUP, VECTOR, NODES + offset + group * 8 * NODE, NODE);
    }
  }
}

/** In each byte of eight vectors, bit j of vector i changes places with bit i of vector j. */
function transposeBits(from: usize, fromStep: usize, to: usize, toStep: usize): void {
  let a = get(from);
  let b = get(from + fromStep);
  let c = get(from + 2 * fromStep);
  let d = get(from + 3 * fromStep);
  let e = get(from + 4 * fromStep);
  let f = get(from + 5 * fromStep);
  let g = get(from + 6 * fromStep);
  let h = get(from + 7 * fromStep);

  const ae = difference(a, e, 4, 0x0f);
  const bf = difference(b, f, 4, 0x0f);
  const cg = difference(c, g, 4, 0x0f);
  const dh = difference(d, h, 4, 0x0f);
  a = flip(a, ae, 4);
  b = flip(b, bf, 4);
  c = flip(c, cg, 4);
  d = flip(d, dh, 4);
  e = xor(e, ae);
  f = xor(f, bf);
  g = xor(g, cg);
  h = xor(h, dh);

  transposeNibbles(a, b, c, d, to, toStep);
  transposeNibbles(e, f, g, h, to + 4 * toStep, toStep);
}

/** The same within each half of a byte, for four vectors. */
function transposeNibbles(a: v128, b: v128, c: v128, d: v128, to: usize, step: usize): void {
  const ac = difference(a, c, 2, 0x33);
  const bd = difference(b, d, 2, 0x33);
  transposePairs(flip(a, ac, 2), flip(b, bd, 2), to, step);
  transposePairs(xor(c, ac), xor(d, bd), to + 2 * step, step);
}

function transposePairs(a: v128, b: v128, to: usize, step: usize): void {
  const ab = difference(a, b, 1, 0x55);
  put(to, flip(a, ab, 1));
  put(to + step, xor(b, ab));
}

/** Where the upper bits of `a` differ from the lower bits of `b`. Flipping those in both swaps them. */
function difference(a: v128, b: v128, distance: i32, lowerBits: i8): v128 {
  return and(xor(i32x4.shr_u(a, distance), b), i8x16.splat(lowerBits));
}

function flip(bits: v128, which: v128, distance: i32): v128 {
  return xor(bits, i32x4.shl(which, distance));
}

/** Among sixteen vectors a group apart, byte j of vector i changes places with byte i of vector j. */
function transposeBytes(from: usize, to: usize): void {
  for (let offset: usize = 0; offset < GROUP; offset += VECTOR) {
    weaveBytes(from + offset, BLOCKS);
    weaveBytes(from + offset + 4 * GROUP, BLOCKS + VECTOR);
    weaveBytes(from + offset + 8 * GROUP, BLOCKS + 2 * VECTOR);
    weaveBytes(from + offset + 12 * GROUP, BLOCKS + 3 * VECTOR);
    weaveWords(BLOCKS, to + offset);
    weaveWords(BLOCKS + 4 * VECTOR, to + offset + 4 * GROUP);
    weaveWords(BLOCKS + 8 * VECTOR, to + offset + 8 * GROUP);
    weaveWords(BLOCKS + 12 * VECTOR, to + offset + 12 * GROUP);
  }
}

/** Interleaves the bytes of four vectors. Each shuffle here and below is a single instruction on x86 and Arm. */
function weaveBytes(from: usize, to: usize): void {
  const a = get(from);
  const b = get(from + GROUP);
  const c = get(from + 2 * GROUP);
  const d = get(from + 3 * GROUP);
  weaveHalfWords(lowBytes(a, b), lowBytes(c, d), to);
  weaveHalfWords(highBytes(a, b), highBytes(c, d), to + 8 * VECTOR);
}

function lowBytes(a: v128, b: v128): v128 {
  return i8x16.shuffle(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
}

function highBytes(a: v128, b: v128): v128 {
  return i8x16.shuffle(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
}

function weaveHalfWords(a: v128, b: v128, to: usize): void {
  put(to, v128.shuffle<u16>(a, b, 0, 8, 1, 9, 2, 10, 3, 11));
  put(to + 4 * VECTOR, v128.shuffle<u16>(a, b, 4, 12, 5, 13, 6, 14, 7, 15));
}

/** Interleaves the words of four vectors. */
function weaveWords(from: usize, to: usize): void {
  const a = get(from);
  const b = get(from + VECTOR);
  const c = get(from + 2 * VECTOR);
  const d = get(from + 3 * VECTOR);
  weaveDoubleWords(v128.shuffle<u32>(a, b, 0, 4, 1, 5), v128.shuffle<u32>(c, d, 0, 4, 1, 5), to);
  weaveDoubleWords(v128.shuffle<u32>(a, b, 2, 6, 3, 7), v128.shuffle<u32>(c, d, 2, 6, 3, 7), to + 2 * GROUP);
}

function weaveDoubleWords(a: v128, b: v128, to: usize): void {
  put(to, v128.shuffle<u64>(a, b, 0, 2));
  put(to + GROUP, v128.shuffle<u64>(a, b, 1, 3));
}
