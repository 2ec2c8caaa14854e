import { DIGITS_IN, type DigitSet, digitBit, SET_SIZE } from "../../core/digit-set.ts";
import { CELLS, HOUSES_OF, PEERS, sees, toCell, toHouse } from "../../core/geometry.ts";
import type { Deduction, UniquenessPattern } from "../../core/step.ts";
import { type Board, sharedHouses } from "../board.ts";
import { type Finder, removal } from "../technique.ts";
import { type Consequence, consequencesOf, type Extras, listExtras, subsetSize } from "./extras.ts";

/**
 * Empty cells, two in each house that they touch, one at an odd and one at an even position. If a solution had only
 * `digits` in them, swapping the two would give another. That is so whichever candidates have been struck.
 */
interface Loop {
  readonly cells: readonly number[];
  readonly digits: DigitSet;
  readonly extras: Extras;
}

interface Search {
  readonly maxCells: number;
  /** Whether a cell may have lost one of the two digits. */
  readonly partial: boolean;
  /** How many cells may have extras, unless the extras are all one digit. */
  readonly maxExtraCells: number;
}

type Finding = Omit<Consequence, "type"> & Pick<UniquenessPattern, "type">;

/** For each cell, its three houses as bits. */
const HOUSE_BITS = HOUSES_OF.map(([row, column, box]) => (1 << row) | (1 << column) | (1 << box));

/** The loops whose first cell without extras is `start`. */
function loopsFrom({ candidates }: Board, start: number, { maxCells, partial, maxExtraCells }: Search): Loop[] {
  const digits = candidates[start];
  const loops = new Map<string, Loop>();
  const path: number[] = [];
  const fits = (cell: number): boolean =>
    candidates[cell] === digits ? cell > start : SET_SIZE[candidates[cell] & digits] >= (partial ? 1 : 2);

  // `mine` are the houses visited at positions of this cell's parity, and `theirs` those visited at the others.
  function visit(cell: number, mine: number, theirs: number, extraCells: number, extraDigits: DigitSet): void {
    if (extraCells > maxExtraCells && SET_SIZE[extraDigits] > 1) return;
    path.push(cell);
    if (mine === theirs && sees(cell, start)) {
      const extras = new Map(path.filter((at) => candidates[at] & ~digits).map((at) => [at, candidates[at] & ~digits]));
      loops.set(String(path.toSorted()), { cells: [...path], digits, extras });
    } else if (path.length < maxCells) {
      for (const next of PEERS[cell]) {
        if (HOUSE_BITS[next] & theirs || !fits(next) || path.includes(next)) continue;
        const more = candidates[next] & ~digits;
        visit(next, theirs | HOUSE_BITS[next], mine, extraCells + (more ? 1 : 0), extraDigits | more);
      }
    }
    path.pop();
  }

  visit(start, HOUSE_BITS[start], 0, 0, 0);
  return [...loops.values()];
}

function findLoops(board: Board, search: Search): Loop[] {
  return CELLS.filter((cell) => SET_SIZE[board.candidates[cell]] === 2).flatMap((cell) =>
    loopsFrom(board, cell, search),
  );
}

/** Those in which the two digits can still alternate: the others threaten nothing. */
function rectangles(board: Board): Loop[] {
  return findLoops(board, { maxCells: 4, partial: true, maxExtraCells: 3 }).filter(({ cells, digits }) =>
    [0, 1].some((shift) => cells.every((cell, at) => board.has(cell, DIGITS_IN[digits][(at + shift) % 2]))),
  );
}

function loopStep(board: Board, loop: Loop, { remove, ...how }: Finding): Deduction {
  const shape = loop.cells.length === 4 ? "unique-rectangle" : "unique-loop";
  const id = how.type === "hidden" ? "hidden-rectangle" : shape;
  const [low, high] = DIGITS_IN[loop.digits];
  const [cells, extras] = [loop.cells.map(toCell), listExtras(board, loop.extras)];
  return removal(id, remove, { kind: "uniqueness", ...how, cells, digits: [low, high], extras });
}

function simplestFirst(board: Board, loops: Loop[], argue: (loop: Loop) => Finding[]): Deduction[] {
  return loops
    .flatMap((loop) => argue(loop).flatMap((finding) => (finding.remove.length > 0 ? { loop, finding } : [])))
    .sort(
      (a, b) =>
        a.loop.cells.length - b.loop.cells.length ||
        subsetSize(a.finding) - subsetSize(b.finding) ||
        Number(a.finding.type) - Number(b.finding.type),
    )
    .map(({ loop, finding }) => loopStep(board, loop, finding));
}

/** The loop's digits that have no place outside it in any of these houses. */
function confinedDigits(board: Board, { cells, digits }: Loop, houses: readonly number[]): number[] {
  return DIGITS_IN[digits].filter((digit) =>
    houses.every((house) => board.cellsWith(house, digit).every((cell) => cells.includes(cell))),
  );
}

/** Type 6: an X-wing on the rectangle, with extras on one diagonal. There, the digit would leave no room for them. */
function diagonal(board: Board, loop: Loop): Finding[] {
  const corners = [...loop.extras.keys()];
  if (corners.length !== 2 || sees(corners[0], corners[1])) return [];
  return [0, 1].flatMap((kind) => {
    const lines = corners.map((cell) => HOUSES_OF[cell][kind]);
    return confinedDigits(board, loop, lines).map((digit): Finding => {
      const confined = { digit, houses: lines.map(toHouse) };
      return { type: 6, remove: board.candidatesIn(corners, digitBit(digit)), confined };
    });
  });
}

export function uniqueRectangle(board: Board): Deduction[] {
  return simplestFirst(board, board.derived(rectangles), (loop) => {
    // Type 5 is type 2 with extras that are not side by side.
    const apart = loop.extras.size > 1 && sharedHouses([...loop.extras.keys()]).length === 0;
    const common = consequencesOf(board, loop.extras).map((found): Finding => (apart ? { ...found, type: 5 } : found));
    return [...common, ...diagonal(board, loop)];
  });
}

/** The other digit in the far corner would put the confined one in both its neighbours, and itself in the near one. */
export function hiddenRectangle(board: Board): Deduction[] {
  return simplestFirst(board, board.derived(rectangles), (loop) =>
    loop.cells.flatMap((near, at) => {
      if (loop.extras.has(near)) return [];
      const far = loop.cells[(at + 2) % 4];
      const lines = HOUSES_OF[far].slice(0, 2);
      return confinedDigits(board, loop, lines).map((digit): Finding => {
        const remove = board.candidatesIn([far], loop.digits & ~digitBit(digit));
        return { type: "hidden", remove, confined: { digit, houses: lines.map(toHouse) } };
      });
    }),
  );
}

/** Types 1 to 4, on loops whose cells all still have both digits. */
export function uniqueLoop({ minCells }: { minCells: number }): Finder {
  return (board) => {
    const loops = findLoops(board, { maxCells: 18, partial: false, maxExtraCells: 2 });
    const long = loops.filter(({ cells }) => cells.length >= minCells);
    return simplestFirst(board, long, ({ extras }) => consequencesOf(board, extras));
  };
}
