/** A table as the grid finder sees it: each cell sorted into one of a few kinds, and found by its position. */
import type { Place, PuzzleRecord } from "../../core/record.ts";
import { commonest, digitOf, plainText } from "../symbols.ts";
import type { Area, Table } from "../table.ts";

/**
 * A `mark` is a digit or a placeholder. A `slip` is short enough to be a mistyped cell, such as `12`. A `word` is any
 * other text. `taken` cells belong to a grid that has been found.
 */
export type Kind = "mark" | "slip" | "word" | "taken";

export interface Entry {
  kind: Kind;
  readonly text: string;
  /** 0 unless the cell holds a digit. */
  readonly digit: number;
}

/** Nine rows and nine columns of a table. */
export interface Placement {
  readonly rows: readonly number[];
  readonly columns: readonly number[];
}

export type GridRecord = PuzzleRecord & { readonly place: Extract<Place, { kind: "grid" }> };

export function areaOf({ rows, columns }: Placement): Area {
  return { top: rows[0], left: columns[0], bottom: rows[8], right: columns[8] };
}

/** A symbol that a table repeats this often is its placeholder for empty cells. */
const PLACEHOLDER_REPEATS = 30;

export class Sheet {
  readonly table: Table;
  readonly rows = new Map<number, Map<number, Entry>>();

  constructor(table: Table) {
    this.table = table;
    const texts = table.cells.map(({ text }) => (text.length > 99 ? text : plainText(text).trim()));
    const symbols = texts.filter((text) => /^[^\s\d|+]{1,5}$/.test(text) && digitOf(text) === undefined);
    const favourite = commonest(symbols);
    const placeholder = symbols.filter((text) => text === favourite).length >= PLACEHOLDER_REPEATS && favourite;
    table.cells.forEach(({ row, column }, index) => {
      const text = texts[index];
      // Spaces are not seen, and bars and rules only draw the boxes.
      if (/^(?:[|+]*|[-+=]{3,})$/.test(text)) return;
      const digit = text === placeholder ? 0 : digitOf(text);
      const kind =
        digit !== undefined ? "mark" : /^(?:.{1,2}|-?[\d.]{3,4}|[=#][\dA-Z].*)$/.test(text) ? "slip" : "word";
      this.put(row, column, { kind, text, digit: digit ?? 0 });
    });
  }

  at(row: number, column: number): Entry | undefined {
    return this.rows.get(row)?.get(column);
  }

  /** The 81 cells, in reading order. */
  entries({ rows, columns }: Placement): (Entry | undefined)[] {
    const entries = [];
    for (const row of rows) for (const column of columns) entries.push(this.at(row, column));
    return entries;
  }

  digits(placement: Placement): number[] {
    return this.entries(placement).map((entry) => entry?.digit ?? 0);
  }

  take({ rows, columns }: Placement): void {
    for (const row of rows) {
      for (const column of columns)
        this.put(row, column, { text: "", digit: 0, ...this.at(row, column), kind: "taken" });
    }
  }

  private put(row: number, column: number, entry: Entry): void {
    this.rows.set(row, (this.rows.get(row) ?? new Map()).set(column, entry));
  }
}
