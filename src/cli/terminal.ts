/** Standard output and standard error. */
import { fstatSync, writeSync } from "node:fs";
import { systemCode } from "./failure.ts";

export const STDIN = 0;
export const STDOUT = 1;
export const STDERR = 2;

/** Setting up Node's streams takes milliseconds, so files and pipes are ruled out without them. */
export function isTerminal(fd: 0 | 1 | 2): boolean {
  if (process.platform !== "win32" && !fstatSync(fd).isCharacterDevice()) return false;
  return process[(["stdin", "stdout", "stderr"] as const)[fd]].isTTY === true;
}

/** Blocks until all is written, which is what keeps memory flat when the reader is slow. */
export function writeAll(fd: number, bytes: Uint8Array): void {
  for (let done = 0; done < bytes.length; ) {
    try {
      done += writeSync(fd, bytes, done);
    } catch (error) {
      if (systemCode(error) !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

export function writeStandard(fd: 1 | 2, bytes: Uint8Array): void {
  // Only Node's own streams give a Windows console its Chinese in the right encoding.
  if (process.platform === "win32" && isTerminal(fd)) (fd === STDOUT ? process.stdout : process.stderr).write(bytes);
  else writeAll(fd, bytes);
}

/** Writes to standard error. There is nowhere to report that this failed, so results go on without it. */
export function tell(text: string): void {
  try {
    writeStandard(STDERR, Buffer.from(text));
  } catch {}
}

/** File names, sheet names and quoted cells are the user's text: they must not move the cursor or recolour it. */
export function printable(text: string): string {
  return text.replace(/[^ -~\xa0-\uffff]/g, (control) => (control === "\n" || control === "\t" ? " " : "\ufffd"));
}

/** Lines for standard error. */
export function say(...lines: readonly string[]): void {
  tell(lines.map((line) => `${printable(line)}\n`).join(""));
}

export function warn(...warnings: readonly string[]): void {
  say(...warnings.map((warning) => `shudu: ${warning}`));
}
