/** Files and pipes, each read through one buffer. */
import { read, readSync } from "node:fs";
import type { ByteSource } from "../../api/command.ts";
import { systemCode } from "../common/failure.ts";

const BUFFER_BYTES = 1 << 19;
/** What a pipe holds, on most systems. */
const PIPE_BYTES = 1 << 16;
/** A writer that has sent this much at once is not waiting for an answer to one puzzle. */
const BURST_BYTES = 4096;
const RETRY_MS = 5;
/** A pause is counted in ticks, so that a moment when this process is not running does not pass for one. */
const PAUSE = { ticks: 10, milliseconds: 25 };

/** The bytes that have been read and not yet skipped. */
export class Backlog {
  private buffer: Buffer;
  private start = 0;
  private end = 0;

  constructor(room: number) {
    this.buffer = Buffer.allocUnsafe(room);
  }

  get length(): number {
    return this.end - this.start;
  }

  first(most: number): Buffer {
    return this.buffer.subarray(this.start, Math.min(this.end, this.start + most));
  }

  skip(length: number): void {
    this.start += length;
  }

  /** Calls `fill` with room for at least `least` more bytes. It gives how many it has put there. */
  append(least: number, fill: (room: Buffer) => number): number {
    if (this.end + least > this.buffer.length) {
      const needed = this.length + least;
      const next = needed > this.buffer.length ? Buffer.allocUnsafe(Math.max(needed, 2 * this.length)) : this.buffer;
      this.end = this.buffer.copy(next, 0, this.start, this.end);
      this.start = 0;
      this.buffer = next;
    }
    const count = fill(this.buffer.subarray(this.end));
    this.end += count;
    return count;
  }
}

/** A file never keeps a reader waiting, so reading it at once saves a trip to another thread. */
export function fileSource(fd: number, size: number): ByteSource {
  const backlog = new Backlog(Math.min(BUFFER_BYTES, size + 1));
  let unread = size;
  let ended = false;
  return {
    size,
    async peek(most) {
      while (!ended && backlog.length < most) {
        // A file may grow, or have more than its size says, so only a read of nothing ends it.
        const wanted = Math.min(most - backlog.length, Math.max(unread, 0) + 1);
        const count = backlog.append(wanted, (room) => readSync(fd, room));
        unread -= count;
        ended = count === 0;
      }
      return backlog.first(most);
    },
    skip: (length) => backlog.skip(length),
  };
}

function readPipe(fd: number, chunk: Buffer): Promise<number> {
  return new Promise((resolve, reject) => {
    read(fd, chunk, 0, chunk.length, null, (error, count) => {
      // A pipe shared with another program may be non-blocking, and Windows reports the end of one as an error.
      if (systemCode(error) === "EAGAIN") setTimeout(() => resolve(readPipe(fd, chunk)), RETRY_MS);
      else if (error && systemCode(error) !== "EOF") reject(error);
      else resolve(error ? 0 : count);
    });
  });
}

/** Undefined if the time runs out first. */
function within<Value>(milliseconds: number, promise: Promise<Value>): Promise<Value | undefined> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, milliseconds);
    promise.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** It does not block, so answers are written while the pipe is silent. */
export function pipeSource(fd: number): ByteSource {
  const backlog = new Backlog(BUFFER_BYTES);
  const chunk = Buffer.allocUnsafe(PIPE_BYTES);
  let reading: Promise<number> | undefined;
  let lastCount: number | undefined;
  const lacks = (length: number): boolean => lastCount !== 0 && backlog.length < length;
  /** Gives whether anything came, or the end, in the time allowed. */
  const readMore = async (milliseconds?: number): Promise<boolean> => {
    reading ??= readPipe(fd, chunk);
    const count = await (milliseconds === undefined ? reading : within(milliseconds, reading));
    if (count === undefined) return false;
    reading = undefined;
    lastCount = backlog.append(count, (room) => chunk.copy(room, 0, 0, count));
    return true;
  };
  return {
    async peek(most, least = most) {
      while (lacks(least)) await readMore();
      // Large pieces are solved faster, so a busy writer gets a moment to send more.
      for (let isBusy = true; isBusy && lacks(most); )
        isBusy = (lastCount ?? 0) >= BURST_BYTES && (await readMore(RETRY_MS));
      return backlog.first(most);
    },
    skip: (length) => backlog.skip(length),
    async pausesWithin(length) {
      for (let ticks = 0; ticks < PAUSE.ticks && lacks(length); ) {
        const isBurst = (await readMore(PAUSE.milliseconds)) && (lastCount ?? 0) >= BURST_BYTES;
        if (!isBurst) ticks++;
      }
      return lacks(length);
    },
  };
}
