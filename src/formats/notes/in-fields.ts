/** The notes of a puzzle that stands among named values: a row of a list, or an object of JSON. */
import type { Puzzle } from "../../core/puzzle.ts";
import type { PuzzleRecord } from "../../core/record.ts";
import { hasWord } from "../cells/symbols.ts";
import { type Fields, isObject } from "../objects/fields.ts";
import { BOX_SIDE_NAME, BOXES_NAME, PUZZLE_NAME, plainName, RULES_NAME, roleOf } from "../objects/names.ts";
import { withoutUnfinishedRating } from "../objects/unfinished-rating.ts";
import { IPUZ_NOTES, IPUZ_OTHER_NOTES } from "../programs/ipuz.ts";
import { remembered } from "../remembered.ts";
import { mapIn } from "../rules/map-values.ts";
import { besidePuzzle, isOwnGrid } from "./beside.ts";
import type { Notebook } from "./notebook.ts";

type Field = [name: string, value: string];

const STATUS = /^(?:unique|multiple|none|invalid|unknown)$/;
/** What our commands write after `status`. It was worked out from the puzzle, and is nobody's note. */
const RESULT_NAME =
  /^(?:status|at|file|count|hint|steps|techniques|stopped|hardest|forced|tried|backtracks|clues|symmetry|minimal|redundant|canonical|automorphisms)$/;
/** The name of a column that came without a header. */
export const UNNAMED = /^(?:column_\d+)?$/;
/** The apostrophe that keeps a spreadsheet from taking text for a formula. */
const GUARD = /^'(?='*[=+\-@\t\r])/;

/** Whether a column or a key is part of the puzzle, its rules or its answer. */
const isAboutPuzzle = remembered((key) => {
  const name = plainName(key);
  const isNamed = [RULES_NAME, BOXES_NAME, BOX_SIDE_NAME].some((names) => names.test(name));
  return isNamed || /^(?:size|progress|candidates)$/.test(name) || /puzzle|solution/.test(roleOf(key));
});

/** Whether a column of ours with this name would read back as a note. */
export function mayNameColumn(name: string): boolean {
  const isReserved = UNNAMED.test(name) || RESULT_NAME.test(plainName(name));
  return !isReserved && !isAboutPuzzle(name) && /^[\p{L}\d](?:[\p{L}\d _.-]*[\p{L}\d])?$/u.test(name);
}

function isNote(value: string, puzzle: Puzzle): boolean {
  return value !== "" && !isOwnGrid(value, puzzle) && (puzzle.rules === "classic" || !mapIn(value));
}

export function noteRow(notebook: Notebook, { fields = [], header = [], place }: PuzzleRecord, puzzle: Puzzle): void {
  const column = place?.kind === "row" ? place.column - 1 : 0;
  const cells = puzzle.givens.length;
  const span = fields.length >= column + cells && fields[column].length < Math.sqrt(cells) ? cells : 1;
  const named: Field[] = [];
  const unnamed = span === 1 ? [besidePuzzle(fields[column] ?? "", puzzle)] : [];
  let areResults = false;
  for (const [index, value] of fields.entries()) {
    const name = header[index]?.trim() ?? "";
    const isOurPlace = index === 0 && name === "at" && PUZZLE_NAME.test(header[1] ?? "");
    if (isOurPlace || (index >= column && index < column + span) || !isNote(value, puzzle)) continue;
    areResults ||= name === "" ? value === "unique" : plainName(name) === "status" && STATUS.test(value);
    if (areResults && (name === "" || RESULT_NAME.test(plainName(name)))) continue;
    if (UNNAMED.test(name)) unnamed.push(value);
    else if (!isAboutPuzzle(name)) named.push([name, value.replace(GUARD, "")]);
  }
  const remark = unnamed.join("\t");
  // Unnamed columns come first: where shudu has added its own, those have the later rating.
  if (!named.some(([name]) => name === "title")) notebook.addRemark(remark);
  else named.unshift(["comment", remark.trim().replaceAll("\t", "; ")]);
  notebook.addFields(named);
}

/** Text, a number, or a list of words such as tags. */
function textOf(value: unknown): string {
  if (!Array.isArray(value)) return isObject(value) ? "" : String(value ?? "");
  return value.every((item) => typeof item === "string" && hasWord(item)) ? value.join(", ") : "";
}

/** An object within the object, such as `meta`, gives its own keys. */
function fieldsIn(object: Fields, puzzle: Puzzle, isInner = false): Field[] {
  return Object.entries(object).flatMap(([key, value]): Field[] => {
    if (isAboutPuzzle(key)) return [];
    if (isObject(value) && !Array.isArray(value)) return isInner ? [] : fieldsIn(value, puzzle, true);
    return key !== "" && isNote(textOf(value), puzzle) ? [[key, textOf(value)]] : [];
  });
}

export function noteObject(notebook: Notebook, object: Fields, puzzle: Puzzle): void {
  const { title, author, notes, rating, pearl, diamond, grid, kind } = withoutUnfinishedRating(object);
  const isOurs = object.status !== undefined && typeof object.at === "string";
  const isFPuzzles = object.size !== undefined && Array.isArray(grid) && grid.flat().every(isObject);
  if (isOurs || isFPuzzles) {
    notebook.addAllExact({ title, author, rating, pearl, diamond });
    if (isObject(notes)) notebook.addAllExact(notes);
  } else if (String(kind).includes("ipuz.org/")) {
    for (const [name, key] of Object.entries(IPUZ_NOTES)) notebook.addExact(name, textOf(object[key]));
    const others = object[IPUZ_OTHER_NOTES];
    if (isObject(others)) notebook.addAllExact(others);
  } else notebook.addFields(fieldsIn(object, puzzle));
}
