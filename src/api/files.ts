/** `shudu/files`: bytes in, bytes out. Spreadsheet and PDF code loads when it is first needed. */
export type { Answer, Place } from "../core/record.ts";
export { writeCsv } from "./csv.ts";
export { writeText } from "./format.ts";
export { type PdfOptions, printPdf } from "./print.ts";
export { type PuzzleFile, type ReadOptions, readPuzzles } from "./read.ts";
export { type WorkbookOptions, writeWorkbook } from "./workbook.ts";
