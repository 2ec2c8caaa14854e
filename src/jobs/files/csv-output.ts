/** A job's answers as CSV: a new table, or the list that they came from with columns added. */
import { fail } from "../../core/error.ts";
import type { Language } from "../../core/language.ts";
import type { Answer } from "../../core/record.ts";
import { type Amendment, amendHeader, amendRows, planAmendment } from "../../formats/csv/amend.ts";
import { addedFields, type CsvColumns, type CsvValue, csvColumns, csvHeader, csvRow } from "../../formats/csv/write.ts";
import { LONGEST_LINE } from "../../formats/limits.ts";
import { withSpareColumn } from "../../formats/notes/to-columns.ts";
import type { Piece } from "../../formats/stream/cut-list.ts";
import type { Job, Outcome } from "./job.ts";
import { fullNote, inOwnNames, isOwnNote } from "./notes.ts";
import type { Outline } from "./outline.ts";

/** How the rows are to be written. Plain data. */
export interface CsvPlan {
  readonly columns: CsvColumns;
  /** Present when the rows are those of the input itself. */
  readonly amendment?: Amendment;
  readonly lang: Language;
}

export interface CsvRequest {
  readonly job: Pick<Job, "columns">;
  readonly lang: Language;
  readonly tabs?: boolean;
  /** The one input is to keep its own text, and only gain columns. See `canBeAmended`. */
  readonly amends?: boolean;
}

function separatorOf({ list }: Outline): string | undefined {
  return list?.layout.kind === "delimited" ? list.layout.separator : undefined;
}

/** Whether this is a list whose rows can gain columns and otherwise stay as they are. */
export function canBeAmended(outline: Outline): boolean {
  return ![undefined, "|"].includes(separatorOf(outline));
}

export function planCsv(inputs: readonly Outline[], { job, lang, tabs, amends }: CsvRequest): CsvPlan {
  const sample = inputs.flatMap((input) => input.sample);
  const own = inputs.length > 0 ? separatorOf(inputs[0]) : undefined;
  const names = Object.keys(job.columns);
  const results = [...names, ...(inputs.length > 1 ? ["file"] : []), ...(names.includes("status") ? ["note"] : [])];
  const needed = inputs.flatMap((input) => input.noteColumns ?? []);
  const isOpen = inputs.some(({ mayHaveMoreNotes }) => mayHaveMoreNotes);
  const notes = isOpen ? withSpareColumn([...results, ...needed]) : needed;
  // A list keeps its semicolons, since its user's spreadsheet program expects them.
  const columns = csvColumns(sample, { separator: tabs ? "\t" : own === ";" ? own : ",", results, notes });
  if (!amends || own === undefined) return { columns, lang };
  const amendment = planAmendment({ ...columns, separator: own }, sample);
  // Our columns are written in UTF-8, of which another encoding has only the ASCII in common.
  return { columns: amendment.columns, amendment, lang: inputs[0].list?.layout.encoding === "utf-8" ? lang : "en" };
}

/** What comes before the first row. */
export function csvStart({ columns, amendment }: CsvPlan, [input]: readonly Outline[]): Uint8Array {
  if (!amendment || !input.list) return new TextEncoder().encode(csvHeader(columns));
  return input.sample[0].header ? amendHeader(input.list.head, amendment) : input.list.head;
}

/**
 * The rows for answers. Those of an amended list need the `piece` that was answered. `file` names the input where there
 * are several.
 */
export function csvRows<Result extends Outcome>(
  { columns, amendment, lang }: CsvPlan,
  job: Pick<Job<Result>, "columns">,
  answers: readonly Answer<Result>[],
  { piece, file }: { readonly piece?: Piece; readonly file?: string },
): Uint8Array {
  const named = Object.entries(job.columns);
  const resultsOf = (answer: Answer<Result>): Record<string, CsvValue> => {
    const values: Record<string, CsvValue> = { file, note: fullNote(answer, lang) };
    for (const [name, value] of named) {
      const found = answer.result && value(answer.result);
      values[name] = typeof found === "string" ? inOwnNames(found, answer.record) : found;
    }
    if (answer.record.error) values.status = "unreadable";
    return values;
  };
  if (!amendment) {
    return new TextEncoder().encode(
      answers.map((answer) => csvRow(columns, answer.record, resultsOf(answer))).join(""),
    );
  }
  if (piece && "records" in piece && piece.closing) return piece.closing;
  // Only a line that was too long to hold comes without its bytes, and to go on would lose it.
  if (!piece || !("bytes" in piece)) return fail("line-too-long", answers[0].record.at, { limit: LONGEST_LINE });
  const added = new Map<number, string[]>();
  for (const answer of answers) {
    const { place } = answer.record;
    if (place?.kind === "row")
      added.set(place.row - piece.firstLine, addedFields(columns, answer.record, resultsOf(answer)));
  }
  return amendRows(piece.bytes, amendment, added, isOwnNote);
}
