/**
 * Sweeps the nine digits, up and down like a shuttle, so that each sees what the last one found.
 *
 *   digit   1 2 3 4 5 6 7 8 9
 *           ● → → → → → → → ●     The digit at a turn ends one sweep
 *           ● ← ← ← ← ← ← ← ┘     and begins the next.
 *           └ → → …
 *
 * A contradiction needs no test of its own. A digit with no permutation left loses its cells, so it seems to have no
 * other place in any column and takes them all. The lane then has no free cell, as if solved, but fails `fillsEveryRow`.
 */
import { narrowBands, narrowStacks } from "./digit";
import { BAND, CELL, PLANE, ROW, SLICES } from "./layout";
import { and, countBits, get, ones, or, or3, put, without, zeros } from "./vector";

/** The sets of lanes that `propagate` leaves. A busy lane in none of them was still gaining, and needs more sweeps. */
export const SOLVED: usize = memory.data(16, 16);
export const DEAD: usize = memory.data(16, 16);
export const STUCK: usize = memory.data(16, 16);

/** The lanes that had a free cell after the last sweep. */
const UNFINISHED: usize = memory.data(16, 16);

/** For each digit, where it or a digit before it may go. Read from the other side, that is the next sweep's "after". */
const SEEN: usize = memory.data(i32(9 * PLANE), 64);
const NOWHERE: usize = memory.data(i32(PLANE), 64);

/** The cells that no digit has taken so far in a sweep. A turn needs both the old sweep's and the new one's. */
const FREE_GOING_UP: usize = memory.data(i32(PLANE), 64);
const FREE_GOING_DOWN: usize = memory.data(i32(PLANE), 64);

/** The cells that were still free after the last sweep. */
const OPEN: usize = memory.data(i32(PLANE), 64);

const FIRST: usize = 0;
const LAST: usize = 8 * PLANE;

/** Sweeps until only a quarter of the `busy` lanes still gain. Refilling the others then pays for two transpositions. */
export function propagate(busy: v128): void {
  gatherLaterDigits();
  fill(OPEN);
  fill(FREE_GOING_DOWN);
  turn(FIRST, SEEN + PLANE, FREE_GOING_DOWN, FREE_GOING_UP);
  let up = true;
  let gaining: v128;
  do {
    if (up) sweep(FIRST, LAST, PLANE, FREE_GOING_UP, FREE_GOING_DOWN);
    else sweep(LAST, FIRST, -PLANE, FREE_GOING_DOWN, FREE_GOING_UP);
    up = !up;
    gaining = and(busy, review());
  } while (4 * countBits(gaining) > countBits(busy));
  const alive = and(busy, fillsEveryRow());
  put(DEAD, without(busy, alive));
  put(SOLVED, without(alive, get(UNFINISHED)));
  put(STUCK, without(and(alive, get(UNFINISHED)), gaining));
}

function sweep(first: usize, last: usize, step: usize, free: usize, nextFree: usize): void {
  for (let digit = first + step; digit !== last; digit += step) {
    narrowBands(SLICES + digit, SEEN + digit - step, SEEN + digit + step, free);
    narrowStacks(SLICES + digit, SEEN + digit - step, SEEN + digit, free);
  }
  turn(last, SEEN + last - step, free, nextFree);
}

function turn(digit: usize, others: usize, free: usize, nextFree: usize): void {
  narrowBands(SLICES + digit, others, NOWHERE, free);
  fill(nextFree);
  narrowStacks(SLICES + digit, NOWHERE, SEEN + digit, nextFree);
}

/** Leaves `SEEN` as a sweep downwards would. */
function gatherLaterDigits(): void {
  for (let band: usize = 0; band < PLANE; band += BAND) {
    for (let row = band; row < band + 3 * ROW; row += ROW) {
      gatherRow(SLICES + LAST + row, NOWHERE + row, SEEN + LAST + row);
      for (let at = LAST - PLANE + row; at >= PLANE; at -= PLANE) gatherRow(SLICES + at, SEEN + at + PLANE, SEEN + at);
    }
  }
}

function gatherRow(cells: usize, later: usize, seen: usize): void {
  gatherTriad(cells, later, seen);
  gatherTriad(cells + 3 * CELL, later + 3 * CELL, seen + 3 * CELL);
  gatherTriad(cells + 6 * CELL, later + 6 * CELL, seen + 6 * CELL);
}

function gatherTriad(cells: usize, later: usize, seen: usize): void {
  put(seen, or(get(cells), get(later)));
  put(seen + CELL, or(get(cells + CELL), get(later + CELL)));
  put(seen + 2 * CELL, or(get(cells + 2 * CELL), get(later + 2 * CELL)));
}

function fill(plane: usize): void {
  for (let at = plane; at < plane + PLANE; at += 4 * CELL) {
    put(at, ones());
    put(at + CELL, ones());
    put(at + 2 * CELL, ones());
    put(at + 3 * CELL, ones());
  }
}

/** Notes the lanes that have a free cell left, and returns those of them that took a new cell in this sweep. */
function review(): v128 {
  let unfinished = zeros();
  let gaining = zeros();
  for (let band: usize = 0; band < PLANE; band += BAND) {
    for (let at = band; at < band + 3 * ROW; at += CELL) {
      const wasOpen = v128.load(at, OPEN);
      const open = and(v128.load(at, FREE_GOING_UP), v128.load(at, FREE_GOING_DOWN));
      v128.store(at, open, OPEN);
      unfinished = or(unfinished, open);
      gaining = or(gaining, without(wasOpen, open));
    }
  }
  put(UNFINISHED, unfinished);
  return and(gaining, unfinished);
}

/**
 * The lanes where every digit has a place in every row. If all 81 cells are taken too, each digit has taken one in each
 * column, in a permutation of each stack, so the grid is a solution.
 */
function fillsEveryRow(): v128 {
  let lanes = ones();
  for (let band = SLICES; band < SLICES + 9 * PLANE; band += BAND) {
    for (let row = band; row < band + 3 * ROW; row += ROW) {
      lanes = and(lanes, or3(inTriad(row), inTriad(row + 3 * CELL), inTriad(row + 6 * CELL)));
    }
  }
  return lanes;
}

function inTriad(cells: usize): v128 {
  return or3(get(cells), get(cells + CELL), get(cells + 2 * CELL));
}
