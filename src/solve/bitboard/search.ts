/**
 * The bitboard solver, for one classic puzzle at a time. It fixes the order of solutions, which the lone solver follows
 * until this search would be lost. It takes over what that solver gives up, and stands in where WebAssembly is missing.
 */
import type { Grid } from "../../core/puzzle.ts";
import { BOARD_SIZE, CONSISTENT, DEPTH, isSolved, propagate, setGivens, solutionAt, split } from "./board.ts";
import { quickGuess } from "./guess.ts";
import { blame, carefulGuess, housesHaveRoom, NEEDS } from "./needs.ts";

/** A search is lost after this many dead ends without a solution. Few proper puzzles have more. */
const PATIENCE = 250;

/** A dead end under more guesses than this counts as many: it suggests a tree too large to finish. */
const DEEP = 12;
const DEEP_DEAD_END = 50;

/** A depth-first search that pauses at each solution. */
class Search {
  /** How many boards have been looked at. */
  nodes = 0;
  /** A stack of boards. Each but the first stands for a cell that a guess has filled. */
  private readonly boards = new Int32Array(82 * BOARD_SIZE);
  private readonly failures = new Int32Array(NEEDS);
  private top = -1;
  private grid: Grid = new Uint8Array(0);
  private hasSolution = false;
  private deadEnds = 0;
  private nextRestart = 0;

  start(grid: Grid): this {
    this.failures.fill(0);
    this.grid = grid;
    this.nodes = 0;
    this.hasSolution = false;
    this.deadEnds = 0;
    this.nextRestart = 0;
    this.restart();
    return this;
  }

  /** Whether the whole tree has been searched. */
  get exhausted(): boolean {
    return this.top < 0;
  }

  /** Moves on to the next solution, unless there is none or `nodes` reaches `maxNodes` first. */
  advance(maxNodes = Number.POSITIVE_INFINITY): boolean {
    while (this.top >= 0 && this.nodes < maxNodes) {
      this.nodes++;
      if (!this.settle()) this.backtrack();
      else if (!isSolved(this.boards, this.top)) this.guess();
      else {
        this.top -= BOARD_SIZE;
        this.hasSolution = true;
        this.deadEnds = 0;
        return true;
      }
    }
    return false;
  }

  /** The solution that `advance` has just reached. */
  solution(): string {
    return solutionAt(this.boards, this.top + BOARD_SIZE);
  }

  private get lost(): boolean {
    return this.deadEnds > PATIENCE;
  }

  /** Deduces what it can on the top board, and says whether that may still have a solution. */
  private settle(): boolean {
    const { boards, top, failures } = this;
    const outcome = propagate(boards, top);
    if (!this.lost) return outcome === CONSISTENT;
    if (outcome === CONSISTENT) return housesHaveRoom(boards, top, failures);
    blame(boards, top, outcome, failures);
    return false;
  }

  private guess(): void {
    const { boards, top } = this;
    const quick = this.lost ? undefined : quickGuess(boards, top);
    split(boards, top, quick ?? carefulGuess(boards, top, this.failures));
    this.top += BOARD_SIZE;
  }

  private backtrack(): void {
    this.deadEnds += this.boards[this.top + DEPTH] > DEEP ? DEEP_DEAD_END : 1;
    this.top -= BOARD_SIZE;
    // Starting again drops guesses that were made blindly. After a solution it would repeat that solution.
    if (!this.lost || this.hasSolution || this.exhausted || this.nodes < this.nextRestart) return;
    this.nextRestart = 2 * this.nodes;
    this.restart();
  }

  private restart(): void {
    setGivens(this.boards, this.grid);
    this.top = 0;
  }
}

let shared: Search | undefined;

/** The one search that all callers share: finish with it before asking again. A new one costs as much as an easy puzzle. */
export function sharedSearch(grid: Grid): Search {
  shared ??= new Search();
  return shared.start(grid);
}

/** Every solution of a grid, lazily, in an order that depends on the grid alone. */
export function* bitboardSolutions(grid: Grid): Generator<string, void> {
  const search = new Search().start(grid.slice());
  while (search.advance()) yield search.solution();
}
