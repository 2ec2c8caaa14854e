/** What a setter wrote or drew that may stand for a rule, but that no program can read. It is kept and shown. */
import { fail } from "../data-error.ts";
import type { Cell } from "../geometry.ts";
import { listOf, objectOf, ofType, oneOf } from "../options.ts";
import { checkedCells } from "./cells.ts";

const DECORATION_KINDS = ["line", "rectangle", "circle", "text", "cage"] as const;

/** A line runs through its cells and a cage round them. The others stand in the middle of theirs. Lengths are in cells. */
export interface Decoration {
  readonly kind: (typeof DECORATION_KINDS)[number];
  /** They may lie just outside the grid, in row or column 0 or size + 1. */
  readonly cells: readonly Cell[];
  readonly text?: string;
  /** Of a line, how thick it is. */
  readonly width?: number;
  /** Of text, how large it is. */
  readonly height?: number;
  /** In degrees, clockwise. */
  readonly angle?: number;
  /** Colours are written as `#rrggbb`, with two more digits if they are translucent. */
  readonly fill?: string;
  readonly stroke?: string;
  readonly textColor?: string;
}

export interface Unapplied {
  /** The setter's own statement of the rules. */
  readonly text?: string;
  readonly drawings?: readonly Decoration[];
}

export const COLOR = /^#[\da-f]{6}(?:[\da-f]{2})?$/i;

/** Undefined if it holds nothing. */
export function checkedUnapplied(unapplied: Unapplied, size: number): Unapplied | undefined {
  const { text = "", drawings = [] } = objectOf("unapplied", unapplied);
  const checked = {
    ...(ofType("unapplied.text", text, "string") !== "" && { text }),
    ...(listOf("unapplied.drawings", drawings).length > 0 && {
      drawings: Object.freeze(drawings.map((drawing) => checkedDecoration(drawing, size))),
    }),
  };
  return Object.keys(checked).length > 0 ? Object.freeze(checked) : undefined;
}

function checkedDecoration(drawing: Decoration, size: number): Decoration {
  const { kind, cells, text, width, height, angle, fill, stroke, textColor } = objectOf("drawing", drawing);
  oneOf("drawing.kind", kind, DECORATION_KINDS);
  const fields = (values: object, isFit: (value: unknown) => boolean, expected: string): object => {
    const given = Object.entries(values).filter(([, value]) => value !== undefined);
    for (const [name, value] of given) {
      if (!isFit(value)) fail("bad-option", undefined, { option: `drawing.${name}`, value: String(value), expected });
    }
    return Object.fromEntries(given);
  };
  const longest = 2 * (size + 2);
  return Object.freeze({
    kind,
    cells: checkedCells(kind, cells, 0, size + 1),
    ...fields({ text }, (value) => typeof value === "string", "string"),
    ...fields(
      { width, height },
      (value) => typeof value === "number" && value >= 0 && value <= longest,
      `0..${longest}`,
    ),
    ...fields({ angle }, Number.isFinite, "number"),
    ...fields({ fill, stroke, textColor }, (value) => typeof value === "string" && COLOR.test(value), "#rrggbb"),
  });
}
