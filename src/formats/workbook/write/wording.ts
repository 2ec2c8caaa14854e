import type { Answer } from "../../../core/record.ts";

/** The words that a written workbook needs, in one language. */
export interface WorkbookWording {
  readonly sheets: Readonly<Record<"puzzles" | "answers" | "summary", string>>;
  readonly columns: Readonly<
    Record<
      | "number"
      | "place"
      | "status"
      | "givens"
      | "rating"
      | "level"
      | "notes"
      | "forced"
      | "tried"
      | "backtracks"
      | "steps"
      | "milliseconds",
      string
    >
  >;
  readonly legend: Readonly<Record<"clash" | "suspect" | "undecided", string>>;
  readonly rewritten: string;
  readonly macrosRemoved: string;
  formulasReplaced(count: number): string;
  listedInPart(listed: number, first: number): string;
  totals(count: number, solved: number): string;
  /** Above a grid. */
  caption(answer: Answer, number: number | undefined): string;
  place(at: string): string;
  status(answer: Answer): string;
  level(rating: number): string;
  /** The verdict and the findings, or why the record is unreadable, as sentences. */
  notes(answer: Answer): readonly string[];
}
