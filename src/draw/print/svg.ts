import { type Attributes, element, htmlDocument, type Markup, svgDocument } from "../markup.ts";
import type { Booklet, Grey, Page, Shape } from "./page.ts";

const FONTS = "Helvetica, Arial, 'Noto Sans', 'PingFang SC', 'Microsoft YaHei', 'Noto Sans CJK SC', sans-serif";
/** Between the pages of one picture. */
const PAGE_GAP = 12;

function colour(grey: Grey): string {
  return `#${Math.round(grey * 255)
    .toString(16)
    .padStart(2, "0")
    .repeat(3)}`;
}

function drawShape(shape: Shape): Markup {
  if (shape.kind === "text") {
    const { x, baseline, size, anchor, face } = shape;
    const weight = face === "given" ? "bold" : undefined;
    return element(
      "text",
      { x, y: baseline, "font-size": size, "text-anchor": anchor, "font-weight": weight },
      shape.text,
    );
  }
  const { x, y, width, height, grey } = shape;
  if (shape.kind === "shade") return element("rect", { x, y, width, height, fill: colour(grey) });
  const pen = { stroke: colour(grey), "stroke-width": shape.thickness, "stroke-linecap": "square" };
  return element("line", { x1: x, y1: y, x2: x + width, y2: y + height, ...pen });
}

function drawPage({ width, height, shapes }: Page): Markup[] {
  return [element("rect", { width, height, fill: "#fff" }), ...shapes.map(drawShape)];
}

function frame(width: number, height: number): Attributes {
  return { width: `${width}pt`, height: `${height}pt`, viewBox: `0 0 ${width} ${height}`, "font-family": FONTS };
}

/** SVG has no pages, so they stand one below another in a single picture. */
export function toSvg({ title, lang, pages }: Booklet): string {
  const { width, height } = pages[0];
  const step = Math.ceil(height) + PAGE_GAP;
  return `${svgDocument(
    { ...frame(width, step * (pages.length - 1) + height), "xml:lang": lang },
    element("title", {}, title),
    pages.map((page, index) => element("g", { transform: `translate(0 ${index * step})` }, drawPage(page))),
  )}\n`;
}

/** Each page is a picture of its own, which a browser prints on one sheet. */
export function toHtml({ title, lang, pages }: Booklet): string {
  const { width, height } = pages[0];
  const style = `
@page { size: ${width}pt ${height}pt; margin: 0 }
body { margin: 0 }
svg { display: block; max-width: 100%; height: auto; margin: auto }
@media screen { body { background: #ddd } svg { margin: 16px auto; box-shadow: 0 1px 4px #0004 } }
@media print { svg { max-height: 99.5vh; break-inside: avoid } svg + svg { break-before: page } }
`;
  return htmlDocument(
    { lang, title, style },
    pages.map((page) => element("svg", frame(width, height), drawPage(page))),
  );
}
