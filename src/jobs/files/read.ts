import { fail, type Problem } from "../../core/error.ts";
import { optionsObject } from "../../core/options.ts";
import { type PictureFormat, pictureFormatOf } from "../../core/picture-format.ts";
import type { PuzzleRecord } from "../../core/record.ts";
import { checkUnpacked, isGzip } from "../../formats/compressed/recognise.ts";
import { decode, SNIFFED_BYTES, wideEncoding } from "../../formats/encoding.ts";
import { LARGEST_DOCUMENT_MB, LARGEST_LIST_MB, LARGEST_PICTURE_MB, MEGABYTE } from "../../formats/limits.ts";
import type { NotesWanted } from "../../formats/notes/notebook.ts";
import { rulesAddedBy } from "../../formats/rules/apply.ts";
import { type ParseOptions, shapeAskedFor } from "../../formats/rules/shape.ts";
import { detectList, endOfList, type ListLayout, readListChunk } from "../../formats/stream/list-in-pieces.ts";
import { withUnlockedAsEntries } from "../../formats/tables/locked.ts";
import type { Judge } from "../../formats/tables/placement.ts";
import { readRange, readSheets } from "../../formats/tables/read.ts";
import { type Area, areaAddress, parseArea, type Table } from "../../formats/tables/table.ts";
import { readTextRange } from "../../formats/tables/text-range.ts";
import { listReading, readText, type TextFormat } from "../../formats/text.ts";
import type { Workbook, WorkbookFormat } from "../../formats/workbook/read.ts";
import { isWorkbook } from "../../formats/workbook/recognise.ts";
import { judgeWith, settled } from "../puzzle/parse.ts";

/** Text has no byte below a tab, but for a stray few. */
const TAB = 9;
const MOST_CONTROL_BYTES = 4;

export interface ReadOptions extends ParseOptions {
  /** Read only this sheet of a workbook. */
  readonly sheet?: string;
  /** Read only these cells, such as `B2:J10` or `Sheet1!B2:J10`. */
  readonly range?: string;
  /** Also gives each record the title and the difficulty that stand beside or above its puzzle. */
  readonly captions?: boolean;
  /**
   * Also gives each record all that stands beside its puzzle, word for word, for the writers to keep: its `title`,
   * `author` and `notes`, and the ratings of an `ED=11.9/1.2/1.2`.
   */
  readonly notes?: boolean;
}

export interface PuzzleFile {
  /** `csv` is any text with columns: CSV, TSV, pasted cells, Markdown. */
  readonly format: TextFormat | WorkbookFormat | PictureFormat;
  /** `list` when each puzzle takes one line or one row. */
  readonly layout: "grids" | "list";
  /** At least one, in order. */
  readonly records: readonly PuzzleRecord[];
  /** What was not taken for a puzzle: up to ten blocks of formulas in a workbook, or grids of a picture. */
  readonly passedOver?: readonly Problem[];
}

/**
 * Reads every puzzle in a file, which is recognised by its content and may be gzipped. A puzzle that cannot be read has a record with an
 * `error`.
 *
 * @throws ShuduError if the file cannot be read at all, or has nothing like a puzzle in it.
 */
export async function readPuzzles(file: Uint8Array | ArrayBuffer, options: ReadOptions = {}): Promise<PuzzleFile> {
  const added = rulesAddedBy(options);
  const bytes = await unpacked(bytesOf(file));
  const read = await withCaptions(await readFile(bytes, options, judgeWith(added)), bytes, options);
  return { ...read, records: settled(read.records, added) };
}

/** A workbook has its captions already, and a picture has none. */
async function withCaptions(read: PuzzleFile, bytes: Uint8Array, { captions }: ReadOptions): Promise<PuzzleFile> {
  if (!captions || isWorkbook(bytes) || pictureFormatOf(bytes)) return read;
  const { withTextCaptions } = await import("../../formats/captions/in-text.ts");
  return { ...read, records: withTextCaptions(read.records, decode(bytes)) };
}

/** For the records of a text that was read whole. A list gets its notes as it is read. */
export async function withNotes(
  records: PuzzleFile["records"],
  text: string,
  areWanted?: boolean,
): Promise<PuzzleFile["records"]> {
  return areWanted ? (await import("../../formats/notes/in-text.ts")).withTextNotes(records, text) : records;
}

