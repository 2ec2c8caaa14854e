import { closeSync, fstatSync, openSync } from "node:fs";
import { wholeOf } from "../../api/command.ts";
import { STDIN } from "../common/terminal.ts";
import { openSource } from "./open-source.ts";

/** All of a file, or of standard input for `-`. A film or an endless device is refused from its first bytes. */
export async function readWhole(path: string): Promise<Uint8Array> {
  const fd = path === "-" ? STDIN : openSync(path, "r");
  try {
    return await wholeOf((await openSource(fd, fstatSync(fd))).source);
  } finally {
    if (path !== "-") closeSync(fd);
  }
}
