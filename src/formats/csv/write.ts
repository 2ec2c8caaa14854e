import { oneOf, optionsObject } from "../../core/options.ts";
import type { Position } from "../../core/puzzle.ts";
import type { AnyAnswer, PuzzleRecord } from "../../core/record.ts";
import { isVariant } from "../../core/rules.ts";
import { checkAnswers } from "../answers.ts";
import { STATED_BY_ROW } from "../lists/rows.ts";
import { columnsForDisplaced, guarded, noteColumns, notesInColumns } from "../notes/to-columns.ts";
import { spaced } from "../notes/write.ts";
import { rulesColumnText } from "../rules/rules-text.ts";

export type CsvValue = string | number | undefined;

/** The values of our columns in one row, by name. */
export type CsvValues = Readonly<Record<string, CsvValue>>;

/** Excel reads a CSV file as UTF-8 only if it starts with this. A file of plain ASCII goes without, to suit programs. */
export const BYTE_ORDER_MARK: Uint8Array = /* @__PURE__ */ Uint8Array.of(0xef, 0xbb, 0xbf);

export interface CsvOptions {
  /** The default is a comma. */
  readonly separator?: "," | ";" | "\t" | "|";
  /** The names of the columns for results. */
  readonly results: readonly string[];
  /** The names of the columns for notes. The default is what the records need. */
  readonly notes?: readonly string[];
}

/** The columns of a CSV file, as plain data, so that its rows can be written apart from its header. */
export interface CsvColumns {
  readonly separator: string;
  /** The user's own columns. */
  readonly own: readonly string[];
  /** `at` and `puzzle` come first, because some record has no column that holds its puzzle. */
  readonly located: boolean;
  /** The results, and whatever else the records need in order to read back whole. */
  readonly added: readonly string[];
}

/** What a record may have besides its givens and rules. The user's own columns hold these already. */
const CARRIED: Readonly<Record<string, (record: PuzzleRecord) => CsvValue>> = {
  progress: ({ puzzle }) => puzzle?.progress,
  candidates: ({ puzzle }) => puzzle?.candidates,
  rating: ({ rating }) => rating?.toFixed(1),
  level: ({ level }) => level,
  title: ({ title }) => title,
  author: ({ author }) => author,
};

function carriedValue(name: string, record: PuzzleRecord): CsvValue {
  const isInOwnColumn = record.fields && (name === "title" || name === "author");
  return isInOwnColumn || !Object.hasOwn(CARRIED, name) ? undefined : CARRIED[name](record);
}

/** Release 0.1 did not write these. They follow all that it did, so that a program finds those where they were. */
export const LATER_COLUMNS: readonly string[] = ["pearl", "diamond"];

/** Settles the columns for these records. For one list, its first few are enough. */
export function csvColumns(records: readonly PuzzleRecord[], options: CsvOptions): CsvColumns {
  const { separator = ",", results, notes = noteColumns(records) } = options;
  // The records of one list share their header, or else the column of their puzzle.
  const shapes = new Map<unknown, readonly string[]>();
  for (const record of records) {
    const shape = record.header ?? (record.fields && record.place?.kind === "row" ? record.place.column : undefined);
    if (!shapes.has(shape)) shapes.set(shape, ownNames(record));
  }
  const [first = [], ...others] = shapes.values();
  const differ = others.some((names) => names.join() !== first.join());
  const own = differ ? [...new Set([first, ...others].flat())] : first;
  const located = differ || own.length === 0;
  const hasRules = !located && own.some((name) => /^(?:shudu_)*rules$/i.test(name.trim()));
  const needsRules = records.some((record) => lacksRules(located ? { puzzle: record.puzzle } : record, hasRules));
  const carried = Object.keys(CARRIED).filter(
    (name) => located && records.some((record) => carriedValue(name, record) !== undefined),
  );
  const added = [...new Set([...(needsRules ? ["rules"] : []), ...results, ...carried])];
  const noted = located ? [...notes, ...columnsForDisplaced(records, results)] : [];
  const isLater = (name: string): boolean => LATER_COLUMNS.includes(name);
  return {
    separator: oneOf("separator", separator, [",", ";", "\t", "|"]),
    own,
    located,
    added: [...new Set([...added.filter((name) => !isLater(name)), ...added.filter(isLater), ...noted])],
  };
}

/** Whether a record needs our column of rules. The user's own do not have what an option or a title added. */
export function lacksRules(
  { puzzle, fields = [] }: Pick<PuzzleRecord, "puzzle" | "fields">,
  hasOwnColumn: boolean,
): boolean {
  if (!puzzle || puzzle.rules === "classic") return false;
  if (!isVariant(puzzle.rules)) return !hasOwnColumn;
  return !(fields.length > 0 && STATED_BY_ROW.has(puzzle.rules)) && !fields.includes(rulesColumnText(puzzle.rules));
}

