import { fail } from "../../core/error.ts";
import { range } from "../../core/geometry.ts";
import type { Table } from "../tables/table.ts";
import { readExcel2003 } from "./excel-2003.ts";
import { Allowance, checkUnpackedSize } from "./limits.ts";
import { readOle } from "./ole.ts";
import { readFlatOds, readOds } from "./open-document.ts";
import { type Container, containerOf } from "./recognise.ts";
import { isSigned, SIGNATURES } from "./signature.ts";
import { readXls } from "./xls.ts";
import { findParts, isOfficeXml } from "./xlsx/parts.ts";
import { readXlsx } from "./xlsx/read.ts";
import { decodeXml } from "./xml/decode.ts";
import { Archive } from "./zip.ts";

/** `fods` is flat OpenDocument, and `xml` is Excel 2003's XML Spreadsheet. Open: later releases may add formats. */
export type WorkbookFormat = "xlsx" | "xlsm" | "xls" | "ods" | "fods" | "xml";

export interface Workbook {
  readonly format: WorkbookFormat;
  readonly tables: readonly Table[];
  /** It is a table of marks that we wrote. */
  readonly isMarks?: true;
}

const READERS: Record<Container, (bytes: Uint8Array, allowance: Allowance) => Workbook> = {
  zip: (bytes, allowance) => readZipped(new Archive(bytes), allowance),
  ole: readCompound,
  "flat-ods": (bytes, allowance) => ({ format: "fods", tables: readFlatOds(plainXml(bytes), allowance) }),
  "excel-2003": (bytes, allowance) => ({ format: "xml", tables: readExcel2003(plainXml(bytes), allowance) }),
};

const PIECE_BYTES = 65_536;

/** Reads a workbook of any format. A summary or an answer sheet of ours is left out, unless it is the `wanted` sheet. */
export function readWorkbook(bytes: Uint8Array, wanted?: string): Workbook {
  const read = READERS[containerOf(bytes) ?? fail("not-a-workbook", undefined)];
  const { format, tables } = read(bytes, new Allowance(bytes.length));
  const isOurs = (table: Table): boolean => Object.values(SIGNATURES).some((signature) => isSigned(table, signature));
  return {
    format,
    tables: tables.filter((table) => table.name?.toLowerCase() === wanted?.toLowerCase() || !isOurs(table)),
    ...(tables.some((table) => isSigned(table, SIGNATURES.marks)) && { isMarks: true }),
  };
}

function plainXml(bytes: Uint8Array): Iterable<string> {
  checkUnpackedSize(bytes.length, bytes.length);
  const starts = range(Math.ceil(bytes.length / PIECE_BYTES)).map((piece) => piece * PIECE_BYTES);
  return decodeXml(starts.map((start) => bytes.subarray(start, start + PIECE_BYTES)));
}

function readZipped(archive: Archive, allowance: Allowance): Workbook {
  if (isOfficeXml(archive)) {
    const parts = findParts(archive);
    const format = parts.links.some(({ kind }) => kind === "vbaProject") ? "xlsm" : "xlsx";
    return { format, tables: readXlsx(parts, allowance).map(({ table }) => table) };
  }
  const isOds = archive.has("mimetype")
    ? [...archive.text("mimetype")].join("").includes("spreadsheet")
    : archive.has("content.xml");
  if (isOds) return { format: "ods", tables: readOds(archive, allowance) };
  if (archive.names.some((name) => /(\.iwa|(^|\/)Index\.zip)$/.test(name))) {
    fail("unsupported-workbook", undefined, { kind: "Apple Numbers" });
  }
  return fail("not-a-workbook", undefined);
}

function readCompound(bytes: Uint8Array, allowance: Allowance): Workbook {
  const streams = readOle(bytes);
  if (streams.has("encryptedpackage")) fail("password", undefined);
  const stream = streams.get("workbook") ?? streams.get("book") ?? fail("not-a-workbook", undefined);
  return { format: "xls", tables: readXls(stream(), allowance) };
}
