/** Reads a file for the pattern of clues that it shows. */
import type { PuzzleRecord } from "../../core/record.ts";
import { decode } from "../../formats/encoding.ts";
import { isClueMark, readDrawnPattern } from "../../formats/pattern.ts";
import { shapeAskedFor } from "../../formats/rules/shape.ts";
import { readRange, readSheets } from "../../formats/tables/read.ts";
import type { Table } from "../../formats/tables/table.ts";
import { TableCells } from "../../formats/tables/table-cells.ts";
import { judgeWith } from "../puzzle/parse.ts";
import { puzzleOf } from "../puzzle/parse-data.ts";
import { patternOfPuzzle } from "../puzzle/pattern.ts";
import { type ReadOptions, readOptions, readPuzzles, sheetNamed, workbookIn } from "./read.ts";

/** Most of its cells are marks, and none is a digit. In a puzzle, an `x` is an empty cell. */
function isDrawing({ cells }: Table): boolean {
  const marks = cells.filter((index) => isClueMark(cells.text(index)));
  return 2 * marks.length > cells.length && cells.filter((index) => /^[1-9]$/.test(cells.text(index))).length === 0;
}

/** The grids that are drawn with marks in a workbook, as puzzles with a 1 for each mark. */
async function drawingsIn(bytes: Uint8Array, options: ReadOptions): Promise<readonly PuzzleRecord[]> {
  const { sheet, area } = readOptions(options);
  const { tables = [] } = (await workbookIn(bytes, sheet)) ?? {};
  const chosen = sheet === undefined || tables.length === 0 ? tables : [sheetNamed(tables, sheet)];
  const drawings = chosen.filter(isDrawing).map((table) => ({
    ...table,
    cells: TableCells.from([...table.cells].map((cell) => (isClueMark(cell.text) ? { ...cell, text: "1" } : cell))),
  }));
  const [judge, asked] = [judgeWith(), shapeAskedFor(options)];
  if (area) return drawings.flatMap((table) => readRange(table, area, judge, asked));
  return drawings.length > 0 ? readSheets(drawings, judge, asked).records : [];
}

/**
 * The pattern as one line, or undefined if the file has several. A solution that stands beside a puzzle is passed over.
 *
 * @throws ShuduError if it has none.
 */
export async function readPattern(bytes: Uint8Array, options: ReadOptions): Promise<string | undefined> {
  const drawn = (options.sheet ?? options.range) ? undefined : readDrawnPattern(decode(bytes));
  if (drawn) return drawn;
  const drawings = await drawingsIn(bytes, options);
  const records = drawings.length > 0 ? drawings : (await readPuzzles(bytes, options)).records;
  const open = records.filter(({ puzzle }) => puzzle?.givens.includes(".") ?? true);
  const [only, other] = open.length > 0 ? open : records;
  return other ? undefined : patternOfPuzzle(puzzleOf(only));
}
