/** Workbooks written by hand, and a second look at written ones that does not go through the writer's own code. */
import { readFileSync } from "node:fs";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { range } from "../../src/core/geometry.ts";
import { cellAddress } from "../../src/formats/tables/table.ts";
import { readWorkbook } from "../../src/formats/workbook/read.ts";
import { openSheets } from "../../src/formats/workbook/write/user-sheet.ts";
import { setValue } from "../../src/formats/workbook/xlsx/markup.ts";
import { Package } from "../../src/formats/workbook/xlsx/package.ts";
import { SPREADSHEET } from "../../src/formats/workbook/xlsx/vocabulary.ts";
import { child, children } from "../../src/formats/workbook/xml/element.ts";
import { parseXml } from "../../src/formats/workbook/xml/scan.ts";
import { Archive } from "../../src/formats/workbook/zip.ts";
import { readPuzzles } from "../../src/jobs/files/read.ts";
import { writeWorkbook } from "../../src/jobs/files/workbook.ts";
import { diagnose } from "../../src/jobs/puzzle/diagnose.ts";

export const MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main";
export const LINKS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
export const SHEET1 = "xl/worksheets/sheet1.xml";
const PACKAGE = "http://schemas.openxmlformats.org/package/2006";
const TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml";

export const fixture = (name) => new Uint8Array(readFileSync(`test/fixtures/workbooks/${name}`));

export const zip = (parts) =>
  zipSync(
    Object.fromEntries(
      Object.entries(parts).map(([path, part]) => [path, typeof part === "string" ? strToU8(part) : part]),
    ),
  );

export const unzip = (bytes) =>
  Object.fromEntries(Object.entries(unzipSync(bytes)).map(([path, part]) => [path, strFromU8(part)]));

const links = (list) =>
  `<Relationships xmlns="${PACKAGE}/relationships">${list.map(([kind, target], index) => `<Relationship Id="rId${index + 1}" Type="${LINKS}/${kind}" Target="${target}"/>`).join("")}</Relationships>`;

/** `sheets` maps a name to the XML inside its root. `others` maps the kind of a further part to its name and content. */
export function xlsxParts(sheets, { styles, strings, settings = "", others = {} } = {}) {
  const parts = [
    ...Object.values(sheets).map((xml, index) => [
      "worksheet",
      `worksheets/sheet${index + 1}.xml`,
      `<worksheet xmlns="${MAIN}">${xml}</worksheet>`,
    ]),
    ...(styles ? [["styles", "styles.xml", `<styleSheet xmlns="${MAIN}">${styles}</styleSheet>`]] : []),
    ...(strings ? [["sharedStrings", "sharedStrings.xml", `<sst xmlns="${MAIN}">${strings}</sst>`]] : []),
    ...Object.entries(others).map(([kind, part]) => [kind, ...part]),
  ];
  const listed = Object.keys(sheets).map(
    (name, index) => `<sheet name="${name}" sheetId="${index + 1}" r:id="rId${index + 1}"/>`,
  );
  const types = [["sheet.main", "workbook.xml"], ...parts].map(
    ([kind, path]) => `<Override PartName="/xl/${path}" ContentType="${TYPE}.${kind}+xml"/>`,
  );
  return {
    "[Content_Types].xml": `<Types xmlns="${PACKAGE}/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>${types.join("")}</Types>`,
    "_rels/.rels": links([["officeDocument", "xl/workbook.xml"]]),
    "xl/workbook.xml": `<workbook xmlns="${MAIN}" xmlns:r="${LINKS}"><sheets>${listed.join("")}</sheets>${settings}</workbook>`,
    "xl/_rels/workbook.xml.rels": links(parts),
    ...Object.fromEntries(parts.map(([, path, content]) => [`xl/${path}`, content])),
  };
}

export const xlsx = (sheets, options) => zip(xlsxParts(sheets, options));

/** `cells` maps an address to a number, a string, or `{ s, t, xml }`. */
export function sheetData(cells) {
  const rows = {};
  const inOrder = Object.entries(cells).sort(([a], [b]) => a.length - b.length || a.localeCompare(b));
  for (const [address, cell] of inOrder) {
    const {
      s,
      t,
      xml = "",
    } = { number: { xml: `<v>${cell}</v>` }, string: { t: "inlineStr", xml: `<is><t>${cell}</t></is>` } }[
      typeof cell
    ] ?? cell;
    const row = address.replace(/\D+/, "");
    rows[row] = `${rows[row] ?? ""}<c r="${address}"${s ? ` s="${s}"` : ""}${t ? ` t="${t}"` : ""}>${xml}</c>`;
  }
  return `<sheetData>${Object.entries(rows)
    .map(([row, xml]) => `<row r="${row}">${xml}</row>`)
    .join("")}</sheetData>`;
}

const GRID = range(81).map((cell) => cellAddress(2 + Math.floor(cell / 9), 2 + (cell % 9)));

/** A puzzle's givens at B2:J10, for `sheetData`. */
export const gridCells = (puzzle, toCell = Number) =>
  Object.fromEntries(GRID.flatMap((address, cell) => (puzzle[cell] === "." ? [] : [[address, toCell(puzzle[cell])]])));

export const answerTo = (givens, record = { at: "line 1" }) => ({
  record: { ...record, puzzle: { rules: "classic", givens } },
  result: diagnose(givens),
});

export function gridAnswer(givens, sheet = "S") {
  const lines = range(9).map((index) => index + 2);
  return answerTo(givens, { at: `${sheet}!B2:J10`, place: { kind: "grid", sheet, rows: lines, columns: lines } });
}

export async function solveFile(original) {
  const { records } = await readPuzzles(original);
  return writeWorkbook(
    records.map((record) => ({ record, result: record.puzzle && diagnose(record.puzzle) })),
    { original },
  );
}

