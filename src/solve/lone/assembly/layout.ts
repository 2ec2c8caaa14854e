/**
 * One puzzle across the lanes. A node is nine vectors, one for each place in a box, so a vector holds nine cells:
 *
 *                    stack 2     stack 1     stack 0
 *              ┌──┬─┬─────────┬─┬─────────┬─┬─────────┐
 *   lane 0     │  │g│987654321│g│987654321│g│987654321│   band 0
 *   lane 1     │  │g│987654321│g│987654321│g│987654321│   band 1
 *   lane 2     │  │g│987654321│g│987654321│g│987654321│   band 2
 *   lane 3     │               always 0               │
 *              └──────────────────────────────────────┘
 *
 * A field is a set of digits for one box. The guard bit above it is 0 in memory, and catches the carry of a sum.
 */
import { and, get, or, or3, VECTOR } from "../../kernel/assembly/vector";

/** Distances in a node, in bytes: to the next band, and to the next column and row within the boxes. */
export const BAND: usize = 4;
export const COLUMN: usize = VECTOR;
export const ROW: usize = 3 * COLUMN;

/** After the nine vectors stands the number of guesses that led to the node. */
export const DEPTH: usize = 3 * ROW;
export const NODE: usize = DEPTH + VECTOR;

export const FIELD_BITS = 10;
export const ALL_DIGITS = 0x1ff;

/** The lowest bit, the nine digits and the guard of every field. An engine loads a vector faster than it builds one. */
export const LOWEST: usize = memory.data<u32>([0x100401, 0x100401, 0x100401, 0], 16);
export const DIGITS: usize = memory.data<u32>([0x1ff7fdff, 0x1ff7fdff, 0x1ff7fdff, 0], 16);
export const GUARDS: usize = memory.data<u32>([0x20080200, 0x20080200, 0x20080200, 0], 16);

/** Takes one from each field, and sets the guards of those that are not empty. An empty one gets every digit. */
export function lessOne(fields: v128, digits: v128): v128 {
  return i32x4.add(fields, digits);
}

export function withoutLowest(fields: v128, digits: v128): v128 {
  return and(fields, lessOne(fields, digits));
}

/** Every digit in the fields that are empty, and only the guard in the rest. */
export function whereEmpty(fields: v128, digits: v128, lowest: v128): v128 {
  return i32x4.add(digits, and(i32x4.shr_u(lessOne(fields, digits), FIELD_BITS - 1), lowest));
}

/** The cells that have one candidate. The rest are left empty. */
export function single(cells: v128, digits: v128, lowest: v128): v128 {
  return and(cells, whereEmpty(withoutLowest(cells, digits), digits, lowest));
}

/** The digits of three cells that lie `step` apart. */
export function triadAt(cell: usize, step: usize): v128 {
  return or3(get(cell), get(cell + step), get(cell + 2 * step));
}

/** Each band's lane gets what the next band has. */
export function nextBand(fields: v128): v128 {
  return v128.shuffle<u32>(fields, fields, 1, 2, 0, 3);
}

export function previousBand(fields: v128): v128 {
  return v128.shuffle<u32>(fields, fields, 2, 0, 1, 3);
}

/** Each field gets what the next one has. The two spare bits get rubbish. */
export function nextStack(fields: v128): v128 {
  return or(i32x4.shr_u(fields, FIELD_BITS), i32x4.shl(fields, 2 * FIELD_BITS));
}

export function previousStack(fields: v128): v128 {
  return or(i32x4.shr_u(fields, 2 * FIELD_BITS), i32x4.shl(fields, FIELD_BITS));
}
