/** Shapes as SVG. Everything is styled by attributes, so that any number of pictures can share a page. */
import {
  type Area,
  baselineOf,
  type Drawing,
  FAINT_OPACITY,
  layersOf,
  type Paint,
  type Palette,
  type PathShape,
  type Placement,
  paintOf,
  type TextShape,
} from "../shapes.ts";
import { type Attributes, type Content, element, type Markup } from "./markup.ts";

export const SCREEN_FONTS = "Inter,'Helvetica Neue',Arial,sans-serif";

const BLACK = "#000000";

function transformOf({ x, y, scale }: Placement): string {
  const move = `translate(${+x.toFixed(2)} ${+y.toFixed(2)})`;
  return scale === 1 ? move : `${move} scale(${+scale.toFixed(5)})`;
}

function pathElement(shape: PathShape, { fill = BLACK, line = BLACK, fillOpacity }: Paint): Markup {
  const { path, at, filled, lineWidth, dashes, round, faint } = shape;
  return element("path", {
    d: path,
    transform: at && transformOf(at),
    fill: filled ? fill : "none",
    "fill-opacity": fillOpacity,
    stroke: lineWidth ? line : undefined,
    "stroke-width": lineWidth,
    "stroke-dasharray": dashes?.map((length) => +length.toFixed(2)).join(" "),
    "stroke-linecap": round ? "round" : undefined,
    "stroke-linejoin": round ? "round" : undefined,
    opacity: faint ? FAINT_OPACITY : undefined,
  });
}

/** By its baseline, since many viewers ignore `dominant-baseline`. */
function textElement(shape: TextShape): Markup {
  const { text, x, anchor, bold, angle } = shape;
  const y = Math.round(baselineOf(shape) * 10) / 10;
  const transform = angle ? `rotate(${angle} ${+x.toFixed(2)} ${+shape.y.toFixed(2)})` : undefined;
  return element("text", { x, y, "text-anchor": anchor, "font-weight": bold ? "bold" : undefined, transform }, text);
}

/** A group states the colour and size of its texts once. */
function textGroups(texts: readonly TextShape[], palette: Palette): Markup[] {
  const colourOf = (text: TextShape): string | undefined => paintOf(text, palette).text;
  const groups: TextShape[][] = [];
  for (const text of texts) {
    const alike = groups.find(
      ([first]) => first.size === text.size && first.faint === text.faint && colourOf(first) === colourOf(text),
    );
    if (alike) alike.push(text);
    else groups.push([text]);
  }
  return groups.map((group) => {
    const [{ size, faint }] = group;
    const look = { "font-size": size, fill: colourOf(group[0]), opacity: faint ? FAINT_OPACITY : undefined };
    return element("g", look, group.map(textElement));
  });
}

function shapeElements({ shapes }: Drawing, palette: Palette): Content {
  return layersOf(shapes).map((layer) =>
    Array.isArray(layer) ? textGroups(layer, palette) : pathElement(layer, paintOf(layer, palette)),
  );
}

/** The attributes of an `svg` element that shows a drawing's area. */
export function svgFrame({ x, y, width, height }: Area, fonts: string): Attributes {
  return { viewBox: `${x} ${y} ${width} ${height}`, "font-family": fonts, "text-anchor": "middle" };
}

/** What goes inside that element. */
export function svgContent(drawing: Drawing, palette: Palette, background?: string): Content {
  return [background && element("rect", { ...drawing.area, fill: background }), shapeElements(drawing, palette)];
}
