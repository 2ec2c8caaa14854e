/**
 * The canonical form of any 81 cells, whether or not they keep the rules, without WebAssembly.
 *
 * The form is written three cells at a time, depth first, and a branch ends as soon as it is above the least so far.
 * No column is ever pinned to a place. A place has only a history, the digits written there so far, and any column with
 * that history may go on in it. So columns that have not differed yet cost no branches, which keeps an empty grid quick.
 */
import type { Grid } from "../../core/puzzle.ts";

/** One way to get from a puzzle to its form. */
export interface Arrangement {
  readonly isTransposed: boolean;
  /** For each row and column of the form, the one that it comes from, after any transposition. */
  readonly rows: ArrayLike<number>;
  readonly columns: ArrayLike<number>;
}

export interface LeastForm {
  readonly form: Grid;
  readonly automorphisms: number;
  readonly arrangement: Arrangement;
}

/** The six orders of three things, one after another. */
const ORDERS = Uint8Array.of(0, 1, 2, 0, 2, 1, 1, 0, 2, 1, 2, 0, 2, 0, 1, 2, 1, 0);

/** Above any three labels, of four bits each. */
const UNKNOWN = 0x1000;

/** How many triples each pass writes. The short ones keep the last from following a poor beginning to its end. */
const GOALS = [1, 2, 6, 27];

let goal = 0;
/** The puzzle or its transpose. */
const cells = new Uint8Array(81);
let isTransposed = false;
/** Each row of it as a decimal number. */
const rowValues = new Int32Array(9);
/** The row that has been chosen for each row of the form, and the stack for each triple. */
const chosenRows = new Uint8Array(9);
const chosenStacks = new Uint8Array(27);
/** Before each row of the form, the digits so far of each column and of each place, as decimal numbers. */
const columnHistories = new Int32Array(90);
const placeHistories = new Int32Array(90);
/** The label of each digit, or 0 while it has none, and the digits in the order of their labels. */
const labels = new Uint8Array(10);
const labelled = new Uint8Array(10);
let labelCount = 0;
/** The least form so far in 27 triples, how many arrangements give it, and the first of them. */
const least = new Int32Array(28);
let arrangements = 0;
let arrangement: Arrangement;
/** For each triple, up to 18 choices: the digits, the stack that they come from, and how many ways lead to them. */
const choiceDigits = new Int32Array(27 * 18);
const choiceStacks = new Uint8Array(27 * 18);
const choiceWays = new Uint8Array(27 * 18);

export function searchPlainly(grid: Grid): LeastForm {
  least[0] = UNKNOWN;
  for (goal of GOALS) {
    for (isTransposed of [false, true]) {
      lay(grid);
      chooseRow(0, 0, 1);
    }
  }
  const form = cells.map((_, cell) => (least[(cell / 3) | 0] >> (8 - 4 * (cell % 3))) & 15);
  return { form, automorphisms: arrangements, arrangement };
}

function lay(grid: Grid): void {
  rowValues.fill(0);
  for (let row = 0; row < 9; row++) {
    for (let column = 0; column < 9; column++) {
      cells[row * 9 + column] = grid[isTransposed ? column * 9 + row : row * 9 + column];
      rowValues[row] = rowValues[row] * 10 + cells[row * 9 + column];
    }
  }
}

/** `rowWays` is how many orders of equal rows this branch stands for. */
function chooseRow(depth: number, usedRows: number, rowWays: number): void {
  for (let row = 0; row < 9; row++) {
    const top = row - (row % 3);
    const usedInBand = (usedRows >> top) & 7;
    if (usedRows & (1 << row) || (depth % 3 > 0 && (usedInBand === 0 || usedInBand === 7))) continue;
    // The first of some equal rows of a band stands for them all.
    let equalRows = 0;
    for (let other = top; other < top + 3; other++) {
      if (!(usedRows & (1 << other)) && rowValues[other] === rowValues[row]) equalRows += other < row ? -3 : 1;
    }
    if (equalRows <= 0) continue;
    chosenRows[depth] = row;
    for (let column = 0; column < 9; column++) {
      columnHistories[depth * 9 + 9 + column] = columnHistories[depth * 9 + column] * 10 + cells[row * 9 + column];
    }
    chooseTriple(depth * 3, usedRows | (1 << row), 0, rowWays * equalRows, 1);
  }
}

/** `columnWays` is how many orders of the columns fit all that this row has written. */
function chooseTriple(triple: number, usedRows: number, usedStacks: number, rowWays: number, columnWays: number): void {
  const end = listChoices(triple, usedStacks);
  const labelsBefore = labelCount;
  for (let choice = triple * 18; choice < end; choice++) {
    const digits = choiceDigits[choice];
    let value = 0;
    for (let index = 0, place = triple * 3; index < 3; index++, place++) {
      const digit = (digits >> (4 * index)) & 15;
      placeHistories[place + 9] = placeHistories[place] * 10 + digit;
      value = value * 16 + labelOf(digit);
    }
    if (value < least[triple]) {
      least[triple] = value;
      least[triple + 1] = UNKNOWN;
      arrangements = 0;
    }
    if (value === least[triple] && (triple + 1 < goal || triple === 26)) {
      const ways = columnWays * choiceWays[choice];
      chosenStacks[triple] = choiceStacks[choice];
      if (triple === 26) countArrangements(rowWays * ways);
      else if (triple % 3 === 2) chooseRow((triple + 1) / 3, usedRows, rowWays);
      else chooseTriple(triple + 1, usedRows, usedStacks | (1 << choiceStacks[choice]), rowWays, ways);
    }
    while (labelCount > labelsBefore) labels[labelled[labelCount--]] = 0;
  }
}

/** Lists the different digits that can come next, from the stacks whose columns have the right histories. */
function listChoices(triple: number, usedStacks: number): number {
  const depth = (triple / 3) | 0;
  let end = triple * 18;
  for (let stack = 0; stack < 3; stack++) {
    if (usedStacks & (1 << stack)) continue;
    const histories = depth * 9 + stack * 3;
    const first = chosenRows[depth] * 9 + stack * 3;
    for (let order = 0; order < 18; order += 3) {
      if (columnHistories[histories + ORDERS[order]] !== placeHistories[triple * 3]) continue;
      if (columnHistories[histories + ORDERS[order + 1]] !== placeHistories[triple * 3 + 1]) continue;
      if (columnHistories[histories + ORDERS[order + 2]] !== placeHistories[triple * 3 + 2]) continue;
      let digits = 0;
      for (let index = 0; index < 3; index++) digits |= cells[first + ORDERS[order + index]] << (4 * index);
      let choice = triple * 18;
      while (choice < end && choiceDigits[choice] !== digits) choice++;
      if (choice === end) {
        choiceDigits[end] = digits;
        choiceStacks[end] = stack;
        choiceWays[end++] = 0;
      }
      choiceWays[choice]++;
    }
  }
  return end;
}

function countArrangements(count: number): void {
  if (arrangements === 0) {
    const columns: number[] = [];
    for (let place = 0; place < 9; place++) {
      let column = chosenStacks[24 + ((place / 3) | 0)] * 3;
      while (columnHistories[81 + column] !== placeHistories[81 + place] || columns.includes(column)) column++;
      columns.push(column);
    }
    arrangement = { isTransposed, rows: chosenRows.slice(), columns };
  }
  arrangements += count;
}

function labelOf(digit: number): number {
  if (digit > 0 && labels[digit] === 0) {
    labels[digit] = ++labelCount;
    labelled[labelCount] = digit;
  }
  return labels[digit];
}
