import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { type BuildOptions, build } from "esbuild";

export interface Bundled {
  readonly code: string;
  readonly exports: readonly string[];
  /** The paths of the files that it has code from. */
  readonly inputs: readonly string[];
}

/** A package or a module with all that it imports, as one ES module for Node and browsers alike. */
export async function bundleModule(source: string, options: BuildOptions, names = "*"): Promise<Bundled> {
  const root = fileURLToPath(new URL("..", import.meta.url));
  const { outputFiles, metafile } = await build({
    ...options,
    stdin: { contents: `export ${names} from "${source}";`, resolveDir: root },
    absWorkingDir: root,
    bundle: true,
    format: "esm",
    target: "es2023",
    metafile: true,
    write: false,
    logLevel: "error",
  });
  const [{ exports, inputs }] = Object.values(metafile.outputs);
  return { code: outputFiles[0].text, exports, inputs: Object.keys(inputs) };
}

export function write(path: string, content: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}
