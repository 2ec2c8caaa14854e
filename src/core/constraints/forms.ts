/** What each kind of constraint must look like, and the check of one from a caller or a file. */
import { fail } from "../data-error.ts";
import { type Cell, cellName } from "../geometry.ts";
import { listOf, objectOf, shown } from "../options.ts";
import { cellsSeenFrom, checkedCells, viewpointOf } from "./cells.ts";
import { type Constraint, type ConstraintKind, cellsOf } from "./constraint.ts";

type Range = readonly [least: number, most: number];

interface Form {
  /**
   * A `set` has each cell once, at most one for each digit. A `list` may have any number, and the same cell again. A
   * `line` or a `diagonal` crosses the grid from edge to edge. A rule for the whole grid has no cells.
   */
  readonly cells?: "one" | "two" | "set" | "list" | "line" | "diagonal";
  /** The values that it can have, with this many cells in a grid of this size. */
  readonly value?: (count: number, size: number) => Range;
  /** What else it has. */
  readonly field?: "digits" | "bulb" | "copy";
}

const sumUpTo = (last: number): number => (last * (last + 1)) / 2;

export const FORMS: Readonly<Record<ConstraintKind, Form>> = {
  "falling-diagonal": {},
  "rising-diagonal": {},
  "anti-knight": {},
  "anti-king": {},
  disjoint: {},
  "non-consecutive": {},
  "no-other-ratio": {},
  "no-other-xv": {},
  "extra-region": { cells: "set" },
  cage: { cells: "set", value: (count, size) => [sumUpTo(count), sumUpTo(size) - sumUpTo(size - count)] },
  "allowed-digits": { cells: "one", field: "digits" },
  odd: { cells: "one" },
  even: { cells: "one" },
  minimum: { cells: "one" },
  maximum: { cells: "one" },
  difference: { cells: "two", value: (_, size) => [0, size - 1] },
  ratio: { cells: "two", value: (_, size) => [1, size] },
  xv: { cells: "two", value: () => [5, 10] },
  quadruple: { cells: "set", field: "digits" },
  clone: { cells: "list", field: "copy" },
  thermometer: { cells: "set" },
  arrow: { cells: "list", field: "bulb" },
  palindrome: { cells: "list" },
  between: { cells: "list" },
  renban: { cells: "list" },
  whispers: { cells: "list", value: (_, size) => [0, size - 1] },
  "region-sum": { cells: "list" },
  entropic: { cells: "list" },
  zipper: { cells: "list" },
  "little-killer": { cells: "diagonal", value: (count, size) => [count, count * size] },
  sandwich: { cells: "line", value: (_, size) => [0, sumUpTo(size - 1) - 1] },
  "x-sum": { cells: "line", value: (_, size) => [1, sumUpTo(size)] },
  skyscraper: { cells: "line", value: (_, size) => [1, size] },
};

/** A longer number than this is more than any line can sum to. */
const LONGEST_BULB = 4;

/** The value that a clue has unless it shows another. Most kinds have none. */
export function usualValue(kind: ConstraintKind, size: number): number | undefined {
  return kind === "difference" ? 1 : kind === "ratio" ? 2 : kind === "whispers" ? Math.ceil(size / 2) : undefined;
}

/** A frozen copy with its fields in one order. A kind or a field that this release lacks is refused by name. */
export function checkedConstraint(constraint: Constraint, size: number): Constraint {
  const { kind } = objectOf("constraint", constraint);
  const fields = constraint as unknown as Readonly<Record<string, unknown>>;
  if (typeof kind !== "string" || !Object.hasOwn(FORMS, kind)) fail("other-rules", undefined, { rules: shown(kind) });
  const form = FORMS[kind];
  const checked: { kind: ConstraintKind } & Record<string, unknown> = { kind };
  if (form.cells) {
    const cells = checkedCells(kind, fields.cells as Cell[], 1, size);
    checkLayout(kind, cells, size);
    checked.cells = cells;
    if (form.value && (fields.value !== undefined || kind !== "cage")) {
      checked.value = checkedValue(kind, cells, fields.value, form.value(cells.length, size));
    }
    if (form.field) checked[form.field] = checkedField(kind, cells, fields[form.field], size);
  }
  for (const name in fields) {
    if (fields[name] !== undefined && !Object.hasOwn(checked, name))
      fail("other-rules", undefined, { rules: `${kind}.${name}` });
  }
  return Object.freeze(checked) as Constraint;
}

