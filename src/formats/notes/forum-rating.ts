/** Sudoku Explainer's three ratings, as the forums write them: `ED=11.9/1.2/1.2`. */
import type { PuzzleRecord } from "../../core/record.ts";

export type Ratings = Pick<PuzzleRecord, "rating" | "pearl" | "diamond">;

const NUMBER = String.raw`(\d\d?\.\d)0?(\+?)`;
const ALONE = String.raw`(?![\w/]|\.\d)`;
const THREE = new RegExp(
  String.raw`(?:#\s*)?([(\[]?)(?<![\w./])((?:ER/EP/ED|ED|ER|SER?)(?:\s?[=:]\s?|\s))?${NUMBER}([/\t;,])${NUMBER}\5${NUMBER}${ALONE}([)\]]?)`,
  "gi",
);
const ONE = new RegExp(
  String.raw`(?:#\s*)?([(\[]?)\b(?:(?:ED|ER|SER?|rating)\s?[=:]\s?|SER? )${NUMBER}${ALONE}([)\]]?)`,
  "i",
);
/** What Sudoku Explainer gives a puzzle that it cannot finish. */
export const HIGHEST_RATING = 20;

/** A tab takes the place of a rating, and of brackets that held nothing else. */
function gap(open: string, close: string): string {
  return open && close ? "\t" : `${open}\t${close}`;
}

/** The text without its ratings, and the last of them. With a `+`, a rating is a lower bound and states nothing. */
export function takeThreeRatings(text: string): [rest: string, ratings?: Ratings] {
  if (!text.includes(".")) return [text];
  let ratings: Ratings | undefined;
  const rest = text.replace(THREE, (whole, open, label, er, atLeast, _, ep, _ep, ed, _ed, close) => {
    const [rating, pearl, diamond] = [Number(er), Number(ep), Number(ed)];
    // Without a label, only their order tells three ratings from other numbers.
    const isSure = label || (rating >= pearl && pearl >= diamond && diamond >= 1);
    if (!isSure || Math.max(rating, pearl, diamond) > HIGHEST_RATING) return whole;
    ratings = atLeast ? {} : { rating, pearl, diamond };
    return gap(open, close);
  });
  return [rest, ratings];
}

/** The same, and failing that a rating by itself, such as `SE=7.2`. */
export function takeRatings(text: string): [rest: string, ratings?: Ratings] {
  const three = takeThreeRatings(text);
  const [whole, open, number, atLeast, close] = (!three[1] && text.includes(".") && ONE.exec(text)) || [];
  if (!whole || Number(number) < 1 || Number(number) > HIGHEST_RATING) return three;
  return [text.replace(ONE, gap(open, close)), atLeast ? {} : { rating: Number(number) }];
}

/** Empty without a rating. With `isLowerBound`, a number that is not known yet is at least the rating so far. */
export function ratingsText({ rating, pearl, diamond }: Ratings, isLowerBound = false): string {
  if (rating === undefined) return "";
  const first = rating.toFixed(1) + (isLowerBound ? "+" : "");
  if (!isLowerBound && (pearl === undefined || diamond === undefined)) return rating >= 1 ? `ER=${first}` : "";
  return `ED=${first}/${pearl?.toFixed(1) ?? first}/${diamond?.toFixed(1) ?? first}`;
}
