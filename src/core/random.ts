/**
 * Seeded random numbers that are the same on every platform: sfc32, which needs only 32-bit integer arithmetic.
 * Generated puzzles depend on every bit of this file's output, so a change here is a new generator version.
 */

/** Returns a whole number from 0 to `bound` - 1. */
export type Random = (bound: number) => number;

/** Draws thrown away so that similar seeds, such as two dates, give unrelated numbers. */
const WARM_UP = 12;

/** The 32-bit MurmurHash3 step and finish, over UTF-16 code units. */
function hash(text: string, salt: number): number {
  let state = salt;
  for (let index = 0; index < text.length; index++) {
    const unit = Math.imul(text.charCodeAt(index), 0xcc9e2d51);
    state ^= Math.imul((unit << 15) | (unit >>> 17), 0x1b873593);
    state = (Math.imul((state << 13) | (state >>> 19), 5) + 0xe6546b64) | 0;
  }
  state = Math.imul(state ^ (state >>> 16) ^ text.length, 0x85ebca6b);
  state = Math.imul(state ^ (state >>> 13), 0xc2b2ae35);
  return state ^ (state >>> 16);
}

export function seededRandom(seed: string): Random {
  const state = Int32Array.of(hash(seed, 1), hash(seed, 2), hash(seed, 3), hash(seed, 4));
  const random: Random = (bound) => {
    const result = (state[0] + state[1] + state[3]++) | 0;
    state[0] = state[1] ^ (state[1] >>> 9);
    state[1] = state[2] + (state[2] << 3);
    state[2] = ((state[2] << 21) | (state[2] >>> 11)) + result;
    return Math.floor(((result >>> 0) / 2 ** 32) * bound);
  };
  for (let draw = 0; draw < WARM_UP; draw++) random(1);
  return random;
}

/** A copy of the items in random order. */
export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const result = items.slice();
  for (let last = result.length - 1; last > 0; last--) {
    const other = random(last + 1);
    const item = result[other];
    result[other] = result[last];
    result[last] = item;
  }
  return result;
}
