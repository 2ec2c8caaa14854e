/** Where the bitboard solver guesses. A guess is a word of the board times 32, plus a bit of that word. */
import { countBits } from "../../core/digit-set.ts";
import { boxOf, LEFT_COLUMN, lowestBit, OPEN, TOP_ROW } from "./board.ts";

/**
 * The lowest digit of a cell with two candidates, if there is one. Of those, it takes the one whose open peers score most:
 *
 *    ? -1 -1 │ 1  1  1 │ 1  1  1
 *   -1  2  2 │
 *   -1  2  2 │
 *   ─────────┘
 *    1           and so on down the column
 */
export function quickGuess(boards: Int32Array, at: number): number | undefined {
  let best = -1;
  for (let band = 0; band < 3; band++) {
    let once = 0;
    let twice = 0;
    let thrice = 0;
    for (let word = at + band; word < at + OPEN; word += 3) {
      thrice |= twice & boards[word];
      twice |= once & boards[word];
      once |= boards[word];
    }
    for (let pairs = twice & ~thrice; pairs !== 0; pairs &= pairs - 1) {
      const index = lowestBit(pairs);
      best = Math.max(best, (score(boards, at, band, index) << 7) | (band * 32 + index));
    }
  }
  return best < 0 ? undefined : lowestCandidate(boards, at, (best >> 5) & 3, best & 31);
}

function score(boards: Int32Array, at: number, band: number, index: number): number {
  const open = boards[at + OPEN + band];
  const column = LEFT_COLUMN << (index % 9);
  const lines = column | (TOP_ROW << (index - (index % 9)));
  const box = boxOf(index);
  const above = boards[at + OPEN + ((band + 1) % 3)] & column;
  const below = boards[at + OPEN + ((band + 2) % 3)] & column;
  const own = (open & (lines ^ box)) | (~open & lines & box);
  return 1 + countBits(own) + countBits(open & box & ~lines) + countBits(above | (below << 1));
}

export function lowestCandidate(boards: Int32Array, at: number, band: number, index: number): number {
  let word = band;
  while ((boards[at + word] & (1 << index)) === 0) word += 3;
  return word * 32 + index;
}
