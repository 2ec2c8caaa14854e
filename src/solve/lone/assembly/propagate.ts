/**
 * Singles, pointing and claiming, for all nine digits and all nine boxes at once. The result is exactly that of
 * `propagate` in bitboard/board.ts.
 *
 * A sweep narrows the six vectors of triads and then the nine of cells, which are named for their places in a box:
 *
 *     a  b  c    top
 *     d  e  f    middle
 *     g  h  i    bottom
 *     │  │  └─── right
 *     │  └────── centre
 *     └───────── left
 */
import { and, get, or, or3, put, without, xor, zeros } from "../../kernel/assembly/vector";
import {
  COLUMN,
  DIGITS,
  GUARDS,
  LOWEST,
  lessOne,
  nextBand,
  nextStack,
  previousBand,
  previousStack,
  ROW,
  single,
  triadAt,
  whereEmpty,
} from "./layout";

export const DEAD = 0;
export const SOLVED = 1;
export const STUCK = 2;

export function propagate(node: usize): i32 {
  const digits = get(DIGITS);
  const lowest = get(LOWEST);
  let tops = triadAt(node, COLUMN);
  let middles = triadAt(node + ROW, COLUMN);
  let bottoms = triadAt(node + 2 * ROW, COLUMN);
  let lefts = triadAt(node, ROW);
  let centres = triadAt(node + COLUMN, ROW);
  let rights = triadAt(node + 2 * COLUMN, ROW);
  let lastSum = zeros();
  while (true) {
    const top = keepInBand(tops, middles, bottoms);
    const middle = keepInBand(middles, bottoms, tops);
    const bottom = keepInBand(bottoms, tops, middles);
    const left = keepInStack(lefts, centres, rights);
    const centre = keepInStack(centres, rights, lefts);
    const right = keepInStack(rights, lefts, centres);
    if (v128.any_true(without(digits, and(or3(top, middle, bottom), or3(left, centre, right))))) return DEAD;

    // Triads only lose digits, so the same sum means the same triads. The least sum has each digit in two of them.
    const sum = i32x4.add(sum3(top, middle, bottom), sum3(left, centre, right));
    if (!v128.any_true(xor(sum, lastSum))) return v128.any_true(xor(sum, i32x4.add(digits, digits))) ? STUCK : SOLVED;
    lastSum = sum;

    const notTop = or(middle, bottom);
    const notMiddle = or(top, bottom);
    const notBottom = or(top, middle);
    const notLeft = or(centre, right);
    const notCentre = or(left, right);
    const notRight = or(left, centre);
    const a = narrow(node, and(top, left), or(notTop, notLeft), digits, lowest);
    const b = narrow(node + COLUMN, and(top, centre), or(notTop, notCentre), digits, lowest);
    const c = narrow(node + 2 * COLUMN, and(top, right), or(notTop, notRight), digits, lowest);
    const d = narrow(node + ROW, and(middle, left), or(notMiddle, notLeft), digits, lowest);
    const e = narrow(node + ROW + COLUMN, and(middle, centre), or(notMiddle, notCentre), digits, lowest);
    const f = narrow(node + ROW + 2 * COLUMN, and(middle, right), or(notMiddle, notRight), digits, lowest);
    const g = narrow(node + 2 * ROW, and(bottom, left), or(notBottom, notLeft), digits, lowest);
    const h = narrow(node + 2 * ROW + COLUMN, and(bottom, centre), or(notBottom, notCentre), digits, lowest);
    const i = narrow(node + 2 * ROW + 2 * COLUMN, and(bottom, right), or(notBottom, notRight), digits, lowest);
    const filled = and(and(noneEmpty(a, b, c, digits), noneEmpty(d, e, f, digits)), noneEmpty(g, h, i, digits));
    if (v128.any_true(without(get(GUARDS), filled))) return DEAD;

    // A cell's only digit leaves the other triads of its box. The engine works each cell's single out once.
    const inTop = singles(a, b, c, digits, lowest);
    const inMiddle = singles(d, e, f, digits, lowest);
    const inBottom = singles(g, h, i, digits, lowest);
    tops = without(or3(a, b, c), or(inMiddle, inBottom));
    middles = without(or3(d, e, f), or(inTop, inBottom));
    bottoms = without(or3(g, h, i), or(inTop, inMiddle));
    const inLeft = singles(a, d, g, digits, lowest);
    const inCentre = singles(b, e, h, digits, lowest);
    const inRight = singles(c, f, i, digits, lowest);
    lefts = without(or3(a, d, g), or(inCentre, inRight));
    centres = without(or3(b, e, h), or(inLeft, inRight));
    rights = without(or3(c, f, i), or(inLeft, inCentre));
  }
}

/** A digit stays in a row's triad if the band's two other rows hold it on a diagonal of the two other boxes. */
function keepInBand(own: v128, one: v128, other: v128): v128 {
  return and(own, or(and(nextStack(one), previousStack(other)), and(previousStack(one), nextStack(other))));
}

function keepInStack(own: v128, one: v128, other: v128): v128 {
  return and(own, or(and(nextBand(one), previousBand(other)), and(previousBand(one), nextBand(other))));
}

function sum3(a: v128, b: v128, c: v128): v128 {
  return i32x4.add(i32x4.add(a, b), c);
}

/**
 * Keeps a cell's `allowed` digits, or just the one that has no place `elsewhere` in the box. Of two such digits it keeps
 * the lower, and the next sweep misses the other.
 */
function narrow(cell: usize, allowed: v128, elsewhere: v128, digits: v128, lowest: v128): v128 {
  const kept = and(get(cell), allowed);
  const hidden = without(kept, elsewhere);
  const narrowed = or(without(hidden, lessOne(hidden, digits)), and(kept, whereEmpty(hidden, digits, lowest)));
  put(cell, narrowed);
  return narrowed;
}

/** The guards of the triads in which every cell has a candidate. */
function noneEmpty(a: v128, b: v128, c: v128, digits: v128): v128 {
  return and(and(lessOne(a, digits), lessOne(b, digits)), lessOne(c, digits));
}

function singles(a: v128, b: v128, c: v128, digits: v128, lowest: v128): v128 {
  return or3(single(a, digits, lowest), single(b, digits, lowest), single(c, digits, lowest));
}
