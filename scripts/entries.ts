/** What each public entry has besides its module: its types, and a file for `require`. */
import { readFileSync, rmSync } from "node:fs";
import { posix } from "node:path";
import { write } from "./bundle-module.ts";
import { reachedDeclarations } from "./declarations.ts";

const CANNOT_REQUIRE = [
  'shudu is an ES module, which require() loads from Node 20.19 and 22.12 on. Update Node, or use await import("shudu").',
  "Jest has a require() of its own. There, use import() with NODE_OPTIONS=--experimental-vm-modules.",
  'shudu 是 ES 模块，从 Node 20.19 和 22.12 起才能用 require() 加载。请升级 Node，或改用 await import("shudu")。',
  "Jest 使用它自己的 require()；在 Jest 中请改用 import()，并设置 NODE_OPTIONS=--experimental-vm-modules。",
].join("\n");

/** It hands on the ES module itself, so that a program which both imports and requires has one of each class. */
const requireFile = (entry: string): string => `"use strict";
try {
  module.exports = require("./${entry}.js");
} catch (error) {
  if (error.code !== "ERR_REQUIRE_ESM") throw error;
  throw Object.assign(new Error(${JSON.stringify(CANNOT_REQUIRE)}, { cause: error }), { code: error.code });
}
`;

const flatName = (module: string): string => module.replaceAll("/", ".");

/** The declarations are marked as CommonJS, which both kinds of module may import. */
function writeTypes(compiled: string, modules: readonly string[]): void {
  rmSync("dist/types", { recursive: true, force: true });
  write("dist/types/package.json", '{ "type": "commonjs" }\n');
  for (const [module, text] of reachedDeclarations(compiled, modules, (module) => `./${flatName(module)}.js`)) {
    write(`dist/types/${flatName(module)}.d.ts`, text);
  }
}

/** `compiled` is the folder of the compiler's output. */
export function writeEntries(compiled: string): void {
  const exported: { require?: { default: string } }[] = Object.values(
    JSON.parse(readFileSync("package.json", "utf8")).exports,
  );
  const entries = exported.flatMap((to) => (to.require ? posix.basename(to.require.default, ".cjs") : []));
  const modules = entries.map((entry) => `api/${entry}`);
  writeTypes(compiled, modules);
  for (const [index, module] of modules.entries()) {
    write(`dist/${module}.d.ts`, `export * from "../types/${flatName(module)}.js";\n`);
    write(`dist/${module}.cjs`, requireFile(entries[index]));
  }
}
