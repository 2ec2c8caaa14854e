import type { Fields } from "./fields.ts";

/**
 * Where `rate` stopped early, its JSON has the rating and the level so far. They state nothing of the puzzle, so they
 * read back as a lower bound in words, `4.2+`, which is what its CSV has.
 */
export function withoutUnfinishedRating(fields: Fields): Fields {
  if (!fields.stopped || (fields.hardest === undefined && fields.rating !== 0)) return fields;
  const { rating, level, pearl, diamond, ...rest } = fields;
  return typeof rating === "number" && rating > 0 ? { ...rest, rating: `${rating.toFixed(1)}+` } : rest;
}
