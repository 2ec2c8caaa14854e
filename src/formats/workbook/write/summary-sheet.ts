import { withAddresses } from "../../../core/addresses.ts";
import { countGivens } from "../../../core/puzzle.ts";
import { type AnyAnswer, difficultyOf } from "../../../core/record.ts";
import { isVariant } from "../../../core/rules.ts";
import { rulesSummary } from "../../rules/rules-text.ts";
import type { Placement } from "../../tables/placement.ts";
import { SIGNATURES } from "../signature.ts";
import type { NewCell, NewRow, NewSheet } from "../xlsx/new-sheet.ts";
import type { Format } from "../xlsx/style-sheet.ts";
import { solutionOf, statusOf } from "./answers.ts";
import { HIGHLIGHT_COLORS, type Highlight, highlightsOf } from "./highlights.ts";
import { CAPTION, HEADING, textWidth, titleRow, WRAPPED, wrappedHeight } from "./house-style.ts";
import type { WorkbookWording } from "./wording.ts";

/** How and where this workbook shows an answer. */
export interface Shown {
  /** Its cells are coloured if it has clashes, suspects or undecided cells. */
  readonly isHighlighted: boolean;
  readonly link: string;
  /** Where its cells are, if it is a grid. */
  readonly place?: Placement;
}

export interface Summary {
  readonly answers: readonly AnyAnswer[];
  readonly shown: ReadonlyMap<AnyAnswer, Shown>;
  /** What the reader should know about the workbook as a whole. */
  readonly remarks: readonly string[];
}

interface Column {
  readonly name: keyof WorkbookWording["columns"];
  readonly value: (answer: AnyAnswer, index: number) => number | string | undefined;
}

/** A long list has each verdict beside its puzzle anyway, so past this many only the unsolved are listed. */
const ALWAYS_LISTED = 10_000;
const MAX_LISTED = 100_000;
const MEASURED_ROWS = 1000;
const NOTES_WIDTH = 80;
const PLAIN: Format = { alignment: { horizontal: "left", vertical: "top" } };
const FORMATS: Partial<Record<Column["name"], Format>> = { notes: WRAPPED };

/** It holds no puzzle, so that even a program that does not know its signature finds none there. */
export function summarySheet({ answers, shown, remarks }: Summary, words: WorkbookWording): NewSheet {
  const listed: [number, AnyAnswer][] = [];
  for (let index = 0; index < answers.length && listed.length < MAX_LISTED; index++) {
    if (index < ALWAYS_LISTED || !solutionOf(answers[index])) listed.push([index, answers[index]]);
  }
  const columns = columnsFor(words, shown).filter(({ value }) =>
    listed.some(([index, answer]) => value(answer, index) !== undefined),
  );
  const highlights = new Set(
    [...shown].flatMap(([answer, { isHighlighted }]) => (isHighlighted ? [...highlightsOf(answer).values()] : [])),
  );
  const hasVariants = answers.some(({ record: { puzzle } }) => puzzle && isVariant(puzzle.rules));
  const legend = hasVariants ? { ...words.legend, clash: words.legend.breach } : words.legend;
  const lines = [
    ...(answers.some(statusOf) ? [words.totals(answers.length, answers.filter(solutionOf).length)] : []),
    ...(answers.length > listed.length ? [words.listedInPart(listed.length, ALWAYS_LISTED)] : []),
    ...remarks,
  ];
  function* rows(): Generator<NewRow> {
    yield titleRow(words.sheets.summary + SIGNATURES.summary);
    for (const value of lines) yield { cells: [{ value }] };
    yield { cells: [] };
    yield { cells: columns.map(({ name }) => ({ value: words.columns[name], format: HEADING })) };
    for (const [index, answer] of listed) {
      const cellOf = ({ name, value }: Column): NewCell => ({
        value: value(answer, index),
        format: FORMATS[name] ?? PLAIN,
        link: name === "place" ? shown.get(answer)?.link : undefined,
      });
      const cells = columns.map(cellOf);
      yield { cells, height: wrappedHeight(String(cells.at(-1)?.value), NOTES_WIDTH) };
    }
    yield { cells: [] };
    for (const [highlight, fill] of Object.entries(HIGHLIGHT_COLORS) as [Highlight, string][]) {
      if (highlights.has(highlight)) yield { cells: [{ format: { fill } }, { value: legend[highlight] }] };
    }
    if (highlights.size > 0) yield { cells: [] };
    yield { cells: [{ value: words.rewritten, format: CAPTION }] };
  }
  const widths = columns.map(({ name, value }) => {
    if (name === "notes") return NOTES_WIDTH;
    const texts = listed.slice(-MEASURED_ROWS).map(([index, answer]) => String(value(answer, index) ?? ""));
    return Math.min(50, Math.max(...[words.columns[name], ...texts].map(textWidth)) + 4);
  });
  return { shape: "table", rows: rows(), widths };
}

function columnsFor(words: WorkbookWording, shown: Summary["shown"]): Column[] {
  const counts = (["forced", "tried", "backtracks", "steps"] as const).map(
    (name): Column => ({ name, value: ({ stats }) => stats?.[name] }),
  );
  return [
    { name: "number", value: (_, index) => index + 1 },
    { name: "place", value: ({ record }) => words.place(record.at) },
    { name: "status", value: words.status },
    {
      name: "rules",
      value: ({ record: { puzzle } }) =>
        puzzle && puzzle.rules !== "classic" ? rulesSummary(puzzle.rules) : undefined,
    },
    { name: "givens", value: ({ record }) => record.puzzle && countGivens(record.puzzle) },
    { name: "rating", value: (answer) => difficultyOf(answer).rating },
    {
      name: "level",
      value: (answer) => {
        const { level } = difficultyOf(answer);
        return level && words.level(level);
      },
    },
    ...counts,
    { name: "milliseconds", value: ({ stats }) => stats && Number(stats.milliseconds.toFixed(3)) },
    { name: "notes", value: (answer) => withAddresses(words.notes(answer).join("\n"), shown.get(answer)?.place) },
  ];
}
