/** Text or cells that are not a puzzle, in English. Codes are permanent. */
export const PUZZLE_PROBLEMS = {
  "cell-count": ({ found }: { found: number }): string => `found ${found} cells; a puzzle has 81`,
};
