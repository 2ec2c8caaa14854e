import fc from "fast-check";

export const EASY = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
export const EASY_SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
export const HARD = "54.1.38..9.......1....5..4.7.....2....5..7.9.1...3...76..4..9....7.2.....8...1..6";
export const HARDEST = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
/** EASY with a 1 added by mistake at r1c3. */
export const NO_SOLUTION = "531.7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/** EASY with a second 5 at r1c3. */
export const CLASHING = "535.7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
export const TWO_SOLUTIONS = "349618572782359...651742389273895...195476238864231957527164893918523764436987125";
export const EMPTY = ".".repeat(81);

export const withDigit = (puzzle, cell, digit) => puzzle.slice(0, cell) + digit + puzzle.slice(cell + 1);

const permutation = (items) => fc.shuffledSubarray(items, { minLength: items.length });
const triple = permutation([0, 1, 2]);
const lineOrder = fc
  .tuple(triple, triple, triple, triple)
  .map(([bands, ...lines]) => bands.flatMap((band) => lines[band].map((line) => band * 3 + line)));

/** A change of a puzzle that keeps its number of solutions: relabel, reorder rows and columns, transpose. */
export const arbitrarySymmetry = fc
  .tuple(permutation([..."123456789"]), lineOrder, lineOrder, fc.boolean())
  .map(([labels, rows, columns, transposed]) => (puzzle) => {
    const cells = rows.flatMap((row) => columns.map((column) => (transposed ? column * 9 + row : row * 9 + column)));
    return cells.map((cell) => labels[Number(puzzle[cell]) - 1] ?? ".").join("");
  });

export const arbitraryUnique = fc
  .tuple(fc.constantFrom(EASY, HARD, HARDEST), arbitrarySymmetry)
  .map(([puzzle, change]) => change(puzzle));

/** Any 81 cells, most of them empty: usually not a proper puzzle. */
export const arbitraryCells = fc
  .array(fc.constantFrom(..."123456789", ...".".repeat(14)), { minLength: 81, maxLength: 81 })
  .map((cells) => cells.join(""));
