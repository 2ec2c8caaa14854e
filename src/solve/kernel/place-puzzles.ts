/** Copies a batch of puzzles into the memory of a WebAssembly module. */

const PAGE = 65536;
/** A module may read a whole vector from any cell. */
const VECTOR = 16;

interface Placement {
  /** The puzzles lie, 81 bytes each, at `starts` in `text`. */
  readonly text: Uint8Array;
  readonly starts: Int32Array;
  /** Their addresses in the memory, which grows to hold the text as the last thing in it. */
  readonly startsAt: number;
  readonly textAt: number;
}

/** Returns the address that the starts count from. */
export function placePuzzles(memory: WebAssembly.Memory, { text, starts, startsAt, textAt }: Placement): number {
  const [first, end] = spanOf(starts);
  const missing = textAt + end - first + VECTOR - memory.buffer.byteLength;
  if (missing > 0) memory.grow(Math.ceil(missing / PAGE));
  const { buffer } = memory;
  new Int32Array(buffer, startsAt, starts.length).set(starts);
  // A puzzle that runs past the end of the text must be unreadable, not completed by the last batch.
  new Uint8Array(buffer, textAt, end - first).fill(0, Math.max(0, text.length - first)).set(text.subarray(first, end));
  return textAt - first;
}

/** The part of the text that holds the puzzles. */
function spanOf(starts: Int32Array): [first: number, end: number] {
  let first = starts[0] ?? 0;
  let last = first;
  for (let index = 1; index < starts.length; index++) {
    first = Math.min(first, starts[index]);
    last = Math.max(last, starts[index]);
  }
  return [first, last + 81];
}
