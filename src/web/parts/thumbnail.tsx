import type { VNode } from "preact";
import { filledCells, toCell } from "../game/cells.ts";

function dots(grid: string): string {
  return filledCells(grid)
    .map(toCell)
    .map(({ row, column }) => `M${column - 0.85} ${row - 0.85}h.7v.7h-.7z`)
    .join("");
}

/** The shape of a puzzle, to know it by in a list. */
export function Thumbnail({ givens, entries = "" }: { readonly givens: string; readonly entries?: string }): VNode {
  return (
    <svg class="thumbnail" viewBox="-.4 -.4 9.8 9.8" aria-hidden="true">
      <path class="givens" d={dots(givens)} />
      {entries && <path class="entries" d={dots(entries)} />}
    </svg>
  );
}
