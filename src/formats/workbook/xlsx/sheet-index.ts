/** Where things lie in a sheet's XML. It is noted while the sheet is read, so that filling need not parse it again. */
import { NumberList } from "../../tables/number-list.ts";
import { addRun, type Run } from "../runs.ts";
import { child, type XmlElement, type XmlSpan } from "../xml/element.ts";
import { firstFreeIn, type SheetRow } from "./rows.ts";

export interface SpannedElement extends XmlSpan {
  readonly element: XmlElement;
}

export class SheetIndex {
  dimension: SpannedElement | undefined;
  sheetData: SpannedElement | undefined;
  filter: SpannedElement | undefined;
  readonly columnStyles: Run<number>[] = [];
  readonly rowsWithFormulas = new Set<number>();
  /** For each row that is stored, in the order of the XML: its number, its span, and `firstFreeIn` it. */
  readonly rows = {
    numbers: new NumberList(),
    opened: new NumberList(),
    closed: new NumberList(),
    firstFree: new NumberList(),
  };

  addColumns({ attributes: { min, max, style } }: XmlElement): void {
    addRun(this.columnStyles, Number(min), Number(max), Number(style ?? 0));
  }

  addRow(parsed: SheetRow, { opened, closed }: XmlSpan): void {
    const { rows } = this;
    rows.numbers.push(parsed.row);
    rows.opened.push(opened);
    rows.closed.push(closed);
    rows.firstFree.push(firstFreeIn(parsed));
    if (parsed.cells.some(({ element }) => child(element, "f"))) this.rowsWithFormulas.add(parsed.row);
  }
}
