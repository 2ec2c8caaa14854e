/**
 * Remembers canonical forms exactly, to tell which puzzles of a long list are new. The set is cut into shards, which grow at
 * different times, so that its memory rises smoothly and only one small table is ever being rebuilt.
 */
import { keyLength } from "./keys.ts";
import { hashOf, SHARD_COUNT, Shard } from "./shard.ts";

/** How many keys have their slots fetched together. */
const GROUP = 64;

export class FormSet {
  private readonly spare: Int32Array<ArrayBuffer>[] = [];
  private readonly shards = Array.from({ length: SHARD_COUNT }, (_, index) => new Shard(index, this.spare));
  private readonly hashes = new Int32Array(GROUP);
  /** Never read. Loading many slots in a row brings them into the processor's cache together, not one after another. */
  private readonly fetched = new Int32Array(GROUP);

  get size(): number {
    return this.shards.reduce((sum, shard) => sum + shard.size, 0);
  }

  /** Takes in what `keysOf` gave, in order, and answers each key with 1 if it was new, or else 0. */
  addAll(keys: Int32Array): Uint8Array {
    const { shards, hashes, fetched } = this;
    let count = 0;
    for (let at = 0; at < keys.length; at += keyLength(keys[at])) count++;
    const isNew = new Uint8Array(count);
    for (let first = 0, at = 0; first < count; first += GROUP) {
      const size = Math.min(GROUP, count - first);
      for (let index = 0, next = at; index < size; index++, next += keyLength(keys[next]))
        hashes[index] = hashOf(keys, next);
      for (let index = 0; index < size; index++)
        fetched[index] = shards[hashes[index] & (SHARD_COUNT - 1)].peek(hashes[index]);
      for (let index = 0; index < size; index++, at += keyLength(keys[at])) {
        if (shards[hashes[index] & (SHARD_COUNT - 1)].add(keys, at, hashes[index])) isNew[first + index] = 1;
      }
    }
    return isNew;
  }
}
