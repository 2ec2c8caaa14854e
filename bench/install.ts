/** The size of an install from the tarball. */
import { execSync } from "node:child_process";
import { lstatSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { figure, printTable } from "./support/measure.ts";

const PARTS: Record<string, RegExp> = {
  "the page, with the fonts, networks and PDF code that all share": /dist[\\/]web/,
  "the command": /dist[\\/]cli/,
  "the library and its types": /^(?!.*dist[\\/](?:web|cli))/,
  all: /^/,
};

export async function run(): Promise<void> {
  const cwd = mkdtempSync(join(tmpdir(), "shudu-"));
  try {
    const packed = execSync(`npm pack --json --ignore-scripts --pack-destination "${cwd}"`, { encoding: "utf8" });
    writeFileSync(join(cwd, "package.json"), "{}");
    execSync(`npm install --no-audit --prefix . ./${JSON.parse(packed)[0].filename}`, { cwd, stdio: "pipe" });
    const names = readdirSync(join(cwd, "node_modules"), { recursive: true, encoding: "utf8" });
    const rows = Object.entries(PARTS).map(([part, pattern]) => {
      const all = names.filter((name) => pattern.test(name)).map((name) => lstatSync(join(cwd, "node_modules", name)));
      const files = all.filter((each) => each.isFile());
      const bytes = files.reduce((sum, { size }) => sum + size, 0);
      const onDisk = all.reduce((sum, { blocks }) => sum + blocks * 512, 0);
      return [part, String(files.length), figure(bytes / 1e6), figure(onDisk / 1e6)];
    });
    printTable("An install from the tarball", ["part", "files", "MB", "MB on disk"], rows);
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
