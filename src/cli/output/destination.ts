/** Where results go: standard output, another open descriptor, a device, or a file that is replaced at the end. */
import { fstatSync, lstatSync, openSync, readlinkSync, realpathSync, type Stats, statSync } from "node:fs";
import { basename, dirname, isAbsolute, sep } from "node:path";
import { BYTE_ORDER_MARK, isAscii } from "../../api/command.ts";
import { isGzipped } from "../arguments/target.ts";
import type { Task } from "../commands/command.ts";
import { Failure, fileFailure, systemCode } from "../common/failure.ts";
import { isSameFile } from "../common/same-file.ts";
import { harmless, isTerminal, STDERR, STDOUT, writeAll, writeStandard } from "../common/terminal.ts";

export interface Destination {
  /** It is a terminal, which the progress line may share. */
  readonly isScreen?: boolean;
  /** It is a file that is there already, and that `finish` will replace. */
  readonly replaces?: boolean;
  /** That file is one of the inputs. */
  readonly replacesInput?: boolean;
  write(bytes: Uint8Array): void;
  /** Call before the main thread does anything that may take long, or Ctrl-C will wait for it. */
  beforeLongWork?(): Promise<void>;
  /** Call once, when all has been written. Without it, a file is left as it was. */
  finish?(): Promise<void>;
}

/** Whoever was reading standard output has had enough, as `head` does. That is not an error. */
export class ClosedPipe extends Error {}

/** The folders whose entries stand for the open descriptors of a process. */
const DESCRIPTOR_FOLDER = /^\/(?:dev|proc\/(\d+)(?:\/task\/\d+)?)\/fd$/;
const MOST_LINKS = 40;
/** The colours of our own grids. */
const COLOUR = new RegExp(`(${"\x1b"}\\[[\\d;]+m)`);

function failure(name: string, error: unknown): unknown {
  return systemCode(error) === "EPIPE" ? new ClosedPipe() : fileFailure("cannotWrite", name, error);
}

function guarded<Result>(name: string, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    throw failure(name, error);
  }
}

/** With `colour`, the text has grids, and its maker has made the user's part of it harmless. */
function forScreen(bytes: Uint8Array, colour: boolean): Uint8Array {
  const text = new TextDecoder().decode(bytes);
  const parts = colour ? text.split(COLOUR) : [text];
  return Buffer.from(parts.map((part, index) => (index % 2 === 1 ? part : harmless(part))).join(""));
}

function openDescriptor(name: string, fd: number, isScreen: boolean, colour = false): Destination {
  const write = (bytes: Uint8Array): void =>
    fd === STDOUT || fd === STDERR ? writeStandard(fd, bytes) : writeAll(fd, bytes);
  return { isScreen, write: (bytes) => guarded(name, () => write(isScreen ? forScreen(bytes, colour) : bytes)) };
}

export function standardOutput(colour = false): Destination {
  return openDescriptor("stdout", STDOUT, isTerminal(STDOUT), colour);
}

/** Standard output while a document is being made too. That is still wanted when the reader of this has had enough. */
export function besideDocument(colour: boolean): Destination {
  const output = standardOutput(colour);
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

/** Follows symbolic links, even to a file that is yet to be made, but not through a name for an open descriptor. */
function follow(path: string, links = 0): { readonly path: string; readonly fd?: number } {
  const folder = realpathSync.native(dirname(path));
  const full = `${folder.replace(/[\\/]$/, "")}${sep}${basename(path)}`;
  const [isDescriptor, owner = process.pid] = DESCRIPTOR_FOLDER.exec(folder) ?? [];
  if (isDescriptor && /^\d+$/.test(basename(path))) {
    return { path: full, fd: Number(owner) === process.pid ? Number(basename(path)) : openSync(full, "a") };
  }
  if (links === MOST_LINKS || !lstatSync(full, { throwIfNoEntry: false })?.isSymbolicLink()) return { path: full };
  const link = readlinkSync(full);
  return follow(isAbsolute(link) ? link : `${folder}${sep}${link}`, links + 1);
}

/** `inputs` are the files being read, which only `--in-place` allows to be overwritten. */
export async function openDestination(
  task: Pick<Task, "target" | "options" | "colour" | "csv">,
  inputs: readonly Stats[],
): Promise<Destination> {
  const { path: name, document, format } = task.target;
  const isInput = (file: Stats | undefined): boolean => inputs.some((input) => isSameFile(input, file));
  const checkAppending = (fd: number): void => {
    // Solutions appended to a list would be read as puzzles in their turn, until the disk is full.
    if (isInput(fstatSync(fd))) throw new Failure((words) => words.appendsToInput);
  };
  if (name === undefined || (document && format)) checkAppending(STDOUT);
  if (name === undefined) return standardOutput(task.colour && format === "grid");
  try {
    const gzip = isGzipped(task.target) ? await import("./gzip.ts") : undefined;
    const packing = (destination: Destination): Destination => gzip?.gzipping(destination) ?? destination;
    const { path, fd } = follow(name);
    const existing = fd === undefined ? statSync(name, { throwIfNoEntry: false }) : undefined;
    // What the shell has opened is written as it was opened, so `>>` appends. A device or a pipe cannot be replaced.
    const opened = fd ?? ((existing && !existing.isFile()) || /[\\/]$/.test(name) ? openSync(name, "w") : undefined);
    if (opened !== undefined) {
      checkAppending(opened);
      return packing(openDescriptor(name, opened, (await import("node:tty")).isatty(opened)));
    }
    if (isInput(existing) && !task.options["in-place"]) throw new Failure((words) => words.overwritesInput(name));
    const { Replacement } = await import("./replacement.ts");
    const marksUtf8 = !document && format === "csv" && !task.csv?.amendment;
    const file = new Replacement(path, existing, { durable: isInput(existing) });
    // Only when all is written is it known whether a CSV file has text beyond ASCII, and so needs its mark.
    let mark: Uint8Array | undefined;
    const destination = packing({
      replaces: existing !== undefined,
      write: (bytes) => guarded(name, () => file.write(bytes)),
      beforeLongWork: () => file.dropName(),
      finish: () => file.finish(mark).catch((error) => Promise.reject(failure(name, error))),
    });
    return {
      ...destination,
      replacesInput: isInput(existing),
      write(bytes) {
        if (marksUtf8 && !mark && !isAscii(bytes)) mark = gzip?.gzipMember(BYTE_ORDER_MARK) ?? BYTE_ORDER_MARK;
        destination.write(bytes);
      },
    };
  } catch (error) {
    throw failure(name, error);
  }
}
