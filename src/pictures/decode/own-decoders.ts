/** Decodes pictures where the platform cannot, as in Node: with MozJPEG, libwebp and Rust's png. */
import { inflateSync } from "fflate";
import { fromBase64 } from "../../core/base64.ts";
import type { Pixels } from "../image/pixels.ts";
import * as decoders from "./decoders.generated.js";
import type { Header } from "./header.ts";

const END_OF_JPEG = [0xff, 0xd9];

const unpacked = (base64: string): Uint8Array => inflateSync(fromBase64(base64));

/** Each picture gets a fresh instance, whose memory is freed with it. */
const settings = (base64: string, printErr: (line: string) => void = () => {}) => ({
  wasmBinary: unpacked(base64),
  locateFile: (name: string) => name,
  printErr,
});

async function decodeJpeg(file: Uint8Array): Promise<Pixels | null> {
  // With an end added, the decoder complains only if pixels are missing. It would go on, and paint them grey.
  const ended = new Uint8Array(file.length + END_OF_JPEG.length);
  ended.set(file);
  ended.set(END_OF_JPEG, file.length);
  let isDamaged = false;
  const decoder = await decoders.startJpeg(
    settings(decoders.JPEG_BASE64, (line) => {
      isDamaged ||= /premature end|bad \w+ code|instead of RST/i.test(line);
    }),
  );
  const pixels = decoder.decode(ended, false);
  return isDamaged ? null : pixels;
}

/** Gives null, or throws, if the file is damaged. EXIF rotation is left to the caller. */
export async function decodeHere(file: Uint8Array, { format, isCmyk }: Header): Promise<Pixels | null> {
  if (format === "webp") return (await decoders.startWebp(settings(decoders.WEBP_BASE64))).decode(file);
  if (format === "png") {
    await decoders.startPng(unpacked(decoders.PNG_BASE64));
    return decoders.decodePng(file);
  }
  // MozJPEG does not turn printers' inks into RGB.
  return isCmyk ? decoders.decodeJpegSlowly(file, { useTArray: true, maxMemoryUsageInMB: 1024 }) : decodeJpeg(file);
}
