import { describe, expect, test } from "vitest";
import { readWorkbook } from "../../src/formats/workbook/read.ts";
import {
  fixture,
  gridOf,
  LINKS,
  MAIN,
  ods,
  SHEET1,
  STYLES,
  sheetData,
  textsOf,
  xlsx,
  xlsxParts,
  zip,
} from "./support.ts";

const firstTable = (bytes) => readWorkbook(bytes).tables[0];
const mapParts = (parts, change) =>
  zip(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, change(xml, path)])));

describe(".xlsx", () => {
  test("reads every kind of string, without phonetic guides", () => {
    const strings = `<si><t>plain</t></si><si><r><t>数</t></r><r><rPr><b/></rPr><t>独</t></r><rPh><t>すうどく</t></rPh></si>`;
    const cells = {
      A1: { t: "s", xml: "<v>0</v>" },
      B1: { t: "s", xml: "<v>1</v>" },
      C1: "a_x000B_b_x005F_x0041_&amp;<![CDATA[<]]>",
      D1: { t: "str", xml: `<f>"0"&amp;5</f><v>05</v>` },
    };
    expect(textsOf(xlsx({ S: sheetData(cells) }, { strings }))).toEqual({
      A1: "plain",
      B1: "数独",
      C1: "a\vb_x0041_&<",
      D1: "05",
    });
  });

  test("takes no date, truth value or error for a digit", () => {
    const cells = {
      A1: { s: 3, xml: "<v>5</v>" },
      B1: { s: 4, xml: "<v>45352.5</v>" },
      C1: { t: "b", xml: "<v>1</v>" },
      D1: { t: "e", xml: "<v>#N/A</v>" },
      E1: { s: 7, xml: "<v>5.0</v>" },
    };
    expect(Object.values(textsOf(xlsx({ S: sheetData(cells) }, { styles: STYLES })))).toEqual([
      "1900-01-05",
      "2024-03-01 12:00:00",
      "TRUE",
      "#N/A",
      "5",
    ]);
  });

  test("takes no uncalculated formula for a blank", () => {
    const cells = { A1: { xml: "<f>2*3</f><v/>" }, B1: { xml: "<f>7</f>" }, C1: { t: "str", xml: `<f>T(1)</f><v/>` } };
    expect(textsOf(xlsx({ S: sheetData(cells) }))).toEqual({ A1: "=2*3", B1: "7" });
  });

  test("doubts a result of 0 only when the writer calculated nothing", () => {
    const settings = `<calcPr fullCalcOnLoad="1"/>`;
    const A1 = { xml: "<f>2*3</f><v>0</v>" };
    expect(textsOf(xlsx({ S: sheetData({ A1 }) }, { settings })).A1).toBe("=2*3");
    expect(textsOf(xlsx({ S: sheetData({ A1, B1: { xml: "<f>1+1</f><v>2</v>" } }) }, { settings })).A1).toBe("0");
    expect(textsOf(xlsx({ S: sheetData({ A1 }) })).A1).toBe("0");
  });

  test("places rows and cells that have no address, and ignores the declared size", () => {
    const S = `<dimension ref="A1:XFD1048576"/><sheetData><row><c/><c><v>1</v></c></row><row r="5"><c r="D5"><v>2</v></c><c><v>3</v></c></row><row><c><v>4</v></c></row></sheetData>`;
    expect(textsOf(xlsx({ S }))).toEqual({ B1: "1", D5: "2", E5: "3", A6: "4" });
  });

  test("finds a look on the cell, else its row, else its column", () => {
    const S = `<cols><col min="2" max="16384" style="1"/></cols><sheetData><row r="2" s="2" customFormat="1"><c r="C2"/></row></sheetData><mergeCells><mergeCell ref="A7:B8"/></mergeCells>`;
    const { look, merges } = firstTable(xlsx({ S }, { styles: STYLES }));
    expect(look(1, 1)).toBeUndefined();
    expect(look(1_000_000, 9000)).toEqual({ top: 1, left: 2, bottom: 0, right: 0, shaded: false });
    expect(look(2, 2)).toMatchObject({ left: 0, shaded: true });
    expect(look(2, 3)).toMatchObject({ left: 0, shaded: false });
    expect(merges).toEqual([{ top: 7, left: 1, bottom: 8, right: 2 }]);
  });

  const parts = xlsxParts({ S: sheetData({ B2: 5 }) });
  test.each(
    Object.entries({
      "prefixed tags": (xml) =>
        xml.includes(MAIN) ? xml.replace(/<(\/?)/g, "<$1x:").replace("xmlns=", "xmlns:x=") : xml,
      "the strict dialect": (xml) =>
        xml
          .replaceAll(MAIN, "http://purl.oclc.org/ooxml/spreadsheetml/main")
          .replaceAll(LINKS, "http://purl.oclc.org/ooxml/officeDocument/relationships"),
      "absolute links in another case": (xml) => xml.replace('"worksheets/sheet1', '"/XL/Worksheets/Sheet%31'),
      "UTF-16": (xml) => Buffer.from(`\ufeff${xml}`, "utf16le"),
      "a hidden sheet": (xml) => xml.replace("sheetId", 'state="veryHidden" sheetId'),
    }),
  )("reads %s", (_, change) => {
    expect(textsOf(mapParts(parts, change))).toEqual({ B2: "5" });
  });

  test("passes over a chart sheet", () => {
    const both = xlsxParts({ Chart: "", S: sheetData({ A1: 1 }) });
    const bytes = mapParts(both, (xml, path) =>
      path === SHEET1 ? "<chartsheet/>" : xml.replace('/worksheet" ', '/chartsheet" '),
    );
    expect(readWorkbook(bytes).tables.map(({ name }) => name)).toEqual(["S"]);
  });
});

