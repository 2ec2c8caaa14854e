import type { Area } from "../table.ts";

export function cellArea(row: number, column: number): Area {
  return { top: row, left: column, bottom: row, right: column };
}

export function overlap(a: Area, b: Area): boolean {
  return a.top <= b.bottom && b.top <= a.bottom && a.left <= b.right && b.left <= a.right;
}

/** The least area that covers both. */
export function enclose(a: Area | undefined, b: Area): Area {
  const { top, left, bottom, right } = a ?? b;
  return {
    top: Math.min(top, b.top),
    left: Math.min(left, b.left),
    bottom: Math.max(bottom, b.bottom),
    right: Math.max(right, b.right),
  };
}
