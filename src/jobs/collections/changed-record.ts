/** A record whose puzzle has changed, with the columns of its row brought into line. */
import { geometryOf } from "../../core/geometry.ts";
import { countGivens, type Position, toGrid, toLine } from "../../core/puzzle.ts";
import { symbolOf } from "../../core/symbols.ts";
import { digitsBeside, packedNotation } from "../../formats/cells/notation.ts";
import { plainName, SOLUTION_NAME } from "../../formats/objects/names.ts";
import { difficultyIn } from "../../formats/objects/with-fields.ts";
import { movedGrid, movedPosition } from "../../generate/collections/rearrange.ts";
import type { Disguise } from "../../generate/disguise.ts";
import type { Readable } from "./entry.ts";
import { without } from "./minimize.ts";

/** A grid in a row: in one field, with or without separators, or with a field for each cell. */
interface Written {
  readonly digits: readonly number[];
  /** The fields that write other digits in the same style. */
  restyled(digits: ArrayLike<number>): string[];
}

const CELL = /[^\s,;|[\]"'+]+/g;

function writtenAt(fields: readonly string[], index: number, puzzle: Position, isSpread: boolean): Written | undefined {
  const count = puzzle.givens.length;
  const field = fields[index];
  const isPacked = field.trim().length === count;
  const spread = isSpread && field.length < count;
  const parts = spread ? fields.slice(index, index + count) : isPacked ? [...field.trim()] : (field.match(CELL) ?? []);
  const cells = parts.map((cell) => cell.trim());
  const digits = cells.length === count ? digitsBeside(puzzle, cells) : undefined;
  if (!digits) return undefined;
  const blank = cells[digits.indexOf(0)] ?? ".";
  const own = puzzle.rules === "classic" ? undefined : isPacked ? packedNotation(puzzle.rules) : puzzle.rules.notation;
  const isOwn = own && digits.every((digit, cell) => !digit || cells[cell].toUpperCase() === symbolOf(digit, own));
  return {
    digits,
    restyled(others) {
      const symbols = Array.from(others, (digit) => (digit ? symbolOf(digit, isOwn ? own : undefined) : blank));
      let next = 0;
      return spread ? symbols : [isPacked ? symbols.join("") : field.replace(CELL, () => symbols[next++])];
    },
  };
}

/** Where a field had more than cells, such as a link, this is what reads back whole. */
function puzzleField(position: Position): string {
  const { rules, givens, progress, candidates } = position;
  const isPlain = rules === "classic" && !progress && !candidates;
  return isPlain ? givens : JSON.stringify({ rules, givens, progress, candidates });
}

/** What a column other than the puzzle's own becomes, given its header. Undefined leaves it as it is. */
type Rewrite = (name: string, field: string, grid: Written | undefined) => string[] | undefined;

function withPosition(record: Readable, position: Position, rewrite: Rewrite): Readable {
  const { fields, header = [], place, puzzle } = record;
  // A link leads to the puzzle as it was.
  const { link, ...rest } = record;
  if (!fields || place?.kind !== "row") return { ...rest, puzzle: position };
  const column = place.column - 1;
  const isSpread = fields[column].length < geometryOf(puzzle.rules).size;
  const rewritten = (index: number): string[] | undefined => {
    const name = plainName(header[index] ?? "");
    if (name === "candidates" && puzzle.candidates) return [position.candidates ?? ""];
    const grid = writtenAt(fields, index, puzzle, isSpread && index >= column);
    if (name === "progress" && grid) return grid.restyled(toGrid(position.progress ?? position.givens));
    if (index !== column) return rewrite(header[index] ?? "", fields[index], grid);
    const isCells = grid && toLine(grid.digits) === puzzle.givens;
    return isCells ? grid.restyled(toGrid(position.givens)) : [puzzleField(position)];
  };
  const changed: string[] = [];
  while (changed.length < fields.length) changed.push(...(rewritten(changed.length) ?? [fields[changed.length]]));
  return { ...rest, puzzle: position, fields: changed };
}

/** Any grid in the row that is called a solution, or that holds the givens, moves with the puzzle. */
export function movedRecord(record: Readable, disguise: Disguise): Readable {
  const { puzzle } = record;
  const givens = toGrid(puzzle.givens);
  return withPosition(record, movedPosition(puzzle, disguise), (name, _, grid) => {
    if (!grid || plainName(name) === "canonical") return undefined;
    const belongs = SOLUTION_NAME.test(name) || givens.every((digit, cell) => !digit || digit === grid.digits[cell]);
    return belongs ? grid.restyled(movedGrid(grid.digits, disguise)) : undefined;
  });
}

/** With fewer givens a puzzle may be harder, so the difficulty that was stated goes too. */
export function thinnedRecord(record: Readable, cells: readonly number[]): Readable {
  const { rating, level, difficulty, ...rest } = record;
  const position = without(record.puzzle, cells);
  return withPosition(rest, position, (header, field) => {
    const name = plainName(header);
    if (name === "clues" && Number(field) === countGivens(record.puzzle)) return [String(countGivens(position))];
    return (name === "rating" || name === "level") && difficultyIn(name, field.trim()) ? [""] : undefined;
  });
}
