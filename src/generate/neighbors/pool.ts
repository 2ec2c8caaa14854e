import { type Grid, toLine } from "../../core/puzzle.ts";
import { canonicalForm } from "../canonical/canonical.ts";

interface Entry {
  readonly grid: Grid;
  readonly score: number;
}

/** The best puzzles that a climb has met and not yet gone on from. Of equals, the newest comes first. */
export class Pool {
  /** The highest score that it has ever held. */
  record = Number.NEGATIVE_INFINITY;
  /** The best is last. */
  private readonly entries: Entry[] = [];
  private readonly met = new Set<string>();
  /** The canonical forms of those that were taken. */
  private readonly taken = new Set<string>();
  private readonly room: number;

  constructor(room: number) {
    this.room = room;
  }

  /** The least score that is worth adding. A pool that is running dry takes anything. */
  get floor(): number {
    return 4 * this.entries.length < this.room ? Number.NEGATIVE_INFINITY : this.entries[0].score + 1;
  }

  /** Whether this is the first time that it is asked about the puzzle. */
  isNew(grid: Grid): boolean {
    const { size } = this.met;
    return this.met.add(toLine(grid)).size > size;
  }

  add(grid: Grid, score: number): void {
    const { entries } = this;
    entries.splice(entries.findLastIndex((entry) => entry.score <= score) + 1, 0, { grid, score });
    if (entries.length > this.room) entries.shift();
    this.record = Math.max(this.record, score);
  }

  /** Takes out up to so many of the best. It passes over twins of earlier ones, whose neighbours are twins too. */
  take(count: number): Grid[] {
    const grids: Grid[] = [];
    while (grids.length < count && this.entries.length > 0) {
      const { grid } = this.entries.pop() as Entry;
      const { size } = this.taken;
      if (this.taken.add(canonicalForm(toLine(grid)).canonical).size > size) grids.push(grid);
    }
    return grids;
  }
}
