/** Reads a drawing of the cells that are to hold clues, as one line or as a grid. */
import { fail } from "../core/making-error.ts";
import { LARGEST_SIZE, SMALLEST_SIZE } from "../core/rules.ts";

const MARK = /[xX×#*@■●█]/;
const DIGIT = /[1-9]/;
const BLANK = /[-.0_·□○。]/;
/** What only parts cells. */
const SPACING = /[\s|!+"[\]\u2500-\u257f]/g;
/** Such as `------+------` and `*-----*`, without the spacing. It may also be a row whose blanks are dashes. */
const RULE = /^[*.:']?(?:[-=]{3,}[*.:']?)+$/;

interface Row {
  readonly line: number;
  readonly cells: string;
  /** It has a corner, so it is part of a frame. */
  readonly isCrossed: boolean;
}

export const isClueMark = (text: string): boolean => text.trim().length === 1 && MARK.test(text);

const isCell = (symbol: string): boolean => MARK.test(symbol) || DIGIT.test(symbol) || BLANK.test(symbol);

/** Between commas, semicolons or tabs, nothing at all is a blank. */
function cellsIn(line: string): string {
  const fields = line.split(/[,;\t]/).map((field) => field.replace(SPACING, ""));
  const isTable = fields.length >= SMALLEST_SIZE && fields.every(({ length }) => length <= 1);
  return fields.map((field) => field || (isTable ? "." : "")).join("");
}

function rowsIn(text: string): Row[] {
  const lines = text.normalize("NFKC").split(/\r\n?|\n/);
  const rows = lines.flatMap((line, index) =>
    /^\s*(?:#|\/\/).*(?![xX])\p{L}/u.test(line)
      ? []
      : line.split("/").map((part) => ({ line: index + 1, cells: cellsIn(part), isCrossed: part.includes("+") })),
  );
  const drawn = rows.filter(({ cells, isCrossed }) => cells !== "" && !(isCrossed && RULE.test(cells)));
  const plain = drawn.filter(({ cells }) => !RULE.test(cells));
  const width = plain[0]?.cells.length;
  return plain.length === width
    ? plain
    : drawn.filter((row) => plain.includes(row) || row.cells.length === (width ?? row.cells.length));
}

/** The rows make a square, or are the square in one line. */
function checkRows(rows: readonly Row[]): void {
  for (const { line, cells } of rows) {
    const symbol = [...cells].find((each) => !isCell(each));
    if (symbol) fail("bad-pattern-symbol", `line ${line}`, { symbol });
  }
  const size = rows.length === 1 ? Math.sqrt(rows[0].cells.length) : rows.length;
  const ragged = rows.find(({ cells }) => cells.length !== rows[0].cells.length);
  if (ragged)
    fail("ragged-pattern", `line ${ragged.line}`, { cells: ragged.cells.length, first: rows[0].cells.length });
  const cells = rows.length * rows[0].cells.length;
  if (!Number.isInteger(size) || size < SMALLEST_SIZE || size > LARGEST_SIZE || cells !== size * size) {
    fail("pattern-not-square", undefined, { rows: rows.length, columns: rows[0].cells.length });
  }
}

/**
 * A line with `x` for each clue and `.` for each other cell. Undefined for text that is better read as a puzzle: it has
 * several digits, and no marks beside blanks. In such text an `x` or a `*` is an empty cell.
 *
 * @throws ShuduError if it is a drawing with a fault.
 */
export function readDrawnPattern(text: string): string | undefined {
  if (text.length > 100 * LARGEST_SIZE ** 2) return undefined;
  const rows = rowsIn(text);
  const cells = [...rows.map((row) => row.cells).join("")];
  const count = (kind: RegExp): number => cells.filter((symbol) => kind.test(symbol)).length;
  const strays = cells.filter((symbol) => !isCell(symbol)).length;
  const isDrawn =
    count(/[2-9]/) === 0 ? 4 * strays < cells.length : strays === 0 && count(MARK) > 0 && count(BLANK) > 0;
  if (!isDrawn) return undefined;
  checkRows(rows);
  return cells.map((symbol) => (BLANK.test(symbol) ? "." : "x")).join("");
}
