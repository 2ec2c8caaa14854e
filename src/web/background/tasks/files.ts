/** The tasks that read and write files. The library loads its spreadsheet and PDF code only when they need it. */
import { printPdf, type ReadOptions, readPuzzles, solveFile, writeWorkbook } from "../../../api/files.ts";
import {
  type Boxes,
  format,
  type Language,
  type Position,
  type Problem,
  type Puzzle,
  type PuzzleRecord,
} from "../../../api/index.ts";
import { BLANK } from "../../game/grid.ts";
import { emptyLike, fieldsOfRules, isVariant } from "../../game/rules.ts";
import type { Report } from "../tasks.ts";
import { diagnosePuzzle, type Search, searchBudgetOf } from "./verdicts.ts";

/** A file, or pasted text, and how to read it. */
export interface Source {
  readonly file: File;
  readonly pasted?: true;
  readonly options?: ReadOptions & { readonly boxes?: Boxes };
}

/** One page of a file's records. A million of them would stall the page on their way out of the worker. */
export interface Listing {
  readonly records: readonly PuzzleRecord[];
  readonly total: number;
  readonly pages: number;
  /** Whether solutions can be written into the file itself. */
  readonly fillable: boolean;
  readonly isPicture?: boolean;
  /** Parts of the file that look like puzzles, and why they were not taken for any. */
  readonly passedOver?: readonly Problem[];
}

const PAGE_SIZE = 60;
const PICTURES = ["jpeg", "png", "webp"];
const FILLABLE = ["xlsx", "xlsm"];

function toFile(content: Uint8Array, name: string): File {
  return new File([content as BlobPart], name);
}

/** A file is read again for each page and download, and the one on disk may change meanwhile. */
export async function snapshot(file: File): Promise<File> {
  return new File([await file.arrayBuffer()], file.name);
}

export async function listFile({ source, page }: { source: Source; page: number }): Promise<Listing> {
  const { format: type, records, passedOver } = await readPuzzles(await source.file.arrayBuffer(), source.options);
  return {
    records: records.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE),
    total: records.length,
    pages: Math.ceil(records.length / PAGE_SIZE),
    fillable: FILLABLE.includes(type),
    isPicture: PICTURES.includes(type),
    passedOver,
  };
}

export async function solveSource(
  { source: { file, options }, lang }: { source: Source; lang: Language },
  onProgress: Report,
): Promise<{ file: File; records: number; solved: number }> {
  const { bytes, type, records, solved } = await solveFile(await file.arrayBuffer(), { ...options, lang, onProgress });
  return { file: toFile(bytes, `${file.name.replace(/\.\w+(?:\.gz)?$/, "")}-solved.${type}`), records, solved };
}

/** Text keeps a variant's rules. Cells cannot, and without them only a full grid is still what it was. */
export function gridAsText(grid: Puzzle): { readonly text: string; readonly cells?: string } {
  const { rules, givens } = grid;
  // Naming the boxes lets the library write a layout that does not show them.
  const { boxes } = fieldsOfRules(rules);
  const losesClues = isVariant(rules) && givens.includes(BLANK);
  return {
    text: format(grid, { layout: "grid", boxes }),
    cells: losesClues ? undefined : format({ ...emptyLike(rules), givens }, { layout: "cells", boxes }),
  };
}

interface Export extends Search {
  readonly lang: Language;
}

/**
 * The name never ends in `-solved`, like that of a visitor's own workbook, so neither can pass for the other. A puzzle
 * without exactly one solution is written as it is, and its name claims no more.
 */
export async function makeWorkbook({ puzzle, patient, lang }: Export): Promise<File> {
  const result = diagnosePuzzle({ puzzle, patient });
  const bytes = await writeWorkbook([{ record: { at: "", puzzle }, result }], { lang });
  return toFile(bytes, result.status === "unique" ? "sudoku-solution.xlsx" : "sudoku-puzzle.xlsx");
}

interface Sheet extends Export {
  /** Whether to print the solution, and not the puzzle to fill in on paper. */
  readonly solved: boolean;
  readonly title?: string;
  /** The puzzle with the player's entries and marks, if they are to be printed. */
  readonly played?: Position;
}

export async function makePdf({ puzzle, played, patient, lang, solved, title }: Sheet): Promise<File> {
  const options = { lang, solved, answers: false, entries: played !== undefined, budget: searchBudgetOf({ patient }) };
  const items = [played ?? puzzle];
  // A setter's title may have a character that the fonts lack, and is not worth the sheet.
  const bytes = await printPdf(items, { ...options, title }).catch(() => printPdf(items, options));
  return toFile(bytes, solved ? "sudoku-solved.pdf" : "sudoku.pdf");
}
