import { type DigitSet, digitBit } from "../../core/digit-set.ts";
import { fail } from "../../core/error.ts";
import type { Cell, Geometry } from "../../core/geometry.ts";
import type { LanguageOption } from "../../core/language.ts";
import { languageOf, listOf, objectOf, ofType, oneOf, optionsObject, wholeNumber } from "../../core/options.ts";
import { type PuzzleInput, toGrid } from "../../core/puzzle.ts";
import type { RulesOptions } from "../../core/rules.ts";
import { plainSvg } from "../../draw/board/plain-svg.ts";
import { type BoardColors, THEMES, type Theme } from "../../draw/board/themes.ts";
import { findBreaches } from "../../rules/check.ts";
import { kindName } from "../../text/print/kinds.ts";
import { readGame } from "../puzzle/game.ts";
import { pencilMarks } from "./pencil-marks.ts";

export interface BoardSvgOptions extends RulesOptions, LanguageOption {
  /** The small digits of each cell, in rows, as `candidatesOf` gives them. The default is the position's pencil marks. */
  readonly marks?: readonly (readonly (readonly number[])[])[];
  /** Cells to give a ground, each in its own `color` or in that of the theme. A later one covers an earlier one. */
  readonly highlights?: readonly (Cell & { readonly color?: string })[];
  /** Whether to point out the digits of `conflictsOf`. The default is false. */
  readonly conflicts?: boolean;
  /** The default is `light`. A puzzle with a setter's own drawings is always light: they were made for white paper. */
  readonly theme?: "light" | "dark";
  /** In place of those of the theme. */
  readonly colors?: Partial<BoardColors>;
  /** What a screen reader calls the picture. The default is the kind of puzzle, in `lang`. */
  readonly title?: string;
}

function themeOf({ rules }: Geometry, { theme = "light", colors = {} }: BoardSvgOptions): Theme {
  const hasDrawings = rules !== "classic" && Boolean(rules.unapplied?.drawings?.length);
  const name = oneOf<keyof typeof THEMES>("theme", theme, ["light", "dark"]);
  const base = THEMES[hasDrawings ? "light" : name];
  const own = Object.entries(objectOf("colors", colors))
    .filter(([, color]) => color !== undefined)
    .map(([key, color]) => [oneOf("colors", key, Object.keys(base.colors)), ofType(`colors.${key}`, color, "string")]);
  return { ...base, colors: { ...base.colors, ...Object.fromEntries(own) } };
}

function markedDigits({ size }: Geometry, marks: NonNullable<BoardSvgOptions["marks"]>): DigitSet[] {
  const whole = <Item>(option: string, list: readonly Item[]): readonly Item[] =>
    listOf(option, list).length === size
      ? list
      : fail("bad-option", undefined, { option, value: `${list.length} × […]`, expected: `${size} × […]` });
  return Array.from(whole("marks", marks)).flatMap((cells, row) =>
    Array.from(whole(`marks[${row}]`, cells), (digits, column) => {
      const option = `marks[${row}][${column}]`;
      return listOf(option, digits).reduce((set, digit) => set | digitBit(wholeNumber(option, digit, 1, size)), 0);
    }),
  );
}

function groundsOf(
  { size, cellIndex }: Geometry,
  { highlights = [] }: BoardSvgOptions,
  usual: string,
): Map<number, string> {
  const grounds = Array.from(listOf("highlights", highlights), (highlight, index): [number, string] => {
    const option = `highlights[${index}]`;
    const { row, column, color = usual } = objectOf(option, highlight);
    wholeNumber(`${option}.row`, row, 1, size);
    wholeNumber(`${option}.column`, column, 1, size);
    return [cellIndex({ row, column }), ofType(`${option}.color`, color, "string")];
  });
  return new Map(grounds);
}

/**
 * A position as an SVG picture that scales to the room it is given: the givens, the entries, the clues of a variant, and
 * any marks and highlights. Each cell has a `rect` with `data-row` and `data-column`, which is the target of a click.
 */
export function boardSvg(input: PuzzleInput, options: BoardSvgOptions = {}): string {
  const settings = optionsObject(options);
  const lang = languageOf(settings);
  const { position, geometry, grid } = readGame(input, settings);
  const { marks, conflicts = false, title = kindName(geometry, lang) } = settings;
  const ownMarks = position.candidates === undefined ? undefined : pencilMarks(geometry, position.candidates);
  const candidates = marks === undefined ? ownMarks : markedDigits(geometry, marks);
  const theme = themeOf(geometry, settings);
  const breaches = ofType("conflicts", conflicts, "boolean") ? findBreaches(geometry, grid) : [];
  return plainSvg(
    { geometry, givens: toGrid(position.givens), digits: grid, candidates },
    {
      ...theme,
      title: ofType("title", title, "string"),
      grounds: groundsOf(geometry, settings, theme.colors.highlight),
      conflicts: new Set(breaches.map(geometry.cellIndex)),
    },
  );
}
