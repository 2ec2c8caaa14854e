/**
 * Lists of one puzzle a line, bare or in a column. Their layout is settled by their first lines. After that each line
 * is read on its own, so that a list gives the same records however long it is and wherever it is cut, and a bad line
 * harms no other. Only its closing words depend on what follows them: see closing.ts.
 */
import { CLASSIC } from "../../core/geometry.ts";
import type { PuzzleRecord } from "../../core/record.ts";
import { hasWord, plainText } from "../cells/symbols.ts";
import { LINE_BREAK, splitRows } from "../csv/split.ts";
import { readLine } from "../documents/line.ts";
import { readOwnFrames } from "../documents/own-frames.ts";
import { blocksWithMaps } from "../documents/region-maps.ts";
import { rulesInLooseKeys } from "../loose-keys.ts";
import { cleanGivens, readSlotRows } from "../nine-by-nine/index.ts";
import { withoutQuotedNotes } from "../notes/quoted.ts";
import { readOtherSizeGrids } from "../other-sizes/grids.ts";
import { readWrappedLinks } from "../programs/wrapped-links.ts";
import type { Shape } from "../rules/shape.ts";
import { boxesStatedIn } from "../rules/stated-boxes.ts";
import { variantInLabel } from "../rules/variants.ts";
import { GRID_ROWS, SAMPLE_ROWS, WIDEST_GRID_ROW } from "../tuning.ts";
import { type BareList, findBareList, readBareLines } from "./bare.ts";
import { isAside } from "./remarks.ts";
import { isDifficulty } from "./rows.ts";
import { findSeparatedList, readSeparatedRows, type SeparatedList } from "./separated.ts";

export type ListShape = BareList | SeparatedList;

/** XML, or JSON whose first value does not end with its first line. */
const OPENS_DOCUMENT = /^(?:<[?!a-z]|ipuz\(|```json$|[[{]$|[[{].*[,[{]$)/i;
/** JSON Lines have commas, but no columns. */
const OPENS_JSON_LINES = /^(?:\{|\[.*,)/;

/** The shape of the list that these whole lines begin, if they begin one. */
export function findList(start: string, asked: Shape | undefined): ListShape | undefined {
  const head = withoutQuotedNotes(start);
  const lines = head.split(LINE_BREAK);
  const sample = lines.filter((line) => line.trim() !== "").slice(0, SAMPLE_ROWS);
  const opening = sample[0]?.trim() ?? "";
  if (OPENS_DOCUMENT.test(opening)) return undefined;
  const hasGrid = holdsGrid(sample, asked);
  if (hasGrid && !hasWord(opening)) return undefined;
  const separated = OPENS_JSON_LINES.test(opening) ? undefined : findSeparatedList(head, asked);
  // Under a header of words, a grid is in a quoted field.
  if (separated?.skipLines === 1 && hasWord(opening) && !statesRules(opening)) return separated;
  const isDocument = hasGrid || needsContext(lines.slice(0, SAMPLE_ROWS), asked);
  return isDocument ? undefined : (separated ?? findBareList(lines, asked));
}

function holdsGrid(lines: readonly string[], asked: Shape | undefined): boolean {
  let height = 0;
  for (const line of lines.filter((text) => !isAside(text))) {
    const isGridRow = line.length <= WIDEST_GRID_ROW && !hasWord(line) && readLine(line, "", { asked }).length === 0;
    height = isGridRow ? height + 1 : 0;
    if (height === GRID_ROWS) return true;
  }
  return false;
}

/** Whether some puzzle takes several lines, or another line says what its rules are. */
function needsContext(source: readonly string[], asked: Shape | undefined): boolean {
  const lines = source.map(plainText);
  if (blocksWithMaps(lines).length > 0 || readSlotRows(lines).length > 0) return true;
  if (lines.every((line) => line === "" || cleanGivens(line))) return false;
  return (
    lines.some(statesRules) ||
    readWrappedLinks(lines).length > 0 ||
    readOwnFrames(lines).length > 0 ||
    readOtherSizeGrids(lines, source, asked).some(({ record }) => record.puzzle)
  );
}

function statesRules(line: string): boolean {
  return (
    !/[\d.]{16}/.test(line) &&
    (variantInLabel(line, "with sudoku") !== undefined || (!line.startsWith("{") && hasRuleKey(line)))
  );
}

/** Boxes of 3x3 go without saying. */
function hasRuleKey(line: string): boolean {
  return rulesInLooseKeys(line).length > 0 || Object.values(boxesStatedIn(line) ?? {}).some((side) => side !== 3);
}

/** Whether a line or field of exactly 81 cells is a classic puzzle, and nothing else in its row bears on the verdict. */
export function isPlain(shape: ListShape): boolean {
  const { asked, usual = CLASSIC.size } = shape;
  const isClassic =
    usual === CLASSIC.size && (!asked || (asked.size === CLASSIC.size && (asked.boxes?.height ?? 3) === 3));
  return isClassic && (shape.kind === "lines" || shape.beside.every(isDifficulty));
}

/** Reads whole lines of a list, from after its header and up to its closing words. */
export function readList(text: string, shape: ListShape, firstLine: number): PuzzleRecord[] {
  return shape.kind === "lines"
    ? readBareLines(text.split(LINE_BREAK), shape, firstLine)
    : readSeparatedRows(splitRows(text, shape.separator), shape, firstLine);
}
