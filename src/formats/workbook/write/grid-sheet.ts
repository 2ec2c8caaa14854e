/** Draws puzzles as grids on a new sheet. The first starts at B2, or lower under a title. */
import { withAddresses } from "../../../core/addresses.ts";
import { type Cell, geometryOf, range } from "../../../core/geometry.ts";
import type { Position } from "../../../core/puzzle.ts";
import type { AnyAnswer } from "../../../core/record.ts";
import { sum } from "../../arrays.ts";
import { areNamed, rulesSummary, rulesText } from "../../rules/rules-text.ts";
import { placementOf } from "../../tables/placement.ts";
import { type Area, areaAddress, onSheet } from "../../tables/table.ts";
import { groupsOf } from "../groups.ts";
import { type Figure, reachesOut, renderDrawing } from "../xlsx/drawing.ts";
import type { NewRow, NewSheet, Paper } from "../xlsx/new-sheet.ts";
import { drawGrid, type Shows } from "./draw-grid.ts";
import { CAPTION, NOTE, noteHeight, titleRow } from "./house-style.ts";
import { pageLayout, pageStarts } from "./page-layout.ts";
import type { Shown } from "./summary-sheet.ts";

export interface CaptionedAnswer {
  readonly answer: AnyAnswer;
  readonly caption: string;
  /** Those of the puzzle's notes that its caption does not show, quoted. */
  readonly unseen?: string;
  /** The rules of a variant, in words. */
  readonly note?: string;
  /** Its clues, as shapes over the cells. */
  readonly figures?: readonly Figure[];
  /** Cells to show in red. */
  readonly flagged?: readonly Cell[];
}

export interface GridOptions {
  readonly title?: string;
  readonly shows: Shows;
  readonly perPage?: number;
  readonly paper?: Paper;
  /** Rows to go between the title and the grids, given the widths in pixels of the columns from B on. */
  readonly head?: (columns: readonly number[]) => NewRow[];
  readonly unlocksBlanks?: boolean;
}

interface GridSheet extends NewSheet {
  /** The cells of each grid, in order. */
  readonly areas: readonly Area[];
  /** Where each answer is, once the sheet has a name. */
  shownOn(name: string): [AnyAnswer, Shown][];
}

type Drawn = CaptionedAnswer & { readonly puzzle: Position; readonly size: number };

const DIGIT_PIXELS = 7;
const POINTS_PER_PIXEL = 0.75;
/** Each grid has a narrow column on either side. */
const MARGIN = { columns: 2, pixels: 14 };
/** The room, in cells, for clues that stand above a grid and before it. */
const OUTSIDE = 0.75;
/** Far more than a row can show, and less than a cell holds. */
const LONGEST_NOTE = 20_000;
const ROW_POINTS = { gap: 8, caption: 20 };
const RAISED_CAPTION = { ...CAPTION, alignment: { vertical: "top" } };