/** Every value that a constraint of this kind could have on its cells. */
export function possibleValues(constraint: Constraint, size: number): number[] {
  const [least, most] = FORMS[constraint.kind].value?.(cellsOf(constraint).length, size) ?? [0, -1];
  return constraint.kind === "xv" ? [least, most] : Array.from({ length: most - least + 1 }, (_, step) => least + step);
}

function checkLength(kind: ConstraintKind, cells: readonly Cell[], [least, most]: Range): void {
  const found = cells.length;
  if (found < least || found > most)
    fail("clue-length", undefined, { kind, cell: cellName(cells[0]), found, least, most });
}

function checkLayout(kind: ConstraintKind, cells: readonly Cell[], size: number): void {
  const layout = FORMS[kind].cells;
  if (layout === "list") return;
  checkLength(kind, cells, layout === "one" ? [1, 1] : layout === "two" ? [2, 2] : [1, size]);
  // Checked cells that are equal are the same object.
  for (let index = 1; index < cells.length; index++) {
    if (cells.indexOf(cells[index]) < index)
      fail("clue-repeats-cell", undefined, { kind, cell: cellName(cells[index]) });
  }
  if (layout !== "line" && layout !== "diagonal") return;
  const { outside, direction } = viewpointOf(cells);
  const isStep = direction.row ** 2 + direction.column ** 2 === (layout === "line" ? 1 : 2);
  const isOutside = [outside.row, outside.column].some((line) => line < 1 || line > size);
  const seen = cellsSeenFrom(outside, size, direction);
  if (!isStep || !isOutside || seen.map(cellName).join() !== cells.map(cellName).join()) {
    fail("clue-not-straight", undefined, { kind, cell: cellName(cells[0]), isDiagonal: layout === "diagonal" });
  }
}

function checkedValue(kind: ConstraintKind, cells: readonly Cell[], value: unknown, [least, most]: Range): number {
  const isPossible =
    kind === "xv" ? value === least || value === most : typeof value === "number" && value >= least && value <= most;
  if (Number.isInteger(value) && isPossible) return value as number;
  const expected = least === most ? `${least}` : `${least}${kind === "xv" ? " | " : ".."}${most}`;
  return fail("impossible-clue", undefined, {
    kind,
    cell: cellName(cells[0]),
    value: JSON.stringify(value) ?? "-",
    expected,
  });
}

function checkedField(kind: ConstraintKind, cells: readonly Cell[], value: unknown, size: number): readonly unknown[] {
  const { field } = FORMS[kind];
  if (field === "digits") {
    const digits = Array.from(listOf(`${kind}.digits`, value as number[]), (digit) =>
      checkedValue(kind, cells, digit, [1, size]),
    );
    const most = kind === "quadruple" ? cells.length : size;
    if (digits.length > 0 && digits.length <= most) return Object.freeze(digits);
    return fail("clue-digits", undefined, { kind, cell: cellName(cells[0]), found: digits.length, most });
  }
  const others = checkedCells(kind, value as Cell[], 1, size);
  checkLength(kind, others, field === "copy" ? [cells.length, cells.length] : [1, LONGEST_BULB]);
  if (field === "copy") return others;
  checkLength(kind, cells, [2, size * size]);
  return Object.freeze(others.toSorted((a, b) => a.row - b.row || a.column - b.column));
}
