/** The board's upper layer. A cell is 100 units wide, as in the paths of the library's step marks. */
import type { VNode } from "preact";
import type { Cell } from "../../api/index.ts";
import { CELLS, type PencilMarks, toCell } from "../game/cells.ts";
import { type CellFlags, type Flag, flagsAt } from "./flags.ts";

export function cellCorner({ row, column }: Cell): { x: number; y: number } {
  return { x: (column - 1) * 100, y: (row - 1) * 100 };
}

export function candidateCentre(cell: Cell, digit: number): { x: number; y: number } {
  const { x, y } = cellCorner(cell);
  return { x: x + 20 + 30 * ((digit - 1) % 3), y: y + 20 + 30 * Math.floor((digit - 1) / 3) };
}

const linesAt = (offsets: readonly number[]): string => offsets.map((at) => `M${at} 0v900M0 ${at}h900`).join("");

export function GridLines(): VNode {
  return (
    <>
      <path class="cell-lines" d={linesAt([100, 200, 400, 500, 700, 800])} />
      <path class="box-lines" d={linesAt([300, 600])} />
    </>
  );
}

const FRAME = "M9 9h82v82H9z";
const RING = "M50 11a39 39 0 0 0 0 78a39 39 0 0 0 0-78";
const FLAG_SHAPES: Record<Flag, string> = {
  clash: "M74 0h26v26z",
  wrong: "M24 78L76 22",
  missing: FRAME,
  suspect: RING,
  doubtful: RING,
  undecided: FRAME,
  trial: RING,
  latest: "M30 84h40",
};

export function Flags({ flags }: { readonly flags: CellFlags }): VNode {
  const shapes = CELLS.flatMap((cell) => {
    const { x, y } = cellCorner(toCell(cell));
    return flagsAt(flags, cell).map((flag) => (
      <path key={flag + cell} class={`flag ${flag}`} d={FLAG_SHAPES[flag]} transform={`translate(${x} ${y})`} />
    ));
  });
  return <g>{shapes}</g>;
}

/** A flag as it looks on the board, for a legend. */
export function FlagSample({ flag }: { readonly flag: Flag }): VNode {
  return (
    <svg class="sample" viewBox="0 0 100 100" aria-hidden="true">
      <path class={`flag ${flag}`} d={FLAG_SHAPES[flag]} />
    </svg>
  );
}

export function Pencil({ marks, stressed }: { readonly marks: PencilMarks; readonly stressed?: string }): VNode {
  const digits = CELLS.flatMap((cell) =>
    [...marks[cell]].map((digit) => (
      <text
        key={`${cell} ${digit}`}
        class={digit === stressed ? "stressed" : undefined}
        {...candidateCentre(toCell(cell), Number(digit))}
      >
        {digit}
      </text>
    )),
  );
  return <g class="pencil">{digits}</g>;
}
