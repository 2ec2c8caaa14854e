/** Bundles the command, because loading one file is several times quicker than loading a hundred. */
import { chmodSync } from "node:fs";
import { isAbsolute } from "node:path";
import { build } from "rolldown";

await build({
  input: { shudu: "./src/cli/main.ts", worker: "./src/cli/worker.ts" },
  platform: "node",
  external: (id) => !id.startsWith(".") && !isAbsolute(id),
  output: {
    dir: "dist/cli",
    cleanDir: true,
    chunkFileNames: "[name].chunk.js",
    postBanner: ({ name, isEntry }) => (isEntry && name === "shudu" ? "#!/usr/bin/env node" : ""),
  },
});
chmodSync("dist/cli/shudu.js", 0o755);
