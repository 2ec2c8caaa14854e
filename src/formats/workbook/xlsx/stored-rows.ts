/** The XML of a sheet as it is stored, and the writing of it with some of its rows replaced or added. */
import type { Numbers } from "../../tables/number-list.ts";
import { damaged } from "../limits.ts";
import type { XmlSpan } from "../xml/element.ts";
import { LongText } from "../xml/long-text.ts";
import type { PackedPart } from "../zip.ts";
import { packText } from "../zip-writer.ts";
import { toXml } from "./markup.ts";
import { NEVER } from "./rows.ts";
import type { SheetIndex, SpannedElement } from "./sheet-index.ts";

export interface SheetChanges {
  /** Elements outside the rows, to be written as they now stand. */
  readonly elements: readonly SpannedElement[];
  /** The rows that were not stored, in order. */
  readonly added: readonly number[];
  /** A row's XML, if it has changed. It is asked for once, as the row is written. */
  readonly changedXml: (row: number) => string | undefined;
}

export class StoredRows {
  readonly #source: LongText;
  readonly #sheetData: SpannedElement | undefined;
  readonly #rows: Readonly<Record<keyof SheetIndex["rows"], Numbers>>;
  /** By its number, a row's place in `#rows`, counting from 1. */
  readonly #ranks: Int32Array;

  constructor(text: Iterable<string>, { sheetData, rows: { numbers, opened, closed, firstFree } }: SheetIndex) {
    this.#source = new LongText(text);
    this.#sheetData = sheetData;
    this.#rows = {
      numbers: numbers.toNumbers(),
      opened: opened.toNumbers(),
      closed: closed.toNumbers(),
      firstFree: firstFree.toNumbers(),
    };
    let last = 0;
    for (const row of this.#rows.numbers) last = Math.max(last, row);
    this.#ranks = new Int32Array(last + 1);
    for (const [rank, row] of this.#rows.numbers.entries()) this.#ranks[row] = rank + 1;
  }

  has(row: number): boolean {
    return this.#rankOf(row) >= 0;
  }

  firstFree(row: number): number {
    const rank = this.#rankOf(row);
    return rank < 0 ? NEVER : this.#rows.firstFree[rank];
  }

  xml(row: number): string | undefined {
    const rank = this.#rankOf(row);
    if (rank < 0) return undefined;
    return this.#source.slice(this.#source.startOfTag(this.#rows.opened[rank]), this.#rows.closed[rank]);
  }

  /** The source is let go as it is copied, so this is the last thing to ask. */
  write(changes: SheetChanges): PackedPart {
    const source = this.#source;
    const elements = changes.elements.toSorted((a, b) => a.opened - b.opened);
    return packText((add) => {
      let copied = 0;
      const copyTo = (end: number): void => {
        const text = source.slice(copied, end);
        add(copied === 0 ? text.replace(/^(<\?xml[^>]*encoding=["'])[^"']*/, "$1UTF-8") : text);
        source.release(end);
      };
      const replace = ({ opened, closed }: XmlSpan, xml: string): void => {
        copyTo(source.startOfTag(opened));
        add(xml);
        copied = closed;
      };
      const replaceElementsBefore = (position: number): void => {
        for (; elements[0]?.opened < position; elements.shift()) replace(elements[0], toXml(elements[0].element));
      };
      for (const [span, xml] of this.#replacements(changes)) {
        replaceElementsBefore(span.opened);
        replace(span, xml);
      }
      replaceElementsBefore(Number.POSITIVE_INFINITY);
      copyTo(Number.POSITIVE_INFINITY);
    });
  }

  #rankOf(row: number): number {
    return (this.#ranks[row] ?? 0) - 1;
  }

  /** Each new row goes before the first stored row below it, or else last. */
  *#replacements({ added, changedXml }: SheetChanges): Generator<[XmlSpan, string]> {
    const { numbers, opened, closed } = this.#rows;
    let next = 0;
    const addedAbove = (row: number): string => {
      let xml = "";
      while (added[next] < row) xml += changedXml(added[next++]);
      return xml;
    };
    if (numbers.length === 0) {
      const sheetData = this.#sheetData ?? damaged();
      const opening = toXml(sheetData.element).replace(/\/>$/, ">");
      yield [sheetData, `${opening}${addedAbove(Number.POSITIVE_INFINITY)}</${sheetData.element.tag}>`];
    }
    for (const [rank, row] of numbers.entries()) {
      const span = { opened: opened[rank], closed: closed[rank] };
      const before = addedAbove(row);
      // Of a row that is stored twice, only the later counts.
      const own = this.#rankOf(row) === rank ? changedXml(row) : undefined;
      const after = rank === numbers.length - 1 ? addedAbove(Number.POSITIVE_INFINITY) : "";
      if (before || own || after) {
        yield [span, before + (own ?? this.#source.slice(this.#source.startOfTag(span.opened), span.closed)) + after];
      }
    }
  }
}
