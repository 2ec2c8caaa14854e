/** An inspection as sentences, and the summary of a list as histograms. */
import { cellName, geometryOf } from "../../core/geometry.ts";
import type { Language } from "../../core/language.ts";
import { textWidth } from "../../formats/workbook/write/house-style.ts";
import { INSPECTION_WORDS } from "../../text/inspection.ts";
import { grouped } from "../../text/numbers.ts";
import { statusName } from "../describe/results.ts";
import type { Measure, Summary } from "./census.ts";
import type { Inspection } from "./inspect.ts";

type Row = readonly [label: string, count: number];

const BAR_WIDTH = 36;
/** A histogram of numbers with more rows has them put together in ranges. */
const MOST_ROWS = 16;

function padded(text: string, width: number): string {
  return text + " ".repeat(width - textWidth(text));
}

/** Each as `r5c3=7`, in the puzzle's own notation. */
export function redundantNames({ redundant, rules }: Inspection): string[] {
  return redundant.map((given) => `${cellName(given)}=${geometryOf(rules).symbol(given.digit)}`);
}

/** A line for each finding, with its name in front. */
export function describeInspection(result: Inspection, lang: Language): string[] {
  const words = INSPECTION_WORDS[lang];
  const { status, rules, clues, symmetry, minimal, redundant, canonical, automorphisms, stopped } = result;
  const spare = redundant.length > 0 && words.redundant(redundantNames(result), stopped !== undefined);
  const rows = [
    [words.measures.status, statusName(status, { lang, rules })],
    [words.measures.clues, String(clues)],
    [words.measures.symmetry, words.symmetries[symmetry]],
    [words.minimal, spare || (minimal === undefined ? words.undecided : minimal ? words.yes : words.improper)],
    [words.canonical, canonical ?? words.onlyClassic],
    ...(automorphisms === undefined ? [] : [[words.measures.automorphisms, grouped(automorphisms)]]),
  ];
  const width = Math.max(...rows.map(([name]) => textWidth(name))) + 2;
  return rows.map(([name, value]) => padded(name, width) + value);
}

/** The rows, which rise, in few enough ranges. `scale` makes their labels whole numbers. */
function inRanges(rows: readonly Row[], scale: number): readonly Row[] {
  const label = (whole: number): string => (whole / scale).toFixed(Math.log10(scale));
  for (const width of rows.length > MOST_ROWS ? [2, 5, 10, 20, 50] : []) {
    const ranges = new Map<number, number>();
    for (const [value, count] of rows) {
      const from = Math.floor(Math.round(Number(value) * scale) / width) * width;
      ranges.set(from, (ranges.get(from) ?? 0) + count);
    }
    if (ranges.size <= MOST_ROWS)
      return [...ranges].map(([from, count]) => [`${label(from)}-${label(from + width - 1)}`, count]);
  }
  return rows;
}

/** A share is never rounded to nothing, or to all. */
function percent(count: number, total: number): string {
  const share = ((100 * count) / total).toFixed(1);
  return share === "0.0" ? "<0.1%" : share === "100.0" && count < total ? ">99.9%" : `${share}%`;
}

function sectionsOf(summary: Summary, lang: Language): (readonly [title: string, rows: readonly Row[]])[] {
  const words = INSPECTION_WORDS[lang];
  const named = <Value>(measure: Measure, name: (value: Value) => string): Row[] =>
    Object.entries(summary[measure]).map(([value, count]) => [name(value as Value), count]);
  const forms: Row[] = [
    [words.distinct, summary.distinct],
    [words.twins, summary.twins],
  ];
  return [
    [words.measures.status, named<Inspection["status"]>("status", (status) => statusName(status, { lang }))],
    [words.measures.clues, inRanges(Object.entries(summary.clues), 1)],
    [words.measures.symmetry, named<Inspection["symmetry"]>("symmetry", (symmetry) => words.symmetries[symmetry])],
    [words.measures.minimality, named<keyof typeof words.minimality>("minimality", (kind) => words.minimality[kind])],
    [words.measures.automorphisms, named("automorphisms", (count) => grouped(Number(count)))],
    [words.forms, forms.filter(([, count]) => count > 0)],
    [words.measures.ratings, inRanges(Object.entries(summary.ratings), 10)],
  ];
}

/** A histogram for each measure that some puzzle has. The shares are those of its own total. */
export function describeSummary(summary: Summary, lang: Language): string[] {
  const sections = sectionsOf(summary, lang).filter(([, rows]) => rows.length > 0);
  const labelWidth = Math.max(...sections.flatMap(([, rows]) => rows.map(([label]) => textWidth(label))));
  const countWidth = grouped(summary.records).length + 2;
  return sections.flatMap(([title, rows]) => {
    const total = rows.reduce((sum, [, count]) => sum + count, 0);
    const most = Math.max(...rows.map(([, count]) => count));
    const lines = rows.map(([label, count]) => {
      const bar = rows.length > 1 ? "█".repeat(Math.round((BAR_WIDTH * count) / most)) || "▏" : "";
      const figures = grouped(count).padStart(countWidth) + percent(count, total).padStart(8);
      return `  ${padded(label, labelWidth)}${figures}  ${bar}`.trimEnd();
    });
    return [title, ...lines];
  });
}
