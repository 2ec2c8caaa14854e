import { closeSync, fstatSync, read, readSync } from "node:fs";
import { fileFailure, systemCode } from "./failure.ts";
import { STDIN } from "./terminal.ts";

const READ_BYTES = 1 << 19;
const RETRY_MS = 5;

/** A file never keeps a reader waiting, and this saves a trip to another thread. */
async function readFromFile(fd: number, buffer: Buffer, offset: number): Promise<number> {
  return readSync(fd, buffer, offset, buffer.length - offset, null);
}

/** It does not block, so that Ctrl-C is heard while a pipe is silent. */
function readFromPipe(fd: number, buffer: Buffer, offset: number): Promise<number> {
  return new Promise((resolve, reject) => {
    read(fd, buffer, offset, buffer.length - offset, null, (error, count) => {
      // A pipe shared with another program may be non-blocking, and Windows reports the end of one as an error.
      if (systemCode(error) === "EAGAIN") setTimeout(() => resolve(readFromPipe(fd, buffer, offset)), RETRY_MS);
      else if (error && systemCode(error) !== "EOF") reject(error);
      else resolve(error ? 0 : count);
    });
  });
}

/** Reads a file or a pipe through one buffer, no further ahead than it is asked to. */
export class ByteReader {
  private readonly fd: number;
  private readonly name: string;
  private readonly read: typeof readFromFile;
  private buffer = Buffer.allocUnsafe(READ_BYTES);
  private start = 0;
  private end = 0;
  private ended = false;

  constructor(fd: number, name: string) {
    this.fd = fd;
    this.name = name;
    this.read = fstatSync(fd).isFile() ? readFromFile : readFromPipe;
  }

  /** The next `length` bytes, or fewer at the end of the input. They are valid until the next call. */
  async peek(length: number): Promise<Buffer> {
    while (!this.ended && this.end - this.start < length) {
      if (this.start + length > this.buffer.length) this.makeRoom(length);
      const count = await this.read(this.fd, this.buffer, this.end).catch((error) => {
        throw fileFailure("cannotRead", this.name, error);
      });
      this.end += count;
      this.ended = count === 0;
      if (this.ended && this.fd !== STDIN) closeSync(this.fd);
    }
    return this.buffer.subarray(this.start, Math.min(this.end, this.start + length));
  }

  skip(length: number): void {
    this.start += length;
  }

  private makeRoom(length: number): void {
    const next = length > this.buffer.length ? Buffer.allocUnsafe(length) : this.buffer;
    this.end = this.buffer.copy(next, 0, this.start, this.end);
    this.start = 0;
    this.buffer = next;
  }
}
