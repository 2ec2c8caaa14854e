/** Tells a compressed file by its first bytes. It is apart from the code that unpacks one, which loads only then. */
import { type DetailsArgument, ShuduError, wordedProblem } from "../../core/error.ts";
import { COMPRESSED_PROBLEMS } from "../../core/problems/compressed.ts";

/** Each kind's first bytes, in hexadecimal. */
const MAGIC = Object.entries({
  ".gz": /^1f8b/,
  ".zst": /^(?:28b52ffd|5.2a4d18)/,
  ".xz": /^fd377a585a00/,
  ".bz2": /^425a683[1-9](?:314159265359|177245385090)/,
  ".7z": /^377abcaf271c/,
  ".rar": /^526172211a07/,
  ".lz4": /^04224d18/,
  ".Z": /^1f9d/,
});
const TAR = { at: 257, magic: /^7573746172(?:00|202000)/ };

/** How many bytes show the kind of any compressed file. */
export const MAGIC_BYTES = 10;

function hexAt(bytes: Uint8Array, start: number): string {
  return Array.from(bytes.subarray(start, start + MAGIC_BYTES), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

function compressionOf(head: Uint8Array): string | undefined {
  const start = hexAt(head, 0);
  return MAGIC.find(([, magic]) => magic.test(start))?.[0];
}

export function compressionError<Code extends keyof typeof COMPRESSED_PROBLEMS>(
  code: Code,
  ...given: DetailsArgument<Code>
): ShuduError {
  return new ShuduError(
    wordedProblem<keyof typeof COMPRESSED_PROBLEMS>(COMPRESSED_PROBLEMS, code, undefined, given.at(0)),
  );
}

/** @throws ShuduError if the bytes are compressed in another way. */
export function isGzip(head: Uint8Array): boolean {
  const kind = compressionOf(head);
  if (kind && kind !== ".gz") throw compressionError("unsupported-compression", { kind });
  return kind !== undefined;
}

/** @throws ShuduError if what gzip held is an archive of several files, or is compressed in its turn. */
export function checkUnpacked(head: Uint8Array): void {
  const kind = TAR.magic.test(hexAt(head, TAR.at)) ? ".tar" : compressionOf(head);
  if (kind) throw compressionError("unsupported-compression", { kind: `${kind}.gz` });
}
