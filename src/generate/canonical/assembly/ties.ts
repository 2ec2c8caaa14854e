/**
 * Columns that are empty in all rows so far are tied: they can still change places within their stack, and so can whole
 * stacks of them. This lists the moves that push the givens of one more row as far right as the ties allow.
 *
 * Sets of lanes are bits, with the last column of the form lowest. A move is a vector that names, for each lane, the lane
 * that it takes its column from.
 */
import { get, put, VECTOR } from "../../../solve/kernel/assembly/vector";

/** No stack, or its left two lanes, or all three are tied; and wholly tied stacks are on the left. */
const KINDS_OF_TIES = 15;
/** A table has the start and the end of a list for each set of empty lanes. Lists are made when they are first needed. */
const TABLE: usize = 512 * 8;
const TABLES: usize = memory.data(KINDS_OF_TIES * i32(TABLE), 16);
const TABLE_OF_TIES: usize = memory.data(512 * 4, 4);
/** All the lists that there can be have this many moves together. */
const MOST_MOVES = 11_716;
const MOVES: usize = memory.data(MOST_MOVES * 16, 16);
/** The move that is being made up. Lanes 9 to 15 take from lane 15, which is blank. */
const DRAFT: usize = memory.data<u8>([0, 0, 0, 0, 0, 0, 0, 0, 0, 15, 15, 15, 15, 15, 15, 15], 16);

let tablesEnd = TABLES;
let movesEnd = MOVES;

/** The ties that are left after a row with these empty lanes. An empty column with no other beside it is not tied. */
export function narrowTies(ties: u32, empty: u32): u32 {
  const left = ties & empty;
  return left & ~(~(left << 1) & 0b100100100);
}

export function areStacksTied(ties: u32): bool {
  return (ties & 0b111111000) === 0b111111000;
}

/** In how many orders the tied columns can stand. */
export function ordersOfTies(ties: u32): u32 {
  const wholeStacks = popcnt(ties & 0b001001001);
  let orders: u32 = 1 << (popcnt(ties & 0b010010010) - wholeStacks);
  for (let stack: u32 = 1; stack <= wholeStacks; stack++) orders *= 6 * stack;
  return orders;
}

export function tableOf(ties: u32): usize {
  const address = TABLE_OF_TIES + ties * 4;
  if (load<u32>(address) === 0) {
    store<u32>(address, tablesEnd);
    tablesEnd += TABLE;
  }
  return load<u32>(address);
}

/** The address of two words: where the moves start and end, for a row that leaves `empty` of the ties empty. */
export function listOf(table: usize, ties: u32, empty: u32): usize {
  const list = table + empty * 8;
  if (load<u32>(list) === 0) {
    store<u32>(list, movesEnd);
    listMoves(ties, empty, 0, 0);
    store<u32>(list, movesEnd, 4);
  }
  return list;
}

function listMoves(ties: u32, empty: u32, lane: u32, taken: u32): void {
  if (lane === 9) {
    put(movesEnd, get(DRAFT));
    movesEnd += VECTOR;
    return;
  }
  for (let from: u32 = 0; from < 9; from++) {
    if (has(taken, from) || !mayTake(ties, empty, lane, from)) continue;
    store<u8>(DRAFT + lane, from);
    listMoves(ties, empty, lane + 1, taken | (1 << from));
  }
}

/** Givens take the lowest lanes, in any order. Columns and stacks that stay empty keep their order, and stay tied. */
function mayTake(ties: u32, empty: u32, lane: u32, from: u32): bool {
  if (!has(ties, lane) || !has(ties, from)) return from === lane;
  const before: u32 = load<u8>(DRAFT + lane - 1);
  if (lane % 3 > 0) {
    if (from / 3 !== before / 3) return false;
    return !has(empty, before) || (has(empty, from) && from > before);
  }
  if (inStack(ties, from) < 3) return false;
  if (lane === 0 || inStack(ties, lane - 1) < 3) return true;
  if (inStack(empty, from) < inStack(empty, before)) return false;
  return inStack(empty, before) < 3 || from > before;
}

function has(lanes: u32, lane: u32): bool {
  return ((lanes >> lane) & 1) !== 0;
}

/** How many of the lanes are in the stack of this one. */
function inStack(lanes: u32, lane: u32): u32 {
  return popcnt((lanes >> (lane - (lane % 3))) & 7);
}
