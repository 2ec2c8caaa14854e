/** A position as an SVG picture for a game: no labels, no fixed size, and an element to point at for each cell. */
import { element, type Markup, svgDocument } from "../backends/markup.ts";
import { SCREEN_FONTS, svgContent, svgFrame } from "../backends/svg.ts";
import type { Drawing, Shape } from "../shapes.ts";
import { drawBoard } from "./board.ts";
import { CELL, cellCentre } from "./layout.ts";
import type { Role, Scene } from "./scene.ts";
import { paletteOf, type Theme } from "./themes.ts";

/** From the middle of a cell. */
const UNDERLINE = "M-22 32h44";

export interface PlainLook extends Theme {
  readonly title: string;
  /** The colour under each cell that has one. */
  readonly grounds: ReadonlyMap<number, string>;
  readonly conflicts: ReadonlySet<number>;
}

/** A conflict is underlined as well as coloured, for those who cannot tell red from black. */
function withConflicts({ geometry }: Scene, shapes: readonly Shape<Role>[], look: PlainLook): Shape<Role>[] {
  const { conflicts, colors } = look;
  const isInConflict = (shape: Shape<Role>): boolean =>
    shape.kind === "text" &&
    (shape.role === "given" || shape.role === "entry") &&
    conflicts.has(geometry.cellIndex({ row: Math.ceil(shape.y / CELL), column: Math.ceil(shape.x / CELL) }));
  const underlines = [...conflicts].map((cell): Shape<Role> => {
    const at = { ...cellCentre(geometry.toCell(cell)), scale: 1 };
    return { kind: "path", role: "decoration", path: UNDERLINE, at, lineWidth: 6, paint: { line: colors.conflict } };
  });
  return [
    ...shapes.map((shape) => (isInConflict(shape) ? { ...shape, paint: { text: colors.conflict } } : shape)),
    ...underlines,
  ];
}

function cellElements({ geometry }: Scene, { grounds }: PlainLook): Markup[] {
  return geometry.cells.map((cell) => {
    const { row, column } = geometry.toCell(cell);
    const square = { x: (column - 1) * CELL, y: (row - 1) * CELL, width: CELL, height: CELL };
    return element("rect", { "data-row": row, "data-column": column, ...square, fill: grounds.get(cell) });
  });
}

export function plainSvg(scene: Scene, look: PlainLook): string {
  const heavyLine = Math.max(5, scene.geometry.size / 2.5);
  const board = drawBoard(scene, { heavyLine });
  const { x, y, width, height } = board.area;
  const area = { x: x - heavyLine, y: y - heavyLine, width: width + 2 * heavyLine, height: height + 2 * heavyLine };
  const drawing: Drawing<Role> = { area, shapes: withConflicts(scene, board.shapes, look) };
  return svgDocument(
    { ...svgFrame(area, SCREEN_FONTS), role: "img" },
    element("title", {}, look.title),
    element("rect", { ...area, fill: look.colors.background }),
    element("g", { fill: "none", "pointer-events": "all" }, cellElements(scene, look)),
    element("g", { "pointer-events": "none" }, svgContent(drawing, paletteOf(look))),
  );
}
