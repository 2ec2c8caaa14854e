/** Puzzles that cannot be made or printed as asked, in English. Codes are permanent. */
export const GENERATE_PROBLEMS = {
  "too-few-clues": ({ clues }: { clues: number }): string =>
    `no puzzle with ${clues} clues has exactly one solution; the fewest possible is 17`,
};
