/** Where `--sort` keeps what it cannot write yet: in memory, and beyond that in a temporary file. */
import { mkdtempSync, openSync, readSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Shelve } from "../../api/command-collections.ts";
import { fileFailure } from "../common/failure.ts";
import { writeAll } from "../common/terminal.ts";

const MOST_HELD_BYTES = 32 * 2 ** 20;

/** The file loses its name at once, so that nothing is left of it however the command ends. */
function openNameless(): number {
  const folder = mkdtempSync(join(tmpdir(), "shudu-"));
  try {
    return openSync(join(folder, "sorting"), "w+");
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

export function openShelf(mostHeld = MOST_HELD_BYTES): Shelve {
  let [held, stored] = [0, 0];
  let file: number | undefined;
  return (bytes) => {
    const { length } = bytes;
    if (held + length <= mostHeld) {
      held += length;
      const copy = new Uint8Array(bytes);
      return () => copy;
    }
    try {
      file ??= openNameless();
      writeAll(file, bytes);
    } catch (error) {
      throw fileFailure("cannotWrite", `${tmpdir()} (TMPDIR)`, error);
    }
    const [fd, position] = [file, stored];
    stored += length;
    return () => {
      const fetched = new Uint8Array(length);
      readSync(fd, fetched, 0, length, position);
      return fetched;
    };
  };
}
