/** The tasks that read and write files. The library loads its spreadsheet and PDF code only when they need it. */
import { type Answer, type PuzzleFile, printPdf, readPuzzles, writeCsv, writeWorkbook } from "../../api/files.ts";
import { diagnose, type Language, type PuzzleRecord, parse, solve, solveMany } from "../../api/index.ts";
import type { Report } from "./tasks.ts";

/** A file, or pasted text, and the part of it to read. */
export interface Source {
  readonly file: File;
  readonly pasted?: true;
  readonly sheet?: string;
  readonly range?: string;
}

/** One page of a file's records. A million of them would stall the page on their way out of the worker. */
export interface Listing {
  readonly records: readonly PuzzleRecord[];
  readonly total: number;
  readonly pages: number;
  /** Whether solutions can be written into the file itself. */
  readonly fillable: boolean;
}

const PAGE_SIZE = 60;
/** Enough to keep the solver's lanes full, and few enough for progress to move on the hardest puzzles. */
const BATCH_SIZE = 2000;
const FILLABLE = ["xlsx", "xlsm"];
const WORKBOOKS = [...FILLABLE, "xls", "ods"];

async function read({ file, sheet, range }: Source): Promise<PuzzleFile & { bytes: Uint8Array }> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return { bytes, ...(await readPuzzles(bytes, { sheet, range })) };
}

function toFile(content: Uint8Array | string, name: string): File {
  return new File([content as BlobPart], name);
}

/** Excel reads CSV as UTF-8 only after a byte-order mark. Plain ASCII goes without, which suits other programs. */
function forExcel(csv: string): string {
  return /\P{ASCII}/u.test(csv) ? `\ufeff${csv}` : csv;
}

/** A file is read again for each page and download, and the one on disk may change meanwhile. */
export async function snapshot(file: File): Promise<File> {
  return new File([await file.arrayBuffer()], file.name);
}

export async function listFile({ source, page }: { source: Source; page: number }): Promise<Listing> {
  const { format, records } = await read(source);
  return {
    records: records.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE),
    total: records.length,
    pages: Math.ceil(records.length / PAGE_SIZE),
    fillable: FILLABLE.includes(format),
  };
}

function solveBatch(records: readonly PuzzleRecord[], findSlips: boolean): Answer[] {
  const verdicts = solveMany(records.flatMap(({ puzzle }) => puzzle ?? [])).values();
  return records.map((record) => {
    const result = record.puzzle && verdicts.next().value;
    return { record, result: findSlips && result && result.status !== "unique" ? diagnose(result.puzzle) : result };
  });
}

/** A workbook comes back as a workbook, and anything else as CSV. */
export async function solveFile(
  { source, lang }: { source: Source; lang: Language },
  report: Report,
): Promise<{ file: File; solved: number }> {
  const { bytes, format, layout, records } = await read(source);
  const asWorkbook = WORKBOOKS.includes(format);
  const answers: Answer[] = [];
  for (let start = 0; start < records.length; start += BATCH_SIZE) {
    answers.push(...solveBatch(records.slice(start, start + BATCH_SIZE), asWorkbook && layout === "grids"));
    report(answers.length, records.length);
  }
  const name = `${source.file.name.replace(/\.\w+$/, "")}-solved`;
  const file = asWorkbook
    ? toFile(await writeWorkbook(answers, { original: bytes, lang }), `${name}.${format === "xlsm" ? format : "xlsx"}`)
    : toFile(forExcel(writeCsv(answers)), `${name}.csv`);
  return { file, solved: answers.filter(({ result }) => result?.status === "unique").length };
}

interface Export {
  readonly givens: string;
  readonly lang: Language;
}

/** A puzzle without exactly one solution is written as it is, and its file must not claim more. */
function solvedName(givens: string): string {
  return solve(givens).status === "unique" ? "sudoku-solved" : "sudoku";
}

export async function makeWorkbook({ givens, lang }: Export): Promise<File> {
  const answer = { record: { at: "", puzzle: parse(givens) }, result: diagnose(givens) };
  return toFile(await writeWorkbook([answer], { lang }), `${solvedName(givens)}.xlsx`);
}

/** The solution or, if `blank`, the puzzle to fill in on paper. */
export async function makePdf({ givens, lang, blank = false }: Export & { readonly blank?: boolean }): Promise<File> {
  const pdf = await printPdf([givens], { lang, solved: !blank, answers: false });
  return toFile(pdf, blank ? "sudoku.pdf" : `${solvedName(givens)}.pdf`);
}
