/** How the bundles of the page and of the command reach the files of shared-files.ts. */
import { basename, dirname, posix, resolve } from "node:path";
import type { Plugin } from "rolldown";
import type { Plugin as PagePlugin } from "vite";
import { PAGE_ASSETS, type SharedFile, sharedWithPage } from "./shared-files.ts";

const PREFIX = "shared:";

function imported(files: readonly SharedFile[], name: string, importer = ""): SharedFile | undefined {
  const source = name.startsWith(".") ? resolve(dirname(importer), name) : name;
  return files.find((file) => file.source === source);
}

/** The page and its worker import them as they are, from beside their own chunks. */
export const importShared: PagePlugin = {
  name: "import-shared",
  enforce: "pre",
  async resolveId(name, importer) {
    const file = imported(await sharedWithPage(), name, importer);
    return file && { id: PREFIX + basename(file.path), external: true, moduleSideEffects: false };
  },
  outputOptions: (options) => ({ ...options, paths: (id) => id.replace(PREFIX, "./") }),
};

export const emitShared: PagePlugin = {
  name: "emit-shared",
  async generateBundle() {
    for (const { path, code } of await sharedWithPage()) {
      this.emitFile({ type: "asset", fileName: posix.relative(dirname(PAGE_ASSETS), path), source: code });
    }
  },
};

/** The command is CommonJS, and has a loader for them. */
export function requireShared(files: readonly SharedFile[]): Plugin {
  const loader = JSON.stringify(resolve("src/cli/require-shared.ts"));
  const idOf = ({ path }: SharedFile): string => `\0${PREFIX}/${basename(path)}`;
  return {
    name: "require-shared",
    resolveId(name, importer) {
      const file = imported(files, name, importer);
      return file && idOf(file);
    },
    load(id) {
      const file = files.find((each) => idOf(each) === id);
      if (!file) return undefined;
      const lines = file.exports.map((name) => `export const ${name} = /* @__PURE__ */ exported("${name}");`);
      return `import { requireShared } from ${loader};
        const shared = requireShared("../${file.path}");
        const exported = (name) => shared[name];
        ${lines.join("\n")}`;
    },
  };
}
