/** Compiles the kernel and embeds it in a module, so that neither Node nor a bundler has a file to find. */
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

const FOLDER = "src/solve/kernel";

/**
 * Everything is inlined except these. Each is called often enough for an engine to optimise it early, and is small enough
 * to compile quickly and to stay in the processor's cache of decoded instructions.
 */
const NOT_INLINED = [
  "narrowBands",
  "narrowStacks",
  "transposeBytes",
  "nodesToSlices",
  "slicesToNodes",
  "propagate",
  "sweep",
  "turn",
  "fill",
  "refill",
  "recordSolution",
  "guess",
];

const COMPILE = [
  "--enable simd --runtime stub --noAssert",
  // Keeps function names, for the list above.
  "--debug",
  // These warn of 64-bit addresses and of passing vectors to JavaScript, neither of which the kernel does.
  "--disableWarning 112 --disableWarning 201",
];

const OPTIMIZE = [
  "--enable-simd --enable-bulk-memory --enable-sign-ext --enable-mutable-globals",
  ...NOT_INLINED.map((name) => `--no-inline=*/${name}`),
  "--always-inline-max-function-size 100000 --inline-functions-with-loops",
  // Lets a constant below 1024 that is added to an address become the offset of the load or store itself.
  "--low-memory-unused",
  "-O3 -O3 --strip-producers",
];

const compiler = createRequire(import.meta.url).resolve("assemblyscript/package.json");
const optimizer = createRequire(compiler).resolve("binaryen/package.json");

/** In a process of its own, since tsx would spend ten seconds scanning either tool's source. */
function run(manifest: string, tool: string, paths: string[], flags: string[]): void {
  const command = [join(dirname(manifest), tool), ...paths, ...flags.join(" ").split(" ")];
  execFileSync(process.execPath, command, { stdio: "inherit" });
}

const scratch = mkdtempSync(join(tmpdir(), "shudu-kernel-"));
try {
  const binary = join(scratch, "kernel.wasm");
  run(compiler, "bin/asc.js", [`${FOLDER}/assembly/index.ts`, "--outFile", binary], COMPILE);
  run(optimizer, "bin/wasm-opt", [binary, "--output", binary], OPTIMIZE);
  writeFileSync(
    `${FOLDER}/bytes.generated.ts`,
    `// Written by scripts/build-kernel.ts.\nexport const KERNEL_BASE64: string = "${readFileSync(binary, "base64")}";\n`,
  );
} finally {
  rmSync(scratch, { recursive: true });
}
