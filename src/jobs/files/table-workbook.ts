/** The results of any job as a workbook, with the columns that its CSV has. */
import type { Language } from "../../core/language.ts";
import type { Answer, AnyAnswer } from "../../core/record.ts";
import { LATER_COLUMNS } from "../../formats/csv/write.ts";
import { MAX_CELL_LENGTH } from "../../formats/workbook/limits.ts";
import type { Column } from "../../formats/workbook/write/list-sheet.ts";
import type { Job, Outcome } from "./job.ts";
import { fullNote, inOwnNames } from "./notes.ts";
import { wordingFor } from "./workbook.ts";

/** What a spreadsheet can hold as a number without rounding it. A line of digits is longer. */
const NUMBER = /^\d{1,15}(?:\.\d+)?$/;

export async function writeTableWorkbook(
  answers: readonly Answer<Outcome>[],
  { columns }: Pick<Job, "columns">,
  lang: Language,
): Promise<Uint8Array> {
  const outcomes = new Map(answers.map((answer) => [answer.record, answer]));
  const column = (heading: string, read: (answer: Answer<Outcome>) => string | number | undefined): Column => ({
    heading,
    value({ record }) {
      const text = String(read(outcomes.get(record) ?? { record }) ?? "").slice(0, MAX_CELL_LENGTH);
      return NUMBER.test(text) ? Number(text) : text || undefined;
    },
  });
  const results = [
    ...Object.entries(columns).map(([heading, value]) =>
      column(heading, ({ record, result }) => {
        if (result) return inOwnNames(String(value(result) ?? ""), record);
        return heading === "status" ? "unreadable" : undefined;
      }),
    ),
    ...(answers.some(({ record }) => record.fields) ? [] : [column("at", ({ record }) => record.at)]),
    ...(answers.some((answer) => fullNote(answer, lang)) ? [column("note", (answer) => fullNote(answer, lang))] : []),
  ];
  const isLater = ({ heading }: Column): number => Number(LATER_COLUMNS.includes(heading));
  const { createTable } = await import("../../formats/workbook/write/write.ts");
  return createTable(
    answers.map(({ record }): AnyAnswer => ({ record })),
    results.sort((a, b) => isLater(a) - isLater(b)),
    wordingFor(lang),
  );
}
