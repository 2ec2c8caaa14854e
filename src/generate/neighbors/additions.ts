/**
 * Which single givens make a grid proper? They are the candidates that lie in exactly one of its solutions.
 *
 * To try one candidate is to find a solution, which is a witness for some sixty others. A candidate that two different
 * solutions share needs no trial of its own. So each grid tries a few candidates at a time, beside many other grids.
 * Which solutions the kernel meets decides only how many trials are saved, never an answer.
 */
import type { Grid } from "../../core/puzzle.ts";
import { SOLUTION_STRIDE, VERDICT } from "../../solve/batch.ts";
import { BATCH, sharedProbes } from "./probes.ts";

/** A candidate is numbered nine to a cell. */
export const CANDIDATES = 729;

/** Beside the codes of `VERDICT`. */
export const UNTRIED = 255;

/** A grid that lacks one given. */
export interface Opening {
  readonly grid: Grid;
  /** For each candidate, `UNTRIED` if it is wanted. `tryAdditions` puts the verdict on the grid with that given there. */
  readonly verdicts: Uint8Array;
}

/** How many openings `tryAdditions` takes. */
export const MOST_OPENINGS = 256;

/** Fewer trials in a round waste less on candidates that the round itself settles, but leave lanes idle. */
const ROUND = 1024;

const ONE = 49;

/** For each opening and candidate, the fingerprint of the first solution that held it, or 0. */
let witnesses: Int32Array | undefined;

/** Never 0. Solutions with different fingerprints differ, and a chance match costs only a trial. */
function fingerprint(solutions: DataView, start: number): number {
  let hash = 0;
  for (let at = start; at < start + 72; at += 4) {
    hash = Math.imul(hash ^ (hash >>> 15) ^ solutions.getInt32(at, true), 0x9e3779b1);
  }
  return hash | 1;
}

function witness(solutions: DataView, start: number, verdicts: Uint8Array, from: number, seen: Int32Array, at: number) {
  const print = fingerprint(solutions, start);
  for (let cell = Math.floor(from / 9); cell < 81; cell++) {
    const candidate = 9 * cell + solutions.getUint8(start + cell) - ONE;
    if (verdicts[candidate] !== UNTRIED) continue;
    const first = seen[at + candidate];
    if (first === 0) seen[at + candidate] = print;
    else if (first !== print) verdicts[candidate] = VERDICT.multiple;
  }
}

/** Settles every candidate that the openings want. */
export function tryAdditions(openings: readonly Opening[]): void {
  witnesses ??= new Int32Array(MOST_OPENINGS * CANDIDATES);
  witnesses.fill(0, 0, openings.length * CANDIDATES);
  const probes = sharedProbes();
  /** For each probe, its opening and its candidate. */
  const [owners, tried] = [new Uint16Array(BATCH), new Uint16Array(BATCH)];
  /** For each opening, the candidate up to which all are settled. */
  const reached = new Uint16Array(openings.length);
  for (let busy = openings.map((_, index) => index); busy.length > 0; ) {
    const share = Math.ceil(ROUND / busy.length);
    for (const owner of busy) {
      const { grid, verdicts } = openings[owner];
      let candidate = reached[owner];
      for (let taken = 0, last = -1; taken < share && candidate < CANDIDATES; candidate++) {
        if (verdicts[candidate] !== UNTRIED) continue;
        owners[probes.count] = owner;
        tried[probes.count] = candidate;
        if (taken++ === 0) probes.add(grid);
        else {
          probes.repeat();
          probes.set(last, 0);
        }
        last = Math.floor(candidate / 9);
        probes.set(last, 1 + (candidate % 9));
      }
      reached[owner] = candidate;
    }
    const { verdicts, solutions } = probes.judge();
    const view = new DataView(solutions.buffer, solutions.byteOffset, solutions.length);
    for (let probe = 0; probe < verdicts.length; probe++) {
      const owner = owners[probe];
      const known = openings[owner].verdicts;
      known[tried[probe]] = verdicts[probe];
      if (verdicts[probe] === VERDICT.none) continue;
      witness(view, probe * SOLUTION_STRIDE, known, reached[owner], witnesses, owner * CANDIDATES);
    }
    busy = busy.filter((owner) => reached[owner] < CANDIDATES);
  }
}
