/** ipuz, versions 1 and 2. */
import { digitsIn } from "../../core/digit-set.ts";
import type { Position } from "../../core/puzzle.ts";
import type { PuzzleRecord } from "../../core/record.ts";
import { isVariant, LARGEST_SIZE, SMALLEST_SIZE } from "../../core/rules.ts";
import { type Notation, symbolOf } from "../../core/symbols.ts";
import { chunks } from "../arrays.ts";
import { symbolsOf } from "../cells/notation.ts";
import { isPlayed, savedCells, toDigitSet, withPlay } from "../cells/position.ts";
import type { PlacedNotes } from "../notes/placed.ts";
import { type Fields, hasContent, isObject } from "../objects/fields.ts";
import { cellText, dressedKey, readArray } from "../objects/values.ts";
import { attempted, unreadable, withCredits, withLostProgress } from "../records.ts";
import { otherRules, withStatedRules } from "../rules/apply.ts";
import { type Shape, shapeFor, shapeOf } from "../rules/shape.ts";
import { readStatedRules } from "../rules/stated-rules.ts";
import { doubted } from "../rules/variants.ts";
import { ipuzFields, ipuzRules, SUDOKU_KINDS } from "./ipuz-rules.ts";

/** The styles of a cell that are rules. */
const RULE_STYLES = ["lessthan", "greaterthan", "equal"];

/** The keys that ipuz has for notes, by our names for them. */
export const IPUZ_NOTES: Readonly<Record<string, string>> = {
  title: "title",
  author: "author",
  comment: "notes",
  editor: "editor",
  copyright: "copyright",
  publisher: "publisher",
  publication: "publication",
  url: "url",
  uniqueid: "uniqueid",
  intro: "intro",
  explanation: "explanation",
  annotation: "annotation",
  date: "date",
  difficulty: "difficulty",
  origin: "origin",
};
/** An extension of ours, with all other notes. */
export const IPUZ_OTHER_NOTES = "shudu:notes";

