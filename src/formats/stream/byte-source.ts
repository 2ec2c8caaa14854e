/** A file, a pipe or bytes in memory, read no further ahead than is asked. */
export interface ByteSource {
  /** How many bytes there are in all. A pipe has no size. */
  readonly size?: number;
  /**
   * The next bytes, up to `most` of them, without moving on. It waits for `least`, which is `most` by default, so fewer
   * mean that the input has ended. They are valid until the next call.
   */
  peek(most: number, least?: number): Promise<Uint8Array>;
  /** Moves on by bytes that `peek` has given. */
  skip(length: number): void;
  /** Only for a file that is being unpacked: about how many bytes it has in all, to go by those read so far. */
  likelySize?(): number | undefined;
  /** Only for a pipe: whether its writer falls silent before it has written so many bytes or has closed the pipe. */
  pausesWithin?(length: number): Promise<boolean>;
}

export function inMemory(bytes: Uint8Array): ByteSource {
  let start = 0;
  return {
    size: bytes.length,
    peek: async (most) => bytes.subarray(start, start + most),
    skip(length) {
      start += length;
    },
  };
}
