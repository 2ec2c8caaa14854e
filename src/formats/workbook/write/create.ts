/** Makes a new workbook. */

import { geometryOf } from "../../../core/geometry.ts";
import type { AnyAnswer } from "../../../core/record.ts";
import { isVariant, type PuzzleRules } from "../../../core/rules.ts";
import { quotedNotes } from "../../notes/quoted.ts";
import { fitsLine, hasNotes, notesOf, takeNotes } from "../../notes/write.ts";
import { splitAtChanges } from "../groups.ts";
import { SIGNATURES } from "../signature.ts";
import type { Figure } from "../xlsx/drawing.ts";
import { type NewSheet, type Paper, renderSheet } from "../xlsx/new-sheet.ts";
import { Package, type WorkbookType } from "../xlsx/package.ts";
import { type CaptionedAnswer, type GridOptions, gridSheet } from "./grid-sheet.ts";
import { type Column, listSheet } from "./list-sheet.ts";
import type { NameLine } from "./name-line.ts";
import { pupilSheet } from "./pupil-sheet.ts";
import { type Shown, summarySheet } from "./summary-sheet.ts";
import type { WorkbookWording } from "./wording.ts";

export interface NewWorkbook {
  readonly layout?: "grids" | "list";
  readonly solutions: "filled" | "apart" | "none";
  readonly title?: string;
  readonly paper: Paper;
  readonly perPage?: number;
  readonly start: number;
  readonly type?: WorkbookType;
}

const MAX_GRIDS = 1000;

export function createWorkbook(
  answers: readonly AnyAnswer[],
  options: NewWorkbook,
  words: WorkbookWording,
): Uint8Array {
  const { solutions, title, paper, perPage, start, layout = defaultLayout(answers) } = options;
  const isList = layout === "list" && answers.length > 0;
  const workbook = new Package();
  const add = (name: string, sheet: NewSheet): string =>
    workbook.addSheet(name, renderSheet({ ...sheet, paper }, workbook));
  const captioned = withCaptions(isList ? [] : answers, start, words).map(withNotes);
  const addPuzzles = (name: string, heading: GridOptions, grids = captioned): [AnyAnswer, Shown][] => {
    if (isList) {
      const filled = heading.shows === "solutions";
      for (const list of splitByHeader(answers)) add(name, listSheet(list, { title: heading.title, filled }));
      return [];
    }
    return splitBySize(grids).flatMap((part) => {
      const sheet = gridSheet(part, { ...heading, perPage });
      return sheet.shownOn(add(name, sheet));
    });
  };
  const signed = (name: string, signature: string): string => (title ? `${title} · ${name}` : name) + signature;

  const { puzzles, answers: key, progress, summary } = words.sheets;
  const shown = new Map(addPuzzles(puzzles, { title, shows: solutions === "filled" ? "solutions" : "givens" }));
  if (solutions === "apart") addPuzzles(key, { title: signed(key, SIGNATURES.answers), shows: "solutions" });
  // Drawn among the givens, a player's entries would be read back as givens.
  const begun = captioned.filter(({ answer: { record } }) => record.puzzle?.progress ?? record.puzzle?.candidates);
  if (begun.length > 0)
    addPuzzles(progress, { title: signed(progress, SIGNATURES.progress), shows: "progress" }, begun);
  const remarks = begun.length > 0 ? [words.progressApart] : [];
  if (remarks.length > 0 || answers.some(({ record, result }) => record.error || (result && solutions === "filled"))) {
    add(summary, summarySheet({ answers, shown, remarks }, words));
  }
  workbook.setType(options.type ?? "xlsx");
  return workbook.toBytes();
}

/** One puzzle a row, with these columns after the user's own. */
export function createTable(
  answers: readonly AnyAnswer[],
  results: readonly Column[],
  words: WorkbookWording,
): Uint8Array {
  const workbook = new Package();
  for (const list of splitByHeader(answers)) {
    workbook.addSheet(words.sheets.puzzles, renderSheet(listSheet(list, { results }), workbook));
  }
  workbook.setType("xlsx");
  return workbook.toBytes();
}

