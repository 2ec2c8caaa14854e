import { unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { readWorkbook } from "../../src/formats/workbook/read.ts";
import { referencesOf, shiftFormula } from "../../src/formats/workbook/xlsx/references.ts";
import { STRICT } from "../../src/formats/workbook/xlsx/vocabulary.ts";
import { writeWorkbook } from "../../src/jobs/files/workbook.ts";
import { CLASHING, EASY, EASY_SOLUTION, NO_SOLUTION, TWO_SOLUTIONS } from "../support/puzzles.ts";
import {
  answerTo,
  fixture,
  gridAnswer,
  gridCells,
  gridOf,
  inspect,
  LINKS,
  MAIN,
  SHEET1,
  STYLES,
  sheetData,
  sheetNames,
  textsOf,
  unzip,
  xlsx,
  xlsxParts,
  zip,
} from "./support.ts";

const withPuzzle = (puzzle, cells = {}, options = {}) =>
  xlsx({ S: sheetData({ ...gridCells(puzzle), ...cells }) }, { styles: STYLES, ...options });
const fill = (original, puzzle = EASY, options = {}) => writeWorkbook([gridAnswer(puzzle)], { original, ...options });
const formula = (text, value = 1, attributes = "") => ({ xml: `<f${attributes}>${text}</f><v>${value}</v>` });

describe("a grid", () => {
  test("is filled, and every other part kept byte for byte", async () => {
    const original = fixture("chart-image-formulas.xlsx");
    const answer = gridAnswer(gridOf(original), "数独");
    const written = await writeWorkbook([answer], { original });
    expect(gridOf(written)).toBe(answer.result.solution);
    const [before, after] = [unzipSync(original), unzipSync(written)];
    const changed = Object.keys(before).filter((path) => String(before[path]) !== String(after[path]));
    expect(changed.sort()).toEqual([
      "[Content_Types].xml",
      "xl/_rels/workbook.xml.rels",
      "xl/styles.xml",
      "xl/workbook.xml",
      SHEET1,
    ]);
    const tail = (bytes) => unzip(bytes)[SHEET1].split("</sheetData>")[1];
    expect(tail(written)).toBe(tail(original));
  });

  test("gets numbers in another colour, each in its cell's own style", async () => {
    const cells = { D2: { s: 1 }, E2: { s: 5, t: "inlineStr", xml: "<is><t>?</t></is>" }, G2: 0 };
    const cell = inspect(await fill(withPuzzle(EASY, cells)));
    expect(cell("B2").color).toBeUndefined();
    expect(cell("D2")).toMatchObject({
      value: "4",
      color: "FF1565D8",
      alignment: "center",
      borders: ["thick", undefined, "thin", undefined],
    });
    expect(cell("E2")).toMatchObject({ value: "6", type: undefined, numberFormat: "0" });
    expect(cell("G2").value).toBe("8");
  });

  test("with blue givens is not filled in blue", async () => {
    const original = withPuzzle(
      EASY,
      gridCells(EASY, (digit) => ({ s: 6, xml: `<v>${digit}</v>` })),
    );
    expect(inspect(await fill(original))("D2").color).toBe("FF0B8043");
  });

  test("gets the rows and cells that were not stored, in order and in the style of their row or column", async () => {
    const S = `<dimension ref="A3"/><cols><col min="4" max="4" style="1"/></cols><sheetData><row r="3" s="2" customFormat="1" spans="1:1"><c><v>77</v></c></row><row r="12"/></sheetData>`;
    const written = await fill(xlsx({ S }, { styles: STYLES }));
    const xml = unzip(written)[SHEET1];
    expect(xml.match(/(?<=<row r=")\d+/g).map(Number)).toEqual([2, 3, 4, 5, 6, 7, 8, 9, 10, 12]);
    expect(xml).toContain('<dimension ref="A2:J10"/>');
    const cell = inspect(written);
    expect([cell("A3").value, cell("D2").borders[0], cell("D3").fill]).toEqual(["77", "thick", "FFEEEEEE"]);
  });

  test("is filled in a workbook with prefixed tags, in UTF-16 and without styles", async () => {
    const parts = xlsxParts({ S: sheetData(gridCells(EASY)) });
    for (const [path, xml] of Object.entries(parts).filter(([, xml]) => xml.includes(MAIN))) {
      const prefixed = xml.replace(/<(\/?)/g, "<$1x:").replace("xmlns=", "xmlns:x=");
      parts[path] = Buffer.from(`\ufeff<?xml version="1.0" encoding="UTF-16"?>${prefixed}`, "utf16le");
    }
    const written = await fill(zip(parts));
    expect(gridOf(written)).toBe(EASY_SOLUTION);
    for (const path of [SHEET1, "xl/workbook.xml"]) expect(unzip(written)[path]).not.toMatch(/<(?![/?]|x:)|UTF-16/);
  });

  test.each([
    [CLASHING, "D2", "FFFFB4AD"],
    [NO_SOLUTION, "D2", "FFFFD391"],
    [TWO_SOLUTIONS, "J3", "FFE3DCFB"],
  ])("without exactly one solution is only marked: %s", async (puzzle, address, color) => {
    const written = await fill(withPuzzle(puzzle), puzzle);
    expect(gridOf(written)).toBe(puzzle);
    expect([inspect(written)(address).fill, inspect(written)("J10").fill]).toEqual([color, undefined]);
  });

  test("loses its marks once it is mended", async () => {
    const marked = unzip(await fill(withPuzzle(CLASHING, { C2: { s: 2, xml: "<v>3</v>" } }), CLASHING));
    const mended = zip({ ...marked, [SHEET1]: marked[SHEET1].replace(/(<c r="D2"[^>]*>)<v>5<\/v>/, "$1") });
    const cell = inspect(await fill(mended));
    expect([cell("B2").fill, cell("D2").fill]).toEqual(["FFEEEEEE", "FFEEEEEE"]);
  });

  test("is refused among more puzzles than can be held", async () => {
    const written = writeWorkbook(Array(500_001).fill(gridAnswer(EASY)), { original: withPuzzle(EASY) });
    await expect(written).rejects.toMatchObject({ code: "too-many-to-fill" });
  });

  test("from another workbook is refused", async () => {
    await expect(fill(xlsx({ Other: "" }))).rejects.toMatchObject({ code: "wrong-original" });
  });
});

describe("formulas", () => {
  test("lose their results only if they may depend on the grid", async () => {
    const stale = {
      L1: formula("L2+1"),
      L2: formula("SUM(B2:J10)"),
      L3: formula("SUM(Grid)"),
      L4: formula("COUNT(s!D:D)"),
      L5: formula('INDIRECT("B"&amp;2)'),
    };
    const kept = { B2: formula("2+3", 5), A3: formula("A2+1"), A4: formula('LOG10(1E+3)&amp;"D2"') };
    const written = await fill(withPuzzle(EASY, { ...stale, ...kept }));
    const cell = inspect(written);
    for (const address in stale) expect(cell(address)).toMatchObject({ formula: expect.any(String), value: undefined });
    for (const address in kept)
      expect(cell(address)).toMatchObject({ formula: expect.any(String), value: expect.any(String) });
    expect(unzip(written)["xl/workbook.xml"]).toContain('<calcPr fullCalcOnLoad="1"/>');
  });

  test("on other sheets lose them too", async () => {
    const sheets = { S: sheetData(gridCells(EASY)), T: sheetData({ A1: formula("'S'!D2"), A2: formula("D2") }) };
    expect(textsOf(await fill(xlsx(sheets)), "T")).toEqual({ A1: "='S'!D2", A2: "1" });
  });

  test("in blanks give way, and those that shared them keep their meaning", async () => {
    const cells = {
      E2: formula("N(E20)+$A$1", 0, ' t="shared" ref="E2:F2" si="0"'),
      F2: formula("", 7, ' t="shared" si="0"'),
    };
    const written = await fill(withPuzzle(EASY, cells, { others: { calcChain: ["calcChain.xml", "<calcChain/>"] } }));
    expect(inspect(written)("E2")).toMatchObject({ formula: undefined, value: "6" });
    expect(inspect(written)("F2")).toMatchObject({ formula: "N(F20)+$A$1", value: "7" });
    expect(JSON.stringify(unzip(written))).not.toContain("calcChain");
    expect(textsOf(written, "Summary").A3).toMatch(/^1 formula in/);
  });

  test("in blanks stay if they mirror another copy of the puzzle", async () => {
    const mirror = (address) => ({ t: "str", xml: `<f>IF(S!${address}="","",S!${address})</f><v></v>` });
    const sheets = { Print: sheetData({ ...gridCells(EASY), D2: mirror("D2"), E2: mirror("E2") }) };
    const original = xlsx({ ...sheets, S: sheetData(gridCells(EASY)) }, { styles: STYLES });
    const cell = inspect(await writeWorkbook([gridAnswer(EASY, "Print"), gridAnswer(EASY)], { original }));
    expect(cell("D2")).toMatchObject({ formula: 'IF(S!D2="","",S!D2)', value: "4", type: undefined });
    expect(cell("E2")).toMatchObject({ formula: 'IF(S!E2="","",S!E2)', value: "6" });
  });

  test("that spill over the blanks give way", async () => {
    const written = await fill(withPuzzle(EASY, { B2: formula("B20:J28", 5, ' t="array" ref="B2:J10"') }));
    expect(inspect(written)("B2")).toMatchObject({ formula: undefined, value: "5" });
  });

  test("are shifted in their relative references alone", () => {
    expect(shiftFormula(`LOG10(A1)+$B2+C$3+'Q1 A1'!Z9:AA9+SUM(D:$E,4:5)&"A1"&Tab_1[A1]`, 1, 1)).toBe(
      `LOG10(B2)+$B3+D$3+'Q1 A1'!AA10:AB10+SUM(E:$E,5:6)&"A1"&Tab_1[A1]`,
    );
    expect(referencesOf("'It''s'!$B$2")).toEqual([{ sheet: "It's", area: { top: 2, left: 2, bottom: 2, right: 2 } }]);
  });
});

describe("a list", () => {
  const header = ["id", "Puzzle", "solution"];
  const listed = (puzzles) =>
    puzzles.map((puzzle, index) =>
      answerTo(puzzle, {
        at: `S!B${index + 3}`,
        header,
        fields: ["", puzzle],
        place: { kind: "row", sheet: "S", row: index + 3, column: 2 },
      }),
    );
  const own = { A1: "Title", A2: "id", B2: "Puzzle", C2: "solution", B3: EASY, C3: "mine", B4: CLASHING, D4: "note" };
  const original = xlsx({ S: sheetData(own) });

  test("gets two columns beside the user's own", async () => {
    const written = await writeWorkbook(listed([EASY, CLASHING]), { original });
    expect(textsOf(written)).toEqual({
      ...own,
      E2: "status",
      F2: "shudu_solution",
      E3: "unique",
      F3: EASY_SOLUTION,
      E4: "invalid",
    });
    expect(inspect(written)("F3").type).toBe("inlineStr");
  });

  test("is filled however its rows are written", async () => {
    const cell = (row) => `<c r="B${row}" t="inlineStr"><is><t>${EASY}</t></is></c>`;
    const rows = [
      `<row r="3" spans="2:2">${cell(3)}</row>`,
      `<row r='4' spans='2:2'>\n${cell(4)}<!-- </row> -->\n</row >`,
      `<row r="5" s="1" customFormat="1">${cell(5)}</row>`,
      `<row r="6">${cell(6)}<extLst/></row>`,
      `<row r="7">${cell(7)}<c r="C7" s="2"/><c r="Z7" s="1"/></row>`,
      `<row>${cell(8)}</row>`,
      `<x:row r="9" xmlns:x="${MAIN}">${cell(9).replace(/<\/?/g, "$&x:")}</x:row>`,
    ];
    const original = xlsx({ S: `<dimension ref="B3:B9"/><sheetData>${rows.join("")}</sheetData>` }, { styles: STYLES });
    const written = await writeWorkbook(listed(rows.map(() => EASY)), { original });
    const texts = textsOf(written);
    for (let row = 3; row <= 9; row++) {
      expect(["B", "C", "D"].map((column) => texts[column + row])).toEqual([EASY, "unique", EASY_SOLUTION]);
    }
    const xml = unzip(written)[SHEET1];
    expect(xml).toMatch(/ref="B3:D9".*"C5" s="1".*"D6".*<extLst\/>.*"C7" s="2".*"D7".*"Z7".*<x:c r="C9"/s);
    expect(xml).not.toContain("spans");
  });

  test("is filled as it now stands, though the same bytes once held another", async () => {
    const [first, second] = [{ B3: EASY }, { B3: EASY, C3: "mine" }].map((cells) => xlsx({ S: sheetData(cells) }));
    const bytes = new Uint8Array(second.length + 100);
    bytes.set(first);
    expect(textsOf(bytes)).toEqual({ B3: EASY });
    bytes.fill(0).set(second);
    const written = await writeWorkbook(listed([EASY]), { original: bytes });
    expect(textsOf(written)).toEqual({ B3: EASY, C3: "mine", D3: "unique", E3: EASY_SOLUTION });
  });

  const tidy = sheetData({ A2: "id", B2: "Puzzle", C2: "solution", B3: EASY, B4: CLASHING, A5: "Total" });

  test("in an Excel table widens the table, whose totals are no record", async () => {
    const columns = header.map((name, index) => `<tableColumn id="${index + 1}" name="${name}"/>`).join("");
    const original = zip({
      ...xlsxParts({ S: tidy }),
      "xl/worksheets/_rels/sheet1.xml.rels": `<Relationships><Relationship Id="t" Type="${LINKS}/table" Target="../t.xml"/></Relationships>`,
      "xl/t.xml": `<table ref="A2:C5" totalsRowCount="1"><autoFilter ref="A2:C4"/><tableColumns count="3">${columns}</tableColumns></table>`,
    });
    expect(textsOf(original).A5).toBeUndefined();
    const parts = unzip(await writeWorkbook(listed([EASY, CLASHING]), { original }));
    expect(parts["xl/t.xml"]).toContain(
      `<table ref="A2:E5" totalsRowCount="1"><autoFilter ref="A2:E4"/><tableColumns count="5">${columns}<tableColumn id="4" name="status"/><tableColumn id="5" name="shudu_solution"/>`,
    );
    expect(parts[SHEET1]).toContain("Total");
  });

  test("under a filter widens the filter", async () => {
    const settings = `<definedNames><definedName name="_xlnm._FilterDatabase" localSheetId="0">S!$A$2:$C$4</definedName></definedNames>`;
    const original = xlsx({ S: `${tidy}<autoFilter ref="A2:C4"><filterColumn colId="0"/></autoFilter>` }, { settings });
    const parts = unzip(await writeWorkbook(listed([EASY, CLASHING]), { original }));
    expect(parts[SHEET1]).toContain('<autoFilter ref="A2:E4"><filterColumn colId="0"/></autoFilter>');
    expect(parts["xl/workbook.xml"]).toContain("S!$A$2:$E$4");
  });

  test("that is solved again has the formulas over its results calculated anew", async () => {
    const counting = xlsx({
      S: sheetData({ ...own, E2: "status", F2: "shudu_solution", E3: "none", C1: formula('COUNTIF(E:E,"none")') }),
    });
    const written = await writeWorkbook(listed([EASY, CLASHING]), { original: counting });
    expect(inspect(written)("C1")).toMatchObject({ formula: 'COUNTIF(E:E,"none")', value: undefined });
  });

  test("has those columns brought up to date by a second run", async () => {
    const first = await writeWorkbook(listed([EASY, CLASHING]), { original });
    const second = await writeWorkbook(listed([NO_SOLUTION, EASY]), { original: first });
    expect(textsOf(second)).toEqual({
      ...own,
      E2: "status",
      F2: "shudu_solution",
      E3: "none",
      E4: "unique",
      F4: EASY_SOLUTION,
    });
  });
});

describe("the summary", () => {
  test("gives the place, verdict and statistics", async () => {
    const stats = { forced: 1489, tried: 51, backtracks: 47, steps: 1540, milliseconds: 2.5 };
    const written = await writeWorkbook([{ ...gridAnswer(EASY), stats }], { original: withPuzzle(EASY) });
    const row = Object.entries(textsOf(written, "Summary")).filter(([address]) => address.endsWith("5"));
    expect(row.map(([, text]) => text)).toEqual([
      "1",
      "S!B2:J10",
      "unique",
      "30",
      "1489",
      "51",
      "47",
      "1540",
      "2.5",
      "This puzzle has exactly one solution.",
    ]);
  });

  test("spares a user's sheet of the same name, is not read back, and is rewritten in any language", async () => {
    const first = await fill(xlsx({ S: sheetData(gridCells(EASY)), SUMMARY: sheetData({ A1: "Summary · shudu" }) }));
    const second = await fill(first, EASY_SOLUTION, { lang: "zh" });
    expect(sheetNames(second)).toEqual(["S", "SUMMARY", "Summary 2"]);
    expect(readWorkbook(second).tables.map(({ name }) => name)).toEqual(["S", "SUMMARY"]);
    expect(textsOf(second, "SUMMARY")).toEqual({ A1: "Summary · shudu" });
    expect(textsOf(second, "Summary 2").C5).toBe("有唯一解");
  });
});

describe("what is added keeps to the schema", () => {
  test("with start and end borders in the strict dialect", async () => {
    const parts = Object.entries(xlsxParts({ S: sheetData(gridCells(EASY)) })).map(([path, xml]) => [
      path,
      xml.replaceAll(MAIN, STRICT.main).replaceAll(LINKS, STRICT.links),
    ]);
    const written = unzip(await fill(zip(Object.fromEntries(parts))));
    expect(written["xl/styles.xml"]).toContain("<border><start/><end/><top/>");
    expect(Object.values(written).join()).not.toMatch(/<left|<right|spreadsheetml\/2006/);
  });

  test("with no empty list of columns", async () => {
    expect(Object.values(unzip(await writeWorkbook([], { original: withPuzzle(EASY) }))).join()).not.toContain("<cols");
  });

  test("with quotes round a sheet that is named like a cell", async () => {
    const original = xlsx({ Q1: sheetData(gridCells(EASY)) });
    const written = await writeWorkbook([gridAnswer(EASY, "Q1")], { original });
    expect(unzip(written)["xl/worksheets/sheet2.xml"]).toContain(`location="'Q1'!B2:J10"`);
  });

  test("with a number format of its own beside the user's", async () => {
    const written = await writeWorkbook([answerTo(".".repeat(81))], { original: withPuzzle(EASY) });
    expect(unzip(written)["xl/styles.xml"]).toContain('<numFmt numFmtId="166" formatCode="0;-0;;@"/></numFmts>');
  });
});

describe("macros", () => {
  const parts = xlsxParts({ S: sheetData(gridCells(EASY)) }, { others: { vbaProject: ["vbaProject.bin", "macro"] } });
  const types = "[Content_Types].xml";
  const macroType = "application/vnd.ms-excel.sheet.macroEnabled.main+xml";
  const xlsm = zip({ ...parts, [types]: parts[types].replace(/[^"]*sheet\.main\+xml/, macroType) });

  test("are kept", async () => {
    const written = await fill(xlsm);
    expect(readWorkbook(written).format).toBe("xlsm");
    expect(unzip(written)).toMatchObject({ "xl/vbaProject.bin": "macro", [types]: expect.stringContaining(macroType) });
  });

  test("leave no trace in an .xlsx but a remark", async () => {
    const written = await fill(xlsm, EASY, { type: "xlsx" });
    expect(JSON.stringify(unzip(written))).not.toMatch(/vbaProject|macroEnabled/);
    expect(textsOf(written, "Summary").A3).toMatch(/macros were left out/);
  });

  test("are allowed by an .xlsm written from an .xlsx", async () => {
    expect(unzip(await fill(withPuzzle(EASY), EASY, { type: "xlsm" }))[types].match(/[^"]*main\+xml/g)).toEqual([
      macroType,
    ]);
  });
});
