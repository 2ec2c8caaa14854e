/**
 * Remembers canonical forms exactly, to tell which puzzles of a long list are new.
 *
 * A form costs its key, and about five bytes of a hash table. Both lie in pages that are added but never copied or dropped,
 * so the memory in use is also the peak. A table grows by taking more pages and being filled again from the keys. The set is
 * cut into shards so that this is done to one small table at a time, which fits the processor's cache.
 */
import { keyLength } from "./keys.ts";

const SHARD_BITS = 6;
const PAGE_BITS = 12;
const PAGE_WORDS = 1 << PAGE_BITS;
const IN_PAGE = PAGE_WORDS - 1;
const MOST_LOAD = 0.85;
const GROWTH = 1.25;

export class FormSet {
  private readonly shards: Shard[] = [];
  private count = 0;

  get size(): number {
    return this.count;
  }

  /** Takes in what `keysOf` gave, in order, and answers each key with 1 if it was new, or else 0. */
  addAll(keys: Int32Array): Uint8Array {
    const isNew = new Uint8Array(keys.length);
    let index = 0;
    for (let at = 0; at < keys.length; at += keyLength(keys[at]), index++) {
      const hash = hashOf(keys, at);
      const shard = hash & ((1 << SHARD_BITS) - 1);
      this.shards[shard] ??= new Shard();
      if (!this.shards[shard].add(keys, at, hash)) continue;
      isNew[index] = 1;
      this.count++;
    }
    return isNew.subarray(0, index);
  }
}

function hashOf(keys: Int32Array, at: number): number {
  let hash = 0;
  for (let word = at, end = at + keyLength(keys[at]); word < end; word++) {
    hash = Math.imul(hash ^ keys[word], 0x85ebca6b);
    hash ^= hash >>> 15;
  }
  return Math.imul(hash, 0xc2b2ae35) ^ (hash >>> 16);
}

class Shard {
  /** Keys one after another. A page ends at its first 0 in place of a key. */
  private readonly keyPages = [new Int32Array(PAGE_WORDS)];
  /** Where the next key goes in the last page. */
  private end = 0;
  /** A slot is 0, or the position of a key plus 1, with bits of its hash above that to spare most comparisons. */
  private readonly slotPages = [new Int32Array(PAGE_WORDS)];
  private positionMask = 0xffff;
  private count = 0;

  add(keys: Int32Array, at: number, hash: number): boolean {
    const { slotPages, positionMask } = this;
    const mark = markOf(hash, positionMask);
    const slotCount = slotPages.length << PAGE_BITS;
    let slot = firstSlot(hash, slotCount);
    for (;;) {
      const held = slotPages[slot >> PAGE_BITS][slot & IN_PAGE];
      if (held === 0) break;
      if ((held & ~positionMask) === mark && this.holdsAt((held & positionMask) - 1, keys, at)) return false;
      if (++slot === slotCount) slot = 0;
    }
    slotPages[slot >> PAGE_BITS][slot & IN_PAGE] = mark | (this.append(keys, at) + 1);
    if (++this.count > slotCount * MOST_LOAD) this.grow();
    return true;
  }

  private holdsAt(position: number, keys: Int32Array, at: number): boolean {
    const page = this.keyPages[position >> PAGE_BITS];
    for (let word = 0, length = keyLength(keys[at]); word < length; word++) {
      if (page[(position & IN_PAGE) + word] !== keys[at + word]) return false;
    }
    return true;
  }

  /** Stores a key, and returns its position. */
  private append(keys: Int32Array, at: number): number {
    const length = keyLength(keys[at]);
    if (this.end + length >= PAGE_WORDS) {
      this.keyPages.push(new Int32Array(PAGE_WORDS));
      this.end = 0;
    }
    const { keyPages, end } = this;
    const page = keyPages[keyPages.length - 1];
    for (let word = 0; word < length; word++) page[end + word] = keys[at + word];
    this.end += length;
    return ((keyPages.length - 1) << PAGE_BITS) + end;
  }

  private grow(): void {
    const { keyPages, slotPages } = this;
    for (const page of slotPages) page.fill(0);
    const pageCount = Math.ceil(slotPages.length * GROWTH);
    while (slotPages.length < pageCount) slotPages.push(new Int32Array(PAGE_WORDS));
    const slotCount = pageCount << PAGE_BITS;
    // The keys that fill this table take fewer than 16 words for each slot.
    const positionMask = -1 >>> Math.clz32(slotCount * 16 - 1);
    this.positionMask = positionMask;
    for (let index = 0; index < keyPages.length; index++) {
      const page = keyPages[index];
      for (let at = 0; page[at] !== 0; at += keyLength(page[at])) {
        const hash = hashOf(page, at);
        let slot = firstSlot(hash, slotCount);
        while (slotPages[slot >> PAGE_BITS][slot & IN_PAGE] !== 0) if (++slot === slotCount) slot = 0;
        slotPages[slot >> PAGE_BITS][slot & IN_PAGE] = markOf(hash, positionMask) | ((index << PAGE_BITS) + at + 1);
      }
    }
  }
}

/** The low bits of a hash choose the shard, the high bits the slot, and those between make the mark. */
function firstSlot(hash: number, slotCount: number): number {
  return ((hash >>> 0) * slotCount * 2 ** -32) | 0;
}

function markOf(hash: number, positionMask: number): number {
  return Math.imul(hash >>> SHARD_BITS, positionMask + 1);
}
