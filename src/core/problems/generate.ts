/** Puzzles that cannot be made or printed as asked, in English. Codes are permanent. */
export const GENERATE_PROBLEMS = {
  "too-few-clues": ({ clues }: { clues: number }): string =>
    `no puzzle with ${clues} clues has exactly one solution; the fewest possible is 17`,
  "missing-characters": ({ characters }: { characters: string }): string =>
    `the PDF's font lacks these characters: ${characters}; supply a font that has them, or print to HTML`,
  "unsupported-script": ({ characters }: { characters: string }): string =>
    `these characters cannot be joined, stacked or set right to left in a PDF: ${characters}; print to HTML instead`,
  "bad-font": (): string => "the font cannot be embedded; supply an undamaged .ttf, .otf or .ttc file",
};
