/**
 * Writes what travels with a puzzle. A format takes each note for which it has a place, if it reads back from there
 * unchanged and leaves the puzzle as it is. The rest is quoted: see quoted.ts.
 */
import { levelOf } from "../../core/level.ts";
import type { Puzzle } from "../../core/puzzle.ts";
import { hasWord, plainText } from "../cells/symbols.ts";
import { isIdleRemark } from "../documents/remark.ts";
import { isObject } from "../objects/fields.ts";
import { readStatedRules } from "../rules/stated-rules.ts";
import { variantInLabel } from "../rules/variants.ts";
import { isOwnGrid } from "./beside.ts";
import { ratingsText } from "./forum-rating.ts";
import { freeName, Notebook, type Noted } from "./notebook.ts";
import { quotedNotes } from "./quoted.ts";

/** Notes by name, `title` and `author` among them. */
export type NoteList = Map<string, string>;

const DIFFICULTY_NOTES: readonly string[] = ["rating", "pearl", "diamond", "level"];

/** Above a grid or beside a small puzzle, these would pass for cells: a run of them, or many that stand apart. */
const LIKE_CELLS = /[\d.*_?xX-]{7}(?<!\d{4}-\d\d)|[\dA-Y.*_?x-]{14}|(?:(?<![^\s,;])[\dA-Y.*_?x-]{1,3}(?:[\s,;]+|$)){4}/;

/** A rating or a level alone is no note: any generated puzzle has those. */
export function hasNotes({ title, author, notes, pearl }: Noted): boolean {
  return Boolean(title || author || notes) || pearl !== undefined;
}

/** Of a caller's record, which may hold anything, what a reader could have found. */
export function notedIn({ title, author, notes, rating, pearl, diamond, level }: Noted): Noted {
  const notebook = new Notebook();
  notebook.addAllExact({ title, author });
  for (const [name, value] of Object.entries({ rating, pearl, diamond })) {
    if (typeof value === "number") notebook.addExact(name, value.toFixed(1));
  }
  notebook.addAllExact({ level });
  if (isObject(notes)) notebook.addAllExact(notes);
  return notebook.writeOn({});
}

/** The words alone. */
export function wordsOf({ title, author, notes }: Noted, list: NoteList = new Map()): NoteList {
  if (title) list.set("title", title);
  if (author) list.set("author", author);
  if (notes) for (const [name, text] of Object.entries(notes)) if (name && text) list.set(freeName(name, list), text);
  return list;
}

export function notesOf(noted: Noted): NoteList {
  const list: NoteList = new Map();
  for (const name of ["rating", "pearl", "diamond"] as const) {
    if (noted[name] !== undefined) list.set(name, noted[name].toFixed(1));
  }
  if (noted.level) list.set("level", noted.level);
  return wordsOf(noted, list);
}

/** The words, and a level that no rating implies. */
export function besideRatings(noted: Noted): NoteList {
  const { level, rating } = noted;
  return wordsOf(noted, new Map(level && !(rating && levelOf(rating) === level) ? [["level", level]] : []));
}

/** Moves the notes that fit out of the list. */
export function takeNotes(list: NoteList, fits: (name: string, text: string) => boolean): NoteList {
  const taken: NoteList = new Map();
  for (const [name, text] of list) if (fits(name, text) && list.delete(name)) taken.set(name, text);
  return taken;
}

/** Whether a column or a key can hold this note. The rules of a variant are written in full, and no note changes them. */
export function fitsField(name: string, text: string, puzzle: Puzzle): boolean {
  if (DIFFICULTY_NOTES.includes(name) && /^\w+(?:\.\d)?$/.test(text) && text.length < 8) return true;
  const notebook = new Notebook();
  notebook.addField(name, text);
  if (wordsOf(notebook.writeOn({})).get(name) !== text) return false;
  if (isOwnGrid(text, puzzle) || /(?![\t\n])[\p{Cc}\p{Cs}\ufffe\uffff]|(?:\n.*){50}/u.test(text)) return false;
  const { rules } = puzzle;
  const isStatedInFull = rules !== "classic" && (rules.constraints ?? rules.regions) !== undefined;
  return (isStatedInFull && name === "title") || readStatedRules({ [name]: text }).keys.length === 0;
}

/** Whether this can stand in a line of text, beside a puzzle or above one. After 81 cells, numbers pass for none. */
export function fitsLine(text: string, { rules }: Puzzle, followsCells = false): boolean {
  // Before a word has shown that the line is no row, a comma would make columns of it.
  const separator = text.search(/[,;]/);
  const makesColumns = separator >= 0 && (rules !== "classic" || !hasWord(text.slice(0, separator)));
  if (makesColumns || /[\p{C}\u2028\u2029]|\]\(/u.test(text)) return false;
  if (!(followsCells && rules === "classic") && LIKE_CELLS.test(plainText(text))) return false;
  return isIdleRemark(` ${text}`) && !(/doku|数独/i.test(text) && variantInLabel(text, "with sudoku"));
}

/** Words and whole numbers, in which no sign has a meaning. */
const PLAIN_WORDS = /^[\p{L}\d]+(?:[ _'-][\p{L}\d]+)*$/u;

function readsBack(remark: string, title: string, comment?: string): boolean {
  if (comment === undefined && PLAIN_WORDS.test(remark)) return true;
  const notebook = new Notebook();
  notebook.addRemark(remark);
  const read = notebook.writeOn<Noted>({});
  return read.title === title && read.notes?.comment === comment;
}

/** `Loki # found in 2022 notes={"author":"mith"}`. It empties the list. */
export function remarkOf(list: NoteList, puzzle: Puzzle, followsCells = false): string {
  const [title, comment] = [list.get("title"), list.get("comment")];
  const fits = (remark: string, said?: string): boolean =>
    title !== undefined && fitsLine(remark, puzzle, followsCells) && readsBack(remark, title, said);
  const both = `${title} # ${comment}`;
  const plain = comment !== undefined && fits(both, comment) ? both : title && fits(title) ? title : "";
  if (plain) list.delete("title");
  if (plain === both) list.delete("comment");
  return spaced(plain, quotedNotes(list));
}

export function spaced(first: string, second: string): string {
  return first && second ? `${first} ${second}` : first || second;
}

/** All that travels with a puzzle as one remark, its ratings first. */
export function wholeRemark(noted: Noted, puzzle: Puzzle): string {
  return spaced(ratingsText(noted), remarkOf(besideRatings(noted), puzzle));
}

/** The same, to follow the puzzle on its line. */
export function lineRemark(noted: Noted, puzzle: Puzzle, isLowerBound = false): string {
  return spaced(ratingsText(noted, isLowerBound), remarkOf(besideRatings(noted), puzzle, true));
}
