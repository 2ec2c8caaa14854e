/** A page as plain shapes, which PDF and SVG both draw. Lengths are in points, measured from the top left corner. */

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Box extends Size {
  readonly x: number;
  readonly y: number;
}

/** From 0, black, to 1, white. Sheets use no colour, so that they survive a photocopier. */
export type Grey = number;

/** Horizontal or vertical, with square ends. */
export interface Line extends Box {
  readonly kind: "line";
  readonly thickness: number;
  readonly grey: Grey;
}

export interface Shade extends Box {
  readonly kind: "shade";
  readonly grey: Grey;
}

export interface Text {
  readonly kind: "text";
  readonly text: string;
  readonly x: number;
  readonly baseline: number;
  /** Which part of the text lies at `x`. */
  readonly anchor: "start" | "middle" | "end";
  readonly size: number;
  readonly face: "words" | "given" | "filled";
}

export type Shape = Shade | Line | Text;

export interface Page extends Size {
  readonly shapes: readonly Shape[];
}

export interface Booklet {
  readonly title: string;
  /** A language tag, such as `zh-Hans`. */
  readonly lang: string;
  /** At least one, all of one size. */
  readonly pages: readonly Page[];
}

export const PAPERS = {
  a4: { width: 595.28, height: 841.89 },
  letter: { width: 612, height: 792 },
} as const satisfies Record<string, Size>;

export type Paper = keyof typeof PAPERS;
