import type { Box, Text } from "./page.ts";

const LINE_HEIGHT = 1.25;
const SHRINK = 0.92;

/** Where a line may break: after spaces, and around Chinese characters unless punctuation follows. */
const BREAKS = /(?<= )|(?<=[\p{Script=Han}，。；：！？、])(?!\p{P})|(?<![\p{Ps}\p{Pi}])(?=\p{Script=Han})/u;

/** Advance widths in ems. They are on the wide side, since SVG is drawn in whatever font the reader has. */
const WIDTHS: readonly (readonly [characters: RegExp, ems: number])[] = [
  [/[ !',./:;Ifijlt|·]/, 0.34],
  [/[%@MWmwÆæŒœЖМФШЩЫЮжмфшщыю]/, 1.02],
  [/[\d\p{Ll}"()?[\]-]/u, 0.62],
  [/[!-~\p{Lu}]/u, 0.8],
  [/\p{Extended_Pictographic}/u, 1.3],
];

export function emsOf(text: string): number {
  return [...text].reduce((sum, character) => sum + (WIDTHS.find(([kind]) => kind.test(character))?.[1] ?? 1.05), 0);
}

function wrap(text: string, maxEms: number): string[] {
  const pieces = text.split(BREAKS).flatMap((word) => (emsOf(word) > maxEms ? word.split(/(?!\p{M})/u) : [word]));
  const lines = [""];
  let ems = 0;
  for (const piece of pieces) {
    if (ems > 0 && ems + emsOf(piece.trimEnd()) > maxEms) {
      lines.push("");
      ems = 0;
    }
    lines[lines.length - 1] += piece;
    ems += emsOf(piece);
  }
  return lines.map((line) => line.trimEnd());
}

/** Wraps and shrinks the text until all of it fits the box, and stands it on the box's bottom edge. */
export function fitText(text: string, box: Box, anchor: Text["anchor"], size: number): Text[] {
  const lines = wrap(text, box.width / size);
  if (lines.length * size * LINE_HEIGHT > box.height) return fitText(text, box, anchor, size * SHRINK);
  const x = box.x + { start: 0, middle: box.width / 2, end: box.width }[anchor];
  return lines.map((line, index) => {
    const baseline = box.y + box.height - ((lines.length - index) * LINE_HEIGHT - 1) * size;
    return { kind: "text", text: line, x, baseline, anchor, size, face: "words" };
  });
}
