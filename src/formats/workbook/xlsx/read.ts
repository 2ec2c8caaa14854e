import type { Table } from "../../tables/table.ts";
import { AreaIndex, cellArea } from "../areas.ts";
import { Allowance, damaged, MAX_ROW_ITEMS } from "../limits.ts";
import { PLAIN_LOOK } from "../looks.ts";
import { numberText } from "../numbers.ts";
import { SheetBuilder, uncalculatedText } from "../sheet-builder.ts";
import { child, children, isTrue, textOf, type XmlElement } from "../xml/element.ts";
import { parseXml, scanXml, type XmlHandlers } from "../xml/scan.ts";
import { type CellStyle, readCellStyles } from "./cell-styles.ts";
import { pathOf, type SheetPart, type WorkbookParts } from "./parts.ts";
import { eachRow, SHEET_PATHS, type SheetCell } from "./rows.ts";
import { SheetIndex } from "./sheet-index.ts";
import { rangeOf, tablesOf, totalsOf } from "./tables.ts";
import { SPREADSHEET } from "./vocabulary.ts";

/** What the sheets of a workbook have in common. */
interface Shared {
  readonly allowance: Allowance;
  readonly strings: readonly string[];
  readonly styles: readonly CellStyle[];
  readonly from1904: boolean;
  /** The writer asks for a calculation on opening, so it may have made none itself. */
  readonly uncalculated: boolean;
}

const PLAIN_STYLE: CellStyle = { look: PLAIN_LOOK, date: false };

export interface SheetReading {
  readonly table: Table;
  readonly index: SheetIndex;
}

/** A file is filled after it was read. Its reading shares its texts with the records, so to keep it costs little. */
const LAST_READ = new WeakMap<Uint8Array, { readonly fingerprint: string; readonly sheets: readonly SheetReading[] }>();

export function readXlsx(parts: WorkbookParts, allowance: Allowance): readonly SheetReading[] {
  const shared = readShared(parts, allowance);
  const sheets = parts.sheets.map((sheet) => readSheet(parts, sheet, shared));
  LAST_READ.set(parts.archive.file, { fingerprint: parts.archive.fingerprint, sheets });
  return sheets;
}

/** What `readXlsx` gives, without reading the same bytes again. */
export function sheetsOf(parts: WorkbookParts): readonly SheetReading[] {
  const { file, fingerprint } = parts.archive;
  const last = LAST_READ.get(file);
  return last?.fingerprint === fingerprint ? last.sheets : readXlsx(parts, new Allowance(file.length));
}

function readShared({ archive, root, links }: WorkbookParts, allowance: Allowance): Shared {
  const strings: string[] = [];
  const [stringsPath = "", stylesPath = ""] = [pathOf(links, "sharedStrings"), pathOf(links, "styles")];
  const addString = (item: XmlElement): void => {
    allowance.spendCells(1);
    strings.push(richText(item));
  };
  if (archive.has(stringsPath)) scanXml(archive.text(stringsPath), SPREADSHEET, { "sst/si": addString });
  return {
    allowance,
    strings,
    styles: readCellStyles(archive.has(stylesPath) ? parseXml(archive.text(stylesPath), SPREADSHEET) : undefined),
    from1904: isTrue(child(root, "workbookPr")?.attributes.date1904),
    uncalculated: isTrue(child(root, "calcPr")?.attributes.fullCalcOnLoad),
  };
}

function readSheet({ archive }: WorkbookParts, part: SheetPart, shared: Shared): SheetReading {
  const sheet = new SheetBuilder(shared.allowance);
  const index = new SheetIndex();
  if (!shared.uncalculated) sheet.setCalculated();
  const styleOf = (style = "0"): CellStyle => shared.styles[Number(style)] ?? PLAIN_STYLE;
  // The totals under an Excel table would be taken for one more record of its list.
  const totalsRows = tablesOf(archive, part).flatMap((table) => totalsOf(table) ?? []);
  const totals = totalsRows.length > 0 ? new AreaIndex(totalsRows.map((area) => ({ area }))) : undefined;

  const addCell = (row: number, { column, element }: SheetCell): void => {
    const [style, area] = [styleOf(element.attributes.s), cellArea(row, column)];
    if (totals?.overlapping(area, 1).length) return;
    sheet.looks.setCells(area, style.look);
    const formula = child(element, "f");
    const text = element.content.length > 0 ? storedText(element, style, shared) : undefined;
    if (formula) addFormula(sheet, row, column, formula, text);
    else sheet.setValue(row, column, text ?? "");
  };
  const handlers: XmlHandlers = {
    [SHEET_PATHS.dimension]: (element, span) => (index.dimension = { ...span, element }),
    [SHEET_PATHS.rows]: (element, span) => (index.sheetData = { ...span, element }),
    [SHEET_PATHS.filter]: (element, span) => (index.filter ??= { ...span, element }),
    [SHEET_PATHS.column]: (columns) => {
      const { min, max, style } = columns.attributes;
      index.addColumns(columns);
      if (styleOf(style).look !== PLAIN_LOOK) sheet.looks.setColumns(Number(min), Number(max), styleOf(style).look);
    },
    [SHEET_PATHS.row]: eachRow((parsed, span) => {
      const { row, cells } = parsed;
      const { attributes } = parsed.element;
      index.addRow(parsed, span);
      if (isTrue(attributes.customFormat)) sheet.looks.setRows(row, row, styleOf(attributes.s).look);
      for (const cell of cells) addCell(row, cell);
    }),
    [SHEET_PATHS.merge]: (merge) => {
      const area = rangeOf(merge);
      if (area) sheet.addMerge(area);
    },
  };
  scanXml(archive.text(part.path), SPREADSHEET, handlers, { mostHeld: MAX_ROW_ITEMS });
  return { table: sheet.build(part.name), index };
}

function addFormula(sheet: SheetBuilder, row: number, column: number, formula: XmlElement, result?: string): void {
  const array = formula.attributes.t === "shared" ? undefined : rangeOf(formula);
  if (array) sheet.addArray(array);
  // XlsxWriter stores 0 as the result of every formula.
  if (result === "0") sheet.setDoubtful(row, column, result, textOf(formula));
  else sheet.setValue(row, column, result ?? uncalculatedText(textOf(formula)), true);
  if (result !== undefined && result !== "0") sheet.setCalculated();
}

function storedText(cell: XmlElement, { date }: CellStyle, { strings, from1904 }: Shared): string | undefined {
  const type = cell.attributes.t;
  const inline = child(cell, "is");
  if (inline) return richText(inline);
  const stored = child(cell, "v");
  const text = textOf(stored);
  if (stored && type === "str") return unescapeText(text);
  if (text.trim() === "") return undefined;
  if (type === "s") return strings[Number(text)] ?? damaged();
  if (type === "b") return isTrue(text) ? "TRUE" : "FALSE";
  return Number.isFinite(Number(text)) ? numberText(Number(text), { date, from1904 }) : text;
}

/** The text of all runs, without the phonetic guides (`rPh`) that may lie beside them. */
function richText(item: XmlElement): string {
  let text = textOf(child(item, "t"));
  for (const run of children(item, "r")) text += textOf(child(run, "t"));
  // A slice would keep all the XML round it in memory, and joining makes a string of its own.
  return unescapeText([text.charAt(0), text.slice(1)].join(""));
}

/** A character that XML cannot hold is written as `_x000B_`. */
function unescapeText(text: string): string {
  if (!text.includes("_x")) return text;
  return text.replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
}
