/**
 * Loads a file that the command shares with the library and the page; see scripts/shared-files.ts. It is an ES module,
 * which `require` refuses before Node 20.19. But it imports nothing and ends in one list of exports, so it can be run as
 * the body of a function.
 */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { runInThisContext } from "node:vm";

export function requireShared(path: string): Record<string, unknown> {
  const filename = join(__dirname, path);
  const code = readFileSync(filename, "utf8");
  const end = code.lastIndexOf("export{");
  const exported = code.slice(end + "export".length).replace(/([\w$]+) as ([\w$]+)/g, "$2:$1");
  return runInThisContext(`(function () {"use strict";${code.slice(0, end)};return ${exported}})`, { filename })();
}