/** The record's header. Columns that have none are numbered, except for the puzzle's. */
function ownNames({ fields = [], header = [], place }: PuzzleRecord): string[] {
  const puzzleColumn = place?.kind === "row" && fields.length < 81 ? place.column : 0;
  return Array.from(
    { length: Math.max(fields.length, header.length) },
    (_, index) => header[index] ?? (index + 1 === puzzleColumn ? "puzzle" : `column_${index + 1}`),
  );
}

/** A column of ours gives way to one of the user's: `solution` becomes `shudu_solution`. */
export function freeNames(names: readonly string[], own: readonly string[]): string[] {
  const taken = new Set(own.map((name) => name.trim().toLowerCase()));
  const free = (name: string): string => (taken.has(name.toLowerCase()) ? free(`shudu_${name}`) : inert(name));
  return names.map(free);
}

export function csvHeader({ separator, own, located, added }: CsvColumns): string {
  return toRow([...freeNames(located ? ["at", "puzzle"] : [], own), ...own, ...freeNames(added, own)], separator);
}

/** One line: the record's own fields, unchanged, and a value for each added column. */
export function csvRow(columns: CsvColumns, record: PuzzleRecord, results: CsvValues): string {
  const { separator, own, located } = columns;
  const { fields = [] } = record;
  const added = addedValues(columns, record, results);
  const names = located ? ownNames(record) : [];
  const sources = own.map((name, index) => (located ? names.indexOf(name) : index));
  const placed = new Set(sources);
  // Fields that have no column go last, so that ours stay under their names.
  const extra = fields.filter((_, index) => !placed.has(index));
  const location = located ? [inert(record.at), record.puzzle ? puzzleField(columns, record.puzzle) : ""] : [];
  return toRow([...location, ...sources.map((source) => fields[source] ?? ""), ...added, ...extra], separator);
}

function addedValues({ added }: CsvColumns, record: PuzzleRecord, results: CsvValues): string[] {
  const isResult = (name: string): boolean => Object.hasOwn(results, name);
  const notes = notesInColumns(record, added, isResult);
  const valueIn = (name: string): CsvValue => {
    if (isResult(name)) return results[name];
    if (name === "rules") return record.puzzle && rulesColumnText(record.puzzle.rules);
    return notes && name !== "progress" && name !== "candidates" ? undefined : carriedValue(name, record);
  };
  return added.map((name) => inert(spaced(String(valueIn(name) ?? ""), guarded(notes?.get(name) ?? ""))));
}

/** A puzzle far down a list may have more than the columns can hold. As JSON it loses nothing. */
function puzzleField({ added }: CsvColumns, puzzle: Position): string {
  const { rules, progress, candidates } = puzzle;
  const lacks = (name: string, has: unknown): boolean => Boolean(has) && !added.includes(name);
  const isCramped =
    lacks("rules", rules !== "classic") || lacks("progress", progress) || lacks("candidates", candidates);
  return isCramped ? JSON.stringify(puzzle) : puzzle.givens;
}

/** Our columns alone, each as it is written in a row. */
export function addedFields(columns: CsvColumns, record: PuzzleRecord, results: CsvValues): string[] {
  return addedValues(columns, record, results).map((field) => quoted(field, columns.separator));
}

/** Writes answers as CSV: the user's own columns, and `status` and `solution` if there are results. */
export function writeCsv(answers: readonly AnyAnswer[], options: Pick<CsvOptions, "separator"> = {}): string {
  checkAnswers(answers);
  const { separator } = optionsObject(options);
  const columns = csvColumns(
    answers.map(({ record }) => record),
    { separator, results: answers.some(({ result }) => result) ? ["status", "solution"] : [] },
  );
  const rows = answers.map(({ record, result }) =>
    csvRow(columns, record, {
      status: record.error ? "unreadable" : result?.status,
      solution: result?.status === "unique" ? result.solution : undefined,
    }),
  );
  return csvHeader(columns) + rows.join("");
}

/** Rows of our own, in which no text can pass for a formula. */
export function csvTable(rows: readonly (readonly CsvValue[])[], separator: string): string {
  return rows
    .map((row) =>
      toRow(
        row.map((value) => inert(String(value ?? ""))),
        separator,
      ),
    )
    .join("");
}

/** Keeps a spreadsheet from taking text for a formula. */
export function inert(text: string): string {
  return /^[=+\-@\t\r]/.test(text) ? `'${text}` : text;
}

function quoted(field: string, separator: string): string {
  return field.includes(separator) || /["\r\n]/.test(field) ? `"${field.replaceAll('"', '""')}"` : field;
}

export function toRow(fields: readonly string[], separator: string): string {
  return `${fields.map((field) => quoted(field, separator)).join(separator)}\n`;
}
