/** Canonical forms by trying all 3,359,232 arrangements. It shares no code with src/. */

const THREES = ["012", "021", "102", "120", "201", "210"].map((order) => [...order].map(Number));

/** The 1,296 orders of nine lines that keep each three together. */
const LINE_ORDERS: readonly number[][] = THREES.flatMap((groups) =>
  THREES.flatMap((first) =>
    THREES.flatMap((second) =>
      THREES.map((third) => [first, second, third].flatMap((lines, at) => lines.map((line) => groups[at] * 3 + line))),
    ),
  ),
);

export function leastOfAllArrangements(puzzle: string): { canonical: string; automorphisms: number } {
  const given = Uint8Array.from(puzzle, (cell) => Number(cell) || 0);
  const transposed = given.map((_, cell) => given[(cell % 9) * 9 + Math.floor(cell / 9)]);
  const own = relabelled(given, LINE_ORDERS[0], LINE_ORDERS[0]);
  let least = own;
  let automorphisms = 0;
  for (const grid of [given, transposed]) {
    for (const rows of LINE_ORDERS) {
      for (const columns of LINE_ORDERS) {
        if (compare(grid, rows, columns, own) === 0) automorphisms++;
        if (compare(grid, rows, columns, least) < 0) least = relabelled(grid, rows, columns);
      }
    }
  }
  return { canonical: least.join("").replaceAll("0", "."), automorphisms };
}

/** An arrangement with its digits named in the order in which they appear, which is its least relabelling. */
function relabelled(grid: Uint8Array, rows: number[], columns: number[]): Uint8Array {
  const digits = rows.flatMap((row) => columns.map((column) => grid[row * 9 + column]));
  const inOrder = [...new Set([0, ...digits])];
  return Uint8Array.from(digits, (digit) => inOrder.indexOf(digit));
}

const names = new Uint8Array(10);

/** Compares `relabelled(grid, rows, columns)` with `other`, without making it. */
function compare(grid: Uint8Array, rows: number[], columns: number[], other: Uint8Array): number {
  for (let cell = 0, named = 0, seen = 1; cell < 81; cell++) {
    const digit = grid[rows[(cell / 9) | 0] * 9 + columns[cell % 9]];
    if (!(seen & (1 << digit))) names[digit] = ++named;
    seen |= 1 << digit;
    if (names[digit] !== other[cell]) return names[digit] - other[cell];
  }
  return 0;
}
