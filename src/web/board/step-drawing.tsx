import type { VNode } from "preact";
import type { Mark } from "../../api/draw.ts";
import type { Cell, House } from "../../api/index.ts";
import { type PencilMarks, toIndex } from "../game/cells.ts";
import { useWords } from "../words/words.ts";
import { candidateCentre, cellCorner, Pencil } from "./drawing.tsx";

type CandidateRole = Extract<Mark, { kind: "candidate" }>["role"];

const MIDDLE_DIGIT = 5;
const CIRCLE = "M0-14a14 14 0 0 0 0 28a14 14 0 0 0 0-28";
const SQUARE = "M-13-13h26v26h-26z";
/** Round the candidate's digit, which is at the origin. */
const CANDIDATE_SHAPES: Record<CandidateRole, string> = {
  pattern: CIRCLE,
  on: CIRCLE,
  off: CIRCLE,
  extra: "M0-17L17 0L0 17L-17 0z",
  assumed: SQUARE,
  place: SQUARE,
  remove: `${CIRCLE}M-13 13L13-13`,
};

function corners({ kind, number }: House): [Cell, Cell] {
  if (kind !== "box") {
    const end = (at: number): Cell => (kind === "row" ? { row: number, column: at } : { row: at, column: number });
    return [end(1), end(9)];
  }
  const row = Math.ceil(number / 3) * 3;
  const column = ((number - 1) % 3) * 3 + 3;
  return [
    { row: row - 2, column: column - 2 },
    { row, column },
  ];
}

function Frame({ from, to, inset, look }: { from: Cell; to: Cell; inset: number; look: string }): VNode {
  const { x, y } = cellCorner(from);
  const end = cellCorner(to);
  const extra = 100 - 2 * inset;
  return <rect class={look} x={x + inset} y={y + inset} width={end.x - x + extra} height={end.y - y + extra} rx={8} />;
}

function drawMark(mark: Mark, isAlone: (cell: Cell) => boolean): VNode | VNode[] {
  const look = `mark ${mark.kind} ${mark.role}`;
  switch (mark.kind) {
    case "house": {
      const [from, to] = corners(mark.house);
      return <Frame from={from} to={to} inset={3} look={look} />;
    }
    case "cells":
      return mark.cells.map((cell) => <Frame key={toIndex(cell)} from={cell} to={cell} inset={4} look={look} />);
    case "candidate": {
      // A digit that is placed in an otherwise bare cell may as well fill it.
      const large = mark.role === "place" && isAlone(mark.candidate);
      const { x, y } = candidateCentre(mark.candidate, large ? MIDDLE_DIGIT : mark.candidate.digit);
      return (
        <g transform={`translate(${x} ${y}) scale(${large ? 2.4 : 1})`}>
          <path class={look} d={CANDIDATE_SHAPES[mark.role]} />
          <text>{mark.candidate.digit}</text>
        </g>
      );
    }
    case "link":
      return (
        <>
          <path class={look} d={mark.path} />
          {mark.arrow && <path class={`${look} arrow`} d={mark.arrow} />}
        </>
      );
  }
}

/** The letter by which the sentence calls a group of cells, on the top edge of its first cell. */
function drawLabel({ role, cells, label }: Extract<Mark, { kind: "cells" }>): VNode | undefined {
  if (!label) return undefined;
  const { x, y } = cellCorner(cells[0]);
  // Groups can start in the same cell, and the board cuts off whatever is above its first row.
  return (
    <g transform={`translate(${x + (role === "second" ? 65 : 35)} ${Math.max(y - 2, 10)}) scale(0.8)`}>
      <path class={`mark label ${role}`} d={SQUARE} />
      <text>{label}</text>
    </g>
  );
}

interface StepDrawingProps {
  /** The step's marks. */
  readonly marks: readonly Mark[];
  /** The candidates from which the step starts. */
  readonly candidates: PencilMarks;
  /** Those to show where the step marks nothing. */
  readonly shown: PencilMarks;
}

export function StepDrawing({ marks, candidates, shown }: StepDrawingProps): VNode {
  // A pattern may name a digit that one of its cells lacks.
  const present = marks.filter(
    (mark) => mark.kind !== "candidate" || candidates[toIndex(mark.candidate)].includes(String(mark.candidate.digit)),
  );
  const marked = present.flatMap((mark) => (mark.kind === "candidate" ? [mark.candidate] : []));
  const unmarked = shown.map((digits, cell) =>
    [...digits].filter((digit) => !marked.some((at) => toIndex(at) === cell && at.digit === Number(digit))).join(""),
  );
  const isAlone = (cell: Cell): boolean =>
    unmarked[toIndex(cell)] === "" &&
    marked.filter((at) => toIndex(at) === toIndex(cell)).length === 1 &&
    !marks.some(({ kind }) => kind === "link");
  return (
    <>
      <Pencil marks={unmarked} />
      {present.map((mark) => drawMark(mark, isAlone))}
      {present.map((mark) => mark.kind === "cells" && drawLabel(mark))}
    </>
  );
}

/** What the shapes of a step's candidates and links mean, and how its sentence names a cell. */
export function StepLegend({ marks }: { readonly marks: readonly Mark[] }): VNode {
  const { legend, cellNames } = useWords().steps;
  const samples = new Map<keyof typeof legend, [kind: string, path: string]>();
  for (const mark of marks) {
    if (mark.kind === "candidate") samples.set(mark.role, [mark.kind, CANDIDATE_SHAPES[mark.role]]);
    if (mark.kind === "link" && mark.role !== "group") samples.set(mark.role, [mark.kind, "M-15 0h30"]);
  }
  return (
    <ul class="row legend" aria-hidden="true">
      {[...samples].map(([role, [kind, path]]) => (
        <li key={role}>
          <svg class="sample" viewBox="-17 -17 34 34" aria-hidden="true">
            <path class={`mark ${kind} ${role}`} d={path} />
          </svg>
          {legend[role]}
        </li>
      ))}
      <li>{cellNames}</li>
    </ul>
  );
}
