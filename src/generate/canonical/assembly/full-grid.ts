/**
 * In a full grid every line, in each of 1,296 orders, gives the first row 123456789, so the second row has to choose.
 * Two of the three digits that it has in a box stand together in a box of the first row, so it can always begin with 45.
 * That settles the first six columns, and only such orders become branches.
 */
import { BRANCH, BRANCHES, beginBranch, LABELS, ORDER, PATH } from "./branches";
import { digitAt, NINE } from "./lines";

const COLUMN_OF_DIGIT: usize = memory.data(10);
/** For each column, the one in which the first row has the digit that the second row has here. */
const PARTNERS: usize = memory.data(9);
/** The columns in the order in which the form has them. */
const COLUMNS: usize = memory.data(9);

let end: usize = 0;
/** The least third and fourth cells of a second row so far, as one number. */
let least: u32 = 0;

/** Writes the branches that have a first row, and returns their end; or 0 if a digit repeats in a box. */
export function branchFullGrid(): usize {
  least = u32.MAX_VALUE;
  for (let first: u32 = 0; first < 18; first++) {
    for (let column: u32 = 0; column < 9; column++) store<u8>(COLUMN_OF_DIGIT + digitAt(first, column), column);
    for (let step: u32 = 1; step < 3; step++) {
      const second = beside(first, step);
      for (let column: u32 = 0; column < 9; column++) {
        store<u8>(PARTNERS + column, load<u8>(COLUMN_OF_DIGIT + digitAt(second, column)));
        if (partnerOf(column) / 3 === column / 3) return 0;
      }
      for (let column: u32 = 0; column < 9; column++) {
        tryColumns(first, second, column, beside(column, 1));
        tryColumns(first, second, column, beside(column, 2));
      }
    }
  }
  return end;
}

/** Tries a form that begins with the columns `a` and `b`. */
function tryColumns(first: u32, second: u32, a: u32, b: u32): void {
  const d = partnerOf(a);
  const e = partnerOf(b);
  if (d / 3 !== e / 3) return;
  const c = third(a, b);
  const f = third(d, e);
  const is456 = partnerOf(c) === f;
  const fourth = partnerOf(d);
  const value = (is456 ? 0 : 4) + (fourth === a ? 0 : fourth === b ? 1 : fourth === c ? 2 : 3);
  if (u32(value) > least) return;
  if (u32(value) < least) end = BRANCHES;
  least = value;
  putStack(0, a, b);
  putStack(3, d, e);
  const lastStack = 3 * (3 - a / 3 - d / 3);
  for (let g = lastStack; g < lastStack + 3; g++) {
    if (!is456 && g !== partnerOf(c)) continue;
    for (let step: u32 = 1; step < 3; step++) {
      putStack(6, g, beside(g, step));
      addBranch(first, second);
    }
  }
}

function putStack(place: u32, left: u32, middle: u32): void {
  store<u8>(COLUMNS + place, left);
  store<u8>(COLUMNS + place + 1, middle);
  store<u8>(COLUMNS + place + 2, third(left, middle));
}

function addBranch(first: u32, second: u32): void {
  beginBranch(end, (first < 9 ? NINE : NINE << 9) ^ (1 << first), 1 << second);
  store<u64>(end + PATH, first);
  for (let place: u32 = 0; place < 9; place++) {
    const column = load<u8>(COLUMNS + place);
    store<u8>(end + ORDER + 8 - place, column);
    store<u8>(end + LABELS + digitAt(first, column), place + 1);
  }
  end += BRANCH;
}

function partnerOf(column: u32): u32 {
  return load<u8>(PARTNERS + column);
}

/** The line that is `step` further round in its band or stack. */
function beside(line: u32, step: u32): u32 {
  return line - (line % 3) + ((line + step) % 3);
}

/** The line that completes a band or stack with these two. */
function third(a: u32, b: u32): u32 {
  return 3 * (a - (a % 3)) + 3 - a - b;
}
