import { fail } from "../../core/error.ts";
import type { Table } from "../table.ts";
import { readOds } from "./ods.ts";
import { readOle } from "./ole.ts";
import { isSigned, SIGNATURES } from "./signature.ts";
import { readXls } from "./xls.ts";
import { findParts } from "./xlsx/parts.ts";
import { readXlsx } from "./xlsx/read.ts";
import { Archive } from "./zip.ts";

export type WorkbookFormat = "xlsx" | "xlsm" | "xls" | "ods";

export interface Workbook {
  readonly format: WorkbookFormat;
  readonly tables: readonly Table[];
}

/**
 * Reads a ZIP or OLE file as a workbook. A summary or an answer sheet of ours is left out, unless it is the `wanted`
 * sheet.
 */
export function readWorkbook(bytes: Uint8Array, wanted?: string): Workbook {
  const { format, tables } = isZip(bytes) ? readZipped(new Archive(bytes)) : readCompound(bytes);
  const isOurs = (table: Table): boolean => Object.values(SIGNATURES).some((signature) => isSigned(table, signature));
  return {
    format,
    tables: tables.filter((table) => table.name?.toLowerCase() === wanted?.toLowerCase() || !isOurs(table)),
  };
}

export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] < 8;
}

export function isOfficeXml(archive: Archive): boolean {
  return archive.has("_rels/.rels") || archive.has("xl/workbook.xml");
}

function readZipped(archive: Archive): Workbook {
  if (isOfficeXml(archive)) {
    const parts = findParts(archive);
    return { format: parts.links.some(({ kind }) => kind === "vbaProject") ? "xlsm" : "xlsx", tables: readXlsx(parts) };
  }
  const isOds = archive.has("mimetype")
    ? [...archive.text("mimetype")].join("").includes("spreadsheet")
    : archive.has("content.xml");
  if (isOds) return { format: "ods", tables: readOds(archive) };
  if (archive.names.some((name) => /(\.iwa|(^|\/)Index\.zip)$/.test(name))) {
    fail("unsupported-workbook", undefined, { kind: "Apple Numbers" });
  }
  return fail("not-a-workbook", undefined);
}

function readCompound(bytes: Uint8Array): Workbook {
  const streams = readOle(bytes);
  if (streams.has("encryptedpackage")) fail("password", undefined);
  const stream = streams.get("workbook") ?? streams.get("book") ?? fail("not-a-workbook", undefined);
  return { format: "xls", tables: readXls(stream()) };
}
