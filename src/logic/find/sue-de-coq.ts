import { type DigitSet, SET_SIZE } from "../../core/digit-set.ts";
import { HOUSES_OF, PEERS } from "../../core/geometry.ts";
import type { Deduction } from "../../core/step.ts";
import { type Board, cellsAt } from "../board.ts";
import { CROSSINGS, type Crossing, stretchOf } from "../crossings.ts";
import { removal } from "../technique.ts";
import { cellGroup, type Part, partsOf } from "./cell-groups.ts";

/** Cells of the line or of the box, which are sure to take `takes` of the core's digits. */
interface Arm {
  readonly cells: readonly number[];
  readonly digits: DigitSet;
  readonly takes: number;
}

function armsOf(board: Board, house: number, core: readonly number[], coreDigits: DigitSet): Arm[] {
  const takes = ({ places, digits }: Part): number => SET_SIZE[places] - SET_SIZE[digits & ~coreDigits];
  return partsOf(board, house, board.empty[house] & ~stretchOf(house, core).places)
    .filter((part) => takes(part) > 0 && (coreDigits & ~part.digits) !== 0)
    .map((part) => ({ cells: cellsAt(house, part.places), digits: part.digits, takes: takes(part) }));
}

/** The arms take different digits and leave the core just enough, so every digit of the pattern is used in it. */
function* around(board: Board, { line, box }: Crossing, { places, digits }: Part): Iterable<Deduction> {
  const core = cellsAt(line.house, places);
  const spare = SET_SIZE[digits] - core.length;
  const lostTo = (house: number, arm: Arm, other: Arm, cell: number): DigitSet =>
    HOUSES_OF[cell].includes(house) && !arm.cells.includes(cell) ? arm.digits | (digits & ~other.digits) : 0;
  const lineArms = armsOf(board, line.house, core, digits);
  for (const inBox of lineArms.length > 0 ? armsOf(board, box.house, core, digits) : []) {
    for (const inLine of lineArms) {
      if (inLine.digits & inBox.digits & digits || inLine.takes + inBox.takes !== spare) continue;
      const remove = PEERS[core[0]]
        .filter((cell) => !core.includes(cell))
        .flatMap((cell) =>
          board.candidatesIn([cell], lostTo(line.house, inLine, inBox, cell) | lostTo(box.house, inBox, inLine, cell)),
        );
      if (remove.length === 0 || inLine.cells.some((cell) => inBox.cells.includes(cell))) continue;
      yield removal("sue-de-coq", remove, {
        kind: "sue-de-coq",
        sets: [
          cellGroup(board, core, line.house),
          cellGroup(board, inLine.cells, line.house),
          cellGroup(board, inBox.cells, box.house),
        ],
      });
    }
  }
}

export function sueDeCoq(board: Board): Deduction[] {
  const size = ({ pattern }: Deduction): number =>
    pattern.kind === "sue-de-coq" ? pattern.sets.flatMap(({ cells }) => cells).length : 0;
  return CROSSINGS.flatMap((crossing) =>
    partsOf(board, crossing.line.house, board.empty[crossing.line.house] & crossing.line.places)
      .filter(({ places, digits }) => SET_SIZE[places] >= 2 && SET_SIZE[digits] >= SET_SIZE[places] + 2)
      .flatMap((core) => [...around(board, crossing, core)]),
  ).sort((a, b) => size(a) - size(b));
}
