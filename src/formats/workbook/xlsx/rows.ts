/** A sheet's rows and their cells, each of which may leave out its address and so follow the one before. */
import { parseAddress } from "../../tables/table.ts";
import { damaged, MAX_COLUMNS, MAX_ROWS } from "../limits.ts";
import { children, isTrue, type XmlElement, type XmlHandler, type XmlSpan } from "../xml/element.ts";
import { looseXml, toXml } from "./markup.ts";

export interface SheetCell {
  readonly column: number;
  readonly element: XmlElement;
}

export interface SheetRow {
  readonly row: number;
  readonly element: XmlElement;
  readonly cells: readonly SheetCell[];
}

/** Where the elements that are read lie in a sheet's XML. */
export const SHEET_PATHS = {
  dimension: "worksheet/dimension",
  column: "worksheet/cols/col",
  rows: "worksheet/sheetData",
  row: "worksheet/sheetData/row",
  filter: "worksheet/autoFilter",
  merge: "worksheet/mergeCells/mergeCell",
} as const;

/** A handler for the `row` elements of one sheet. */
export function eachRow(visit: (row: SheetRow, span: XmlSpan) => void): XmlHandler {
  let row = 0;
  return (element, span) => {
    const cells = cellsOf(element);
    row = Number(element.attributes.r ?? parseAddress(cells[0]?.element.attributes.r ?? "")?.row ?? row + 1);
    if (!Number.isInteger(row) || row < 0 || row > MAX_ROWS) damaged();
    visit({ row, element, cells }, span);
  };
}

const CODE_BEFORE_A = 64;

/** Nearly every address is a capital letter or two and a row, and there are millions, so those are read first. */
function columnIn(address: string): number {
  if (!/^[A-Z]{1,2}[1-9]\d{0,6}$/.test(address)) return (parseAddress(address) ?? damaged()).column;
  const [first, second] = [address.charCodeAt(0) - CODE_BEFORE_A, address.charCodeAt(1) - CODE_BEFORE_A];
  return second > 0 ? first * 26 + second : first;
}

export function cellsOf(row: XmlElement): SheetCell[] {
  let column = 0;
  return children(row, "c").map((element) => {
    const address = element.attributes.r;
    column = address ? columnIn(address) : column + 1;
    return { column, element };
  });
}

/** Further right than any column. */
export const NEVER = MAX_COLUMNS + 1;

/** The column from which `withCellsAdded` can serve a row: one with a number and no style, that ends with a cell. */
export function firstFreeIn({ element: { attributes, content }, cells }: SheetRow): number {
  const isSimple = attributes.r && !isTrue(attributes.customFormat) && cells.length > 0;
  if (!isSimple || content.findLast((node) => typeof node !== "string") !== cells.at(-1)?.element) return NEVER;
  return cells.reduce((last, { column }) => Math.max(last, column), 0) + 1;
}

/** A row's XML with these cells for its own. `spans` goes: it is only a hint of the columns, and may now be wrong. */
export function withCells(element: XmlElement, row: number, cells: readonly XmlElement[], prefix?: string): string {
  element.content = [...cells, ...children(element).filter(({ name }) => name !== "c")];
  Object.assign(element.attributes, { r: String(row), spans: undefined });
  return toXml(element, prefix);
}

/** The same for cells that go after all of a row's own, which are left as they are written. */
export function withCellsAdded(xml: string, cells: readonly XmlElement[]): string {
  const end = xml.lastIndexOf("</");
  const closing = xml.slice(end);
  const prefix = closing.slice("</".length, closing.indexOf(":") + 1);
  let added = xml.slice(0, end).replace(/^(<[^>]*?)\sspans=(["'])[^"']*\2/, "$1");
  for (const cell of cells) added += looseXml(cell, prefix);
  return added + closing;
}
