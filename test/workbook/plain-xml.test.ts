import fc from "fast-check";
import { SaxesParser } from "saxes";
import { expect, test } from "vitest";
import { LongText } from "../../src/formats/workbook/xml/long-text.ts";
import { scanXml } from "../../src/formats/workbook/xml/scan.ts";

const PLAIN_ROWS = [
  '<row r="1"><c r="A1" t="inlineStr"><is><t>数独 a=b</t></is></c><c r="B1" s="2"/></row>',
  '<row r="2" spans="1:2" />',
  '<row><c><v>1</v></c>\n <c><is><t xml:space="preserve"> \t"</t></is></c></row>',
  "<row></row>",
  "\r\n ",
];
const OTHER_ROWS = [
  "<row><c><v>a &amp; b > c\r\n😀</v></c></row>",
  "<row r='3'\n><c a=\"&lt;>\t\" /></row >",
  "<row><!-- </row><row/> --><c><![CDATA[</row><row>]]></c></row>",
  "<!-- <row/></row><row/> -->",
  "<rows><row/></rows><rowdy/>",
  '<row xmlns:x="urn:x"><x:c constructor="1"/></row>',
  `<row>${"<a>".repeat(8)}${"</a>".repeat(8)}</row>`,
  `<row>${"<c/>".repeat(5000)}</row>`,
];
const FAULTS = [
  '<row r="1" r="2"/>',
  "<row><c></v></row>",
  "<row><c>\u0001</c></row>",
  '<row a="<"/>',
  "<row>",
  "&no;",
];

/** The rows as the parser alone gives them, each with the ends of its opening tag and of itself. */
function parsedRows(xml) {
  const parser = new SaxesParser();
  const [open, rows] = [[], []];
  for (const event of ["text", "cdata"]) parser.on(event, (text) => open.at(-1)?.content.push(text));
  parser.on("opentag", ({ name, attributes }) => {
    const node = { tag: name, attributes: { ...attributes }, content: [] };
    open.at(-1)?.content.push(node);
    open.push(node);
    if (open.length === 2 && name === "row") rows.push({ node, opened: parser.position });
  });
  parser.on("closetag", () => {
    if (open.pop() === rows.at(-1)?.node) rows.at(-1).closed = parser.position;
  });
  parser.write(xml).close();
  return rows;
}

function scannedRows(pieces) {
  const plain = (node) =>
    typeof node === "string"
      ? node
      : { tag: node.tag, attributes: { ...node.attributes }, content: node.content.map(plain) };
  const rows = [];
  scanXml(pieces, {}, { "sheet/row": (element, span) => rows.push({ node: plain(element), ...span }) });
  return rows;
}

const cut = (text, length) => text.match(new RegExp(`[^]{1,${length}}`, "g")) ?? [];
const bodies = fc.array(
  fc.oneof({ arbitrary: fc.constantFrom(...PLAIN_ROWS), weight: 6 }, fc.constantFrom(...OTHER_ROWS)),
);
const pieceLengths = fc.oneof(fc.integer({ min: 7, max: 200 }), fc.constant(100_000));

test("rows are read as the parser reads them, however they are written and wherever the text is cut", () => {
  fc.assert(
    fc.property(bodies, pieceLengths, (body, length) => {
      const xml = `<sheet>${body.join("")}</sheet>`;
      expect(JSON.stringify(scannedRows(cut(xml, length)))).toBe(JSON.stringify(parsedRows(xml)));
    }),
  );
});

test.each(FAULTS)("%j among plain rows is a damaged file", (fault) => {
  const rows = PLAIN_ROWS[0].repeat(3);
  expect(() => scannedRows(cut(`<sheet>${rows}${fault}${rows}</sheet>`, 50))).toThrow(/damaged/);
});

test("a long text gives the slices that the joined text does", () => {
  fc.assert(
    fc.property(fc.array(fc.string()), fc.nat(60), fc.nat(60), (pieces, start, length) => {
      const text = new LongText(pieces);
      text.slice(0, start);
      text.release(start);
      expect(text.slice(start, start + length)).toBe(pieces.join("").slice(start, start + length));
      expect(text.slice(start, Number.POSITIVE_INFINITY)).toBe(pieces.join("").slice(start));
    }),
  );
});
