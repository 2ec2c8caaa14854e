/**
 * Bundles the command. It is CommonJS, with all that solving a puzzle needs in one file, because Node's loader of ES
 * modules and each further file would cost more than the solving does. All other code loads when it is first used.
 */
import { chmodSync, writeFileSync } from "node:fs";
import { isAbsolute } from "node:path";
import { build } from "rolldown";

await build({
  input: { shudu: "./src/cli/main.ts", worker: "./src/cli/worker.ts" },
  platform: "node",
  external: (id) => !id.startsWith(".") && !isAbsolute(id),
  output: {
    dir: "dist/cli",
    cleanDir: true,
    format: "cjs",
    dynamicImportInCjs: false,
    minify: true,
    chunkFileNames: "[name].chunk.js",
    codeSplitting: {
      groups: [
        { name: "start", tags: ["$initial"], test: (id) => !/cli[\\/](main|worker)\.ts$/.test(id) },
        { name: "logic", test: /src[\\/]logic[\\/]/ },
      ],
    },
    postBanner: ({ fileName }) => (fileName === "shudu.js" ? "#!/usr/bin/env node" : ""),
  },
});
writeFileSync("dist/cli/package.json", '{ "type": "commonjs" }\n');
chmodSync("dist/cli/shudu.js", 0o755);