/** What one pupil is set: in the pupil's own workbook, or with its solutions in the teacher's key. */
export interface PupilSet {
  readonly sheet: string;
  readonly line: NameLine;
  readonly answers: readonly AnyAnswer[];
}

export interface PupilWorkbook extends NewWorkbook {
  /** The clues of a variant as shapes. Undefined where they have to be given in words. */
  figuresOf(rules: PuzzleRules): readonly Figure[] | undefined;
}

export function createPupilWorkbook(
  sets: readonly PupilSet[],
  options: PupilWorkbook,
  words: WorkbookWording,
): Uint8Array {
  const { solutions, title, paper, perPage, start, figuresOf } = options;
  const long = sets.find(({ answers }) => answers.length > MAX_GRIDS);
  if (long) {
    // So many are a stock of puzzles, and nobody's homework. The user's own columns may hold solutions.
    const bare = long.answers.map(({ record: { fields, header, notes, ...record }, ...answer }) => ({
      ...answer,
      record,
    }));
    return createWorkbook(bare, { ...options, layout: "list" }, words);
  }
  const workbook = new Package();
  const shows = solutions === "none" ? "givens" : "solutions";
  for (const { sheet: name, line, answers } of sets) {
    for (const part of splitBySize(withCaptions(answers, start, words))) {
      const drawn = part.map((grid) => ({
        ...grid,
        figures: figuresOf(grid.answer.record.puzzle?.rules ?? "classic"),
      }));
      const sheet = pupilSheet(drawn, line, { title, shows, perPage, paper }, words);
      workbook.addSheet(name, renderSheet({ ...sheet, paper }, workbook), sheet.drawing);
    }
  }
  workbook.setType(options.type ?? "xlsx");
  return workbook.toBytes();
}

function withCaptions(answers: readonly AnyAnswer[], start: number, words: WorkbookWording): CaptionedAnswer[] {
  const numbered = answers.length > 1 || start > 1;
  return answers.map((answer, index) => {
    const rules = answer.record.puzzle?.rules ?? "classic";
    return {
      answer,
      caption: words.caption(answer, numbered ? start + index : undefined),
      note: isVariant(rules) ? [words.rules(rules), ...words.clues(rules)].join("\n") : undefined,
    };
  });
}

/** The caption shows the title. A pupil's workbook gets no notes, which may give something away. */
function withNotes(grid: CaptionedAnswer): CaptionedAnswer {
  const { record } = grid.answer;
  const { puzzle } = record;
  if (!puzzle || !hasNotes(record)) return grid;
  const notes = notesOf(record);
  const shown = takeNotes(notes, (name, text) => name === "title" && !/[·“”]/.test(text) && fitsLine(text, puzzle));
  // The caption has these already.
  if (record.pearl === undefined)
    takeNotes(notes, (name) => (name === "rating" || name === "level" ? record[name] !== undefined : false));
  const caption = [grid.caption, shown.has("title") && `“${shown.get("title")}”`].filter(Boolean).join(" · ");
  return { ...grid, caption, unseen: quotedNotes(notes) };
}

/** Grids, unless they would lose the user's columns or be too many to scroll through. */
function defaultLayout(answers: readonly AnyAnswer[]): "grids" | "list" {
  return answers.length > MAX_GRIDS || answers.some(({ record }) => record.fields) ? "list" : "grids";
}

/** Lists with different columns, as from different files, get a sheet each. */
function splitByHeader(answers: readonly AnyAnswer[]): AnyAnswer[][] {
  return splitAtChanges(answers, ({ record }) => JSON.stringify(record.header ?? record.fields !== undefined));
}

/** A sheet has one size of cell. So each size of grid gets its own sheet, unless that would change their order. */
function splitBySize(grids: readonly CaptionedAnswer[]): (readonly CaptionedAnswer[])[] {
  const sizeOf = ({ answer }: CaptionedAnswer): number => geometryOf(answer.record.puzzle?.rules).size;
  const readable = grids.filter(({ answer }) => answer.record.puzzle);
  const runs = splitAtChanges(readable, sizeOf);
  return runs.length > 1 && runs.length === new Set(readable.map(sizeOf)).size ? runs : [readable];
}
