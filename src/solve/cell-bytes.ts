/** A classic puzzle as 81 ASCII bytes, for the code that stands in for WebAssembly. It reads what kernel/assembly/text.ts does. */
import type { Grid } from "../core/puzzle.ts";

const READABLE = /^[0-9.*\-_?xX]{81}$/;

/** Fewer than 81 if the text ends first. */
export function cellsAt(text: Uint8Array, start: number): Uint8Array {
  return text.subarray(start, start + 81);
}

export function isReadable(cells: Uint8Array): boolean {
  return READABLE.test(Reflect.apply(String.fromCharCode, null, cells));
}

export function gridOf(cells: Uint8Array): Grid {
  return cells.map((byte) => (byte > 0x30 && byte <= 0x39 ? byte - 0x30 : 0));
}
