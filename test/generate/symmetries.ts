/** What each symmetry means, apart from how the generator works it out. */

const mirror = (cell, size) => cell + size - 1 - 2 * (cell % size);
const transpose = (cell, size) => (cell % size) * size + Math.floor(cell / size);
const half = (cell, size) => size * size - 1 - cell;
const both = (first, second) => (cell, size) => second(first(cell, size), size);

/** Each symmetry is whatever follows from these moves. */
export const MOVES = {
  none: [],
  rotational: [half],
  mirror: [mirror],
  diagonal: [transpose],
  flip: [both(mirror, half)],
  "anti-diagonal": [both(transpose, half)],
  "quarter-turn": [both(transpose, mirror)],
  "both-mirrors": [mirror, half],
  "both-diagonals": [transpose, half],
  full: [mirror, transpose],
};

export function orbitOf(cell, size, symmetry) {
  const orbit = new Set([cell]);
  for (const each of orbit) for (const move of MOVES[symmetry]) orbit.add(move(each, size));
  return [...orbit];
}

export function isSymmetric(puzzle, symmetry) {
  const size = Math.sqrt(puzzle.length);
  return [...puzzle].every((digit, cell) =>
    MOVES[symmetry].every((move) => (digit === ".") === (puzzle[move(cell, size)] === ".")),
  );
}
