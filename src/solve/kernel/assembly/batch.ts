/**
 * The puzzles of a batch and what is known of each. The caller lays out five arrays and passes their addresses:
 *
 *   starts      32 bits for each puzzle: where its 81 bytes are in `text`
 *   tallies     twice 32 bits for each: its solutions so far, and its effort since the last
 *   verdicts    a byte for each
 *   solutions   a line for each
 *   text
 *
 * A node's tag is its puzzle's index, which limits a batch to 16 million, and below that a byte for its depth in guesses.
 */
import { LANES, TAG } from "./layout";
import { readPuzzle } from "./read";
import { clearLine, writeSolution } from "./write";

/** Verdicts. Until its first solution a puzzle has 0. From `AT_LIMIT` up, it needs no more work. */
const SOLVABLE: u8 = 1;
const AT_LIMIT: u8 = 2;
const UNREADABLE: u8 = 4;
const GIVEN_UP: u8 = 5;

/**
 * Going back to a node costs the cube of its depth in effort, and a puzzle that spends more than this without a solution is
 * given up. The hardest proper puzzles have wide, shallow trees. A sparse grid with a hidden contradiction goes deep.
 */
const MAX_EFFORT: u32 = 1_200_000;

const START: usize = 4;
const TALLY: usize = 8;
const EFFORT: usize = 4;
const SOLUTION_STRIDE: usize = 82;
const DEPTH_BITS: u32 = 8;
const DEPTH: u32 = (1 << DEPTH_BITS) - 1;

let count: usize = 0;
let next: usize = 0;
let limit: u32 = 0;
let starts: usize = 0;
let tallies: usize = 0;
let verdicts: usize = 0;
let solutions: usize = 0;
let text: usize = 0;

/** Starts a batch, in which each puzzle is searched until it has `solutionLimit` solutions. */
export function begin(
  puzzles: usize,
  solutionLimit: u32,
  startsAt: usize,
  talliesAt: usize,
  verdictsAt: usize,
  solutionsAt: usize,
  textAt: usize,
): void {
  count = puzzles;
  next = 0;
  limit = solutionLimit;
  starts = startsAt;
  tallies = talliesAt;
  verdicts = verdictsAt;
  solutions = solutionsAt;
  text = textAt;
  memory.fill(tallies, 0, count * TALLY);
  memory.fill(verdicts, 0, count);
}

/** Reads the next puzzle into `node`, if any is left. */
export function takePuzzle(node: usize): bool {
  while (next < count) {
    const puzzle = next++;
    clearLine(solutions + puzzle * SOLUTION_STRIDE);
    const cells = text + load<usize>(starts + puzzle * START);
    if (readPuzzle(cells, node)) {
      store<usize>(node, puzzle << DEPTH_BITS, TAG);
      return true;
    }
    store<u8>(verdicts + puzzle, UNREADABLE);
  }
  return false;
}

/** Whether the puzzle of the node with this tag needs no more work. */
export function isFinished(tag: u32): bool {
  return load<u8>(verdicts + puzzleOf(tag)) >= AT_LIMIT;
}

export function recordSolution(node: usize): void {
  const tag = load<u32>(node, TAG);
  if (isFinished(tag)) return;
  const puzzle = puzzleOf(tag);
  const tally = tallies + puzzle * TALLY;
  const found = load<u32>(tally) + 1;
  if (found === 1) writeSolution(node, solutions + puzzle * SOLUTION_STRIDE);
  store<u32>(tally, found);
  store<u32>(tally + EFFORT, 0);
  store<u8>(verdicts + puzzle, found === limit ? AT_LIMIT : SOLVABLE);
}

/** Charges a puzzle for going back to this node. */
export function recordBacktrack(node: usize): void {
  const tag = load<u32>(node, TAG);
  const depth = tag & DEPTH;
  const tally = tallies + puzzleOf(tag) * TALLY;
  const effort = load<u32>(tally + EFFORT) + depth * depth * depth;
  store<u32>(tally + EFFORT, effort);
  // A long count runs in every lane at once, so its solutions earn it an allowance for each.
  if (effort > MAX_EFFORT && effort > MAX_EFFORT * min(load<u32>(tally), u32(LANES))) {
    store<u8>(verdicts + puzzleOf(tag), GIVEN_UP);
  }
}

function puzzleOf(tag: u32): usize {
  return tag >> DEPTH_BITS;
}
