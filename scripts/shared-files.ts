/**
 * The heavy code and data that the library, the page and the command would each have a copy of. Each is bundled into one
 * ES module that imports nothing. The page keeps the file, because its folder must work alone, and the other two load it
 * from there.
 */
import { createHash } from "node:crypto";
import { fileURLToPath } from "node:url";
import { type Bundled, bundleModule, write } from "./bundle-module.ts";

export const PAGE_ASSETS = "web/assets";

/** Packages, and modules of src/ that import no other. */
const FOR_ALL: Record<string, string> = {
  "pdf-lib": "@cantoo/pdf-lib",
  fontkit: "@cantoo/fontkit",
  yaml: "yaml",
  western: "./src/draw/backends/fonts/western.ts",
  chinese: "./src/draw/backends/fonts/chinese.ts",
  "more-chinese": "./src/draw/backends/fonts/more-chinese.ts",
  networks: "./src/pictures/cells/network/bytes.generated.ts",
};

/** A browser decodes pictures itself. */
const DECODERS = "./src/pictures/decode/decoders.generated.js";

export interface SharedFile extends Bundled {
  /** What it stands for: the name of a package, or the absolute path of a module. */
  readonly source: string;
  /** Inside dist/. */
  readonly path: string;
}

async function share(source: string, pathOf: (hash: string) => string): Promise<SharedFile> {
  const bundled = await bundleModule(source, { minify: true, legalComments: "inline" });
  return {
    ...bundled,
    source: source.startsWith(".") ? fileURLToPath(new URL(`../${source}`, import.meta.url)) : source,
    path: pathOf(createHash("sha256").update(bundled.code).digest("hex").slice(0, 8)),
  };
}

let ofPage: Promise<SharedFile[]> | undefined;

/** Like all of the page's assets, they are named after their content. */
export function sharedWithPage(): Promise<SharedFile[]> {
  ofPage ??= Promise.all(
    Object.entries(FOR_ALL).map(([name, source]) => share(source, (hash) => `${PAGE_ASSETS}/${name}-${hash}.js`)),
  );
  return ofPage;
}

/** Writes them all, so that the library or the command can be built without the page. */
export async function writeSharedFiles(): Promise<SharedFile[]> {
  await import("./build-decoders.ts");
  const files = [...(await sharedWithPage()), await share(DECODERS, () => "vendor/decoders.js")];
  for (const { path, code } of files) write(`dist/${path}`, code);
  return files;
}
