/**
 * Which single givens make a grid proper? They are the candidates that lie in exactly one of its solutions.
 *
 * To try one candidate is to find a solution, which is a witness for some sixty others. A candidate that two different
 * solutions share needs no trial of its own. So each grid tries a few candidates at a time, beside many other grids.
 * Which solutions the kernel meets decides only how many trials are saved, never an answer.
 */
import type { Grid } from "../../core/puzzle.ts";
import { SOLUTION_STRIDE, VERDICT } from "../../solve/batch.ts";
import { BOARD_SIZE, CONSISTENT, lowestBit, propagate, setGivens } from "../../solve/bitboard/board.ts";
import { type Probes, sharedProbes } from "./probes.ts";

/** How many openings `tryAdditions` takes. */
export const MOST_OPENINGS = 256;

/** Fewer trials in a round waste less on candidates that the round itself settles, but leave lanes idle. */
const ROUND = 1024;

/** A set of candidates is laid out as a bitboard: for each digit, a word for each band. These sets follow one another. */
const WORDS = 27;
const UNTRIED = 0;
const WITNESSED = BOARD_SIZE;
const AMBIGUOUS = WITNESSED + WORDS;

const ONE = 49;

/** A lone candidate is its word times 32, plus its bit. */
const cellOf = (candidate: number): number => 27 * ((candidate >> 5) % 3) + (candidate & 31);
const digitOf = (candidate: number): number => 1 + (((candidate >> 5) / 3) | 0);

/** Solutions with different fingerprints differ, and a chance match costs only a trial. */
function fingerprint(solutions: DataView, start: number): number {
  let hash = 0;
  for (let at = start; at < start + 72; at += 4) {
    hash = Math.imul(hash ^ (hash >>> 15) ^ solutions.getInt32(at, true), 0x9e3779b1);
  }
  return hash >> 2;
}

/** A grid that lacks a given. */
export class Opening {
  private readonly grid: Grid;
  private readonly sets = new Int32Array(AMBIGUOUS + WORDS);
  private readonly fingerprints: number[] = [];
  private readonly proper: number[] = [];

  /** It wants each given from the cell `from` on that the `source` does not have, unless singles rule it out. */
  constructor(grid: Grid, source: Grid, from: number) {
    const { sets } = this;
    this.grid = grid;
    setGivens(sets, grid);
    if (propagate(sets, UNTRIED) !== CONSISTENT) sets.fill(0);
    for (let band = 0; band < 3; band++) {
      let closed = 0;
      for (let bit = 0, cell = 27 * band; bit < 27; bit++, cell++) {
        if (grid[cell] !== 0 || cell < from) closed |= 1 << bit;
        else if (source[cell] !== 0) sets[3 * (source[cell] - 1) + band] &= ~(1 << bit);
      }
      for (let word = band; word < WORDS; word += 3) sets[word] &= ~closed;
    }
  }

  /** Takes over what is known of a grid that has all its givens and more, and so only solutions that it has too. */
  inherit({ sets }: Opening): void {
    for (let word = AMBIGUOUS; word < AMBIGUOUS + WORDS; word++) this.sets[word] |= sets[word];
  }

  /** Each grid that a wanted given makes, with the cell of that given. */
  allAdditions(): [grid: Grid, cell: number][] {
    const candidates: number[] = [];
    this.take(Number.POSITIVE_INFINITY, candidates);
    return this.additions(candidates);
  }

  /** After `tryAdditions`, those of them that have exactly one solution. */
  properGrids(): Grid[] {
    return this.additions(this.proper).map(([grid]) => grid);
  }

  /** Adds up to so many trials to the batch, and their candidates to `tried`. */
  propose(most: number, probes: Probes, tried: number[]): void {
    const first = tried.length;
    this.take(most, tried);
    for (let index = first; index < tried.length; index++) {
      if (index === first) probes.add(this.grid);
      else {
        probes.repeat();
        probes.set(cellOf(tried[index - 1]), 0);
      }
      probes.set(cellOf(tried[index]), digitOf(tried[index]));
    }
  }

  /** Takes in a trial that had a solution, which lies at `start`. */
  learn(candidate: number, isProper: boolean, solutions: DataView, start: number): void {
    const { sets, fingerprints } = this;
    if (isProper) this.proper.push(candidate);
    else sets[AMBIGUOUS + (candidate >> 5)] |= 1 << (candidate & 31);
    const print = fingerprint(solutions, start);
    if (fingerprints.includes(print)) return;
    fingerprints.push(print);
    for (let band = 0, at = start; band < 3; band++) {
      for (let bit = 1; bit < 1 << 27; bit <<= 1) {
        const word = 3 * (solutions.getUint8(at++) - ONE) + band;
        const witnessed = sets[WITNESSED + word];
        sets[AMBIGUOUS + word] |= witnessed & bit;
        sets[WITNESSED + word] = witnessed | bit;
      }
    }
  }

  /** Moves up to so many of the candidates that still need a trial to the end of the list. */
  private take(most: number, list: number[]): void {
    const { sets } = this;
    const end = list.length + most;
    for (let word = 0; word < WORDS && list.length < end; word++) {
      let cells = sets[word] & ~sets[AMBIGUOUS + word];
      for (; cells !== 0 && list.length < end; cells &= cells - 1) list.push(32 * word + lowestBit(cells));
      sets[word] = cells;
    }
  }

  /** In reading order, and then by digit. */
  private additions(candidates: number[]): [grid: Grid, cell: number][] {
    return candidates
      .sort((a, b) => cellOf(a) - cellOf(b) || a - b)
      .map((candidate) => [this.grid.with(cellOf(candidate), digitOf(candidate)), cellOf(candidate)]);
  }
}

/** Settles every candidate that the openings want. */
export function tryAdditions(openings: readonly Opening[]): void {
  const probes = sharedProbes();
  for (let busy = openings; busy.length > 0; ) {
    const share = Math.ceil(ROUND / busy.length);
    const tried: number[] = [];
    const ends = busy.map((opening) => {
      opening.propose(share, probes, tried);
      return tried.length;
    });
    const { verdicts, solutions } = probes.judge();
    const view = new DataView(solutions.buffer, solutions.byteOffset, solutions.length);
    let probe = 0;
    busy = busy.filter((opening, index) => {
      const hasMore = ends[index] - probe === share;
      for (; probe < ends[index]; probe++) {
        if (verdicts[probe] === VERDICT.none) continue;
        opening.learn(tried[probe], verdicts[probe] === VERDICT.unique, view, probe * SOLUTION_STRIDE);
      }
      return hasMore;
    });
  }
}
