// biome-ignore-all lint/a11y/useSemanticElements: HTML has no element for an interactive grid.
// biome-ignore-all lint/a11y/useFocusableInteractive: in a grid the cells take the focus, not the rows.
import type { ComponentChildren, TargetedKeyboardEvent, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { BLANK, CELLS, clashes, NO_MARKS, PEERS, type PencilMarks, toCell } from "../game/cells.ts";
import { useWords } from "../words/words.ts";
import { Flags, GridLines, Pencil } from "./drawing.tsx";
import { type CellFlags, flagsAt } from "./flags.ts";
import { cellAfterKey } from "./keys.ts";
import { useTextInput } from "./text-input.ts";

export interface Cursor {
  readonly cell: number;
  moveTo(cell: number): void;
}

export function useCursor(start = 0): Cursor {
  const [cell, moveTo] = useState(start);
  return { cell, moveTo };
}

interface BoardProps {
  readonly givens: string;
  /** The givens and every other digit to show. */
  readonly grid: string;
  readonly marks?: PencilMarks;
  /** Clashes are flagged without being asked for. */
  readonly flags?: CellFlags;
  readonly cursor?: Cursor;
  /** Receives text from an input method. Without it the board is read-only. */
  readonly onText?: (text: string) => void;
  /** Drawn in place of the pencil marks, in a square of 900 units. */
  readonly children?: ComponentChildren;
}

const ROWS = CELLS.slice(0, 9).map((row) => CELLS.slice(row * 9, row * 9 + 9));

/**
 * An ARIA grid whose cells hold nothing but their digit. Lines, pencil marks and flags are drawn on a layer above it,
 * and reach screen readers through each cell's label.
 */
export function Board(props: BoardProps): VNode {
  const { givens, grid, marks = NO_MARKS, flags, cursor, onText, children } = props;
  const words = useWords();
  const ownCursor = useCursor();
  const { cell: selected, moveTo } = cursor ?? ownCursor;
  const element = useRef<HTMLDivElement>(null);
  const tabStop = useRef<HTMLDivElement>(null);
  const allFlags = { ...flags, clash: clashes(grid) };
  // The cursor's shading would compete with a step that is drawn on the board.
  const shading = onText !== undefined && !children;
  const selectedDigit = shading && grid[selected] !== BLANK ? grid[selected] : undefined;

  useTextInput(tabStop, selected, onText);
  useLayoutEffect(() => {
    if (element.current?.contains(document.activeElement)) tabStop.current?.focus();
  }, [selected]);

  function onKeyDown(event: TargetedKeyboardEvent<HTMLElement>): void {
    const next = cellAfterKey(event, selected);
    if (next === undefined) return;
    event.preventDefault();
    moveTo(next);
  }

  function renderCell(cell: number): VNode {
    const digit = grid[cell] === BLANK ? "" : grid[cell];
    const given = givens[cell] !== BLANK;
    const cellFlags = flagsAt(allFlags, cell);
    const notes = cellFlags.map((flag) => words.board.flags[flag]);
    const near = shading && PEERS[selected].includes(cell);
    const classes = ["cell", given && "given", near && "near", digit === selectedDigit && "same", ...cellFlags];
    const isSelected = cell === selected;
    return (
      <div
        key={cell}
        ref={isSelected ? tabStop : undefined}
        role="gridcell"
        class={classes.filter(Boolean).join(" ")}
        tabIndex={isSelected ? 0 : -1}
        aria-label={words.board.cell({ ...toCell(cell), digit, given, marks: marks[cell] }, notes)}
        aria-selected={isSelected}
        aria-invalid={cellFlags.includes("clash") || cellFlags.includes("wrong") || undefined}
        onFocus={() => moveTo(cell)}
      >
        {digit}
      </div>
    );
  }

  return (
    <div class="board" translate={false}>
      <Ruler across />
      <Ruler />
      <div ref={element} role="grid" aria-label={words.board.label} aria-readonly={!onText} onKeyDown={onKeyDown}>
        {ROWS.map((row) => (
          <div key={row[0]} role="row">
            {row.map(renderCell)}
          </div>
        ))}
      </div>
      <svg class="drawing" viewBox="0 0 900 900" aria-hidden="true">
        <GridLines />
        <Flags flags={allFlags} />
        {children ?? <Pencil marks={marks} stressed={selectedDigit} />}
      </svg>
    </div>
  );
}

/** Row and column numbers, for finding a cell that a sentence names, such as r5c3. */
function Ruler({ across = false }: { readonly across?: boolean }): VNode {
  return (
    <div class={across ? "ruler across" : "ruler down"} aria-hidden="true">
      {ROWS.map(([first]) => (
        <span key={first} />
      ))}
    </div>
  );
}
