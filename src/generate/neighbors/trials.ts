/** Trial and error on a classic puzzle: assume a candidate, and follow singles, pointing and claiming. */
import { countBits } from "../../core/digit-set.ts";
import { CLASSIC } from "../../core/geometry.ts";
import type { Grid } from "../../core/puzzle.ts";
import { lowestBit } from "../../solve/bitboard/board.ts";

/** A need is a cell, or a digit in a house. Exactly one of its nine candidates is true. */
const NEEDS = 324;
const ALL = 511;

/** The places of a house that another house may share. Lines have only the first three. */
const TRIADS = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444];
const NO_TRIAD = 7;

/** A claim says that a need is met among some of its candidates. It is the need times 512, plus their bits. */
export class Trials {
  /** For each candidate, nine to a cell, the four claims that place it. */
  private readonly placing = new Int32Array(729 * 4);
  /** For each need and bit, the candidate. */
  private readonly members = new Uint16Array(NEEDS * 9);
  /** For each set of bits, the triad that holds them all. */
  private readonly triadOf = new Uint8Array(ALL + 1);
  /** For each need and triad, the claim on the other house of that triad, or 0. */
  private readonly locking = new Int32Array(NEEDS * 8);
  /** For each need, the candidates that are left. */
  private readonly left = new Uint16Array(NEEDS);
  private readonly before = new Uint16Array(NEEDS);
  /** What follows but is not yet done. A need locks twice at most, and makes one single. */
  private readonly claims = new Int32Array(NEEDS * 6 + 81 * 4);
  private claimCount = 0;
  /** For each candidate, the last trial that placed it. */
  private readonly placedIn = new Uint16Array(729);
  private trial = 0;

  constructor() {
    const filled = new Uint8Array(NEEDS);
    for (let candidate = 0; candidate < 729; candidate++) {
      const cell = Math.floor(candidate / 9);
      const inHouses = CLASSIC.housesOf[cell].map((house) => 81 + 9 * house + (candidate % 9));
      [cell, ...inHouses].forEach((need, kind) => {
        this.placing[4 * candidate + kind] = (need << 9) | (1 << filled[need]);
        this.members[9 * need + filled[need]++] = candidate;
      });
    }
    for (let bits = 0; bits <= ALL; bits++) {
      this.triadOf[bits] = TRIADS.findIndex((triad) => (bits & ~triad) === 0) & NO_TRIAD;
    }
    for (let need = 81; need < NEEDS; need++) {
      TRIADS.forEach((triad, index) => {
        this.locking[8 * need + index] = this.claimOnOtherHouse(need, triad);
      });
    }
  }

  private claimOnOtherHouse(need: number, triad: number): number {
    const candidates = this.members.subarray(9 * need, 9 * need + 9).filter((_, bit) => triad & (1 << bit));
    for (let kind = 1; kind < 4; kind++) {
      const [a, b, c] = Array.from(candidates, (candidate) => this.placing[4 * candidate + kind]);
      if (a >> 9 !== need && a >> 9 === b >> 9 && a >> 9 === c >> 9) return a | b | c;
    }
    return 0;
  }

  /** Starts on a puzzle that has a solution. */
  start(grid: Grid): void {
    this.left.fill(ALL);
    this.placedIn.fill(0);
    this.trial = 1;
    this.claimCount = 0;
    for (let cell = 0; cell < 81; cell++) if (grid[cell]) this.place(9 * cell + grid[cell] - 1);
    this.follow();
  }

  /** The candidates of the cells that have a choice. */
  openCandidates(): number[] {
    const open = [];
    for (let cell = 0; cell < 81; cell++) {
      let digits = this.left[cell];
      if (digits & (digits - 1)) for (; digits; digits &= digits - 1) open.push(9 * cell + lowestBit(digits));
    }
    return open;
  }

  /** How many needs have exactly two candidates. */
  strongLinks(): number {
    let count = 0;
    for (const bits of this.left) if (countBits(bits) === 2) count++;
    return count;
  }

  /** Those of the open candidates that lead to a contradiction. It stops on having more than `most`. */
  refuted(open: readonly number[], most: number): number[] {
    const { left, before, placedIn } = this;
    const refuted: number[] = [];
    // What follows from a harmless assumption is harmless too.
    const isHarmless = [false];
    before.set(left);
    placedIn.fill(0);
    for (let index = 0; index < open.length && refuted.length <= most; index++) {
      if (isHarmless[placedIn[open[index]]]) continue;
      this.trial = isHarmless.length;
      this.claimCount = 0;
      this.place(open[index]);
      isHarmless.push(this.follow());
      if (!isHarmless[this.trial]) refuted.push(open[index]);
      left.set(before);
    }
    return refuted;
  }

  /** Removes false candidates for good. */
  remove(candidates: readonly number[]): void {
    this.trial++;
    this.claimCount = 0;
    for (const candidate of candidates) this.strike(candidate);
    this.follow();
  }

  private place(candidate: number): void {
    if (this.placedIn[candidate] === this.trial) return;
    this.placedIn[candidate] = this.trial;
    for (let kind = 0; kind < 4; kind++) this.claims[this.claimCount++] = this.placing[4 * candidate + kind];
  }

  /** Carries out the claims, and those that they lead to. False at a contradiction. */
  private follow(): boolean {
    const { claims, members, left } = this;
    for (let next = 0; next < this.claimCount; next++) {
      const need = claims[next] >> 9;
      for (let rivals = left[need] & ~claims[next]; rivals; rivals &= rivals - 1) {
        if (!this.strike(members[9 * need + lowestBit(rivals)])) return false;
      }
    }
    return true;
  }

  /** False if that leaves a need without a candidate. */
  private strike(candidate: number): boolean {
    const { placing, left, claims } = this;
    for (let at = 4 * candidate, end = at + 4; at < end; at++) {
      const need = placing[at] >> 9;
      const rest = left[need] & ~placing[at];
      left[need] = rest;
      if (rest & (rest - 1)) {
        const claim = this.locking[8 * need + this.triadOf[rest]];
        claims[this.claimCount] = claim;
        this.claimCount += -claim >>> 31;
      } else if (rest === 0) return false;
      else this.place(this.members[9 * need + lowestBit(rest)]);
    }
    return true;
  }
}
