/**
 * The search: 128 lanes, each with a node and a stack of the nodes that it has put off. Call `begin`, then `round` until
 * it returns 0.
 *
 * A batch lies above `BATCH`, wherever the caller puts it. A node's tag is its puzzle's index times 256, plus its depth
 * in guesses up to 255, so a batch has at most 16 million puzzles.
 */
import { LANES, NODE, NODES, TAG, WORD } from "./layout";
import { DEAD, propagate, SOLVED, STUCK } from "./propagate";
import { chooseGuess, copyNode, listPeers, split } from "./split";
import { isReadable, readPuzzle, writeSolution } from "./text";
import { nodesToSlices, slicesToNodes } from "./transpose";
import { countBits, get, or, put, without } from "./vector";

/** Verdicts. From `AT_LIMIT` up, the puzzle needs no more work; until its first solution it has 0. */
const SOLVABLE: u8 = 1;
const AT_LIMIT: u8 = 2;
const UNREADABLE: u8 = 4;
const GIVEN_UP: u8 = 5;

/**
 * A dead end costs the cube of its depth in effort, and a puzzle that spends more than this without a solution is given
 * up. The hardest proper puzzles have wide, shallow trees. A sparse grid with a hidden contradiction goes deep.
 */
const MAX_EFFORT: u32 = 1_200_000;

/** A puzzle's tally is two words: its solutions so far, and its effort since the last. */
const TALLY: usize = 2 * WORD;
const EFFORT: usize = WORD;

const SOLUTION_STRIDE: usize = 82;
const LINE_FEED: u8 = 10;

/** Each node on a stack stands for a cell that a guess has filled since, so there are at most 81. */
const STACK: usize = 81 * NODE;
const STACK_HEIGHTS: usize = memory.data(i32(LANES * WORD), 64);

/** The lanes that hold a node. */
const BUSY: usize = memory.data(16, 16);

const STACKS: usize = (__heap_base + 63) & ~63;
export const BATCH: usize = STACKS + LANES * STACK;

let count: usize = 0;
let limit: u32 = 0;
let next: usize = 0;
let text: usize = 0;
let starts: usize = 0;
let tallies: usize = 0;
let verdicts: usize = 0;
let solutions: usize = 0;

listPeers();

/** Starts a batch. Each puzzle has an entry in each of `starts`, `tallies`, `verdicts` and `solutions`. */
export function begin(
  puzzles: usize,
  solutionLimit: u32,
  textAt: usize,
  startsAt: usize,
  talliesAt: usize,
  verdictsAt: usize,
  solutionsAt: usize,
): void {
  count = puzzles;
  limit = solutionLimit;
  next = 0;
  text = textAt;
  starts = startsAt;
  tallies = talliesAt;
  verdicts = verdictsAt;
  solutions = solutionsAt;
  memory.fill(tallies, 0, count * TALLY);
  memory.fill(verdicts, 0, count);
  // Ends each line, and leaves nothing of an earlier batch where no solution gets written.
  memory.fill(solutions, LINE_FEED, count * SOLUTION_STRIDE);
}

/** Takes every lane one node further, and returns how many were at work. */
export function round(): i32 {
  refill();
  const busy = get(BUSY);
  if (!v128.any_true(busy)) return 0;
  nodesToSlices();
  propagate(busy);
  slicesToNodes();
  put(BUSY, without(busy, or(get(SOLVED), get(DEAD))));
  for (let half: usize = 0; half < 2; half++) {
    for (let lanes = load<u64>(SOLVED + half * 8); lanes; lanes &= lanes - 1) record(lowestLane(lanes, half));
    for (let lanes = load<u64>(DEAD + half * 8); lanes; lanes &= lanes - 1) chargeDeadEnd(lowestLane(lanes, half));
    for (let lanes = load<u64>(STUCK + half * 8); lanes; lanes &= lanes - 1) guess(lowestLane(lanes, half));
  }
  return countBits(busy);
}

