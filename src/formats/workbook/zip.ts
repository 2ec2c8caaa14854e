/**
 * Reads a ZIP archive without trusting it. fflate inflates, but its own reader checks no CRC and silently cuts an
 * entry to its declared size, so the directory is read here.
 */

import { Inflate } from "fflate";
import { checksum } from "../../core/checksum.ts";
import { fail } from "../../core/error.ts";
import { joinBytes } from "../stream/bytes.ts";
import { Bytes } from "./bytes.ts";
import { checkUnpackedSize, damaged } from "./limits.ts";
import { decodeXml } from "./xml/decode.ts";

/** A part as it lies in an archive. */
export interface PackedPart {
  readonly deflated: boolean;
  readonly chunks: readonly Uint8Array[];
  readonly size: number;
  readonly crc: number;
}

interface Entry extends Omit<PackedPart, "chunks"> {
  readonly name: string;
  readonly packed: Uint8Array;
}

export const END_RECORD = 0x06054b50;
export const ZIP64_LOCATOR = 0x07064b50;
export const DIRECTORY_RECORD = 0x02014b50;
const SEE_ZIP64 = 0xffffffff;
/** Inflates to 8 MB at the very most, so limits are checked in time. Each step also costs the inflater a copy of its window. */
const STEP = 8192;

export class Archive {
  readonly file: Uint8Array;
  /** By lower-case name: the names of a workbook's parts ignore case. */
  readonly #entries: ReadonlyMap<string, Entry>;

  constructor(bytes: Uint8Array) {
    const entries = [...readDirectory(new Bytes(bytes))];
    const size = entries.reduce((sum, entry) => sum + entry.size, 0);
    checkUnpackedSize(size, bytes.length);
    this.file = bytes;
    this.#entries = new Map(entries.map((entry) => [entry.name.toLowerCase(), entry]));
  }

  get names(): string[] {
    return [...this.#entries.values()].map(({ name }) => name).filter((name) => !name.endsWith("/"));
  }

  /** It changes if any entry does. */
  get fingerprint(): string {
    return [...this.#entries.values()].map(({ name, crc }) => `${name} ${crc}`).join();
  }

  has(name: string): boolean {
    return this.#entries.has(name.toLowerCase());
  }

  bytes(name: string): Uint8Array {
    return joinBytes([...this.#chunks(name)]);
  }

  /** An entry that is XML as text, a piece at a time. It has proved sound only when the last piece has been taken. */
  text(name: string): Iterable<string> {
    return decodeXml(this.#chunks(name));
  }

  /** An entry as it is packed, once it has proved sound. */
  packed(name: string): PackedPart {
    for (const _ of this.#chunks(name));
    const entry = this.#entry(name);
    return { ...entry, chunks: [entry.packed] };
  }

  #chunks(name: string): Iterable<Uint8Array> {
    return verified(this.#entry(name));
  }

  #entry(name: string): Entry {
    return this.#entries.get(name.toLowerCase()) ?? damaged();
  }
}

function* readDirectory(file: Bytes): Generator<Entry> {
  let end = file.length - 22;
  while (file.u32(end) !== END_RECORD) end = file.length - end < 22 + 0xffff ? end - 1 : damaged();
  const end64 = end >= 20 && file.u32(end - 20) === ZIP64_LOCATOR ? file.u64(end - 12) : undefined;
  const count = end64 === undefined ? file.u16(end + 10) : file.u64(end64 + 32);
  let at = end64 === undefined ? file.u32(end + 16) : file.u64(end64 + 48);
  for (let index = 0; index < count; index++) {
    yield readEntry(file, at);
    at += 46 + file.u16(at + 28) + file.u16(at + 30) + file.u16(at + 32);
  }
}

function readEntry(file: Bytes, at: number): Entry {
  if (file.u32(at) !== DIRECTORY_RECORD) damaged();
  if (file.u16(at + 8) & 1) fail("password", undefined);
  const name = file.slice(at + 46, file.u16(at + 28));
  const wide = zip64Values(new Bytes(file.slice(at + 46 + name.length, file.u16(at + 30))));
  const [size, packedSize, header] = [24, 20, 42]
    .map((field) => file.u32(at + field))
    .map((value) => (value === SEE_ZIP64 ? (wide.next().value ?? damaged()) : value));
  return {
    name: new TextDecoder().decode(name).replaceAll("\\", "/").replace(/^\//, ""),
    deflated: file.u16(at + 10) !== 0,
    packed: file.slice(header + 30 + file.u16(header + 26) + file.u16(header + 28), packedSize),
    size,
    crc: file.u32(at + 16),
  };
}

function* zip64Values(extra: Bytes): Generator<number, undefined> {
  let at = 0;
  while (extra.u16(at) !== 1) at += 4 + extra.u16(at + 2);
  for (let value = 0; value < extra.u16(at + 2); value += 8) yield extra.u64(at + 4 + value);
}

/** One chunk for each `STEP` of packed bytes. */
function* inflate({ packed, deflated }: Entry): Generator<Uint8Array> {
  let chunk: Uint8Array = new Uint8Array();
  const inflater = new Inflate((inflated) => {
    chunk = inflated;
  });
  for (let at = 0; at < packed.length; at += STEP) {
    chunk = packed.subarray(at, at + STEP);
    try {
      if (deflated) inflater.push(chunk, at + STEP >= packed.length);
    } catch {
      damaged();
    }
    yield chunk;
  }
}

/** The chunks of an entry, each checked against the sizes before it is handed on. */
function* verified(entry: Entry): Generator<Uint8Array> {
  const sum = checksum();
  let packed = 0;
  for (const chunk of inflate(entry)) {
    packed += STEP;
    checkUnpackedSize(sum.size + chunk.length, packed);
    if (sum.size + chunk.length > entry.size) fail("workbook-size-mismatch", undefined);
    sum.push(chunk);
    yield chunk;
  }
  sum.push(new Uint8Array(), true);
  if (sum.size !== entry.size || sum.crc >>> 0 !== entry.crc) damaged();
}
