import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { packBytes } from "../src/core/packed-bytes.ts";

const compiler = createRequire(import.meta.url).resolve("assemblyscript/package.json");
const optimizer = createRequire(compiler).resolve("binaryen/package.json");

const COMPILE = [
  "--enable simd --runtime stub --noAssert",
  // Keeps function names, so that the optimiser's flags can name them.
  "--debug",
  // These warn of 64-bit addresses and of passing vectors to JavaScript, neither of which is done here.
  "--disableWarning 112 --disableWarning 201",
];

const FEATURES = "--enable-simd --enable-bulk-memory --enable-sign-ext --enable-mutable-globals";

/** In a process of its own, since tsx would spend ten seconds scanning either tool's source. */
function run(manifest: string, tool: string, paths: string[], flags: string[]): void {
  const command = [join(dirname(manifest), tool), ...paths, ...flags.join(" ").split(" ")];
  execFileSync(process.execPath, command, { stdio: "inherit" });
}

/** Compiles AssemblyScript, optimises it with these flags of wasm-opt, and returns the WebAssembly. */
export function compileAssembly(entry: string, optimize: string[], compile: string[] = []): Buffer {
  const scratch = mkdtempSync(join(tmpdir(), "shudu-assembly-"));
  try {
    const binary = join(scratch, "module.wasm");
    run(compiler, "bin/asc.js", [entry, "--outFile", binary], [...COMPILE, ...compile]);
    run(optimizer, "bin/wasm-opt", [binary, "--output", binary], [FEATURES, ...optimize, "--strip-producers"]);
    return readFileSync(binary);
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

/**
 * Compiles a folder's assembly/index.ts into its bytes.generated.ts, as a constant for `loadAssembly`. Neither Node nor a
 * bundler then has a file to find.
 */
export function embedAssembly(folder: string, name: string, optimize: string[], compile: string[] = []): void {
  const packed = packBytes(compileAssembly(`${folder}/assembly/index.ts`, optimize, compile));
  writeFileSync(
    `${folder}/bytes.generated.ts`,
    `// Written by npm run build.\nexport const ${name}: string = "${packed}";\n`,
  );
}
