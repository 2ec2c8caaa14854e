import type { Budget } from "../../core/budget.ts";
import { unlimited } from "../../core/budget.ts";
import type { DigitSet } from "../../core/digit-set.ts";
import { CLASSIC } from "../../core/geometry.ts";
import type { Grid } from "../../core/puzzle.ts";
import type { TechniqueId } from "../../core/technique.ts";
import { Board } from "../board.ts";
import { type Move, type Row, SCALE } from "./scale.ts";

export interface GridRating {
  /** The highest rating of any move, 72 for 7.2. If the work stopped early, the puzzle rates at least this. */
  readonly tenths: number;
  /** The technique of the first move with that rating. Absent if no move was made. */
  readonly hardest?: TechniqueId;
  /** The highest rating up to the first move that places a digit, that move included. Absent if none was made. */
  readonly pearl?: number;
  /** The rating of the first move. Absent if none was made. */
  readonly diamond?: number;
  readonly stopped?: "ceiling" | "budget" | "stuck";
}

export interface RatingOptions {
  /** In tenths. Stop as soon as the rating is known to be higher. */
  readonly ceiling?: number;
  readonly budget?: Budget;
  /** For each cell, the digits that it may hold, where the givens alone do not decide the puzzle. */
  readonly marks?: ArrayLike<DigitSet>;
  /** Called after each move. */
  readonly onMove?: (board: Board, tenths: number) => void;
}

function nextMoves(
  scale: readonly Row[],
  board: Board,
  budget: Budget,
  soFar: number,
  ceiling: number,
): readonly Move[] | NonNullable<GridRating["stopped"]> {
  for (const row of scale) {
    if (row.floor > ceiling) return "ceiling";
    const moves = row.moves(board, budget, soFar);
    // A search that was cut short may have missed the cheapest move.
    if (budget.left < 0) return "budget";
    if (moves.length > 0) return moves;
  }
  return "stuck";
}

/** Rates a grid that is known to have exactly one solution. */
export function rateGrid(grid: Grid, options: RatingOptions = {}): GridRating {
  const { ceiling = Number.POSITIVE_INFINITY, budget = unlimited(), marks, onMove } = options;
  const board = new Board(CLASSIC, grid, marks);
  // Swapping two digits may leave the marks, so it need not give a second solution.
  const scale = marks ? SCALE.filter(({ needsUniqueSolution }) => !needsUniqueSolution) : SCALE;
  let rating: GridRating = { tenths: 0 };
  while (board.emptyCount > 0) {
    const moves = nextMoves(scale, board, budget, rating.tenths, ceiling);
    if (typeof moves === "string") return { ...rating, stopped: moves };
    for (const move of moves) {
      if (move.tenths > rating.tenths) rating = { ...rating, tenths: move.tenths, hardest: move.technique };
      if (rating.diamond === undefined) rating = { ...rating, diamond: move.tenths };
      if (rating.pearl === undefined && move.place.length > 0) rating = { ...rating, pearl: rating.tenths };
      board.apply(move);
    }
    if (rating.tenths > ceiling) return { ...rating, stopped: "ceiling" };
    onMove?.(board, rating.tenths);
  }
  return rating;
}
