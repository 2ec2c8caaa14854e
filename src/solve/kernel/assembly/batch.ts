/**
 * The puzzles of a batch and what is known of each. The caller lays out five arrays and passes their addresses:
 *
 *   starts      a word for each puzzle: where its 81 bytes are in `text`
 *   tallies     two words for each: its solutions so far, and its effort since the last
 *   verdicts    a byte for each
 *   solutions   a line for each
 *   text
 *
 * A node's tag is its puzzle's index, which limits a batch to 16 million, and below that a byte for its depth in guesses.
 */
import { LANES, TAG, WORD } from "./layout";
import { isReadable, readPuzzle, writeSolution } from "./text";

/** Verdicts. Until its first solution a puzzle has 0. From `AT_LIMIT` up, it needs no more work. */
const SOLVABLE: u8 = 1;
const AT_LIMIT: u8 = 2;
const UNREADABLE: u8 = 4;
const GIVEN_UP: u8 = 5;

/**
 * A dead end costs the cube of its depth in effort, and a puzzle that spends more than this without a solution is given
 * up. The hardest proper puzzles have wide, shallow trees. A sparse grid with a hidden contradiction goes deep.
 */
const MAX_EFFORT: u32 = 1_200_000;

const TALLY: usize = 2 * WORD;
const EFFORT: usize = WORD;
const SOLUTION_STRIDE: usize = 82;
const LINE_FEED: u8 = 10;
const DEPTH_BITS: u32 = 8;
const MAX_DEPTH: u32 = (1 << DEPTH_BITS) - 1;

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
  // Ends each line, and leaves nothing of an earlier batch where no solution gets written.
  memory.fill(solutions, LINE_FEED, count * SOLUTION_STRIDE);
}

/** Reads the next puzzle into `node`, if any is left. */
export function takePuzzle(node: usize): bool {
  while (next < count) {
    const puzzle = next++;
    const cells = text + load<usize>(starts + puzzle * WORD);
    if (isReadable(cells)) {
      readPuzzle(cells, node);
      store<usize>(node + TAG, puzzle << DEPTH_BITS);
      return true;
    }
    store<u8>(verdicts + puzzle, UNREADABLE);
  }
  return false;
}

/** Whether the node's puzzle needs no more work. */
export function isFinished(node: usize): bool {
  return load<u8>(verdicts + puzzleOf(node)) >= AT_LIMIT;
}

export function recordSolution(node: usize): void {
  if (isFinished(node)) return;
  const puzzle = puzzleOf(node);
  const tally = tallies + puzzle * TALLY;
  const found = load<u32>(tally) + 1;
  if (found === 1) writeSolution(node, solutions + puzzle * SOLUTION_STRIDE);
  store<u32>(tally, found);
  store<u32>(tally + EFFORT, 0);
  store<u8>(verdicts + puzzle, found === limit ? AT_LIMIT : SOLVABLE);
}

export function recordDeadEnd(node: usize): void {
  const puzzle = puzzleOf(node);
  const tally = tallies + puzzle * TALLY;
  const depth = load<u32>(node + TAG) & MAX_DEPTH;
  const effort = load<u32>(tally + EFFORT) + depth * depth * depth;
  store<u32>(tally + EFFORT, effort);
  if (effort <= MAX_EFFORT || isFinished(node)) return;
  // A long count runs in every lane at once, so its solutions earn it an allowance for each.
  if (effort > MAX_EFFORT * min(load<u32>(tally), u32(LANES))) store<u8>(verdicts + puzzle, GIVEN_UP);
}

/** The tag of the node's children. */
export function deeperTag(node: usize): u32 {
  const tag = load<u32>(node + TAG);
  return min(tag + 1, tag | MAX_DEPTH);
}

function puzzleOf(node: usize): usize {
  return load<usize>(node + TAG) >> DEPTH_BITS;
}
