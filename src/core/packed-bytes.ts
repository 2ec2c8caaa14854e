/**
 * Bytes as a string that gzips nearly as well as the bytes would, where base64 hides their repeats.
 *
 * One of the 88 commonest bytes is one symbol. Any other is a prefix and a symbol. The string starts with those 88, each
 * in the long form. The commonest byte gets the symbol that is commonest in minified JavaScript, and so on down, so that
 * a bundle's code and its bytes suit the same Huffman table.
 */

const PREFIXES = "etn";
const SYMBOLS = "rsi()o=,l.aux:hdcf{};gp[]0m>?&1wv-|b+kyz!$2A`*/3MjIOESC5976N8^DPLqBWR4FU_TVJGH%XZK~QY'#@";

export function packBytes(bytes: Uint8Array): string {
  const counts = new Uint32Array(256);
  for (const byte of bytes) counts[byte]++;
  const commonest = [...counts.keys()].sort((a, b) => counts[b] - counts[a]).slice(0, SYMBOLS.length);
  const long = (byte: number): string => PREFIXES[Math.floor(byte / SYMBOLS.length)] + SYMBOLS[byte % SYMBOLS.length];
  return [...commonest.map(long), ...Array.from(bytes, (byte) => SYMBOLS[commonest.indexOf(byte)] ?? long(byte))].join(
    "",
  );
}

export function unpackBytes(text: string): Uint8Array<ArrayBuffer> {
  const ranks = new Int8Array(128);
  for (let rank = 0; rank < SYMBOLS.length; rank++) ranks[SYMBOLS.charCodeAt(rank)] = rank;
  for (let rank = 0; rank < PREFIXES.length; rank++) ranks[PREFIXES.charCodeAt(rank)] = ~rank;
  const bytes = new Uint8Array(text.length);
  let length = 0;
  for (let at = 0; at < text.length; ) {
    const rank = ranks[text.charCodeAt(at++)];
    bytes[length++] = rank < 0 ? ~rank * SYMBOLS.length + ranks[text.charCodeAt(at++)] : bytes[rank];
  }
  return bytes.subarray(SYMBOLS.length, length);
}
