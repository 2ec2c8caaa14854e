/**
 * Makes a file appear whole or not at all. Output gathers in a draft, which is renamed into place at the end.
 *
 * A draft with a name needs a signal handler to remove it, and no handler can run in the middle of a search: Ctrl-C
 * would wait. So before long work the draft loses its name. It then vanishes however the process ends, and is copied.
 */
import {
  accessSync,
  closeSync,
  constants,
  fchmodSync,
  fchownSync,
  fstatSync,
  fsyncSync,
  ftruncateSync,
  openSync,
  readSync,
  renameSync,
  type Stats,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname } from "node:path";
import { systemCode } from "../common/failure.ts";
import { writeAll } from "../common/terminal.ts";
import { catchSignals, hearSignals, type TemporaryName, temporaryName } from "./signals.ts";

export interface ReplacementOptions {
  /** The file is an input, so it must be on the disk before the old one goes. */
  readonly durable: boolean;
}

const PRIVATE = 0o600;
const CHUNK_BYTES = 1 << 18;
/** Errors which say that the file cannot be swapped for another, though it may still be written. */
const CANNOT_SWAP = ["EACCES", "EPERM", "EBUSY", "EXDEV", "EROFS", "EINVAL"];

interface Draft {
  readonly fd: number;
  readonly name: TemporaryName;
}

function cannotSwap(error: unknown): boolean {
  return CANNOT_SWAP.includes(systemCode(error) ?? "");
}

/** What replaces an old file is private until it has that file's mode. */
function openDraft(folder: string, old: Stats | undefined): Draft {
  const name = temporaryName(folder);
  try {
    return { name, fd: openSync(name.path, "wx+", old && PRIVATE) };
  } catch (error) {
    name.release();
    throw error;
  }
}

export class Replacement {
  private readonly path: string;
  private readonly old: Stats | undefined;
  private readonly options: ReplacementOptions;
  private readonly draft: Draft;
  private hasName = true;
  private size = 0;
  private prefix: Uint8Array = new Uint8Array();

  /** Finds out now, not after the work, whether the result can be kept. `old` is the file at `path`, if there is one. */
  constructor(path: string, old: Stats | undefined, options: ReplacementOptions) {
    this.path = path;
    this.old = old;
    this.options = options;
    if (old) accessSync(path, constants.W_OK);
    try {
      this.draft = openDraft(dirname(path), old);
    } catch (error) {
      if (!old || !cannotSwap(error)) throw error;
      this.draft = openDraft(tmpdir(), old);
    }
  }

  write(bytes: Uint8Array): void {
    writeAll(this.draft.fd, bytes);
    this.size += bytes.length;
  }

  /** From here on, a signal ends the process at once. */
  async dropName(): Promise<void> {
    if (!this.hasName) return;
    await hearSignals();
    this.draft.name.release();
    this.hasName = false;
  }

  /** The file starts with `prefix`, before all that was written. */
  async finish(prefix = this.prefix): Promise<void> {
    const { old } = this;
    this.prefix = prefix;
    try {
      // A new file would part the old one from its other names.
      if (old && old.nlink > 1) this.overwrite();
      else await this.swap().catch((error) => (old && cannotSwap(error) ? this.overwrite() : Promise.reject(error)));
    } finally {
      closeSync(this.draft.fd);
      this.draft.name.release();
    }
  }

  /** The whole content. Each chunk is valid until the next is asked for. */
  private *chunks(): Generator<Uint8Array> {
    yield this.prefix;
    const chunk = Buffer.allocUnsafe(Math.min(CHUNK_BYTES, this.size));
    for (let position = 0; position < this.size; ) {
      const count = readSync(this.draft.fd, chunk, 0, chunk.length, position);
      yield chunk.subarray(0, count);
      position += count || this.size;
    }
  }

  /** Renames the draft, or a copy of it, into place, with the old file's owner and mode. */
  private async swap(): Promise<void> {
    const { old } = this;
    const copy = this.hasName && this.prefix.length === 0 ? undefined : openDraft(dirname(this.path), old);
    const { fd, name } = copy ?? this.draft;
    try {
      const made = fstatSync(fd);
      if (old && (made.uid !== old.uid || made.gid !== old.gid)) fchownSync(fd, old.uid, old.gid);
      for (const chunk of copy ? this.chunks() : []) {
        writeAll(fd, chunk);
        await new Promise(setImmediate);
      }
      if (old) fchmodSync(fd, old.mode);
      if (this.options.durable) fsyncSync(fd);
      renameSync(name.path, this.path);
    } finally {
      if (copy) closeSync(copy.fd);
      copy?.name.release();
    }
  }

  /** Writes into the old file. It takes the room that it needs first, and no signal stops it half way. */
  private overwrite(): void {
    const release = catchSignals();
    const size = this.size + this.prefix.length;
    this.lengthen(size);
    const fd = openSync(this.path, "r+");
    for (const chunk of this.chunks()) writeAll(fd, chunk);
    ftruncateSync(fd, size);
    if (this.options.durable) fsyncSync(fd);
    closeSync(fd);
    release();
  }

  /** If the disk is too full, the file gets its old length back. */
  private lengthen(size: number): void {
    const fd = openSync(this.path, "a");
    const oldSize = fstatSync(fd).size;
    const zeros = new Uint8Array(CHUNK_BYTES);
    try {
      for (let left = size - oldSize; left > 0; left -= zeros.length) writeAll(fd, zeros.subarray(0, left));
    } catch (error) {
      ftruncateSync(fd, oldSize);
      throw error;
    } finally {
      closeSync(fd);
    }
  }
}
