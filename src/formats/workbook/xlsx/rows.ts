/** The positions of rows and cells, each of which may leave out its address and so follow the one before. */
import { parseAddress } from "../../table.ts";
import { damaged, MAX_ROWS } from "../limits.ts";
import { children, type XmlElement, type XmlHandlers, type XmlSpan } from "../xml.ts";

export interface SheetCell {
  readonly column: number;
  readonly element: XmlElement;
}

export interface SheetRow {
  readonly row: number;
  readonly element: XmlElement;
  readonly cells: readonly SheetCell[];
}

/** A handler for the `row` elements of one sheet. */
export function eachRow(visit: (row: SheetRow, span: XmlSpan) => void): XmlHandlers[string] {
  let row = 0;
  return (element, span) => {
    const cells = cellsOf(element);
    row = Number(element.attributes.r ?? parseAddress(cells[0]?.element.attributes.r ?? "")?.row ?? row + 1);
    if (!Number.isInteger(row) || row > MAX_ROWS) damaged();
    visit({ row, element, cells }, span);
  };
}

export function cellsOf(row: XmlElement): SheetCell[] {
  let column = 0;
  return children(row, "c").map((element) => {
    const address = element.attributes.r;
    column = address ? (parseAddress(address) ?? damaged()).column : column + 1;
    return { column, element };
  });
}
