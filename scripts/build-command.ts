/**
 * Bundles the command. It is CommonJS, with all that solving a puzzle needs in one file, because Node's loader of ES
 * modules and each further file would cost more than the solving does. All other code loads when it is first used.
 */
import { execFileSync } from "node:child_process";
import { chmodSync, readFileSync, writeFileSync } from "node:fs";
import { build } from "rolldown";
import { writeSharedFiles } from "./shared-files.ts";
import { requireShared } from "./shared-plugins.ts";

const PRELOAD = '"use strict";require("./preload.js");';
const BANNERS: Record<string, string> = { "shudu.js": `#!/usr/bin/env node\n${PRELOAD}`, "worker.js": PRELOAD };

await build({
  input: { shudu: "./src/cli/main.ts", worker: "./src/cli/threads/worker.ts", preload: "./src/cli/preload.ts" },
  platform: "node",
  plugins: [requireShared(await writeSharedFiles())],
  output: {
    dir: "dist/cli",
    cleanDir: true,
    format: "cjs",
    strict: true,
    dynamicImportInCjs: false,
    minify: true,
    chunkFileNames: "[name].chunk.js",
    codeSplitting: {
      groups: [
        { name: "start", tags: ["$initial"], test: (id) => !/cli[\\/](main|threads[\\/]worker|preload)\.ts$/.test(id) },
        // Across files, hot loops would read their tables through getters.
        { name: "logic", test: /src[\\/]logic[\\/]/ },
      ],
    },
    postBanner: ({ fileName }) => BANNERS[fileName] ?? "",
  },
});

// The bundler keeps its few helpers in a file of their own. The start-up file gets a copy, to save loading another.
const [start, helpers] = ["start", "rolldown-runtime"].map((name) => readFileSync(`dist/cli/${name}.chunk.js`, "utf8"));
const whole = start.replace(
  'require("./rolldown-runtime.chunk.js")',
  () => `(exports=>{${helpers};return exports})({})`,
);
// In ASCII the file needs no decoding, and takes half the memory.
const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
writeFileSync("dist/cli/start.chunk.js", whole.replace(/[\x80-\uffff]/g, escaped));

writeFileSync("dist/cli/package.json", '{ "type": "commonjs" }\n');
chmodSync("dist/cli/shudu.js", 0o755);

// Solves a typed puzzle and a list, then saves the code that V8 has compiled for them. See src/cli/preload.ts.
const PUZZLE = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
const WARM_UP = `
  const { script, cacheFile } = require("./dist/cli/preload.js");
  process.on("exit", () => require("node:fs").writeFileSync(cacheFile, script.createCachedData()));
  process.argv.push("shudu", "${PUZZLE}", "-", "--format", "grid");
  require("./dist/cli/shudu.js");`;
execFileSync(process.execPath, ["--eval", WARM_UP], { input: `${PUZZLE}\n`.repeat(2), stdio: "pipe" });
