/** Compresses output as it is written. Each 4 MB of it is a member of the gzip file, however it arrives. */
import { gzipSync } from "node:zlib";
import type { Destination } from "./destination.ts";

const MEMBER_BYTES = 1 << 22;
/** Digits have few long repeats, so zlib's usual level takes five times as long and saves little. */
const LEVEL = 1;

export function gzipMember(bytes: Uint8Array): Uint8Array {
  return gzipSync(bytes, { level: LEVEL });
}

export function gzipping(destination: Destination): Destination {
  const member = Buffer.allocUnsafe(MEMBER_BYTES);
  let length = 0;
  const flush = (): void => {
    destination.write(gzipMember(member.subarray(0, length)));
    length = 0;
  };
  return {
    ...destination,
    write(bytes) {
      for (let start = 0; start < bytes.length; ) {
        if (length === MEMBER_BYTES) flush();
        const part = bytes.subarray(start, start + MEMBER_BYTES - length);
        member.set(part, length);
        length += part.length;
        start += part.length;
      }
    },
    async finish() {
      flush();
      await destination.finish?.();
    },
  };
}
