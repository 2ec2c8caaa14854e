/**
 * Bundles the picture decoders, with their WebAssembly embedded, so that neither Node nor a bundler has a file to find.
 * It also spares an install the encoders of those packages, which are three times the size.
 */
import { readFileSync } from "node:fs";
import { deflateRawSync } from "node:zlib";
import { build, type Plugin } from "esbuild";
import { DECODER_LICENCES } from "./notices.ts";

const EXPORTS = `
  export { default as startJpeg } from "@jsquash/jpeg/codec/dec/mozjpeg_dec.js";
  export { default as JPEG_BASE64 } from "@jsquash/jpeg/codec/dec/mozjpeg_dec.wasm";
  export { default as startWebp } from "@jsquash/webp/codec/dec/webp_dec.js";
  export { default as WEBP_BASE64 } from "@jsquash/webp/codec/dec/webp_dec.wasm";
  export { default as startPng, decode as decodePng } from "@jsquash/png/codec/pkg/squoosh_png.js";
  export { default as PNG_BASE64 } from "@jsquash/png/codec/pkg/squoosh_png_bg.wasm";
  export { default as decodeJpegSlowly } from "jpeg-js/lib/decoder.js";`;

/** The decoders would add `ImageData` to the globals of the caller's program, so they get globals of their own. */
const OWN_GLOBALS = `const ownGlobals = {
  Uint8ClampedArray,
  ImageData: class { constructor(data, width, height) { Object.assign(this, { data, width, height }); } },
};`;

/** WebAssembly shrinks to under half. */
const deflated: Plugin = {
  name: "deflated",
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.wasm$/ }, ({ path }) => ({ contents: deflateRawSync(readFileSync(path)), loader: "base64" })),
};

await build({
  stdin: { contents: EXPORTS, resolveDir: "." },
  outfile: "src/pictures/decode/decoders.generated.js",
  bundle: true,
  format: "esm",
  minify: true,
  plugins: [deflated],
  define: {
    globalThis: "ownGlobals",
    ImageData: "ownGlobals.ImageData",
    process: "undefined",
    "import.meta.url": '""',
  },
  banner: {
    js: `/*! Written by scripts/build-decoders.ts.\n\n${DECODER_LICENCES.replaceAll("*/", "")}*/\n${OWN_GLOBALS}`,
  },
  logLevel: "error",
});
