/** Makes a new workbook. */
import type { Answer } from "../../../core/record.ts";
import { onSheet } from "../../table.ts";
import { SIGNATURES } from "../signature.ts";
import { type NewSheet, type Paper, renderSheet } from "../xlsx/new-sheet.ts";
import { Package, type WorkbookType } from "../xlsx/package.ts";
import { gridAddress, gridSheet } from "./grid-sheet.ts";
import { listSheet } from "./list-sheet.ts";
import { summarySheet } from "./summary-sheet.ts";
import type { WorkbookWording } from "./wording.ts";

export interface NewWorkbook {
  readonly layout?: "grids" | "list";
  readonly solutions: "filled" | "apart" | "none";
  readonly title?: string;
  readonly paper: Paper;
  readonly start: number;
  readonly type?: WorkbookType;
}

const MAX_GRIDS = 1000;

export function createWorkbook(answers: readonly Answer[], options: NewWorkbook, words: WorkbookWording): Uint8Array {
  const { solutions, title, paper, start, layout = defaultLayout(answers) } = options;
  const workbook = new Package();
  const add = (name: string, sheet: NewSheet): string =>
    workbook.addSheet(name, renderSheet({ ...sheet, paper }, workbook));
  const numbered = answers.length > 1 || start > 1;
  const grids = answers.flatMap((answer, index) =>
    layout === "grids" && answer.record.puzzle
      ? [{ answer, index, caption: words.caption(answer, numbered ? start + index : undefined) }]
      : [],
  );
  const sheetsFor = (heading: { title?: string; filled: boolean }): NewSheet[] =>
    layout === "grids" || answers.length === 0
      ? [gridSheet(grids, heading)]
      : splitByHeader(answers).map((list) => listSheet(list, heading));

  for (const sheet of sheetsFor({ title, filled: solutions === "filled" })) add(words.sheets.puzzles, sheet);
  if (solutions === "apart") {
    const signed = words.sheets.answers + SIGNATURES.answers;
    for (const sheet of sheetsFor({ title: signed, filled: true })) add(words.sheets.answers, sheet);
  }
  if (answers.some(({ record, result }) => record.error || (result && solutions === "filled"))) {
    const links = new Map(
      grids.map(({ index }, drawn) => [index, onSheet(words.sheets.puzzles, gridAddress(drawn, grids.length, title))]),
    );
    add(
      words.sheets.summary,
      summarySheet(
        { answers, grids: grids.map(({ answer }) => answer), linkTo: (index) => links.get(index), remarks: [] },
        words,
      ),
    );
  }
  workbook.type = options.type ?? "xlsx";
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
