import { create } from "@cantoo/fontkit";
import { decodeFromBase64, type PDFDocument, type PDFFont, type PDFHexString } from "@cantoo/pdf-lib";
import { fail } from "../../core/error.ts";
import { BOLD_DIGITS, WESTERN } from "./fonts/western.ts";
import type { Text } from "./page.ts";

/** A stretch of text in one font. */
export interface Run {
  readonly font: PDFFont;
  readonly glyphs: PDFHexString;
  readonly ems: number;
}

export interface Typesetter {
  readonly fonts: readonly PDFFont[];
  readonly runs: (text: Text) => readonly Run[];
}

/** The font that draws each character. */
type FontChoice = Map<string, PDFFont>;

/** Accents that stack, and scripts that run right to left or join up. Set one by one, they would come out wrong. */
const NEEDS_SHAPING = /[\p{M}\u0590-\u109f\u1780-\u18af\ufb1d-\ufdff\ufe70-\ufefc]/u;

/** Embeds a font for those of the wanted characters that it can draw. */
async function embed(document: PDFDocument, bytes: Uint8Array, wanted: readonly string[]): Promise<FontChoice> {
  try {
    const file = create(bytes);
    const faces = "fonts" in file ? file.fonts : [file];
    // A collection for East Asia has a face for each region's way of writing the same characters.
    const face = faces.find(({ familyName }) => /\b(SC|CN|GB)\b/.test(familyName ?? "")) ?? faces[0];
    if (face.type !== "TTF") throw new Error("web fonts cannot be embedded");
    const subset = face.createSubset();
    // All are looked up before any outline is read: a glyph first met as part of another would lose its character.
    const glyphs = wanted.map((character) => face.glyphForCodePoint(character.codePointAt(0) as number));
    const characters = wanted.filter((character, index) => {
      const glyph = glyphs[index];
      return glyph?.id && (character === " " || glyph.path.commands.length > 0) && subset.includeGlyph(glyph);
    });
    if (characters.length === 0) return new Map();
    // A damaged font should fail here, not when the document is saved.
    subset.encode();
    document.registerFontkit({ create: () => face });
    const font = await document.embedFont(bytes, { subset: true });
    return new Map(characters.map((character) => [character, font]));
  } catch {
    return fail("bad-font", undefined);
  }
}

/** Gives each character the first font that has it: the caller's, then the built-in ones. */
async function chooseFonts(
  document: PDFDocument,
  wanted: readonly string[],
  own: Uint8Array | undefined,
): Promise<FontChoice> {
  const unshaped = wanted.filter((character) => NEEDS_SHAPING.test(character));
  if (unshaped.length > 0) fail("unsupported-script", undefined, { characters: unshaped.join(" ") });
  const chosen: FontChoice = new Map();
  const missing = (): string[] => wanted.filter((character) => !chosen.has(character));
  const offer = async (bytes: Uint8Array): Promise<void> => {
    for (const [character, font] of await embed(document, bytes, missing())) chosen.set(character, font);
  };
  if (own) await offer(own);
  if (missing().length > 0) await offer(decodeFromBase64(WESTERN));
  if (missing().length > 0) await offer(decodeFromBase64((await import("./fonts/chinese.ts")).CHINESE));
  if (missing().length > 0) fail("missing-characters", undefined, { characters: missing().join(" ") });
  return chosen;
}

function splitByFont(text: string, fontOf: FontChoice): Run[] {
  const stretches: { part: string; font: PDFFont }[] = [];
  for (const character of text) {
    const font = fontOf.get(character) as PDFFont;
    const last = stretches.at(-1);
    if (last?.font === font) last.part += character;
    else stretches.push({ part: character, font });
  }
  return stretches.map(({ part, font }) => ({
    font,
    glyphs: font.encodeText(part),
    ems: font.widthOfTextAtSize(part, 1),
  }));
}

/** Embeds the fonts that the texts need. The caller's own font is for words only. */
export async function loadTypesetter(
  document: PDFDocument,
  texts: readonly Text[],
  own: Uint8Array | undefined,
): Promise<Typesetter> {
  const wanted = (face: Text["face"]): string[] => [
    ...new Set(texts.flatMap((text) => (text.face === face ? [...text.text] : []))),
  ];
  const fontsOf = {
    words: await chooseFonts(document, wanted("words"), own),
    given: await embed(document, decodeFromBase64(BOLD_DIGITS), wanted("given")),
    filled: await embed(document, decodeFromBase64(WESTERN), wanted("filled")),
  };
  const known = new Map<string, Run[]>();
  return {
    fonts: [...new Set(Object.values(fontsOf).flatMap((fontOf) => [...fontOf.values()]))],
    runs: ({ text, face }) => {
      const runs = known.get(face + text) ?? splitByFont(text, fontsOf[face]);
      known.set(face + text, runs);
      return runs;
    },
  };
}
