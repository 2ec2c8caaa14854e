/** A round's work on the slices: its deductions, and what has then become of each lane. */
import { chooseCells } from "./choose";
import { COVERED, WITH_SINGLE } from "./count";
import { BAND, BOX, BOXES, BOXES_END, CELL, COLUMNS, DIGIT, OPEN, ROWS, TRIAD } from "./layout";
import { placeNakedSingles } from "./singles";
import { sweep } from "./sweep";
import { clearFullTriads } from "./triads";
import { and, countBits, get, ones, or, or3, parity, put, VECTOR, without, xor, zeros } from "./vector";

/** The sets of lanes that `propagate` leaves. A stuck lane has a chosen cell. A busy lane in none of them goes on as it is. */
export const SOLVED: usize = memory.data(16, 16);
export const DEAD: usize = memory.data(16, 16);
export const STUCK: usize = memory.data(16, 16);

/** At the last review: the lanes that had an open cell, and for each box those that had an odd number. */
const UNFINISHED: usize = memory.data(16, 16);
const WAS_ODD: usize = memory.data(i32(9 * VECTOR), 64);

/**
 * A step costs the same for one lane as for all, so it waits until this many sixteenths of the busy lanes need it. The others
 * finish and are refilled meanwhile, and at the end of a batch none are left, so no lane waits for ever.
 */
const WORTH_SWEEPING = 6;
const WORTH_DEDUCING = 2;
const WORTH_GUESSING = 3;

/**
 * Whether many lanes guessed in the last round and hardly any died, as in grids with many solutions. Deductions then prune
 * little, and a round makes do with fewer.
 */
let loose = false;
const MANY_GUESSES = 5;
const FEW_DEATHS = 2;

/** The work on a batch must not depend on the one before. */
export function endBatch(): void {
  loose = false;
}

/**
 * A `fresh` lane has made no guess yet. It is swept for as long as it gains, since most puzzles need no guess at all. After a
 * guess, what three sweeps leave undone is too little to wait for, unless it is a naked single.
 */
export function propagate(busy: v128, fresh: v128): void {
  // As if all cells had been open, so that nothing depends on a lane's last node.
  for (let box = WAS_ODD; box < WAS_ODD + 9 * VECTOR; box += VECTOR) put(box, ones());
  let alive = busy;
  let gaining: v128;
  do {
    sweep();
    gaining = and(fresh, review());
  } while (exceeds(gaining, WORTH_SWEEPING, busy));
  if (exceeds(and(busy, get(UNFINISHED)), WORTH_DEDUCING, busy)) {
    placeNakedSingles();
    if (!loose) {
      alive = and(alive, clearFullTriads());
      sweep();
    }
    const patient = loose ? zeros() : fresh;
    if (v128.any_true(patient)) review();
    sweep();
    gaining = and(patient, review());
  }
  alive = and(alive, hasEveryDigit());
  let stuck = without(and(alive, get(UNFINISHED)), gaining);
  put(SOLVED, without(alive, get(UNFINISHED)));
  if (exceeds(stuck, WORTH_GUESSING, busy)) {
    chooseCells();
    alive = and(alive, get(COVERED));
    stuck = without(and(stuck, alive), get(WITH_SINGLE));
  } else stuck = zeros();
  put(STUCK, stuck);
  put(DEAD, without(busy, alive));
  loose = exceeds(stuck, MANY_GUESSES, busy) && !exceeds(get(DEAD), FEW_DEATHS, stuck);
}

function exceeds(lanes: v128, sixteenths: i32, whole: v128): bool {
  return 16 * countBits(lanes) > sixteenths * countBits(whole);
}

/**
 * Notes the lanes that have an open cell, and returns those of them that have closed one since the last review. It misses a
 * lane that closed an even number in every box, which then merely guesses early.
 */
function review(): v128 {
  let unfinished = zeros();
  let gaining = zeros();
  let wasOdd = WAS_ODD;
  for (let open = BOXES + OPEN; open < BOXES_END; open += BOX) {
    const a = get(open);
    const b = get(open + CELL);
    const c = get(open + 2 * CELL);
    const d = get(open + 3 * CELL);
    const e = get(open + 4 * CELL);
    const f = get(open + 5 * CELL);
    const g = get(open + 6 * CELL);
    const h = get(open + 7 * CELL);
    const i = get(open + 8 * CELL);
    const odd = parity(parity(a, b, c), parity(d, e, f), parity(g, h, i));
    unfinished = or(unfinished, or3(or3(a, b, c), or3(d, e, f), or3(g, h, i)));
    gaining = or(gaining, xor(get(wasOdd), odd));
    put(wasOdd, odd);
    wasOdd += VECTOR;
  }
  put(UNFINISHED, unfinished);
  return and(gaining, unfinished);
}

/**
 * The lanes where every digit has a row and a column in every box. A sweep leaves a band or stack with a permutation or with
 * nothing, so the boxes of a diagonal speak for all. If no cell is open either, the grid is a solution: a digit closes one
 * cell of a box at most, so each has closed one, and its triads are a permutation in each band and stack.
 */
function hasEveryDigit(): v128 {
  let lanes = ones();
  for (let box = BOXES; box < BOXES_END; box += BAND + BOX) {
    for (let triads = box; triads < box + TRIAD; triads += DIGIT) {
      lanes = and(lanes, and(inAny(triads + ROWS), inAny(triads + COLUMNS)));
    }
  }
  return lanes;
}

function inAny(first: usize): v128 {
  return or3(get(first), get(first + TRIAD), get(first + 2 * TRIAD));
}
