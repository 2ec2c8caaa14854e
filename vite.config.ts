import { fileURLToPath } from "node:url";
import { defineConfig, type Plugin } from "vite";
import { deferImports } from "./scripts/deferred-imports.ts";
import { offlineCopy, SERVICE_WORKER } from "./scripts/offline-copy.ts";
import { emitShared, importShared } from "./scripts/shared-plugins.ts";

const inProject = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** The jobs that the page hands parsed puzzles and nothing else. */
const GIVEN_PARSED = /\/jobs\/puzzle\/(?:solve|diagnose|rate|classic)\.ts$/;
const PARSED_ONLY = inProject("scripts/parsed-only.ts");

/** A job of the library takes text in any layout, and so would bring every reader into the first load, a third more. */
const withoutTextReaders: Plugin = {
  name: "without-text-readers",
  enforce: "pre",
  resolveId: (source, importer = "") => (source === "./parse.ts" && GIVEN_PARSED.test(importer) ? PARSED_ONLY : null),
};

/** The first screen draws no step and words no error. */
const DEFERRED_IN_PAGE = {
  "jobs/draw/shapes.ts": /draw\/steps\/|core\/(?:blockers|slides)|check-step/,
  "jobs/describe/results.ts": /text\/problem\.ts/,
};

/** Nor does a classic puzzle need the solver of variants. */
const DEFERRED_IN_WORKER = {
  "solve/general/count.ts": /variant\/solutions/,
  "solve/general/solutions.ts": /variant\/solutions/,
};

/** A browser decodes pictures itself, so the page leaves out the decoders that Node needs. */
const withoutDecoders: Plugin = {
  name: "without-decoders",
  load: (id) =>
    id.endsWith("/pictures/decode/own-decoders.ts") ? "export const decodeHere = async () => null;" : null,
};

export default defineConfig({
  root: inProject("src/web"),
  base: "./",
  plugins: [
    withoutTextReaders,
    withoutDecoders,
    deferImports(DEFERRED_IN_PAGE),
    importShared,
    emitShared,
    offlineCopy(),
  ],
  worker: {
    format: "es",
    plugins: () => [withoutTextReaders, withoutDecoders, deferImports(DEFERRED_IN_WORKER), importShared],
  },
  build: {
    outDir: inProject("dist/web"),
    emptyOutDir: true,
    // The content security policy allows no data: address.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      checks: { pluginTimings: false },
      input: {
        page: inProject("src/web/index.html"),
        [SERVICE_WORKER]: inProject("src/web/offline/service-worker.ts"),
      },
      output: { entryFileNames: ({ name }) => (name === SERVICE_WORKER ? "[name].js" : "assets/[name]-[hash].js") },
    },
  },
});
