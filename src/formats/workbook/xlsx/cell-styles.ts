import type { Border, CellLook } from "../../table.ts";
import { isDateFormat } from "../numbers.ts";
import { simplifyLook } from "../sheet-builder.ts";
import { child, children, type XmlElement } from "../xml.ts";

/** What reading needs to know of a style. */
export interface CellStyle {
  readonly look: CellLook;
  readonly date: boolean;
}

export function readCellStyles(styleSheet: XmlElement | undefined): CellStyle[] {
  const [formats, borders, fills, styles] = ["numFmts", "borders", "fills", "cellXfs"].map((list) =>
    children(child(styleSheet, list)),
  );
  const codes = new Map(formats.map(({ attributes }) => [attributes.numFmtId, attributes.formatCode]));
  return styles.map(({ attributes: { numFmtId = "0", borderId = "0", fillId = "0" } }) => {
    const border = borders[Number(borderId)];
    const look = {
      top: weightOf(child(border, "top")),
      left: weightOf(child(border, "left") ?? child(border, "start")),
      bottom: weightOf(child(border, "bottom")),
      right: weightOf(child(border, "right") ?? child(border, "end")),
      shaded: isShaded(fills[Number(fillId)]),
    };
    return { look: simplifyLook(look), date: isDateFormat(Number(numFmtId), codes.get(numFmtId)) };
  });
}

function weightOf(side: XmlElement | undefined): Border {
  const style = side?.attributes.style ?? "none";
  if (style === "none") return 0;
  return /^(medium|thick|double|slant)/.test(style) ? 2 : 1;
}

function isShaded(fill: XmlElement | undefined): boolean {
  const pattern = child(fill, "patternFill");
  if ((pattern?.attributes.patternType ?? "none") === "none") return child(fill, "gradientFill") !== undefined;
  const { rgb, theme, tint, indexed } = child(pattern, "fgColor")?.attributes ?? {};
  const white = /FFFFFF$/i.test(rgb ?? "") || (theme === "0" && !Number(tint)) || indexed === "1" || indexed === "9";
  return !white;
}
