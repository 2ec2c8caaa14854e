/**
 * Builds the library. Each module stays a file, so that a bundler leaves out whole those that an app does not use. The
 * packages that they import are bundled beside them: installed as dependencies, they would be three times all the rest.
 */
import { execSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { isAbsolute, join, posix, relative } from "node:path";
import { transform } from "esbuild";
import { type Bundled, bundleModule, write } from "./bundle-module.ts";
import { writeEntries } from "./entries.ts";
import { writeNotices } from "./notices.ts";
import { writeSharedFiles } from "./shared-files.ts";

/** The name of a package in an import, static or dynamic, or in an export. */
const PACKAGE = /(?<=^(?:import|export [{*]|\}).* from "|^import "|\bimport\(")[^."][^"]*(?=")/gm;

const shared = await writeSharedFiles();
const bundled: Bundled[] = [...shared];
/** Where each package is in dist/. */
const places = new Map(shared.map(({ source, path }) => [source, path]));

async function addPackage(name: string): Promise<void> {
  if (places.has(name)) return;
  // Only Node can tell the names that a CommonJS package exports.
  const names = Object.keys(await import(name)).filter((each) => /^[a-z]\w*$/i.test(each));
  const bundle = await bundleModule(name, { legalComments: "none" }, `{ ${names} }`);
  const path = `vendor/${name}.js`;
  write(`dist/${path}`, bundle.code);
  bundled.push(bundle);
  places.set(name, path);
}

const way = (from: string, to: string): string => posix.relative(posix.dirname(from), to);

/** Comments are left out, so that most files fit one block of a disk. The declarations keep theirs. */
async function finished(file: string, compiled: string): Promise<string> {
  const { code } = await transform(compiled, { charset: "utf8" });
  for (const name of code.match(PACKAGE) ?? []) await addPackage(name);
  return code.replace(PACKAGE, (name) => way(file, places.get(name) as string));
}

const compiled = mkdtempSync(join(tmpdir(), "shudu-"));
try {
  execSync(`tsc --outDir "${compiled}"`, { stdio: "inherit" });
  const files = readdirSync(compiled, { recursive: true, encoding: "utf8" }).map((name) => name.replaceAll("\\", "/"));
  for (const file of files.filter((name) => name.endsWith(".js"))) {
    write(`dist/${file}`, await finished(file, readFileSync(join(compiled, file), "utf8")));
  }
  for (const { source, path } of shared.filter(({ source }) => isAbsolute(source))) {
    const file = relative("src", source).replaceAll("\\", "/").replace(/ts$/, "js");
    write(`dist/${file}`, `export * from "${way(file, path)}";\n`);
  }
  writeEntries(compiled);
  writeNotices(bundled.flatMap(({ inputs }) => inputs));
} finally {
  rmSync(compiled, { recursive: true });
}
