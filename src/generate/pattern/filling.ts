/** Digits in the cells of a pattern, tried out on a scratchpad. */
import { digitBit } from "../../core/digit-set.ts";
import type { Grid } from "../../core/puzzle.ts";
import { type Random, shuffled } from "../../core/random.ts";
import type { Blank } from "../variants/grounds.ts";
import type { Scratchpad, Singles } from "../variants/pad/scratchpad.ts";
import { randomSolution } from "../variants/pad/search.ts";
import type { Pattern } from "./check.ts";

// A change to any of these changes what a seed gives, and so is a new generator version.
/** An annealing makes so many moves for each given. */
const MOVES_PER_GIVEN = 200;
/** A move that leaves so many more candidates is made half of the time. */
const HALF_LIFE = 4;
/** Digits whose solution takes a longer search than this to find are passed over. */
const MOST_DEAD_ENDS = 10;

/** A solved grid. Its digits in the pattern are the givens, which therefore have at least one solution. */
export interface Filling {
  readonly solution: Grid;
  /** The candidates that singles leave, beyond one for each cell. With none, there is no other solution. */
  readonly doubt: number;
}

export class Filler {
  readonly pattern: Pattern;
  private readonly blank: Blank;
  private readonly singles: Singles;
  private readonly random: Random;

  constructor(blank: Blank, pattern: Pattern, singles: Singles, random: Random) {
    this.blank = blank;
    this.pattern = pattern;
    this.singles = singles;
    this.random = random;
  }

  /** The pad, with these cells of the solution on it and nothing else. */
  padWith(solution: Grid, cells: readonly number[]): Scratchpad {
    const { pad, narrowers } = this.blank;
    pad.reset(narrowers);
    for (const cell of cells) pad.fill(cell, digitBit(solution[cell]));
    pad.budget.left -= 3 * cells.length;
    return pad;
  }

  givensOf(solution: Grid): Grid {
    const givens = new Uint8Array(solution.length);
    for (const cell of this.pattern) givens[cell] = solution[cell];
    return givens;
  }

  fillingOf(solution: Grid): Filling {
    const pad = this.padWith(solution, this.pattern);
    pad.settle(this.singles);
    return { solution, doubt: pad.doubt() };
  }

  /**
   * Changes one given after another, towards fewer candidates and now and then away, and returns the best that it met.
   * Candidates say well how many solutions there are, and cost far less to count.
   */
  anneal(solution: Grid): Filling {
    const { pattern, random } = this;
    const { budget } = this.blank.pad;
    let current = this.fillingOf(solution);
    let best = current;
    for (let left = MOVES_PER_GIVEN * pattern.length; left > 0 && best.doubt > 0 && budget.left >= 0; left--) {
      let mostDoubt = current.doubt + random(HALF_LIFE);
      while (random(2) === 0) mostDoubt += HALF_LIFE;
      current = this.changed(current, pattern[random(pattern.length)], mostDoubt) ?? current;
      if (current.doubt < best.doubt) best = current;
    }
    return best;
  }

  /** A random solution of all but a few of the givens. Undefined if it has the same digits as those few. */
  redrawn(givens: Grid): Grid | undefined {
    const { pattern, random } = this;
    const kept = shuffled(pattern, random).slice(1 + random(1 + random(Math.ceil(pattern.length / 2))));
    const other = randomSolution(this.padWith(givens, kept), random, MOST_DEAD_ENDS);
    const isNew = typeof other !== "string" && pattern.some((cell) => other[cell] !== givens[cell]);
    return isNew ? other : undefined;
  }

  /** With the other digit in this cell that leaves the least doubt, if that is not too much. */
  private changed(from: Filling, cell: number, mostDoubt: number): Filling | undefined {
    const others = this.pattern.filter((other) => other !== cell);
    const pad = this.padWith(from.solution, others);
    pad.settle(this.singles);
    const choices: { bit: number; doubt: number }[] = [];
    const digits = pad.state[cell] & ~digitBit(from.solution[cell]);
    if (digits === 0) {
      // Where givens crowd together, none can change alone.
      const solution = this.redrawn(from.solution);
      const filling = solution && this.fillingOf(solution);
      return filling && filling.doubt <= mostDoubt ? filling : undefined;
    }
    for (let rest = digits; rest !== 0; rest &= rest - 1) {
      pad.save();
      pad.fill(cell, rest & -rest);
      const doubt = pad.settle(this.singles) === "broken" ? Number.POSITIVE_INFINITY : pad.doubt();
      if (doubt <= mostDoubt) choices.push({ bit: rest & -rest, doubt });
      pad.restore();
    }
    for (const { bit, doubt } of choices.sort((a, b) => a.doubt - b.doubt)) {
      pad.save();
      pad.fill(cell, bit);
      const solution = randomSolution(pad, this.random, MOST_DEAD_ENDS);
      pad.restore();
      if (typeof solution !== "string") return { solution, doubt };
    }
    return undefined;
  }
}
