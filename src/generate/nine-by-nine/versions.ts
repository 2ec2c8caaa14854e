/**
 * Version 1 digs. Version 2 differs from it only for rare requests: it digs as version 1 does by default, so that a seed
 * keeps the puzzle that it had, and climbs among neighbours where that finds none.
 */
import { wantsHighRating } from "../neighbors/goals.ts";
import type { Request } from "./request.ts";

export const USUAL_BUDGET = 200_000;

/** About ten times what the rarest puzzles within reach take on average. */
export const RARE_BUDGET = 1_500_000;

const FEW_CLUES = 19;
const FEW_SYMMETRIC_CLUES = 21;

/** In tenths. Digging gets nowhere near this rating. */
const BEYOND_DIGGING = 100;

export function isRareRequest(request: Request): boolean {
  const few = request.symmetry === "none" ? FEW_CLUES : FEW_SYMMETRIC_CLUES;
  return wantsHighRating(request) || (request.clues?.max ?? 81) <= few;
}

/** How much of a rare request's budget goes to digging. */
export function diggingBudget({ tenths }: Request): number {
  return (tenths?.min ?? 0) >= BEYOND_DIGGING ? 0 : USUAL_BUDGET;
}