/**
 * Gives each idle lane a node from its own stack, else a new puzzle, else a node from another lane's stack. Taking from
 * others comes last because it is wasted on a puzzle that turns out to have several solutions.
 */
function refill(): void {
  let donor: usize = 0;
  for (let half: usize = 0; half < 2; half++) {
    let busy = load<u64>(BUSY + half * 8);
    for (let idle = ~busy; idle; idle &= idle - 1) {
      const lane = lowestLane(idle, half);
      const node = NODES + lane * NODE;
      if (!pop(lane, node) && !takePuzzle(node)) {
        while (donor < LANES && !pop(donor, node)) donor++;
        if (donor === LANES) continue;
      }
      busy |= idle & -idle;
    }
    store<u64>(BUSY + half * 8, busy);
  }
}

function pop(lane: usize, node: usize): bool {
  let height = load<usize>(STACK_HEIGHTS + lane * WORD);
  while (height > 0) {
    height -= NODE;
    store<usize>(STACK_HEIGHTS + lane * WORD, height);
    const top = STACKS + lane * STACK + height;
    if (isFinished(puzzleOf(top))) continue;
    copyNode(top, node);
    return true;
  }
  return false;
}

function takePuzzle(node: usize): bool {
  while (next < count) {
    const puzzle = next++;
    const cells = text + load<usize>(starts + puzzle * WORD);
    if (isReadable(cells)) {
      readPuzzle(cells, node);
      store<usize>(node + TAG, puzzle << 8);
      return true;
    }
    store<u8>(verdicts + puzzle, UNREADABLE);
  }
  return false;
}

function record(lane: usize): void {
  const node = NODES + lane * NODE;
  const puzzle = puzzleOf(node);
  if (isFinished(puzzle)) return;
  const tally = tallies + puzzle * TALLY;
  const found = load<u32>(tally) + 1;
  if (found === 1) writeSolution(node, solutions + puzzle * SOLUTION_STRIDE);
  store<u32>(tally, found);
  store<u32>(tally + EFFORT, 0);
  store<u8>(verdicts + puzzle, found === limit ? AT_LIMIT : SOLVABLE);
}

function chargeDeadEnd(lane: usize): void {
  const node = NODES + lane * NODE;
  const puzzle = puzzleOf(node);
  const tally = tallies + puzzle * TALLY;
  const depth = load<u32>(node + TAG) & 255;
  const effort = load<u32>(tally + EFFORT) + depth * depth * depth;
  store<u32>(tally + EFFORT, effort);
  if (effort <= MAX_EFFORT || isFinished(puzzle)) return;
  // A long count runs in every lane at once, so its solutions earn it a share for each.
  if (effort > MAX_EFFORT * min(load<u32>(tally), u32(LANES))) store<u8>(verdicts + puzzle, GIVEN_UP);
}

function guess(lane: usize): void {
  const node = NODES + lane * NODE;
  if (isFinished(puzzleOf(node))) {
    store<u8>(BUSY + (lane >> 3), load<u8>(BUSY + (lane >> 3)) & ~(1 << u8(lane & 7)));
    return;
  }
  const candidate = chooseGuess(node);
  if (candidate < 0) return;
  const height = load<usize>(STACK_HEIGHTS + lane * WORD);
  const rest = STACKS + lane * STACK + height;
  store<usize>(STACK_HEIGHTS + lane * WORD, height + NODE);
  const tag = load<u32>(node + TAG);
  const deeper = min(tag + 1, tag | 255);
  split(node, candidate, rest);
  store<u32>(node + TAG, deeper);
  store<u32>(rest + TAG, deeper);
}

/** A set of lanes is two halves of 64 bits. */
function lowestLane(lanes: u64, half: usize): usize {
  return half * 64 + usize(ctz(lanes));
}

function puzzleOf(node: usize): usize {
  return load<usize>(node + TAG) >> 8;
}

function isFinished(puzzle: usize): bool {
  return load<u8>(verdicts + puzzle) >= AT_LIMIT;
}
