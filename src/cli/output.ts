/** Where results go. A file appears whole or not at all. */
import {
  accessSync,
  closeSync,
  constants,
  fchmodSync,
  fstatSync,
  fsyncSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { Failure, fileFailure, systemCode } from "./failure.ts";
import { isTerminal, STDOUT, writeAll, writeStandard } from "./terminal.ts";

export interface Output {
  /** It shares a terminal with the progress line. */
  readonly isScreen?: boolean;
  write(bytes: Uint8Array): void;
  /** Call once, when all has been written. */
  finish(): void;
}

/** Whoever was reading standard output has had enough, as `head` does. That is not an error. */
export class ClosedPipe extends Error {}

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/**
 * Output up to this size waits in memory. Until a temporary file exists there is nothing to clean up, so Ctrl-C needs
 * no handler and works at once, even in the middle of a long search.
 */
const HELD_BYTES = 1 << 20;

function guarded<Result>(name: string, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    throw systemCode(error) === "EPIPE" ? new ClosedPipe() : fileFailure("cannotWrite", name, error);
  }
}

export function standardOutput(): Output {
  return {
    isScreen: isTerminal(STDOUT),
    write: (bytes) => guarded("stdout", () => writeStandard(STDOUT, bytes)),
    finish() {},
  };
}

/** A device or a named pipe, which cannot be replaced by renaming. */
function deviceOutput(path: string): Output {
  const fd = openSync(path, "w");
  return { write: (bytes) => guarded(path, () => writeAll(fd, bytes)), finish: () => closeSync(fd) };
}

/** Creates a file that is removed however the process ends, unless it has been renamed by then. */
function openTemporary(path: string): number {
  const remove = (): void => rmSync(path, { force: true });
  process.once("exit", remove);
  for (const signal of SIGNALS) {
    process.once(signal, () => {
      remove();
      process.kill(process.pid, signal);
    });
  }
  return openSync(path, "wx");
}

function replacingOutput(path: string, existing: Stats | undefined, durable: boolean): Output {
  const target = existing ? realpathSync(path) : path;
  const temporary = join(dirname(target), `.shudu-${process.pid}-${Date.now()}.tmp`);
  // Find out now, not after the work, whether the result can be kept.
  if (existing) accessSync(target, constants.W_OK);
  closeSync(openSync(temporary, "wx"));
  rmSync(temporary);

  const held: Uint8Array[] = [];
  let size = 0;
  let fd: number | undefined;
  const spill = (): number => {
    fd ??= openTemporary(temporary);
    for (const bytes of held.splice(0)) writeAll(fd, bytes);
    return fd;
  };
  return {
    write(bytes) {
      held.push(bytes);
      size += bytes.length;
      if (size > HELD_BYTES) guarded(path, spill);
    },
    finish: () =>
      guarded(path, () => {
        const written = spill();
        if (existing) fchmodSync(written, existing.mode);
        if (durable) fsyncSync(written);
        closeSync(written);
        renameSync(temporary, target);
      }),
  };
}

/** Standard output while a file is being made too. That is still wanted when the reader of this has had enough. */
export function besideFile(): Output {
  const output = standardOutput();
  return {
    ...output,
    write(bytes) {
      try {
        output.write(bytes);
      } catch (error) {
        if (!(error instanceof ClosedPipe)) throw error;
      }
    },
  };
}

/** Without a path, standard output. `inputs` are the files being read, which only `inPlace` allows to be overwritten. */
export function openOutput(path: string | undefined, inputs: readonly Stats[], inPlace: boolean): Output {
  const isInput = (file: Stats | undefined): boolean =>
    file?.isFile() === true && inputs.some(({ dev, ino }) => dev === file.dev && ino === file.ino);
  if (path === undefined || path === "/dev/stdout") {
    // Solutions appended to a list would be read as puzzles in their turn, until the disk is full.
    if (isInput(fstatSync(STDOUT))) throw new Failure((words) => words.appendsToInput);
    return standardOutput();
  }
  return guarded(path, () => {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (existing && !existing.isFile()) return deviceOutput(path);
    if (isInput(existing) && !inPlace) throw new Failure((words) => words.overwritesInput(path));
    return replacingOutput(path, existing, isInput(existing));
  });
}