export const formulasIn = ({ cells }) =>
  [...cells].filter(({ isFormula }) => isFormula).map(({ row, column }) => cellAddress(row, column));

export function textsOf(bytes, name) {
  const { tables } = readWorkbook(bytes, name);
  const { cells } = tables.find((table) => table.name === name) ?? tables[0];
  return Object.fromEntries([...cells].map(({ row, column, text }) => [cellAddress(row, column), text]));
}

export function gridOf(bytes, name) {
  const texts = textsOf(bytes, name);
  return GRID.map((address) => texts[address] ?? ".").join("");
}

export const sheetNames = (bytes) =>
  children(child(parseXml([unzip(bytes)["xl/workbook.xml"]], SPREADSHEET), "sheets")).map(
    ({ attributes }) => attributes.name,
  );

/** Looks up a cell of the first sheet by address, with its style spelled out. */
export function inspect(bytes) {
  const parts = unzip(bytes);
  const styles = parseXml([parts["xl/styles.xml"]], SPREADSHEET);
  const item = (list, index = 0) => children(child(styles, list))[index];
  const cells = children(child(parseXml([parts[SHEET1]], SPREADSHEET), "sheetData")).flatMap((row) => children(row));
  return (address) => {
    const cell = cells.find(({ attributes }) => attributes.r === address);
    const style = item("cellXfs", cell?.attributes.s);
    const font = item("fonts", style.attributes.fontId);
    return {
      type: cell?.attributes.t,
      value: child(cell, "v")?.content[0],
      formula: child(cell, "f")?.content[0],
      bold: child(font, "b") !== undefined,
      color: child(font, "color")?.attributes.rgb,
      fill: child(child(item("fills", style.attributes.fillId), "patternFill"), "fgColor")?.attributes.rgb,
      borders: children(item("borders", style.attributes.borderId))
        .slice(0, 4)
        .map(({ attributes }) => attributes.style),
      alignment: child(style, "alignment")?.attributes.horizontal,
      numberFormat: style.attributes.numFmtId,
    };
  };
}

export function codeOf(run) {
  try {
    run();
  } catch (error) {
    if (error.name === "ShuduError") return error.code;
    throw error;
  }
}

/** Style 1 has a thick left and a thin top, 2 is shaded, 3 and 4 are dates, 5 is text, 6 is blue, 7 has a unit. */
export const STYLES = `<numFmts><numFmt numFmtId="164" formatCode="yyyy&quot;年&quot;m"/><numFmt numFmtId="165" formatCode="[Red]0 &quot;days&quot;"/></numFmts>
<fonts count="2"><font><sz val="11"/><name val="Arial"/></font><font><sz val="11"/><color rgb="FF0000FF"/><name val="Arial"/></font></fonts>
<fills count="3"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill><fill><patternFill patternType="solid"><fgColor rgb="FFEEEEEE"/></patternFill></fill></fills>
<borders count="2"><border/><border><left style="thick"/><right/><top style="thin"/><bottom/></border></borders>
<cellXfs count="8"><xf/><xf borderId="1"><alignment horizontal="center"/></xf><xf fillId="2"/><xf numFmtId="14"/><xf numFmtId="164"/><xf numFmtId="49"/><xf fontId="1"/><xf numFmtId="165"/></cellXfs>`;

const OPEN_DOCUMENT = Object.entries({
  office: "office",
  table: "table",
  text: "text",
  style: "style",
  fo: "xsl-fo-compatible",
})
  .map(([prefix, name]) => `xmlns:${prefix}="urn:oasis:names:tc:opendocument:xmlns:${name}:1.0"`)
  .join(" ");

const openDocument = (root, tables, styles = "") =>
  `<office:${root} ${OPEN_DOCUMENT}><office:automatic-styles>${styles}</office:automatic-styles><office:body><office:spreadsheet>${tables}</office:spreadsheet></office:body></office:${root}>`;

export const ods = (tables, { styles, manifest = "<manifest/>" } = {}) =>
  zip({
    mimetype: "application/vnd.oasis.opendocument.spreadsheet",
    "META-INF/manifest.xml": manifest,
    "content.xml": openDocument("document-content", tables, styles),
  });

export const flatOds = (tables) => Buffer.from(openDocument("document", tables));

const EXCEL_2003 = "urn:schemas-microsoft-com:office:spreadsheet";

export const excel2003 = (rows, styles = "") =>
  Buffer.from(
    `<?xml version="1.0"?><?mso-application progid="Excel.Sheet"?><Workbook xmlns="${EXCEL_2003}" xmlns:ss="${EXCEL_2003}"><Styles>${styles}</Styles><Worksheet ss:Name="S"><Table>${rows}</Table></Worksheet></Workbook>`,
  );

/** The workbook after these symbols have been typed into a grid, cell by cell. A dot leaves a cell alone. */
export function typedInto(bytes, { sheet, rows, columns }, symbols) {
  const cells = rows.flatMap((row) => columns.map((column) => [row, column]));
  return typedAt(
    bytes,
    sheet,
    [...symbols].flatMap((symbol, cell) => (symbol === "." ? [] : [[...cells[cell], symbol]])),
  );
}

/** The same for a list of rows, columns and texts. */
export function typedAt(bytes, sheet, typed) {
  const workbook = new Package(new Archive(bytes));
  const { path, editor } = openSheets(workbook, []).find(({ name }) => name === sheet);
  for (const [row, column, text] of typed) setValue(editor.cell(row, column), /^\d+$/.test(text) ? Number(text) : text);
  if (typed.length > 0) workbook.setPart(path, editor.toPart());
  return workbook.toBytes();
}
