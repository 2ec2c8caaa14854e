/** Patterns of clues that cannot be read or filled, in English. Codes are permanent. */
const NO_PUZZLE = "so they could change places in any solution; add a clue to one of them";

export const PATTERN_PROBLEMS = {
  "bad-pattern-symbol": ({ symbol }: { symbol: string }): string =>
    `the pattern has "${symbol}"; write x for a clue and . for an empty cell`,
  "ragged-pattern": ({ cells, first }: { cells: number; first: number }): string =>
    `this row of the pattern has ${cells} cells, but the first has ${first}; write . for each empty cell`,
  "pattern-not-square": ({ rows, columns }: { rows: number; columns: number }): string =>
    `the pattern is ${rows} by ${columns} cells; it must be a square from 4x4 to 25x25, such as 9 rows of 9 cells or one line of 81`,
  "pattern-other-size": ({ side, size }: { side: number; size: number }): string =>
    `the pattern is ${side}x${side}, but a ${size}x${size} puzzle was asked for`,
  "pattern-other-clues": ({ clues }: { clues: number }): string =>
    `the pattern has ${clues} clues, which is not the number that was asked for; leave out the number of clues`,
  "pattern-other-symmetry": ({ symmetry, greatest }: { symmetry: string; greatest: string }): string =>
    `the pattern lacks ${symmetry} symmetry (its own is: ${greatest}); leave out the symmetry`,
  "pattern-empty-rows": ({ first, second }: { first: number; second: number }): string =>
    `no puzzle has this pattern: rows ${first} and ${second} are empty, ${NO_PUZZLE}`,
  "pattern-empty-columns": ({ first, second }: { first: number; second: number }): string =>
    `no puzzle has this pattern: columns ${first} and ${second} are empty, ${NO_PUZZLE}`,
  "pattern-not-minimal": ({ first, last }: { first: string; last: string }): string =>
    `no minimal puzzle has this pattern: it fills the house from ${first} to ${last}, where any given follows from the others`,
};
