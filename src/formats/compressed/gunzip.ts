/** Unpacks a whole gzip file. fflate inflates, but checks no CRC and does not notice a missing end, so that is done here. */
import { Gunzip } from "fflate";
import { checksum } from "../../core/checksum.ts";
import { LARGEST_LIST_MB, MEGABYTE } from "../limits.ts";
import { joinBytes } from "../stream/bytes.ts";
import { compressionError } from "./recognise.ts";

/** Inflates to 16 MB at the very most, so the limit is checked in time. */
const STEP = 16_384;
/** A member ends with its CRC and its length. */
const TRAILER = 8;
/** How the data of an empty member ends: with a block of fixed codes, or a stored one. */
const EMPTY_ENDINGS = [0x0300, 0xffff];

/** @throws ShuduError if the file is damaged, or unpacks to too much. */
export function gunzip(packed: Uint8Array): Uint8Array {
  const view = new DataView(packed.buffer, packed.byteOffset, packed.length);
  const parts: Uint8Array[] = [];
  let [sum, length, isSound] = [checksum(), 0, true];
  const memberEndsAt = (end: number): boolean =>
    end > TRAILER + 2 &&
    end <= packed.length &&
    view.getInt32(end - TRAILER, true) === (sum.crc | 0) &&
    view.getUint32(end - 4, true) === sum.size &&
    (sum.size > 0 || EMPTY_ENDINGS.includes(view.getUint16(end - TRAILER - 2)));
  const inflater = new Gunzip((part) => {
    parts.push(part);
    length += part.length;
    sum.push(part);
  });
  const endMember = (ends: readonly number[]): void => {
    sum.push(new Uint8Array(), true);
    isSound &&= ends.some(memberEndsAt);
    sum = checksum();
  };
  inflater.onmember = (start) => endMember([start]);

  // Zeros may pad the file, and may also be the last few bytes of its last member.
  const last = packed.findLastIndex((byte) => byte !== 0) + 1;
  for (let at = 0; at < last && isSound; at += STEP) {
    try {
      inflater.push(packed.subarray(at, Math.min(at + STEP, last)));
    } catch {
      isSound = false;
    }
    if (length > LARGEST_LIST_MB * MEGABYTE)
      throw compressionError("unpacked-too-large", { megabytes: LARGEST_LIST_MB });
  }
  endMember(Array.from({ length: TRAILER + 2 }, (_, zeros) => last + zeros));
  if (!isSound) throw compressionError("damaged-gzip");
  return joinBytes(parts);
}
