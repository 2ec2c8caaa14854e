/** Writes puzzles one to a row on a new sheet, with the user's own columns and ours after them. */

import { type AnyAnswer, difficultyOf } from "../../../core/record.ts";
import { LATER_COLUMNS, lacksRules } from "../../csv/write.ts";
import { guarded, noteColumns, notesInColumns, withSpareColumn } from "../../notes/to-columns.ts";
import { rulesColumnText } from "../../rules/rules-text.ts";
import { checkFits, type NewCell, type NewRow, type NewSheet } from "../xlsx/new-sheet.ts";
import type { Format } from "../xlsx/style-sheet.ts";
import { isSpread, solutionLine, statusOf } from "./answers.ts";
import { HEADING, INKS, textWidth, titleRow } from "./house-style.ts";

export interface Column {
  readonly heading: string;
  readonly format?: Format;
  readonly value: (answer: AnyAnswer) => number | string | undefined;
}

/** The format for text stops Excel from rounding a line of digits to 15 places when the cell is edited. */
const TEXT: Format = { shows: "text" };
const DIGITS: Format = { ...TEXT, monospace: true };
const MEASURED_ROWS = 100;
/** Digits in the fixed-width font are this much wider than those that widths are counted in. */
const WIDEST_DIGIT = 1.15;

/** The headings and status words are those of CSV output in either language, so that formulas can rely on them. */
export const RESULT_COLUMNS: readonly Column[] = [
  { heading: "status", value: statusOf },
  { heading: "solution", value: solutionLine, format: { ...DIGITS, color: INKS[0] } },
];

const RULES_COLUMN: Column = {
  heading: "rules",
  value: ({ record: { puzzle } }) => puzzle && rulesColumnText(puzzle.rules),
};

const POSITION_COLUMNS: readonly Column[] = [
  { heading: "progress", value: ({ record }) => record.puzzle?.progress, format: DIGITS },
  { heading: "candidates", value: ({ record }) => record.puzzle?.candidates, format: DIGITS },
];

const DIFFICULTY_COLUMNS: readonly Column[] = [
  { heading: "rating", value: (answer) => difficultyOf(answer).rating },
  { heading: "level", value: (answer) => difficultyOf(answer).level },
];

/** As in CSV, a column of ours gives way to one of the user's: `solution` becomes `shudu_solution`. */
export function freeHeading(heading: string, taken: readonly string[]): string {
  return taken.some((name) => name.trim().toLowerCase() === heading) ? freeHeading(`shudu_${heading}`, taken) : heading;
}

export interface ListOptions {
  readonly title?: string;
  readonly filled?: boolean;
  /** What another command than `solve` has found, in place of solutions and of any difficulty that was stated. */
  readonly results?: readonly Column[];
}

/** The answers must have the same header. */
export function listSheet(answers: readonly AnyAnswer[], { title, filled, results }: ListOptions): NewSheet {
  const own = ownColumns(answers);
  const taken = own.map(({ heading }) => heading);
  const inUse = ({ value }: Column): boolean => answers.some((answer) => value(answer) !== undefined);
  // What a record states, it took from its own columns if it has any.
  const hasColumns = answers.some(({ record }) => record.fields);
  const hasRules = freeHeading(RULES_COLUMN.heading, taken) !== RULES_COLUMN.heading;
  const added = [
    ...(answers.some(({ record }) => lacksRules(record, hasRules)) ? [RULES_COLUMN] : []),
    ...(hasColumns ? [] : POSITION_COLUMNS.filter(inUse)),
    ...(filled && answers.some(({ result }) => result) ? RESULT_COLUMNS : []),
    ...(results ??
      (!hasColumns || answers.some(({ rating, level }) => rating ?? level) ? DIFFICULTY_COLUMNS.filter(inUse) : [])),
  ];
  added.push(
    ...columnsOfNotes(
      answers,
      added.map(({ heading }) => heading),
      results !== undefined,
    ),
  );
  const columns = [...own, ...added.map((column) => ({ ...column, heading: freeHeading(column.heading, taken) }))];
  const frozenRows = title ? 2 : 1;
  checkFits(frozenRows + answers.length, columns.length);
  function* rows(): Generator<NewRow> {
    if (title) yield titleRow(title);
    yield { cells: columns.map(({ heading }): NewCell => ({ value: heading, format: HEADING })) };
    for (const answer of answers)
      yield { cells: columns.map(({ value, format }) => ({ value: value(answer), format })) };
  }
  const widths = columns.map(({ heading, value }) => {
    const texts = [heading, ...answers.slice(0, MEASURED_ROWS).map((answer) => String(value(answer) ?? ""))];
    return Math.min(100, Math.ceil(Math.max(...texts.map(textWidth)) * WIDEST_DIGIT) + 3);
  });
  return { shape: "table", rows: rows(), widths, frozenRows };
}

/** `others` are the headings that the sheet has already. With `areResults`, they hold nothing that a record stated. */
function columnsOfNotes(answers: readonly AnyAnswer[], others: readonly string[], areResults: boolean): Column[] {
  const needed = noteColumns(answers.map(({ record }) => record));
  if (needed.length === 0) return [];
  // The column `note` is the command's own.
  const names = withSpareColumn(needed).filter((name) => !others.includes(name));
  const isResult = (name: string): boolean => areResults && others.includes(name);
  const notes = new Map(
    answers.map(({ record }) => [
      record,
      notesInColumns(record, [...names, ...others.filter((name) => name !== "note")], isResult),
    ]),
  );
  const columns = names.map((heading): Column => {
    const text = ({ record }: AnyAnswer): string | undefined => notes.get(record)?.get(heading);
    return LATER_COLUMNS.includes(heading)
      ? { heading, value: (answer) => answer.record[heading as "pearl"] ?? text(answer) }
      : { heading, format: TEXT, value: (answer) => guarded(text(answer) ?? "") || undefined };
  });
  return columns.filter(({ value }) => answers.some((answer) => value(answer) !== undefined));
}

function ownColumns(answers: readonly AnyAnswer[]): Column[] {
  const { header, fields = [], place, puzzle } = answers[0].record;
  const count = answers.reduce((most, { record }) => Math.max(most, record.fields?.length ?? 0), header?.length ?? 0);
  if (count === 0) {
    return [{ heading: "puzzle", format: DIGITS, value: ({ record }) => record.puzzle?.givens ?? "unreadable" }];
  }
  const puzzleColumn = place?.kind === "row" && !answers.some(isSpread) ? place.column : undefined;
  return Array.from({ length: count }, (_, index) => ({
    heading: header?.[index] ?? (index + 1 === puzzleColumn ? "puzzle" : ""),
    format: puzzle && fields[index]?.length === puzzle.givens.length ? DIGITS : TEXT,
    value: ({ record }) => record.fields?.[index],
  }));
}
