/** The positions of rows and cells, each of which may leave out its address and so follow the one before. */
import { parseAddress } from "../../table.ts";
import { damaged } from "../limits.ts";
import { children, type XmlElement } from "../xml.ts";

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
export function eachRow(visit: (row: SheetRow) => void): (element: XmlElement) => void {
  let row = 0;
  return (element) => {
    const elements = children(element, "c");
    row = Number(element.attributes.r ?? parseAddress(elements[0]?.attributes.r ?? "")?.row ?? row + 1);
    if (!Number.isInteger(row)) damaged();
    let column = 0;
    const cells = elements.map((cell) => {
      const address = cell.attributes.r;
      column = address ? (parseAddress(address) ?? damaged()).column : column + 1;
      return { column, element: cell };
    });
    visit({ row, element, cells });
  };
}
