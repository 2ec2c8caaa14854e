/** Writes the form a row at a time, breadth first, and keeps every branch that gives the least rows so far. */
import { get, put } from "../../../solve/kernel/assembly/vector";
import { BRANCH, BRANCHES, beginBranch, LABELS, LEFT, NEXT, ORDER, OTHER_BRANCHES, PATH } from "./branches";
import { CHOICE, CHOICES, chooseRow, leastRow } from "./choose";
import { branchFullGrid } from "./full-grid";
import { followBranch } from "./last-branch";
import { emptiestLines, emptyLanes, isFull, lineAt, linesAfter, NINE } from "./lines";
import { newLanesOf, withNewLabels, writeRow } from "./row";
import { narrowTies, ordersOfTies } from "./ties";

/** A branch that gave the last form. */
export let winner: usize = 0;

/**
 * Writes the form of the lines, and spoils seven bytes after it. Returns the number of automorphisms, or 0 on giving up.
 * No digit may repeat in a line.
 */
export function search(form: usize): u32 {
  if (isFull()) {
    const end = branchFullGrid();
    writeRow(form, 0, i8x16(9, 8, 7, 6, 5, 4, 3, 2, 1, 0, 0, 0, 0, 0, 0, 0));
    return end === 0 ? 0 : writeRows(form, 1, end, 0, 9);
  }
  const first = emptiestLines();
  beginBranch(BRANCHES, NINE, first & NINE);
  beginBranch(BRANCHES + BRANCH, NINE << 9, first & (NINE << 9));
  return writeRows(form, 0, BRANCHES + 2 * BRANCH, NINE, 0);
}

/** All branches have written the same rows, so they have the same ties and the same number of labels. */
function writeRows(form: usize, firstRow: u32, end: usize, ties: u32, labelCount: u32): u32 {
  let branches = BRANCHES;
  for (let row = firstRow; row < 9; row++) {
    if (ties === 0 && end === branches + BRANCH && followBranch(branches, form, row, labelCount)) break;
    const lastChoice = chooseRow(branches, end, ties);
    if (lastChoice === 0) return 0;
    const newLanes = newLanesOf(leastRow);
    branches ^= BRANCHES ^ OTHER_BRANCHES;
    end = branches;
    let written: v128;
    let choice = CHOICES;
    do {
      written = extend(end, choice, row, newLanes, labelCount);
      end += BRANCH;
      choice += CHOICE;
    } while (choice < lastChoice);
    writeRow(form, row, written);
    ties = narrowTies(ties, emptyLanes(leastRow));
    labelCount += popcnt(newLanes);
  }
  winner = branches;
  return u32((end - branches) / BRANCH) * ordersOfTies(ties);
}

/** Makes a branch of a choice, and returns its last row. */
function extend(branch: usize, choice: usize, row: u32, newLanes: u32, labelCount: u32): v128 {
  const parent = load<u32>(choice) >> 5;
  const line = load<u32>(choice) & 31;
  const order = i8x16.swizzle(get(parent + ORDER), get(load<u32>(choice, 4)));
  const digits = i8x16.swizzle(lineAt(line), order);
  const labels = withNewLabels(get(parent + LABELS), labelCount, digits, newLanes);
  const left = load<u32>(parent + LEFT) ^ (1 << line);
  put(branch + ORDER, order);
  put(branch + LABELS, labels);
  store<u64>(branch + PATH, (load<u64>(parent + PATH) << 5) | line);
  store<u32>(branch + LEFT, left);
  store<u32>(branch + NEXT, left & linesAfter(line, row));
  return i8x16.swizzle(labels, digits);
}
