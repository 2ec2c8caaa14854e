/**
 * An exact set of keys. Each costs its own words, in pages that are never copied, and about six bytes of a hash table.
 * A table that is outgrown is cut into pages for more keys. So nothing waits to be collected, and the memory in use is the peak.
 */
import { keyLength } from "./keys.ts";

const SHARD_BITS = 6;
export const SHARD_COUNT = 1 << SHARD_BITS;

const PAGE_BITS = 12;
const PAGE_WORDS = 1 << PAGE_BITS;
const IN_PAGE = PAGE_WORDS - 1;
const MOST_LOAD = 0.85;
const GROWTH = 1.5;

/** Its low bits choose the shard, its high bits the slot, and those between make the slot's mark. */
export function hashOf(keys: Int32Array, at: number): number {
  let hash = 0;
  for (let word = at, end = at + keyLength(keys[at]); word < end; word++) {
    hash = Math.imul(hash ^ keys[word], 0x85ebca6b);
    hash ^= hash >>> 15;
  }
  return Math.imul(hash, 0xc2b2ae35) ^ (hash >>> 16);
}

export class Shard {
  size = 0;
  /** Keys one after another. A page ends at its first 0 in place of a key. */
  private readonly pages = [new Int32Array(PAGE_WORDS)];
  /** Where the next key goes in the last page. */
  private end = 0;
  /** A slot is 0, or the position of a key plus 1, with a mark above that to spare most comparisons. */
  private slots = new Int32Array(PAGE_WORDS);
  private positionBits = positionBitsFor(PAGE_WORDS);
  /** The size of the table in pages, before rounding. */
  private scale: number;
  /** Blank pages, which all shards share. */
  private readonly spare: Int32Array<ArrayBuffer>[];

  constructor(index: number, spare: Int32Array<ArrayBuffer>[]) {
    this.scale = 2 * GROWTH ** (index / SHARD_COUNT - 1);
    this.spare = spare;
  }

  /** What the first slot for this hash holds. */
  peek(hash: number): number {
    return this.slots[firstSlot(hash, this.slots.length)];
  }

  /** Takes in the key at `at`, and tells whether it was new. */
  add(keys: Int32Array, at: number, hash: number): boolean {
    const { slots, positionBits } = this;
    const mark = markOf(hash, positionBits);
    let slot = firstSlot(hash, slots.length);
    while (slots[slot] !== 0) {
      const unmarked = slots[slot] ^ mark;
      if (unmarked >> positionBits === 0 && this.holdsAt(unmarked - 1, keys, at)) return false;
      if (++slot === slots.length) slot = 0;
    }
    slots[slot] = mark | (this.append(keys, at) + 1);
    if (++this.size > slots.length * MOST_LOAD) this.grow();
    return true;
  }

  private holdsAt(position: number, keys: Int32Array, at: number): boolean {
    const page = this.pages[position >> PAGE_BITS];
    for (let word = 0, length = keyLength(keys[at]); word < length; word++) {
      if (page[(position & IN_PAGE) + word] !== keys[at + word]) return false;
    }
    return true;
  }

  /** Stores a key, and returns its position. */
  private append(keys: Int32Array, at: number): number {
    const length = keyLength(keys[at]);
    if (this.end + length >= PAGE_WORDS) {
      this.pages.push(this.spare.pop() ?? new Int32Array(PAGE_WORDS));
      this.end = 0;
    }
    const { pages, end } = this;
    const page = pages[pages.length - 1];
    for (let word = 0; word < length; word++) page[end + word] = keys[at + word];
    this.end += length;
    return ((pages.length - 1) << PAGE_BITS) + end;
  }

  private grow(): void {
    const old = this.slots.fill(0);
    for (let start = 0; start < old.length; start += PAGE_WORDS)
      this.spare.push(old.subarray(start, start + PAGE_WORDS));
    this.scale *= GROWTH;
    const slots = new Int32Array(Math.round(this.scale) * PAGE_WORDS);
    const positionBits = positionBitsFor(slots.length);
    for (const [index, page] of this.pages.entries()) {
      for (let at = 0; page[at] !== 0; at += keyLength(page[at])) {
        const hash = hashOf(page, at);
        let slot = firstSlot(hash, slots.length);
        while (slots[slot] !== 0) if (++slot === slots.length) slot = 0;
        slots[slot] = markOf(hash, positionBits) | ((index << PAGE_BITS) + at + 1);
      }
    }
    this.slots = slots;
    this.positionBits = positionBits;
  }
}

function firstSlot(hash: number, slotCount: number): number {
  return ((hash >>> 0) * slotCount * 2 ** -32) | 0;
}

function markOf(hash: number, positionBits: number): number {
  return (hash >> SHARD_BITS) << positionBits;
}

/** The keys that fill a table take fewer than nine words for each of its slots. */
function positionBitsFor(slotCount: number): number {
  return 32 - Math.clz32(slotCount * 9);
}
