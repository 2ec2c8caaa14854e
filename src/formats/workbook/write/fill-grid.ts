/** Fills or highlights a grid in the user's own sheet, keeping the look of each cell. */
import { type Geometry, geometryOf } from "../../../core/geometry.ts";
import { toGrid } from "../../../core/puzzle.ts";
import { type Channels, distance, toChannels } from "../xlsx/colors.ts";
import { setResult } from "../xlsx/markup.ts";
import type { Format, StyleSheet } from "../xlsx/style-sheet.ts";
import { cellsToFill, cellValue, isLowerCase, solutionOf } from "./answers.ts";
import { HIGHLIGHT_COLORS, highlightsOf } from "./highlights.ts";
import { INKS } from "./house-style.ts";
import { type Placed, positionOf, type UserSheet } from "./user-sheet.ts";

/** Colours nearer than this, on axes of 0 to 255, are hard to tell apart in a thin digit. */
const TOO_ALIKE = 120;
const INK_FORMATS = INKS.map((color) => ({ color, shows: "number" }) as const);
const HIGHLIGHTS = Object.values(HIGHLIGHT_COLORS).map((color) => String(toChannels(color)));

export function fillGrid(grid: Placed<"grid">, sheet: UserSheet): void {
  const { answer } = grid;
  const { editor, styles } = sheet;
  const { puzzle } = answer.record;
  const cells = grid.place.rows.flatMap((row) => grid.place.columns.map((column) => editor.styleAt(row, column)));
  const geometry = puzzle && geometryOf(puzzle.rules);
  const plain = withoutHighlights(cells, geometry, styles);
  const blanks = new Set(cellsToFill(answer));
  const ink = chooseInk(plain, blanks, styles);
  const highlights = highlightsOf(answer);
  const solution = toGrid(solutionOf(answer) ?? "");
  const lowerCase = geometry && blanks.size > 0 && hasSmallLetters(grid, geometry, blanks, sheet);
  for (const [cell, found] of cells.entries()) {
    const highlight = highlights.get(cell);
    let style = blanks.has(cell) ? styles.derive(plain[cell], ink) : plain[cell];
    if (highlight) style = styles.derive(style, { fill: HIGHLIGHT_COLORS[highlight] });
    if (style === found && !blanks.has(cell)) continue;
    const element = editor.cell(...positionOf(grid, cell));
    element.attributes.s = String(style);
    // Any formula that is still here copies this digit from another grid.
    if (geometry && blanks.has(cell)) setResult(element, cellValue(geometry, solution[cell], lowerCase));
  }
}

function hasSmallLetters(grid: Placed<"grid">, geometry: Geometry, blanks: Set<number>, { table }: UserSheet): boolean {
  if (typeof cellValue(geometry, geometry.size) === "number") return false;
  const givens = geometry.cells.filter((cell) => !blanks.has(cell)).map((cell) => positionOf(grid, cell));
  return isLowerCase(givens.map(([row, column]) => table.cells.inRow(row, column, column)[0]?.text ?? ""));
}

/** Undoes the highlights of an earlier run. Such a cell takes the background of the rest of its box. */
export function withoutHighlights(
  found: readonly number[],
  geometry: Geometry | undefined,
  styles: StyleSheet,
): number[] {
  const highlighted = new Set(
    [...new Set(found)].filter((style) => HIGHLIGHTS.includes(String(styles.fillColor(style)))),
  );
  return found.map((style, cell) => {
    if (!highlighted.has(style)) return style;
    const box = geometry?.houseCells[geometry.boxOf[cell]] ?? [...found.keys()];
    const model = box.find((other) => !highlighted.has(found[other]));
    return styles.derive(style, { fillLike: model === undefined ? 0 : found[model] });
  });
}

/** The first that stands out from the givens, and from the background of the blanks. */
function chooseInk(cells: readonly number[], blanks: ReadonlySet<number>, styles: StyleSheet): Format {
  const stylesOf = (areBlank: boolean): number[] => [
    ...new Set(cells.filter((_, cell) => blanks.has(cell) === areBlank)),
  ];
  const avoid = [
    ...stylesOf(true).map((style) => styles.fillColor(style)),
    ...stylesOf(false).map((style) => styles.textColor(style)),
  ];
  const standsOut = (ink: Channels): boolean => !avoid.some((color) => color && distance(color, ink) < TOO_ALIKE);
  return INK_FORMATS.find(({ color }) => standsOut(toChannels(color))) ?? INK_FORMATS[0];
}