/** Undefined if this is not an ipuz object. */
export function readIpuz(fields: Fields, at: string, asked: Shape | undefined): PuzzleRecord | undefined {
  if (fields.kind === undefined) return undefined;
  const addresses = [fields.kind].flat().filter((kind) => typeof kind === "string");
  if (!addresses.some((kind) => kind.includes("ipuz.org/"))) return undefined;
  const kinds = addresses.map((kind) => /([^/#]*)\/?(?:#.*)?$/.exec(kind)?.[1] ?? "");
  const record = attempted(at, () => readSudoku(fields, kinds, at, asked));
  const { others, mentioned } = readStatedRules({
    ...fields,
    kind: undefined,
    boxes: undefined,
    zones: undefined,
    cages: undefined,
    saved: undefined,
  });
  // A title may name a rule that the file fails to state.
  const named = record.puzzle && isVariant(record.puzzle.rules) ? others : [...others, ...mentioned.map(doubted)];
  return withCredits(withStatedRules(record, named), fields);
}

function readSudoku(fields: Fields, kinds: readonly string[], at: string, asked: Shape | undefined): PuzzleRecord {
  const rows: unknown[] = Array.isArray(fields.puzzle) ? fields.puzzle : [];
  const size = rows.length;
  const isSquare =
    size >= SMALLEST_SIZE && size <= LARGEST_SIZE && rows.every((row) => isObject(row) && row.length === size);
  const charset = typeof fields.charset === "string" && isSquare ? fields.charset.toUpperCase() : "";
  const notation = (["hex", "alphabet"] as const).find(
    (each) => size > 9 && charset === symbolsOf(size, each).join(""),
  );
  const isUsualCharset =
    notation || charset === "" || [...charset].sort().join("").replace(/^0/, "") === symbolsOf(size).join("");
  const others = [
    ...kinds.filter((kind) => !SUDOKU_KINDS.includes(kind)),
    ...RULE_STYLES.filter((rule) => stylesIn(fields, rows).some((style) => isObject(style) && hasContent(style[rule]))),
    ...(isUsualCharset ? [] : ["charset"]),
  ];
  if (others.length > 0) return otherRules(others, at);
  if (size === 0) return unreadable("no-puzzle", at);
  const symbolIn = (cell: unknown): unknown => numbered(cell, fields.empty ?? 0, size, notation);
  const cells = rows.map((row) => (Array.isArray(row) ? row.map(symbolIn) : row));
  const grid = readArray(cells, at, { asked: isSquare ? { ...shapeFor(size, asked), notation } : asked });
  if (!grid.puzzle) return grid;
  const record = { at, puzzle: { ...grid.puzzle, rules: ipuzRules(fields, kinds, grid.puzzle.rules) } };
  if (!Array.isArray(fields.saved) || fields.saved.length === 0) return record;
  // A cell of `saved` is the player's digit, or a list of pencil marks.
  const digitIn = (cell: unknown): number => {
    const text = cellText(symbolIn(cell)).toUpperCase();
    return /^\d+$/.test(text) && Number(text) <= size ? Number(text) : symbolsOf(size).indexOf(text) + 1;
  };
  const saved: unknown[] = fields.saved.flat();
  if (saved.length !== size * size) return { at, puzzle: withLostProgress(record.puzzle, at, "saved") };
  const entries = saved.map((cell) => (Array.isArray(cell) ? 0 : digitIn(cell)));
  const marks = saved.map((cell) => (Array.isArray(cell) ? toDigitSet(cell.map(digitIn).filter(Boolean)) : 0));
  return { at, puzzle: withPlay(record.puzzle, { entries, marks }) };
}

function stylesIn({ styles }: Fields, rows: readonly unknown[]): unknown[] {
  const named = isObject(styles) ? styles : {};
  const used = rows.flat().flatMap((cell) => (isObject(cell) ? [cell.style] : []));
  return used.map((style) => (typeof style === "string" ? named[style] : style));
}

/** A cell without its style. The file's own blank becomes 0, and a symbol of its notation the digit from 1. */
function numbered(cell: unknown, empty: unknown, size: number, notation: Notation | undefined): unknown {
  const key = dressedKey(cell) ?? "value";
  const value = isObject(cell) && !Array.isArray(cell) ? (cell[key] ?? empty) : cell;
  if (value === empty) return 0;
  return (notation && symbolsOf(size, notation).indexOf(cellText(value).toUpperCase()) + 1) || value;
}

export function writeIpuz(position: Position, { title, author, named, others }: PlacedNotes): string {
  const { rules } = position;
  const { kinds, fields } = rules !== "classic" && isVariant(rules) ? ipuzFields(rules) : { kinds: [], fields: {} };
  const { size, notation } = shapeOf(position.rules);
  const hasCharset = size > 9 && notation !== "numbers";
  const value = (digit: number): string => (digit && hasCharset ? `"${symbolOf(digit, notation)}"` : `${digit}`);
  const grid = (name: string, cells: readonly string[]): string =>
    `"${name}": [\n${chunks(cells, size)
      .map((row) => `    [${row.join(", ")}]`)
      .join(",\n")}\n  ]`;
  const cells = savedCells(position);
  const saved = cells.map(({ given, entry, marks }) =>
    marks ? `[${digitsIn(marks).map(value).join(", ")}]` : value(given || entry),
  );
  const notes = Object.fromEntries([...(named ?? [])].map(([name, text]) => [IPUZ_NOTES[name], text]));
  const extension = others?.size ? { [IPUZ_OTHER_NOTES]: Object.fromEntries(others) } : {};
  const parts = [
    '"version": "http://ipuz.org/v2"',
    `"kind": [${["", ...kinds.map((kind) => `/${kind}`)].map((kind) => `"http://ipuz.org/sudoku${kind}#1"`).join(", ")}]`,
    ...Object.entries({ title, author, ...notes, ...extension, ...fields }).flatMap(([key, field]) =>
      field === undefined ? [] : `"${key}": ${JSON.stringify(field)}`,
    ),
    ...(hasCharset ? [`"charset": "${symbolsOf(size, notation).join("")}"`] : []),
    grid(
      "puzzle",
      cells.map(({ given }) => value(given)),
    ),
    ...(isPlayed(position) ? [grid("saved", saved)] : []),
  ];
  return `{\n  ${parts.join(",\n  ")}\n}`;
}
