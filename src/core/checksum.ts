import { ZipPassThrough } from "fflate";

/** Keeps the `size` and the `crc` of what is pushed to it. fflate exposes its CRC only through this class. */
export function checksum(): ZipPassThrough {
  const sum = new ZipPassThrough("");
  sum.ondata = () => {};
  return sum;
}