/** Grids of different sizes get the cells of the largest. An unreadable record is left out. */
export function gridSheet(all: readonly CaptionedAnswer[], options: GridOptions): GridSheet {
  const { title, shows, perPage, head, unlocksBlanks } = options;
  const grids = all.flatMap((grid): Drawn[] => {
    const { puzzle } = grid.answer.record;
    return puzzle ? [{ ...grid, puzzle, size: geometryOf(puzzle.rules).size }] : [];
  });
  const largest = grids.reduce((most, { size }) => Math.max(most, size), 1);
  const { across, down, cell, font } = pageLayout(largest, grids.length, perPage);
  const outside = grids.some(({ figures }) => figures?.some(reachesOut)) ? Math.round(cell * OUTSIDE) : 0;
  const margin = { x: Math.max(MARGIN.pixels, outside), y: ROW_POINTS.caption / POINTS_PER_PIXEL + outside };
  const stride = largest + MARGIN.columns;
  const sideBySide = (groups: readonly NewRow["cells"][]): NewRow["cells"] =>
    groups.flatMap((cells) => range(stride).map((column) => cells[column - 1])).slice(0, -1);
  const pixels = range(across * stride - 1).map(
    (column) => [margin.x, ...range(largest).map(() => cell), MARGIN.pixels][column % stride],
  );
  const above = [...(title ? [titleRow(title)] : []), ...(head?.(pixels.slice(1)) ?? [])];
  // A title alone fits into what every page has to spare.
  const headPoints = head ? sum(above.map(({ height = 0 }) => height)) - ROW_POINTS.gap : 0;

  let top = above.length + 2;
  const tiers = groupsOf(grids, across).map((group, tier) => {
    const members = group.map((grid, index) => {
      const left = index * stride + 2;
      return { ...grid, area: { top, left, bottom: top + grid.size - 1, right: left + grid.size - 1 } };
    });
    const height = Math.max(...members.map(({ size }) => size));
    const notePoints = Math.max(...members.map(({ note, size }) => (note ? noteHeight(note, size * cell) : 0)));
    const otherPoints = ROW_POINTS.gap + notePoints + (tier === 0 ? headPoints : 0);
    top += height + Object.keys(ROW_POINTS).length + Number(notePoints > 0);
    return { members, height, notePoints, pixels: height * cell + margin.y + otherPoints / POINTS_PER_PIXEL };
  });
  const isFirstOnPage = pageStarts(
    tiers.map((tier) => tier.pixels),
    down,
    options.paper,
  );
  function* rows(): Generator<NewRow> {
    yield* above;
    for (const [index, { members, height, notePoints }] of tiers.entries()) {
      if (index > 0) yield { cells: [], height: ROW_POINTS.gap, endsPage: isFirstOnPage[index] };
      const captions = members.map((grid) => captionCells(grid, outside > 0));
      yield { cells: sideBySide(captions), height: ROW_POINTS.caption + outside * POINTS_PER_PIXEL };
      const drawn = members.map(({ answer, puzzle, size, flagged, figures }) =>
        groupsOf(drawGrid(answer, puzzle, { shows, font, unlocksBlanks, flagged, hasFigures: Boolean(figures) }), size),
      );
      for (const row of range(height)) {
        yield { cells: sideBySide(drawn.map((grid) => grid[row] ?? [])), height: cell * POINTS_PER_PIXEL };
      }
      if (notePoints > 0)
        yield { cells: sideBySide(members.map((grid) => noteCells(grid, grid.area))), height: notePoints };
    }
  }
  const placed = tiers.flatMap(({ members }) => members);
  const canvases = placed.flatMap(({ figures, area }) => (figures ? { figures, ...area, cell, margin } : []));
  return {
    areas: placed.map(({ area }) => area),
    shape: "grids",
    rows: rows(),
    widths: pixels.map((width) => Number((width / DIGIT_PIXELS).toFixed(2))),
    drawing: canvases.length > 0 ? renderDrawing(canvases) : undefined,
    shownOn: (name) =>
      placed.map(({ answer, area }) => [
        answer,
        { isHighlighted: true, link: onSheet(name, areaAddress(area)), place: placementOf(area) },
      ]),
  };
}

/**
 * The digits alone may not show the notation, so the caption keeps it for reading back. Rules that need clues stand in full
 * over the grid's last column, unseen, and so do notes before them.
 */
function captionCells({ caption, unseen, puzzle: { rules }, size }: Drawn, isRaised: boolean): NewRow["cells"] {
  const label = [caption, rules !== "classic" && rulesSummary(rules)].filter(Boolean).join(" · ");
  const whole = areNamed(rules) ? undefined : ({ value: rulesText(rules), format: { shows: "nothing" } } as const);
  return [
    { value: label, format: isRaised ? RAISED_CAPTION : CAPTION },
    ...range(size - 3).map(() => undefined),
    unseen ? { value: unseen, format: { shows: "nothing" } } : undefined,
    whole,
  ];
}

function noteCells({ note, size }: Drawn, area: Area): NewRow["cells"] {
  return note
    ? [{ value: withAddresses(note.slice(0, LONGEST_NOTE), placementOf(area)), format: NOTE, span: size }]
    : [];
}
