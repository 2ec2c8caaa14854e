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

  slice(at: number, length: number): Uint8Array {
    return at + length <= this.length ? this.#bytes.subarray(at, at + length) : damaged();
  }
}

export function concat(chunks: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(chunks.reduce((length, chunk) => length + chunk.length, 0));
  let at = 0;
  for (const chunk of chunks) {
    whole.set(chunk, at);
    at += chunk.length;
  }
  return whole;
}
