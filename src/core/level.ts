/** The Sudoku Explainer ratings that each level covers, both ends included. */
export const LEVEL_RATINGS = {
  easy: { min: 1.0, max: 1.5 },
  medium: { min: 1.6, max: 2.9 },
  hard: { min: 3.0, max: 5.9 },
  expert: { min: 6.0, max: 7.9 },
  extreme: { min: 8.0, max: 20.0 },
} as const;

export type Level = keyof typeof LEVEL_RATINGS;

export const LEVELS = Object.keys(LEVEL_RATINGS) as readonly Level[];

export function levelOf(rating: number): Level {
  return LEVELS.find((level) => rating <= LEVEL_RATINGS[level].max) ?? "extreme";
}
