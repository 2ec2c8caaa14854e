/** Short names for operations on 128 bits. The build inlines them all. */

/** Bytes in a vector. */
export const VECTOR: usize = 16;

export function get(address: usize): v128 {
  return v128.load(address);
}

export function put(address: usize, value: v128): void {
  v128.store(address, value);
}

export function and(a: v128, b: v128): v128 {
  return v128.and(a, b);
}

export function or(a: v128, b: v128): v128 {
  return v128.or(a, b);
}

export function or3(a: v128, b: v128, c: v128): v128 {
  return or(or(a, b), c);
}

export function xor(a: v128, b: v128): v128 {
  return v128.xor(a, b);
}

/** The bits of `a` that are not in `b`. */
export function without(a: v128, b: v128): v128 {
  return v128.andnot(a, b);
}

export function zeros(): v128 {
  return i32x4.splat(0);
}

export function ones(): v128 {
  return i32x4.splat(-1);
}

export function countBits(bits: v128): i32 {
  return i32(popcnt(i64x2.extract_lane(bits, 0)) + popcnt(i64x2.extract_lane(bits, 1)));
}

/** Clears the bits at `address` that are not in `bits`. */
export function keep(address: usize, bits: v128): void {
  put(address, and(get(address), bits));
}

/** The bits that are in at least two of the three. */
export function majority(a: v128, b: v128, c: v128): v128 {
  return or(and(a, b), and(xor(a, b), c));
}

/** The bits that are in one of the three, or in all. */
export function parity(a: v128, b: v128, c: v128): v128 {
  return xor(xor(a, b), c);
}
