/** What people call the column or key that has the puzzle, and those that have its answer. */

export const PUZZLE_NAME =
  /^\s*(?:(?:shudu_)*puzzles?|quiz(?:zes)?|givens|questions?|problems?|mission|sudoku|题目|数独)\s*$/i;

export const SOLUTION_NAME = /solution|solved|answer|^saved$|^examples$|答案|解答|^解\s*\d*$/i;
