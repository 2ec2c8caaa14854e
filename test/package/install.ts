/** Packs and installs the project as a user would. */
import { execFileSync } from "node:child_process";
import { cpSync, existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { scratch } from "../support/command.ts";

export const SLOW = 600_000;

// The settings that npm hands to a script would tie these installs to the checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(?!config_(?:registry|cache))/.test(name)),
);
const shell = process.platform === "win32";

export function run(cwd, program, ...args) {
  try {
    return execFileSync(program, args, { cwd, env, shell, encoding: "utf8", stdio: "pipe" });
  } catch (error) {
    // Compilers and linters give their reasons on standard output.
    throw new Error(`${error.message}\n${error.stdout}`);
  }
}

/** A program among the checkout's own development tools. */
export const tool = (name) => resolve("node_modules/.bin", name);

/** A copy of the working tree's own files, so that no test rebuilds the dist/ that others are using. */
export function copyOfProject() {
  const { cwd } = scratch();
  const names = run(".", "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0");
  for (const name of names.filter((one) => one && existsSync(one))) cpSync(name, join(cwd, name));
  return cwd;
}

export function pack() {
  const project = copyOfProject();
  cpSync("dist", join(project, "dist"), { recursive: true });
  return join(project, JSON.parse(run(project, "npm", "pack", "--json", "--ignore-scripts"))[0].filename);
}

/** A new project with these files, into which shudu is installed. */
export function install(source, files = {}) {
  const folder = scratch({ "package.json": "{}", ...files });
  run(folder.cwd, "npm", "install", "--prefer-offline", "--no-audit", source);
  return folder;
}
