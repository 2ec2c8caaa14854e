import { unpackBytes } from "./packed-bytes.ts";

/**
 * The exports of a module that the build has embedded. Null if there is no WebAssembly, it has no SIMD, or a content
 * security policy forbids it.
 */
export function loadAssembly<Exports>(packed: string): Exports | null {
  try {
    return new WebAssembly.Instance(new WebAssembly.Module(unpackBytes(packed))).exports as Exports;
  } catch {
    return null;
  }
}
