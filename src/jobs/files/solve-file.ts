import type { LanguageOption } from "../../core/language.ts";
import { languageOf, ofType, oneOf, optionsObject, wholeNumber } from "../../core/options.ts";
import type { Answer } from "../../core/record.ts";
import { BYTE_ORDER_MARK } from "../../formats/csv/write.ts";
import { inMemory } from "../../formats/stream/byte-source.ts";
import { isAscii, joinBytes } from "../../formats/stream/bytes.ts";
import { DEFAULT_SEARCH_BUDGET } from "../puzzle/solve.ts";
import { csvRows, csvStart, planCsv } from "./csv-output.ts";
import { type AnswerSink, answerPiece, type Job } from "./job.ts";
import { isClassic, type Outline, outlineOf } from "./outline.ts";
import { piecesOf } from "./pieces.ts";
import { bytesOf, checkFileSize, type ReadOptions, unpacked } from "./read.ts";
import { SOLVE_COLUMNS, type Solved, solveJob } from "./solve-job.ts";
import { addTally, emptyTally } from "./tally.ts";
import { writeWorkbook } from "./workbook.ts";

const TYPES = ["xlsx", "xlsm", "csv", "tsv"] as const;

export interface SolveFileOptions extends ReadOptions, LanguageOption {
  /** The extension that the result will have. The default is `xlsx` or `xlsm` for a workbook, and `csv` for text. */
  readonly type?: (typeof TYPES)[number];
  /** The most searching to do for one puzzle, as for `solve`. The default allows some seconds. */
  readonly budget?: number;
  /** Told now and then how many records have been answered. Until the last call, `total` may be an estimate. */
  readonly onProgress?: (done: number, total: number) => void;
}

export interface SolvedFile {
  readonly bytes: Uint8Array;
  /** The extension to save it under. Open: later releases may add to these. */
  readonly type: (typeof TYPES)[number];
  /** How many records the file has, unreadable ones included. */
  readonly records: number;
  /** How many of them have exactly one solution. */
  readonly solved: number;
}

/** One way to write the answers, and the solving that it needs. */
interface Writer extends AnswerSink<Solved> {
  readonly job: Job<Solved>;
  finish(): Promise<Uint8Array>;
}

type Settings = Required<Pick<SolveFileOptions, "budget" | "lang">>;

/** Enough to keep the kernel's lanes full, and few enough for progress to move on the hardest puzzles. */
const CLASSIC_PIECE = 2048;

function workbookWriter({ file }: Outline, type: "xlsx" | "xlsm", { budget, lang }: Settings): Writer {
  const all: Answer<Solved>[] = [];
  return {
    job: solveJob({ budget, diagnoses: true }),
    written() {},
    answered(answers) {
      all.push(...answers);
      return answers;
    },
    finish: () => writeWorkbook(all, { original: file?.bytes, type, lang }),
  };
}

function csvWriter(outline: Outline, type: "csv" | "tsv", { budget, lang }: Settings): Writer {
  const plan = planCsv([outline], { job: { columns: SOLVE_COLUMNS }, lang, tabs: type === "tsv" });
  const job = solveJob({ budget, diagnoses: false, only: plan });
  const parts = [csvStart(plan, [outline])];
  return {
    job,
    written: (bytes) => parts.push(bytes),
    answered(answers) {
      parts.push(csvRows(plan, job, answers, {}));
      return answers;
    },
    async finish() {
      return joinBytes(parts.every(isAscii) ? parts : [BYTE_ORDER_MARK, ...parts]);
    },
  };
}

function usualType({ file }: Outline): SolvedFile["type"] {
  if (!file || ["text", "csv", "json"].includes(file.format)) return "csv";
  return file.format === "xlsm" ? "xlsm" : "xlsx";
}

/**
 * Solves every puzzle in a file, and gives the file that `shudu FILE -o solved.TYPE` writes. A workbook comes back with
 * its blanks filled. A list comes back with its own columns, and with `status`, `solution` and `note`, which says why a
 * row could not be read.
 *
 * @throws ShuduError if the file cannot be read at all, or has nothing like a puzzle in it.
 */
export async function solveFile(file: Uint8Array | ArrayBuffer, options: SolveFileOptions = {}): Promise<SolvedFile> {
  optionsObject(options);
  const bytes = await unpacked(bytesOf(file));
  const source = inMemory(bytes);
  const outline = await outlineOf(source, { ...options, notes: true, keepsColumns: true });
  checkFileSize(bytes, bytes.length);
  const type = oneOf("type", options.type ?? usualType(outline), TYPES);
  const budget = wholeNumber("budget", options.budget ?? DEFAULT_SEARCH_BUDGET, 0);
  const onProgress = ofType("onProgress", options.onProgress ?? (() => {}), "function");
  const settings = { budget, lang: languageOf(options) };
  const writer =
    type === "csv" || type === "tsv" ? csvWriter(outline, type, settings) : workbookWriter(outline, type, settings);

  const take = await piecesOf(source, outline);
  const size = isClassic(outline) ? CLASSIC_PIECE : 1;
  const tally = emptyTally();
  for (let piece = await take(size); piece; ) {
    addTally(tally, await answerPiece(writer.job, piece, writer));
    piece = await take(size);
    onProgress(tally.records, piece ? Math.max(outline.total ?? 0, tally.records + 1) : tally.records);
  }
  return { bytes: await writer.finish(), type, records: tally.records, solved: tally.unique };
}
