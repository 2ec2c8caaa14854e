/** Shapes as PDF. */
import type { Color, PDFFont, PDFHexString, PDFName, PDFOperator, PDFPage } from "@cantoo/pdf-lib";
import * as pdf from "@cantoo/pdf-lib";
import {
  type Booklet,
  baselineOf,
  layersOf,
  type Paint,
  type Palette,
  type PathShape,
  paintOf,
  type TextShape,
} from "../shapes.ts";
import { inkOf, isGrey } from "./ink.ts";
import { loadTypesetter, type OwnFont, type Typesetter } from "./pdf-fonts.ts";

const { MoveText, SetFontAndSize } = pdf.PDFOperatorNames;

/** The line drawn round a thickened character. Its strokes would run together in small type. */
const THICKENING = { ems: 0.028, fromSize: 13 };

/** A hundredth of a point is finer than any printer, and keeps the file small. */
function rounded(length: number): number {
  return Math.round(length * 100) / 100;
}

function written(length: number): string {
  return String(rounded(length));
}

function keyOf(font: PDFFont): PDFName {
  return pdf.PDFName.of(`F${font.ref.objectNumber}`);
}

/** A grey stays a grey, which a press prints with black ink alone. */
function colourOf(...colour: Parameters<typeof inkOf>): Color {
  const ink = inkOf(...colour);
  const [red, green, blue] = ink.map(rounded);
  return isGrey(ink) ? pdf.grayscale(red) : pdf.rgb(red, green, blue);
}

function drawPath(page: PDFPage, shape: PathShape, paint: Paint): void {
  const { path, at = { x: 0, y: 0, scale: 1 }, filled, lineWidth = 0, dashes = [], round } = shape;
  page.pushOperators(pdf.setLineJoin(round ? pdf.LineJoinStyle.Round : pdf.LineJoinStyle.Miter));
  page.drawSvgPath(path, {
    x: rounded(at.x),
    y: rounded(page.getHeight() - at.y),
    scale: Number(at.scale.toFixed(5)),
    color: filled ? colourOf(paint.fill, shape, paint.fillOpacity) : undefined,
    borderColor: lineWidth > 0 ? colourOf(paint.line, shape) : undefined,
    borderWidth: rounded(lineWidth),
    borderDashArray: dashes.map(rounded),
    borderLineCap: round ? pdf.LineCapStyle.Round : pdf.LineCapStyle.Butt,
  });
}

/** Only black text is bold. */
function thickened(glyphs: PDFHexString, size: number): PDFOperator[] {
  const { Fill, FillAndOutline } = pdf.TextRenderingMode;
  const line = [pdf.setLineWidth(rounded(size * THICKENING.ems)), pdf.setTextRenderingMode(FillAndOutline)];
  return [...line, pdf.showText(glyphs), pdf.setTextRenderingMode(Fill)];
}

/** Only what differs from the text before is written, since a book has a million of them. */
function drawTexts(page: PDFPage, texts: readonly TextShape[], palette: Palette, typesetter: Typesetter): void {
  const height = page.getHeight();
  page.pushOperators(pdf.beginText());
  const last: { x: number; y: number; shape?: TextShape; font?: PDFFont; size?: number } = { x: 0, y: 0 };
  for (const shape of texts) {
    const { role, faint, anchor = "middle", size } = shape;
    if (role !== last.shape?.role || faint !== last.shape.faint || shape.paint !== last.shape.paint) {
      page.pushOperators(pdf.setFillingColor(colourOf(paintOf(shape, palette).text, shape)));
    }
    const runs = typesetter.runs(shape);
    const width = runs.reduce((sum, run) => sum + run.ems * size, 0);
    const x = rounded(shape.x - { start: 0, middle: width / 2, end: width }[anchor]);
    const y = rounded(height - baselineOf(shape));
    // Numbers passed as text are written in a fraction of the time.
    page.pushOperators(pdf.PDFOperator.of(MoveText, [written(x - last.x), written(y - last.y)]));
    for (const { font, glyphs, isThickened } of runs) {
      if (font !== last.font || size !== last.size) {
        page.node.setFontDictionary(keyOf(font), font.ref);
        page.pushOperators(pdf.PDFOperator.of(SetFontAndSize, [keyOf(font), written(size)]));
      }
      page.pushOperators(
        ...(isThickened && size >= THICKENING.fromSize ? thickened(glyphs, size) : [pdf.showText(glyphs)]),
      );
      Object.assign(last, { font, size });
    }
    Object.assign(last, { x, y, shape });
  }
  page.pushOperators(pdf.endText());
}

function drawTurnedText(page: PDFPage, text: TextShape, palette: Palette, typesetter: Typesetter): void {
  const [x, y] = [text.x, page.getHeight() - text.y];
  const turn = [pdf.translate(x, y), pdf.rotateDegrees(-(text.angle ?? 0)), pdf.translate(-x, -y)];
  page.pushOperators(pdf.pushGraphicsState(), ...turn);
  drawTexts(page, [text], palette, typesetter);
  page.pushOperators(pdf.popGraphicsState());
}

interface PdfJob {
  readonly font?: OwnFont;
  readonly onProgress?: (done: number, pages: number) => void;
}

/** The same booklet always gives the same bytes: no date is written. */
export async function toPdf(booklet: Booklet, palette: Palette, options: PdfJob = {}): Promise<Uint8Array> {
  const { title, lang, startPage } = booklet;
  const { font, onProgress } = options;
  const pages = booklet.pages.map((draw) => draw());
  const document = await pdf.PDFDocument.create({ updateMetadata: false });
  document.setTitle(title);
  document.setLanguage(lang);
  document.setCreator("shudu");
  // A viewer then counts the pages as they are numbered.
  const labels = document.context.obj({ Nums: [0, { S: "D", St: startPage }] });
  if (startPage > 1) document.catalog.set(pdf.PDFName.of("PageLabels"), labels);
  const texts = pages.flatMap(({ shapes }) => shapes.filter((shape) => shape.kind === "text"));
  const typesetter = await loadTypesetter(document, texts, font);
  for (const { area, shapes } of pages) {
    const page = document.addPage([area.width, area.height]);
    for (const layer of layersOf(shapes)) {
      if (Array.isArray(layer)) {
        const upright = layer.filter(({ angle }) => !angle);
        drawTexts(page, upright, palette, typesetter);
        for (const text of layer) if (text.angle) drawTurnedText(page, text, palette, typesetter);
      } else drawPath(page, layer, paintOf(layer, palette));
    }
    page.setTrimBox(0, 0, area.width, area.height);
    onProgress?.(document.getPageCount(), pages.length);
  }
  return document.save({ useObjectStreams: false, objectsPerTick: Number.POSITIVE_INFINITY });
}