async function readFile(bytes: Uint8Array, options: ReadOptions & NotesWanted, judge: Judge): Promise<PuzzleFile> {
  const { sheet, area } = readOptions(options);
  const asked = shapeAskedFor(options);
  checkFileSize(bytes, bytes.length);
  const workbook = await workbookIn(bytes, sheet);
  if (workbook) {
    const { format, tables } = workbook;
    const chosen = sheet === undefined ? tables : [sheetNamed(tables, sheet)];
    const inRange = area && chosen.flatMap((table) => readRange(table, area, judge, asked));
    const { records, passedOver = [] } = inRange ? { records: inRange } : readSheets(chosen, judge, asked);
    const { withStatedDifficulty } = await import("./stated-difficulty.ts");
    const { withSeemingEntries } = await import("./seeming-entries.ts");
    const told = withSeemingEntries(withUnlockedAsEntries(records, tables), tables);
    const rated = withStatedDifficulty(told, tables);
    const notes = options.notes && (await import("../../formats/notes/in-sheets.ts"));
    const stated = notes ? notes.withSheetNotes(rated, tables, options) : rated;
    const captions = options.captions && (await import("../../formats/captions/in-rows.ts"));
    const read = fileOf(format, captions ? captions.withSheetCaptions(stated, tables) : stated, area);
    return passedOver.length > 0 ? { ...read, passedOver } : read;
  }
  if (sheet !== undefined) fail("no-such-sheet", undefined, { sheet, sheets: [] });
  const picture = pictureFormatOf(bytes);
  if (picture) {
    if (area) fail("bad-range", undefined, { range: areaAddress(area) });
    const { readPictureFile } = await import("../pictures/picture-file.ts");
    return { format: picture, layout: "grids", ...(await readPictureFile(bytes, options, judge)) };
  }
  if (area) return fileOf("csv", readTextRange(decode(bytes), area, judge, asked), area);
  const list = listIn(bytes, options);
  if (!list) {
    const text = decode(bytes);
    const read = readText(text, judge, asked);
    return { ...read, records: await withNotes(read.records, text, options.notes) };
  }
  const body = bytes.subarray(list.skipBytes);
  return listReading(list, readListChunk(body.subarray(0, endOfList(body, list)), list, list.skipLines + 1));
}

/** The workbook that these bytes are, if they are one. The code that reads it loads only then. */
export async function workbookIn(bytes: Uint8Array, sheet?: string): Promise<Workbook | undefined> {
  return isWorkbook(bytes) ? (await import("../../formats/workbook/read.ts")).readWorkbook(bytes, sheet) : undefined;
}

/**
 * What a gzipped file holds, or else the file itself. The code that unpacks loads only then.
 *
 * @throws ShuduError if the file is damaged, or compressed in another way.
 */
export async function unpacked(bytes: Uint8Array): Promise<Uint8Array> {
  if (!isGzip(bytes)) return bytes;
  const inside = (await import("../../formats/compressed/gunzip.ts")).gunzip(bytes);
  checkUnpacked(inside);
  return inside;
}

/** @throws ShuduError if the file is not bytes. */
export function bytesOf(file: Uint8Array | ArrayBuffer): Uint8Array {
  const bytes = file instanceof ArrayBuffer ? new Uint8Array(file) : file;
  if (ArrayBuffer.isView(bytes)) return bytes;
  return fail("bad-option", undefined, { option: "file", value: typeof file, expected: "Uint8Array | ArrayBuffer" });
}

/**
 * The layout of the list that these bytes begin, if `readPuzzles` would read them as one. It can then be read in pieces.
 *
 * @throws ShuduError if the options make no sense.
 */
export function listIn(head: Uint8Array, options: ReadOptions): ListLayout | undefined {
  const { sheet, area } = readOptions(options);
  shapeAskedFor(options);
  return sheet !== undefined || area || isWorkbook(head) || pictureFormatOf(head)
    ? undefined
    : detectList(head, options);
}

export function readOptions(options: ReadOptions): { sheet?: string; area?: Area } {
  // `files.map(readPuzzles)` passes an index.
  const { sheet, range }: ReadOptions = typeof options === "number" ? {} : optionsObject(options);
  if (range === undefined) return { sheet: sheet === undefined ? undefined : String(sheet) };
  const [, prefix, cells] = /^(?:(.*)!)?(.*)$/s.exec(String(range).trim()) as RegExpExecArray;
  const named = prefix?.replace(/^'(.*)'$/, (_, name: string) => name.replaceAll("''", "'"));
  return {
    ...readOptions({ sheet: named ?? sheet }),
    area: parseArea(cells) ?? fail("bad-range", undefined, { range }),
  };
}

/** Like a spreadsheet program, this ignores case. */
export function sheetNamed(tables: readonly Table[], sheet: string): Table {
  return (
    tables.find(({ name }) => name === sheet) ??
    tables.find(({ name }) => name?.trim().toLowerCase() === sheet.trim().toLowerCase()) ??
    fail("no-such-sheet", undefined, { sheet, sheets: tables.map(({ name }) => name ?? "") })
  );
}

function fileOf(format: PuzzleFile["format"], records: readonly PuzzleRecord[], range: Area | undefined): PuzzleFile {
  if (records.length === 0) fail("no-puzzle", range && areaAddress(range));
  return { format, layout: records.every(({ place }) => place?.kind === "row") ? "list" : "grids", records };
}

/**
 * Refuses a file that `readPuzzles` would refuse for its kind or its size, given only its first bytes.
 *
 * @throws ShuduError
 */
export function checkFileSize(head: Uint8Array, size: number): void {
  if (isWorkbook(head)) return;
  if (pictureFormatOf(head)) {
    if (size > LARGEST_PICTURE_MB * MEGABYTE)
      fail("picture-file-too-large", undefined, { megabytes: LARGEST_PICTURE_MB });
    return;
  }
  const start = head.subarray(0, SNIFFED_BYTES);
  const isWide = wideEncoding(start) !== undefined;
  const isBinary = !isWide && start.filter((byte) => byte < TAB).length > MOST_CONTROL_BYTES;
  if (isBinary) fail("not-text", undefined);
  if (size <= LARGEST_DOCUMENT_MB * MEGABYTE) return;
  const megabytes = isWide || detectList(head) ? LARGEST_LIST_MB : LARGEST_DOCUMENT_MB;
  if (size > megabytes * MEGABYTE) fail("text-too-large", undefined, { megabytes });
}
