// Installs and builds whatever is missing or out of date. It is JavaScript because it runs before anything is installed.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));

/**
 * When a file, or anything in a folder, last changed; 0 if there is no such thing.
 * @param {string} name
 * @returns {number}
 */
function changedAt(name) {
  const path = join(root, name);
  if (!existsSync(path)) return 0;
  const stats = statSync(path);
  const inside = stats.isDirectory() ? readdirSync(path).map((entry) => changedAt(join(name, entry))) : [];
  return Math.max(stats.mtimeMs, ...inside);
}

/**
 * Runs npm with its output on standard error, since standard output is for results.
 * @param {string} command
 * @returns {void}
 */
function npm(command) {
  const { status } = spawnSync(`npm ${command}`, { cwd: root, shell: true, stdio: ["ignore", 2, 2] });
  if (status !== 0) process.exit(2);
}

if (changedAt("node_modules/.package-lock.json") < changedAt("package-lock.json")) {
  console.error("Installing dependencies...");
  npm("ci --include=dev --ignore-scripts");
}
// The command is built last, so a build that was cut short counts as out of date.
if (changedAt("dist/cli/shudu.js") < Math.max(...["src", "scripts", "package-lock.json"].map(changedAt))) {
  console.error("Building shudu...");
  npm("run --silent build");
}
