import { listOf, objectOf, oneOf, optionsObject } from "../../core/options.ts";
import type { PuzzleInput } from "../../core/puzzle.ts";
import type { PuzzleRecord } from "../../core/record.ts";
import type { RulesOptions } from "../../core/rules.ts";
import type { Named } from "../../formats/layout-fit.ts";
import { type Layout, type Titled, WRITERS, writePuzzles } from "../../formats/layouts.ts";
import type { Noted } from "../../formats/notes/notebook.ts";
import { withPlacedNotes } from "../../formats/notes/to-layouts.ts";
import { notedIn } from "../../formats/notes/write.ts";
import { rulesAddedBy } from "../../formats/rules/apply.ts";
import { shapeAskedFor } from "../../formats/rules/shape.ts";
import { parse, parseRecord } from "./parse.ts";
import { withMarksAsClues } from "./players-marks.ts";

export type { Layout };

/** `size`, `boxes` and `rules` are as for `parse`. A layout that has only cells takes unusual boxes and further rules only if they are named. */
export interface FormatOptions extends RulesOptions {
  /** The default is `line`: a character for each cell, with `.` for an empty cell. */
  readonly layout?: Layout;
}

/** Every layout that `format` and `writeText` take. */
export const LAYOUTS: readonly Layout[] = /* @__PURE__ */ Object.keys(WRITERS) as Layout[];

/** The layout that a file's extension stands for. */
export const LAYOUT_OF_EXTENSION: Readonly<Record<string, Layout | undefined>> = {
  ".sdk": "sdk",
  ".sdm": "sdm",
  ".ss": "ss",
  ".opensudoku": "opensudoku",
  ".xml": "opensudoku",
  ".ipuz": "ipuz",
  ".md": "markdown",
  ".py": "array",
};

/**
 * Writes one puzzle as text, with no line break at the end.
 *
 * @throws ShuduError if the layout cannot hold the puzzle's size, boxes or rules.
 */
export function format(input: PuzzleInput, options: FormatOptions = {}): string {
  const { layout = "line" } = optionsObject(options);
  return writePuzzles(
    [fitted(parseRecord(input, options), layout)],
    oneOf("layout", layout, LAYOUTS),
    namedBy(options),
  );
}

function fitted<Puzzle extends Titled>(titled: Puzzle, layout: Layout): Puzzle {
  const hasGivenMarks = layout === "f-puzzles" || layout === "f-puzzles-link" || layout === "sudokupad";
  return hasGivenMarks ? { ...titled, puzzle: withMarksAsClues(titled.puzzle) } : titled;
}

function namedBy(options: FormatOptions): Named {
  return { hasBoxes: shapeAskedFor(options)?.boxes !== undefined, names: rulesAddedBy(options)?.names ?? [] };
}

/**
 * Writes records as the text of a file, with their titles and notes where the layout has a place for them. In the `line`
 * and `annotated` layouts an unreadable record keeps its place as the word `unreadable`. Other layouts have no way to say so, and leave it out.
 *
 * @throws ShuduError if the layout cannot hold the size, boxes or rules of one of the puzzles.
 */
export function writeText(
  records: readonly Pick<PuzzleRecord, "puzzle" | keyof Noted>[],
  options: FormatOptions = {},
): string {
  const { layout = "line" } = optionsObject(options);
  const named = namedBy(options);
  const puzzles = listOf("records", records).map((record) => {
    const { puzzle } = objectOf("records", record);
    return puzzle && fitted({ puzzle: parse(puzzle, options), ...notedIn(record) }, layout);
  });
  const write = (some: typeof puzzles): string =>
    writePuzzles(
      withPlacedNotes(
        some.filter((noted) => noted !== undefined),
        layout,
      ),
      layout,
      named,
    );
  if (oneOf("layout", layout, LAYOUTS) === "line" || layout === "annotated") {
    return puzzles.map((noted) => `${noted ? write([noted]) : "unreadable"}\n`).join("");
  }
  const text = write(puzzles);
  return text && `${text}\n`;
}
