/** Writes a ZIP archive from parts that are packed already. fflate's own writers need each part whole, or leave its sizes to the end. */
import { Deflate, deflateSync, strToU8 } from "fflate";
import { checksum } from "../../core/checksum.ts";
import { sum } from "../arrays.ts";
import { joinBytes } from "../stream/bytes.ts";
import { FIXED_STAMP } from "../zip-time.ts";
import { TextBuffer } from "./bytes.ts";
import { DIRECTORY_RECORD, END_RECORD, type PackedPart, ZIP64_LOCATOR } from "./zip.ts";

const PART_HEADER = 0x04034b50;
const ZIP64_END_RECORD = 0x06064b50;
const [VERSION, ZIP64_VERSION, NAME_IN_UTF8, DEFLATED] = [20, 45, 1 << 11, 8];

/** The greatest count that fits the end record, where it also tells a reader to look for the ZIP64 one. */
const MANY_PARTS = 0xffff;

export function packWhole(bytes: Uint8Array): PackedPart {
  const check = checksum();
  check.push(bytes, true);
  return { deflated: true, chunks: [deflateSync(bytes, { level: 3 })], size: check.size, crc: check.crc >>> 0 };
}

/** Packs a text as it is written, so that it is never held. The quickest level takes half the time for 7% more bytes. */
export function packText(write: (add: (text: string) => void) => void): PackedPart {
  const chunks: Uint8Array[] = [];
  const [check, deflater] = [checksum(), new Deflate({ level: 1 }, (chunk) => chunks.push(chunk.slice()))];
  const buffer = new TextBuffer((bytes) => {
    check.push(bytes);
    deflater.push(bytes);
  });
  write((text) => buffer.add(text));
  buffer.flush();
  for (const stream of [check, deflater]) stream.push(new Uint8Array(), true);
  return { deflated: true, chunks, size: check.size, crc: check.crc >>> 0 };
}

/** Little-endian numbers of two bytes each. */
function shorts(...values: readonly number[]): Uint8Array {
  return new Uint8Array(2 * values.length).map((_, at) => values[at >> 1] >>> (8 * (at & 1)));
}

function long(value: number): number[] {
  return [value & 0xffff, value >>> 16];
}

/** Eight bytes. No workbook is large enough to need the upper four. */
function wide(value: number): number[] {
  return [...long(value), 0, 0];
}

export function zipParts(parts: ReadonlyMap<string, PackedPart>): Uint8Array {
  const body: Uint8Array[] = [];
  const directory: Uint8Array[] = [];
  let offset = 0;
  for (const [path, { deflated, chunks, size, crc }] of parts) {
    const packedSize = sum(chunks.map(({ length }) => length));
    const name = strToU8(path);
    const method = [VERSION, name.length > path.length ? NAME_IN_UTF8 : 0, deflated ? DEFLATED : 0];
    const facts = [...method, ...[FIXED_STAMP, crc, packedSize, size].flatMap(long), name.length, 0];
    const header = shorts(...long(PART_HEADER), ...facts);
    body.push(header, name, ...chunks);
    // The zeros say that the part has no comment, lies on the first disk, and has no attributes.
    directory.push(shorts(...long(DIRECTORY_RECORD), VERSION, ...facts, 0, 0, 0, 0, 0, ...long(offset)), name);
    offset += header.length + name.length + packedSize;
  }
  const listing = joinBytes(directory);
  return joinBytes([...body, listing, endRecords(parts.size, offset, listing.length)]);
}

/** They say how many parts the directory lists, and where it lies. */
function endRecords(count: number, start: number, length: number): Uint8Array {
  const listed = Math.min(count, MANY_PARTS);
  const end = [...long(END_RECORD), 0, 0, listed, listed, ...long(length), ...long(start), 0];
  if (count < MANY_PARTS) return shorts(...end);
  const record = [ZIP64_VERSION, ZIP64_VERSION, 0, 0, 0, 0, ...[count, count, length, start].flatMap(wide)];
  const locator = [...long(ZIP64_LOCATOR), 0, 0, ...wide(start + length), ...long(1)];
  return shorts(...long(ZIP64_END_RECORD), ...wide(2 * record.length), ...record, ...locator, ...end);
}
