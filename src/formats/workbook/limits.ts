/** Limits on workbooks. docs/workbooks.md lists them. */
import { fail } from "../../core/error.ts";
import { MEGABYTE } from "../limits.ts";

export const MAX_ROWS = 1_048_576;
export const MAX_COLUMNS = 16_384;
export const MAX_CELL_LENGTH = 32_767;

/** Filling holds every record and its result at once, and the rewritten rows of grids. */
export const MAX_FILLED_PUZZLES = 500_000;

export const MAX_XML_DEPTH = 100;
/** XML elements held at once. */
const MAX_ITEMS = 300_000;
/** Enough for a cell in every column, each with a formula and a value. */
export const MAX_ROW_ITEMS = 60_000;

/**
 * Packing, repeat counts and shared strings all let a few bytes ask for much work. So a file may ask for a little
 * whatever its size, for more in proportion to its size, and never for much more than the longest list that a sheet holds.
 */
interface Ration {
  readonly always: number;
  readonly perByte: number;
  readonly most: number;
}

/** Real sheets shrink 5 to 50 times. A file made to exhaust memory shrinks about 1,000 times. */
const UNPACKED_BYTES: Ration = { always: 32 * MEGABYTE, perByte: 250, most: 500 * MEGABYTE };
const CELLS: Ration = { always: 300_000, perByte: 4, most: 10_000_000 };
const CHARACTERS: Ration = { always: 1_000_000, perByte: 250, most: 400_000_000 };

function limitFor({ always, perByte, most }: Ration, fileSize: number): number {
  return Math.min(most, Math.max(always, perByte * fileSize));
}

export function checkUnpackedSize(unpacked: number, packed: number): void {
  const limit = limitFor(UNPACKED_BYTES, packed);
  if (unpacked > limit) fail("workbook-too-large", undefined, { megabytes: Math.floor(limit / MEGABYTE) });
}

/** The cells and the text that the sheets of one file may still ask for. */
export class Allowance {
  readonly #mostCells: number;
  readonly #mostCharacters: number;
  #cells = 0;
  #characters = 0;

  constructor(fileSize: number) {
    this.#mostCells = limitFor(CELLS, fileSize);
    this.#mostCharacters = limitFor(CHARACTERS, fileSize);
  }

  /** For filled cells, and for whatever else costs as much to keep, such as a merged range. */
  spendCells(count: number): void {
    this.#cells += count;
    checkItemCount(this.#cells, this.#mostCells);
  }

  spendCharacters(count: number): void {
    this.#characters += count;
    if (this.#characters > this.#mostCharacters) {
      fail("workbook-too-much-text", undefined, { limit: this.#mostCharacters });
    }
  }
}

export function checkItemCount(count: number, limit = MAX_ITEMS): void {
  if (count > limit) fail("workbook-too-complex", undefined, { limit });
}

export function damaged(): never {
  return fail("damaged-workbook", undefined);
}