describe(".xls", () => {
  test("reads digits and borders", () => {
    const bytes = fixture("excel-97.xls");
    expect(gridOf(bytes)).toBe(".5....3...4.........91.....4....9.....32..65...5.4..3.9....726...16..9.3..6.324..");
    expect(firstTable(bytes).look(2, 2)).toMatchObject({ top: 1, left: 1 });
    expect(firstTable(bytes).look(1, 1)?.bottom ?? 0).toBe(0);
  });

  test("reads what xlwt writes", () => {
    expect(gridOf(fixture("written-by-xlwt.xls"))).toBe(
      "58.1..3..29..6345...4....1.....4.2.....8..1..35........2.51......5.86..4.....9...",
    );
  });
});

describe(".ods", () => {
  const table = (rows) => `<table:table table:name="S">${rows}</table:table>`;
  const cell = (attributes, content = "") => `<table:table-cell ${attributes}>${content}</table:table-cell>`;

  test("reads what LibreOffice writes", () => {
    expect(textsOf(fixture("title.ods"))).toMatchObject({ B1: "第3期 数独 (9x9)", F5: "6", G5: "5" });
  });

  test("repeats rows and cells, and keeps a million empty ones as one", () => {
    const styles = `<style:style style:name="b" style:family="table-cell"><style:table-cell-properties fo:border="0.74pt solid #000000" fo:border-left="0.088cm solid #000000"/></style:style>`;
    const rows = `<table:table-row table:number-rows-repeated="1000000">${cell('table:style-name="b" table:number-columns-repeated="16384"')}</table:table-row>
      <table:table-row table:number-rows-repeated="2"><table:covered-table-cell/>${cell('office:value-type="float" office:value="5" table:number-columns-repeated="2"')}</table:table-row>`;
    const bytes = ods(table(rows), { styles });
    expect(textsOf(bytes)).toEqual({ B1000001: "5", C1000001: "5", B1000002: "5", C1000002: "5" });
    expect(firstTable(bytes).look(999_999, 16_000)).toEqual({ top: 1, left: 2, bottom: 1, right: 1, shaded: false });
  });

  test("reads text without its comment, and takes nothing else for a digit", () => {
    const cells = [
      cell(
        'office:value-type="string"',
        `<office:annotation><text:p>7</text:p></office:annotation><text:p>a<text:s text:c="2"/><text:span>b</text:span></text:p>`,
      ),
      cell('office:value-type="boolean" office:boolean-value="true"', "<text:p>1</text:p>"),
      cell('office:value-type="date" office:date-value="2024-03-01"', "<text:p>1</text:p>"),
      cell('office:value-type="float" office:value="0"', "<text:p>#DIV/0!</text:p>"),
      cell('table:formula="of:=2*3"'),
    ];
    expect(Object.values(textsOf(ods(table(`<table:table-row>${cells.join("")}</table:table-row>`))))).toEqual([
      "a  b",
      "TRUE",
      "2024-03-01",
      "#DIV/0!",
      "=2*3",
    ]);
  });
});
