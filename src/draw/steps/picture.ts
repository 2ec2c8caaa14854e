/** A board and the marks of a step as an SVG picture in colour. */
import { type Attributes, element, type Markup, svgDocument } from "../backends/markup.ts";
import { SCREEN_FONTS, svgContent, svgFrame } from "../backends/svg.ts";
import { drawBoard } from "../board/board.ts";
import { labelMargin } from "../board/grid.ts";
import { type SampleRole, sampleOf } from "../board/highlights.ts";
import type { Role, Scene } from "../board/scene.ts";
import { CLUE_PALETTE } from "../clues/palette.ts";
import type { Drawing, Palette } from "../shapes.ts";

const WHITE = "#ffffff";
const INK = "#1c2330";
const BLUE = "#1d5fd1";
const VIOLET = "#7e3bd1";
const RED = "#e0281a";
const PINK = "#f3b9b2";
const HEAVY_LINE = "#2b3442";

const PICTURE_PALETTE: Required<Palette<Exclude<Role, "given-cell" | "entry-cell">>> = {
  ...CLUE_PALETTE,
  frame: { line: HEAVY_LINE },
  "box-line": { line: HEAVY_LINE },
  "cell-line": { line: "#c9ced6" },
  label: { text: "#6b7482" },
  given: { text: INK },
  entry: { text: "#3d5a8a" },
  candidate: { text: "#5b6472" },
  "house-base": { fill: "#e3eefc" },
  "house-cover": { line: "#d97706" },
  "cells-first": { fill: "#fff3c9", fillOpacity: 0.8, line: "#b07500" },
  "cells-second": { fill: "#d5f3ee", fillOpacity: 0.8, line: "#0d8a7c" },
  "cells-third": { fill: "#f0e4fd", fillOpacity: 0.8, line: VIOLET },
  "tab-first": { fill: "#b07500", text: WHITE },
  "tab-second": { fill: "#0d8a7c", text: WHITE },
  "tab-third": { fill: VIOLET, text: WHITE },
  "link-strong": { fill: BLUE, line: BLUE },
  "link-weak": { fill: "#c2560c", line: "#c2560c" },
  "link-deduced": { fill: VIOLET, line: VIOLET },
  "link-group": { line: HEAVY_LINE },
  "badge-place": { fill: "#15803d", line: "#15803d", text: WHITE },
  "badge-remove": { fill: "#ffd4cf", line: RED, text: "#3d0703" },
  "badge-pattern": { fill: "#ffd95e", line: "#ffd95e", text: INK },
  "badge-extra": { fill: VIOLET, line: WHITE, text: WHITE },
  "badge-assumed": { fill: WHITE, line: INK, text: INK },
  "badge-on": { fill: BLUE, line: BLUE, text: WHITE },
  "badge-off": { fill: WHITE, line: BLUE, text: "#1d4fa8" },
  "marked-cell": { fill: "#fdeec2" },
  strike: { line: RED },
  witness: { fill: WHITE, line: PINK },
  ray: { line: PINK },
};

/** Right of the grid and below it. */
const EDGE = 6;
/** A picture's own size, which keeps its candidates legible. */
const PIXELS = { aUnit: 0.6, least: 380 };

function pictureOf(scene: Scene): Drawing<Role> {
  const { area, shapes } = drawBoard(scene, { labels: "names", heavyLine: Math.max(4, scene.geometry.size / 3) });
  const margin = labelMargin(scene.geometry, "names");
  const [width, height] = [margin + area.width + EDGE, margin + area.height + EDGE];
  return { area: { x: area.x - margin, y: area.y - margin, width, height }, shapes };
}

function frameOf({ area }: Drawing): Attributes {
  const scale = Math.max(PIXELS.aUnit, PIXELS.least / area.width);
  const [width, height] = [area.width, area.height].map((length) => Math.round(length * scale));
  return { ...svgFrame(area, SCREEN_FONTS), role: "img", width, height };
}

/** A file of its own. */
export function standalonePicture(scene: Scene, title: string, description: string): string {
  const drawing = pictureOf(scene);
  const words = [element("title", {}, title), element("desc", {}, description)];
  return svgDocument(frameOf(drawing), words, svgContent(drawing, PICTURE_PALETTE, WHITE));
}

/** To stand in an HTML page. */
export function inlinePicture(scene: Scene, description: string): Markup {
  const drawing = pictureOf(scene);
  const attributes = { ...frameOf(drawing), "aria-label": description };
  return element("svg", attributes, svgContent(drawing, PICTURE_PALETTE, WHITE));
}

/** To stand in a page's legend. */
export function inlineSample(role: SampleRole): Markup {
  const drawing = sampleOf(role);
  return element(
    "svg",
    { ...svgFrame(drawing.area, SCREEN_FONTS), "aria-hidden": "true" },
    svgContent(drawing, PICTURE_PALETTE),
  );
}
