/** Builds the kernel, engine, networks, library, page and command into dist/. Name some of them to build only those. */
import { execSync } from "node:child_process";
import { rmSync } from "node:fs";

const PARTS: Record<string, () => unknown> = {
  kernel: () => import("./build-kernel.ts"),
  engine: () => import("./build-engine.ts"),
  networks: () => import("./build-networks.ts"),
  library: () => import("./build-library.ts"),
  page: () => execSync("vite build --logLevel warn", { stdio: "inherit" }),
  command: () => import("./build-command.ts"),
};

const named = process.argv.slice(2);
if (named.length === 0) rmSync("dist", { recursive: true, force: true });
for (const [name, build] of Object.entries(PARTS)) {
  if (named.length === 0 || named.includes(name)) await build();
}
