import type { Stats } from "node:fs";
import { type ByteSource, isGzip, MAGIC_BYTES } from "../../api/command.ts";
import { fileSource, pipeSource } from "./byte-sources.ts";

/**
 * The content of an open file or pipe, unpacked if it is gzipped.
 *
 * @throws ShuduError if it is compressed in another way.
 */
export async function openSource(fd: number, stats: Stats): Promise<{ source: ByteSource; isGzipped: boolean }> {
  const source = stats.isFile() ? fileSource(fd, stats.size) : pipeSource(fd);
  // No puzzle is as short as this, so no writer is waiting for an answer yet.
  if (!isGzip(await source.peek(MAGIC_BYTES))) return { source, isGzipped: false };
  return { source: await (await import("./gunzip.ts")).gunzipped(source), isGzipped: true };
}
