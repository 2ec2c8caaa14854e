import { joinBytes } from "../stream/bytes.ts";
import { damaged } from "./limits.ts";

/** Little-endian reads in which running off the end means a damaged file. */
export class Bytes {
  readonly length: number;
  readonly #bytes: Uint8Array;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
    this.length = bytes.length;
  }

  u8(at: number): number {
    return this.#bytes[at] ?? damaged();
  }

  u16(at: number): number {
    return this.u8(at) + this.u8(at + 1) * 2 ** 8;
  }

  u32(at: number): number {
    return this.u16(at) + this.u16(at + 2) * 2 ** 16;
  }

  u64(at: number): number {
    return this.u32(at) + this.u32(at + 4) * 2 ** 32;
  }

  /** With zeros after it, if it is shorter than this. */
  padded(length: number): Bytes {
    return length <= this.length ? this : new Bytes(joinBytes([this.#bytes, new Uint8Array(length - this.length)]));
  }

  slice(at: number, length: number): Uint8Array {
    return at + length <= this.length ? this.#bytes.subarray(at, at + length) : damaged();
  }
}

const BATCH = 65_536;

/** Hands on text as UTF-8, a batch at a time: a whole sheet can be longer than a string may be. */
export class TextBuffer {
  readonly #encoder = new TextEncoder();
  readonly #take: (bytes: Uint8Array) => void;
  #pending = "";

  constructor(take: (bytes: Uint8Array) => void) {
    this.#take = take;
  }

  add(text: string): void {
    this.#pending += text;
    if (this.#pending.length >= BATCH) this.flush();
  }

  flush(): void {
    this.#take(this.#encoder.encode(this.#pending));
    this.#pending = "";
  }
}
