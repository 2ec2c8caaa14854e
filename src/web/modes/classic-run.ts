import { type ClassicMove, classicMoves } from "../../api/index.ts";
import { toIndex, withDigit } from "../game/cells.ts";

/** The classic method, one move at a time, as far as it has gone. */
export class ClassicRun {
  grid: string;
  /** The trials that are still in force, the oldest first, each with the grid that a backtrack returns to. */
  readonly stack: { readonly trial: ClassicMove; readonly grid: string }[] = [];
  readonly counts = { forced: 0, trial: 0, backtrack: 0 };
  latest: ClassicMove | undefined;
  private readonly moves: Iterator<ClassicMove>;
  private upcoming: IteratorResult<ClassicMove>;

  constructor(givens: string) {
    this.grid = givens;
    this.moves = classicMoves(givens, { maxSteps: Number.POSITIVE_INFINITY });
    this.upcoming = this.moves.next();
  }

  get ended(): boolean {
    return this.upcoming.done === true;
  }

  advance(count: number): void {
    for (let made = 0; made < count && !this.upcoming.done; made++) {
      this.make(this.upcoming.value);
      this.upcoming = this.moves.next();
    }
  }

  private make(move: ClassicMove): void {
    this.latest = move;
    this.counts[move.kind]++;
    if (move.kind === "trial") this.stack.push({ trial: move, grid: this.grid });
    if (move.kind === "backtrack") this.grid = this.stack.pop()?.grid ?? this.grid;
    else this.grid = withDigit(this.grid, toIndex(move), String(move.digit));
  }
}
