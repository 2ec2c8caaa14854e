/** Outlines as PNG files that state their resolution. One is grey unless something in it has a colour. */
import { zlibSync } from "fflate";
import { checksum } from "../../core/checksum.ts";
import type { Outlines } from "./outlines.ts";
import type { Bitmap } from "./raster/fill.ts";
import { painter } from "./raster/painter.ts";

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
const METRES_AN_INCH = 0.0254;
const COLOUR_TYPES: Readonly<Record<number, number>> = { 1: 0, 3: 2 };

const bigEndian = (number: number): number[] => [24, 16, 8, 0].map((shift) => (number >>> shift) & 255);

/** Each row follows a zero, which says that it is not filtered. Rows of a grid repeat, and pack well as they are. */
function rowsOf({ width, height, channels, pixels }: Bitmap): Uint8Array {
  const length = width * channels;
  const rows = new Uint8Array((length + 1) * height);
  for (let row = 0; row < height; row++)
    rows.set(pixels.subarray(row * length, (row + 1) * length), row * (length + 1) + 1);
  return rows;
}

function toFile(chunks: Readonly<Record<string, ArrayLike<number>>>): Uint8Array {
  const file = new Uint8Array(Object.values(chunks).reduce((sum, { length }) => sum + length + 12, SIGNATURE.length));
  file.set(SIGNATURE);
  let start = SIGNATURE.length;
  for (const [name, data] of Object.entries(chunks)) {
    const end = start + 8 + data.length;
    file.set([...bigEndian(data.length), ...new TextEncoder().encode(name)], start);
    file.set(data, start + 8);
    const sum = checksum();
    sum.push(file.subarray(start + 4, end), true);
    file.set(bigEndian(sum.crc), end);
    start = end + 4;
  }
  return file;
}

export function pngWriter(dpi: number): (outlines: Outlines) => Uint8Array {
  const paint = painter(dpi);
  const perMetre = bigEndian(Math.round(dpi / METRES_AN_INCH));
  return (outlines) => {
    const bitmap = paint(outlines);
    return toFile({
      IHDR: [...bigEndian(bitmap.width), ...bigEndian(bitmap.height), 8, COLOUR_TYPES[bitmap.channels], 0, 0, 0],
      pHYs: [...perMetre, ...perMetre, 1],
      IDAT: zlibSync(rowsOf(bitmap), { level: 1 }),
      IEND: [],
    });
  };
}
