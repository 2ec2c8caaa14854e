/** Writes puzzles one to a row on a new sheet, with the user's own columns and ours after them. */
import { levelOf } from "../../../core/level.ts";
import type { Answer } from "../../../core/record.ts";
import { checkFits, type NewCell, type NewRow, type NewSheet } from "../xlsx/new-sheet.ts";
import type { Format } from "../xlsx/style-sheet.ts";
import { HEADING, textWidth, titleRow } from "./formats.ts";
import { INKS, solutionOf, statusOf } from "./marks.ts";

interface Column {
  readonly heading: string;
  readonly format?: Format;
  readonly value: (answer: Answer) => number | string | undefined;
}

/** The format for text stops Excel from rounding 81 digits to 15 when the cell is edited. */
const TEXT: Format = { shows: "text" };
const DIGITS: Format = { ...TEXT, monospace: true };
const MEASURED_ROWS = 100;
/** Digits in the fixed-width font are this much wider than those that widths are counted in. */
const WIDEST_DIGIT = 1.15;

/** The headings and status words are those of CSV output in either language, so that formulas can rely on them. */
export const RESULT_COLUMNS: readonly Column[] = [
  { heading: "status", value: statusOf },
  { heading: "solution", value: solutionOf, format: { ...DIGITS, color: INKS[0] } },
];

const RATING_COLUMNS: readonly Column[] = [
  { heading: "rating", value: ({ rating }) => rating },
  { heading: "level", value: ({ rating }) => rating && levelOf(rating) },
];

/** As in CSV, a column of ours gives way to one of the user's: `solution` becomes `shudu_solution`. */
export function freeHeading(heading: string, taken: readonly string[]): string {
  return taken.some((name) => name.trim().toLowerCase() === heading) ? freeHeading(`shudu_${heading}`, taken) : heading;
}

/** The answers must have the same header. */
export function listSheet(
  answers: readonly Answer[],
  { title, filled }: { title?: string; filled: boolean },
): NewSheet {
  const own = ownColumns(answers);
  const added = [
    ...(filled && answers.some(({ result }) => result) ? RESULT_COLUMNS : []),
    ...(answers.some(({ rating }) => rating) ? RATING_COLUMNS : []),
  ];
  const taken = own.map(({ heading }) => heading);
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

function ownColumns(answers: readonly Answer[]): Column[] {
  const { header, fields = [], place } = answers[0].record;
  const count = answers.reduce((most, { record }) => Math.max(most, record.fields?.length ?? 0), header?.length ?? 0);
  if (count === 0) {
    return [{ heading: "puzzle", format: DIGITS, value: ({ record }) => record.puzzle?.givens ?? "unreadable" }];
  }
  const puzzleColumn = place?.kind === "row" && count < 81 ? place.column : undefined;
  return Array.from({ length: count }, (_, index) => ({
    heading: header?.[index] ?? (index + 1 === puzzleColumn ? "puzzle" : ""),
    format: fields[index]?.length === 81 ? DIGITS : TEXT,
    value: ({ record }) => record.fields?.[index],
  }));
}
