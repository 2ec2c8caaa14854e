/** Tells a puzzle that was typed as an argument from an option, and from the name of a file that is missing. */

/** One character for each cell of a grid of 10x10 or more, where most cells may be letters. */
function isLargeLine(text: string): boolean {
  return text.length >= 100 && Number.isInteger(Math.sqrt(text.length)) && /^[a-z\d.*_?-]+$/i.test(text);
}

/** It starts with a dash for an empty cell. No option has sixteen characters without a small letter other than `x`. */
export function isDashedPuzzle(argument: string): boolean {
  return argument.startsWith("-") && (/^[^a-wyz]{16,}$/.test(argument) || isLargeLine(argument));
}

/** A link, JSON, several lines, or mostly digits and blanks. */
export function isTypedPuzzle(input: string): boolean {
  if (
    /^https?:\/\/|^(?:www\.)?(?:sudokupad\.app|f-puzzles\.com)\/|N4Ig.{30}|#v=\d&|:k:|^\{.*:.*\}$|\n/.test(input) ||
    isLargeLine(input)
  )
    return true;
  const cells = input.match(/[\d０-９.*_?xX·-]/g)?.length ?? 0;
  const isFileName = /\.[a-z]{2,10}$/i.test(input) && cells < 60;
  return !isFileName && (cells >= 40 || (cells > 8 && cells * 2 > input.length));
}
