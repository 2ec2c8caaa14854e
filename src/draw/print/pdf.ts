import {
  beginText,
  endText,
  fill,
  LineCapStyle,
  lineTo,
  moveText,
  moveTo,
  PDFDocument,
  type PDFFont,
  PDFName,
  type PDFOperator,
  rectangle,
  setFillingGrayscaleColor,
  setFontAndSize,
  setLineCap,
  setLineWidth,
  setStrokingGrayscaleColor,
  showText,
  stroke,
} from "@cantoo/pdf-lib";
import type { Booklet, Line, Shade, Text } from "./page.ts";
import { loadTypesetter, type Run } from "./pdf-fonts.ts";

/** A hundredth of a point is finer than any printer, and keeps the file small. */
function round(length: number): number {
  return Math.round(length * 100) / 100;
}

function keyOf(font: PDFFont): PDFName {
  return PDFName.of(`F${font.ref.objectNumber}`);
}

function drawShade({ x, y, width, height, grey }: Shade, top: number): PDFOperator[] {
  const outline = rectangle(round(x), round(top - y - height), round(width), round(height));
  return [setFillingGrayscaleColor(grey), outline, fill(), setFillingGrayscaleColor(0)];
}

function drawLine({ x, y, width, height, thickness, grey }: Line, top: number): PDFOperator[] {
  const path = [moveTo(round(x), round(top - y)), lineTo(round(x + width), round(top - y - height))];
  return [setStrokingGrayscaleColor(grey), setLineWidth(round(thickness)), ...path, stroke()];
}

function drawText({ x, baseline, anchor, size }: Text, runs: readonly Run[], top: number): PDFOperator[] {
  const width = runs.reduce((sum, run) => sum + run.ems * size, 0);
  const left = x - { start: 0, middle: width / 2, end: width }[anchor];
  const shown = runs.flatMap(({ font, glyphs }) => [setFontAndSize(keyOf(font), round(size)), showText(glyphs)]);
  return [beginText(), moveText(round(left), round(top - baseline)), ...shown, endText()];
}

/** The same booklet always gives the same bytes: no date is written. */
export async function toPdf({ title, lang, pages }: Booklet, font: Uint8Array | undefined): Promise<Uint8Array> {
  const document = await PDFDocument.create({ updateMetadata: false });
  document.setTitle(title);
  document.setLanguage(lang);
  document.setCreator("shudu");
  const texts = pages.flatMap(({ shapes }) => shapes.filter((shape) => shape.kind === "text"));
  const typesetter = await loadTypesetter(document, texts, font);
  for (const { width, height, shapes } of pages) {
    const page = document.addPage([width, height]);
    for (const used of typesetter.fonts) page.node.setFontDictionary(keyOf(used), used.ref);
    page.pushOperators(setLineCap(LineCapStyle.Projecting));
    for (const shape of shapes) {
      if (shape.kind === "text") page.pushOperators(...drawText(shape, typesetter.runs(shape), height));
      else page.pushOperators(...(shape.kind === "line" ? drawLine(shape, height) : drawShade(shape, height)));
    }
  }
  return document.save({ useObjectStreams: false, objectsPerTick: Number.POSITIVE_INFINITY });
}
