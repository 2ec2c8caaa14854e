/** The colours of a plain board. */
import { CLUE_PALETTE } from "../clues/palette.ts";
import type { Palette } from "../shapes.ts";
import type { Role } from "./scene.ts";

/** Each is a colour of CSS, such as `#fc0`, `currentColor` or `var(--ink)`. */
export interface BoardColors {
  readonly background: string;
  /** Also that of cages and of the numbers of clues. */
  readonly given: string;
  readonly entry: string;
  /** Of pencil marks. */
  readonly mark: string;
  /** Of the frame and the boxes. */
  readonly heavyLine: string;
  readonly thinLine: string;
  /** The ground of a highlighted cell. */
  readonly highlight: string;
  /** Of a digit that is in conflict, and the line under it. */
  readonly conflict: string;
}

export interface Theme {
  readonly colors: BoardColors;
  readonly clues: Palette<Role>;
}

export const THEMES: Readonly<Record<"light" | "dark", Theme>> = {
  light: {
    colors: {
      background: "#ffffff",
      given: "#1d2230",
      entry: "#2a50c4",
      mark: "#585e6c",
      heavyLine: "#2b3442",
      thinLine: "#c9ced6",
      highlight: "#fdf0cd",
      conflict: "#c0201a",
    },
    clues: {},
  },
  dark: {
    colors: {
      background: "#1e2129",
      given: "#eceef3",
      entry: "#93b1ff",
      mark: "#a7aebd",
      heavyLine: "#a3abbc",
      thinLine: "#3a404d",
      highlight: "#54461f",
      conflict: "#ff8d84",
    },
    clues: {
      "clue-ground": { fill: "#808080", fillOpacity: 0.22, line: "#596070" },
      "clue-shape": { fill: "#4b5160", line: "#4b5160" },
      arrow: { line: "#687084" },
      diagonal: { line: "#687084" },
      "line-palindrome": { line: "#6b7180" },
      "line-renban": { line: "#6a3f75" },
      "line-whispers": { line: "#2d6b3d" },
      "line-region-sum": { line: "#2a6285" },
      "line-entropic": { line: "#8a5520" },
      "line-zipper": { fill: "#554b8f", line: "#554b8f" },
    },
  },
};

export function paletteOf({ colors, clues }: Theme): Palette<Role> {
  const { background, given, entry, mark, heavyLine, thinLine } = colors;
  return {
    ...CLUE_PALETTE,
    ...clues,
    frame: { line: heavyLine },
    "box-line": { line: heavyLine },
    "cell-line": { line: thinLine },
    given: { text: given },
    entry: { text: entry },
    candidate: { text: mark },
    clue: { line: given, text: given },
    cage: { line: given },
    "clue-bare": { fill: background, text: given },
    // The rules speak of black dots, so they stay black on any ground.
    "clue-solid": { ...CLUE_PALETTE["clue-solid"], line: given },
  };
}
