/** What scripts/build-decoders.ts bundles. The WebAssembly is deflated. */
import type { Pixels } from "../image/pixels.ts";

interface Settings {
  readonly wasmBinary: Uint8Array;
  locateFile(name: string): string;
  printErr(line: string): void;
}

export const JPEG_BASE64: string;
export const PNG_BASE64: string;
export const WEBP_BASE64: string;
export function startJpeg(settings: Settings): Promise<{ decode(file: Uint8Array, turned: boolean): Pixels | null }>;
export function startWebp(settings: Settings): Promise<{ decode(file: Uint8Array): Pixels | null }>;
export function startPng(wasmBinary: Uint8Array): Promise<unknown>;
export function decodePng(file: Uint8Array): Pixels;
export function decodeJpegSlowly(file: Uint8Array, options: { useTArray: true; maxMemoryUsageInMB: number }): Pixels;
