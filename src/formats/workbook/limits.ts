import { fail } from "../../core/error.ts";

export const MAX_ROWS = 1_048_576;
export const MAX_COLUMNS = 16_384;
export const MAX_CELL_LENGTH = 32_767;

export const MAX_XML_DEPTH = 100;
/** XML elements held at once, and cells that a file asks for by a repeat count instead of storing them. */
const MAX_ITEMS = 300_000;
/** Enough for a cell in every column, each with a formula and a value. */
export const MAX_ROW_ITEMS = 60_000;

const MEGABYTE = 2 ** 20;
const ALWAYS_ALLOWED = 32 * MEGABYTE;
const MAX_INFLATED = 500 * MEGABYTE;
/** Real sheets shrink 5 to 50 times. A file made to exhaust memory shrinks about 1,000 times. */
const MAX_RATIO = 250;

export function checkInflatedSize(inflated: number, packed = Number.POSITIVE_INFINITY): void {
  const limit = Math.min(MAX_INFLATED, Math.max(ALWAYS_ALLOWED, packed * MAX_RATIO));
  if (inflated > limit) fail("workbook-too-large", undefined, { megabytes: Math.floor(limit / MEGABYTE) });
}

export function checkItemCount(count: number, limit = MAX_ITEMS): void {
  if (count > limit) fail("workbook-too-complex", undefined, { limit });
}

export function damaged(): never {
  return fail("damaged-workbook", undefined);
}
