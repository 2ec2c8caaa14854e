/** From bytes to text, for files that do not say how they are encoded. */

export type Encoding = "utf-8" | "utf-16le" | "utf-16be" | "gb18030" | "windows-1252";

/** How many bytes show whether a file is UTF-16, or no text at all. */
export const SNIFFED_BYTES = 1024;

/** With `partial`, the bytes may stop in the middle of a character. */
export function detectEncoding(bytes: Uint8Array, partial = false): Encoding {
  const wide = wideEncoding(bytes);
  if (wide) return wide;
  if (decodes(bytes, "utf-8", partial)) return "utf-8";
  // Chinese has pairs of high bytes. An accented letter stands alone, though with its neighbour it may pass for GBK.
  const paired = bytes.some((byte, index) => byte > 0xa0 && bytes[index + 1] > 0xa0 && bytes[index + 1] !== byte);
  return paired && decodes(bytes, "gb18030", partial) ? "gb18030" : "windows-1252";
}

/** UTF-16 shows by its byte-order mark, or by the zero bytes beside its digits. */
export function wideEncoding(bytes: Uint8Array): Encoding | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const head = bytes.subarray(0, SNIFFED_BYTES);
  const [even, odd] = [0, 1].map((side) => head.filter((byte, index) => byte === 0 && index % 2 === side).length);
  const [more, fewer] = [Math.max(even, odd), Math.min(even, odd)];
  // A quarter of the bytes must be zeros, and nearly all of those on one side.
  if (more * 4 <= head.length || fewer * 4 > more) return undefined;
  return odd > even ? "utf-16le" : "utf-16be";
}

function decodes(bytes: Uint8Array, encoding: Encoding, stream: boolean): boolean {
  try {
    new TextDecoder(encoding, { fatal: true }).decode(bytes, { stream });
    return true;
  } catch {
    return false;
  }
}

export function decode(bytes: Uint8Array, encoding = detectEncoding(bytes)): string {
  // Streaming takes Node past a shortcut that decodes Windows-1252 as Latin-1.
  const decoder = new TextDecoder(encoding);
  return encoding === "windows-1252" ? decoder.decode(bytes, { stream: true }) : decoder.decode(bytes);
}

/** Decodes part of a list. A line that is not in the list's encoding is decoded on its own, wherever the cuts fall. */
export function decodeLines(bytes: Uint8Array, encoding: Encoding): string {
  try {
    if (encoding === "windows-1252") return decode(bytes, encoding);
    return new TextDecoder(encoding, { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    const lines: string[] = [];
    for (let start = 0; start < bytes.length; ) {
      const line = bytes.subarray(start, bytes.indexOf(0x0a, start) + 1 || bytes.length);
      lines.push(decode(line, decodes(line, encoding, false) ? encoding : detectEncoding(line)));
      start += line.length;
    }
    return lines.join("");
  }
}
