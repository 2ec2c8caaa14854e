/** A record whose puzzle has changed, with the columns of its row brought into line. */
import { geometryOf } from "../../core/geometry.ts";
import { countGivens, type Position, toGrid, toLine } from "../../core/puzzle.ts";
import { takeRatings, takeThreeRatings } from "../../formats/notes/forum-rating.ts";
import { UNNAMED } from "../../formats/notes/in-fields.ts";
import { usualName } from "../../formats/notes/notebook.ts";
import { plainName, SOLUTION_NAME } from "../../formats/objects/names.ts";
import { difficultyIn } from "../../formats/objects/with-fields.ts";
import { movedGrid, movedPosition } from "../../generate/collections/rearrange.ts";
import type { Disguise } from "../../generate/disguise.ts";
import { symmetryNamed } from "../../generate/symmetry-names.ts";
import type { Readable } from "./entry.ts";
import { ownSymmetry, without } from "./minimize.ts";
import { gridInColumns, gridInField, type WrittenGrid } from "./written-grid.ts";

interface Change {
  readonly position: Position;
  /** What becomes of a solution. */
  readonly disguise?: Disguise;
  /** What becomes of a field that is no grid, given the plain name of its column. */
  updated(name: string, field: string): string;
}

/** A line of cells among other text, as in a link or before a remark. */
const EMBEDDED = /(?<![\d.])[\d.]{81}(?![\d.])/g;

/** Where a field had more than cells, such as a packed link, this is what reads back whole. */
function puzzleField({ rules, givens, progress, candidates }: Position): string {
  const isPlain = rules === "classic" && !progress && !candidates;
  return isPlain ? givens : JSON.stringify({ rules, givens, progress, candidates });
}

/** The fields for a grid that is the puzzle, is called its progress or solution, or holds its givens. */
function changedGrid(grid: WrittenGrid | undefined, name: string, old: Position, change: Change): string[] | undefined {
  if (!grid || name === "canonical") return undefined;
  const { position, disguise } = change;
  if (name === "progress") return grid.restyled(toGrid(position.progress ?? position.givens));
  if (toLine(grid.digits) === old.givens) return grid.restyled(toGrid(position.givens));
  const belongs =
    SOLUTION_NAME.test(name) || toGrid(old.givens).every((digit, cell) => !digit || digit === grid.digits[cell]);
  return disguise && belongs ? grid.restyled(movedGrid(grid.digits, disguise)) : undefined;
}

function changedFields({ fields = [], header = [], puzzle }: Readable, column: number, change: Change): string[] {
  const { position } = change;
  const isSpread = fields[column].length < geometryOf(puzzle.rules).size;
  const changedAt = (index: number): string[] => {
    const [field, name] = [fields[index], plainName(header[index] ?? "")];
    if (name === "candidates" && puzzle.candidates) return [position.candidates ?? ""];
    const grid =
      gridInField(field, puzzle) ?? (isSpread && index >= column ? gridInColumns(fields, index, puzzle) : undefined);
    const whole = changedGrid(grid, name, puzzle, change);
    if (whole) return whole;
    const text = field.replace(
      EMBEDDED,
      (cells) => changedGrid(gridInField(cells, puzzle), name, puzzle, change)?.[0] ?? cells,
    );
    const isWhole = text.replaceAll("0", ".").includes(position.givens) && !puzzle.progress && !puzzle.candidates;
    return [index === column && !isWhole ? puzzleField(position) : change.updated(name, text)];
  };
  const changed: string[] = [];
  while (changed.length < fields.length) changed.push(...changedAt(changed.length));
  return changed;
}

/** A link leads to the puzzle as it was, so it goes. */
function changedRecord({ link, ...record }: Readable, change: Change): Readable {
  const { fields, place } = record;
  const row = fields && place?.kind === "row" && { fields: changedFields(record, place.column - 1, change) };
  return { ...record, puzzle: change.position, ...row };
}

/** Whether what `inspect` wrote about the cells of the givens has stopped being true. */
function isOutdated(name: string, field: string, position: Position): boolean {
  if (name === "redundant") return /^r\d+c\d+=/.test(field);
  return name === "symmetry" && (symmetryNamed(field) ?? ownSymmetry(position)) !== ownSymmetry(position);
}

export function movedRecord(record: Readable, disguise: Disguise): Readable {
  const position = movedPosition(record.puzzle, disguise);
  return changedRecord(record, {
    position,
    disguise,
    updated: (name, field) => (isOutdated(name, field, position) ? "" : field),
  });
}

/** The forums' lists have the three ratings in columns of their own, with no header, as in `PUZZLE;11.90;11.90;3.40`. */
function withoutRatingColumns(fields: readonly string[], header: readonly string[] = []): string[] {
  const left = [...fields];
  for (let first = 0; first + 3 <= left.length; first++) {
    const isUnnamed = header.slice(first, first + 3).every((name) => UNNAMED.test(name.trim()));
    const [rest, ratings] = takeThreeRatings(left.slice(first, first + 3).join("\t"));
    if (isUnnamed && ratings && rest.trim() === "") left.fill("", first, first + 3);
  }
  return left;
}

/** With fewer givens a puzzle may be harder, so the difficulty that was stated goes too. */
export function thinnedRecord(record: Readable, cells: readonly number[]): Readable {
  const { rating, pearl, diamond, level, difficulty, ...rest } = record;
  const position = without(record.puzzle, cells);
  const updated = (name: string, field: string): string => {
    if (name === "clues" && Number(field) === countGivens(record.puzzle)) return String(countGivens(position));
    const isStated =
      /^(?:rating|pearl|diamond|level)$/.test(usualName(name)) && difficultyIn(usualName(name), field.trim());
    const isDerived = /^(?:hardest|minimal|canonical|automorphisms)$/.test(name);
    if (isStated || isDerived || isOutdated(name, field, position)) return "";
    const [words, ratings] = takeRatings(field);
    return ratings ? words.replace(/ ?\t ?/g, " ").trim() : field;
  };
  const row = rest.fields && { fields: withoutRatingColumns(rest.fields, rest.header) };
  return changedRecord({ ...rest, ...row }, { position, updated });
}
