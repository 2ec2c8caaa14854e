/** Makes a new workbook. */
import type { Answer } from "../../../core/record.ts";
import { SIGNATURES } from "../signature.ts";
import { type NewSheet, type Paper, renderSheet } from "../xlsx/new-sheet.ts";
import { Package, type WorkbookType } from "../xlsx/package.ts";
import { gridSheet } from "./grid-sheet.ts";
import { listSheet } from "./list-sheet.ts";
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

export function createWorkbook(answers: readonly Answer[], options: NewWorkbook, words: WorkbookWording): Uint8Array {
  const { solutions, title, paper, perPage, start, layout = defaultLayout(answers) } = options;
  const workbook = new Package();
  const add = (name: string, sheet: NewSheet): string =>
    workbook.addSheet(name, renderSheet({ ...sheet, paper }, workbook));
  const numbered = answers.length > 1 || start > 1;
  const caption = (answer: Answer, index: number): string =>
    words.caption(answer, numbered ? start + index : undefined);
  const addPuzzles = (name: string, heading: { title?: string; filled: boolean }): [Answer, Shown][] => {
    if (layout === "list" && answers.length > 0) {
      for (const list of splitByHeader(answers)) add(name, listSheet(list, heading));
      return [];
    }
    const sheet = gridSheet(answers, { ...heading, perPage, caption });
    return sheet.shownOn(add(name, sheet));
  };

  const { puzzles, answers: key, summary } = words.sheets;
  const shown = new Map(addPuzzles(puzzles, { title, filled: solutions === "filled" }));
  const keyTitle = (title ? `${title} · ${key}` : key) + SIGNATURES.answers;
  if (solutions === "apart") addPuzzles(key, { title: keyTitle, filled: true });
  if (answers.some(({ record, result }) => record.error || (result && solutions === "filled"))) {
    add(summary, summarySheet({ answers, shown, remarks: [] }, words));
  }
  workbook.setType(options.type ?? "xlsx");
  return workbook.toBytes();
}

/** Grids, unless they would lose the user's columns or be too many to scroll through. */
function defaultLayout(answers: readonly Answer[]): "grids" | "list" {
  return answers.length > MAX_GRIDS || answers.some(({ record }) => record.fields) ? "list" : "grids";
}

/** Lists with different columns, as from different files, get a sheet each. */
function splitByHeader(answers: readonly Answer[]): Answer[][] {
  const lists: Answer[][] = [];
  let previous: string | undefined;
  for (const answer of answers) {
    const columns = JSON.stringify(answer.record.header ?? answer.record.fields !== undefined);
    if (columns !== previous) lists.push([]);
    lists[lists.length - 1].push(answer);
    previous = columns;
  }
  return lists;
}
