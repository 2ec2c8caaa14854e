import { commonest } from "./symbols.ts";

const SIZES = [4, 6, 8, 10, 12, 16, 25];

/** The side of the grid that these rows make, if it is a square of another size. Each row is given by its width. */
export function otherSize(widths: readonly number[]): number | undefined {
  const size = commonest(widths.filter((width) => width > 3)) ?? 0;
  const height = widths.filter((width) => width === size).length;
  return SIZES.includes(size) &&
    height > 0 &&
    (height % size === 0 || (size !== 8 && size !== 10 && height === size + 1))
    ? size
    : undefined;
}

/** How many cells a line would have in a grid of any size, where cells may be letters or two-digit numbers. */
export function widthOf(line: string): number {
  if (!/\d/.test(line) && !/^[\s.|]*\.[\s.|]*$/.test(line.slice(0, 99)) && !/^[A-P.]+$/.test(line)) return 0;
  const fields = line.split(/[,;\t]/);
  if (fields.length > 3 && fields.every((field) => field.trim().length < 3)) return fields.length;
  const tokens = line.match(/[^\s,;|[\](){}"']+/g) ?? [];
  if (!tokens.every((token) => /^[\dA-P.*_?x-]+$/i.test(token))) return 0;
  return tokens.length > 3 && tokens.some((token) => token.length === 1) ? tokens.length : tokens.join("").length;
}
