/**
 * A game as OpenSudoku saves it. Each cell is its digit, its notes, and whether the player may change it, each followed
 * by a bar. Notes are a list such as `1,2,` in version 1, a set of bits in versions 2 and 3, and two sets in version 4.
 */
import type { DigitSet } from "../../core/digit-set.ts";
import { CLASSIC } from "../../core/geometry.ts";
import type { Position } from "../../core/puzzle.ts";
import type { PuzzleRecord } from "../../core/record.ts";
import { chunks } from "../arrays.ts";
import { isPlayed, positionOf, savedCells, toDigitSet } from "../cells/position.ts";
import type { PlacedNotes } from "../notes/placed.ts";
import { unreadable } from "../records.ts";

export const SAVED_GAME =
  /version: (\d)(?:\s+|&#(?:10|xa);|\\n)([-\d,|]*\|)|(?<![-\d,|])((?:[-\d,]{1,18}\|){243,324})/gi;

/** The elements that head a collection, by our names for them. */
export const OPENSUDOKU_NOTES: Readonly<Record<string, string>> = {
  collection: "name",
  author: "author",
  description: "description",
  comment: "comment",
  date: "created",
  source: "source",
  level: "level",
  url: "sourceURL",
};
export const USUAL_COLLECTION = "Sudoku";

export function readSavedGame([, version, data, bare]: readonly string[], at: string): PuzzleRecord | undefined {
  const fields = (data ?? bare).split("|").filter(Boolean);
  const width = fields.length / CLASSIC.cellCount;
  const isListed = version === "1" || fields.some((field) => /[-,]/.test(field));
  const setOf = (note: string): DigitSet =>
    isListed ? toDigitSet((note.match(/[1-9]/g) ?? []).map(Number)) : Number(note);
  const cells = (width === 3 || width === 4 ? chunks(fields, width) : []).flatMap(([digit, ...notes]) => {
    const editable = notes.pop() ?? "";
    const marks = notes.reduce((set, note) => set | setOf(note), 0);
    if (!/^\d$/.test(digit) || !/^[01]$/.test(editable) || marks >>> CLASSIC.size) return [];
    return { [editable === "1" ? "entry" : "given"]: Number(digit), marks };
  });
  if (cells.length === CLASSIC.cellCount) return { at, puzzle: positionOf("classic", cells) };
  // The givens are among the damaged cells, so there is no puzzle to fall back on.
  return version ? unreadable("damaged-game", at) : undefined;
}

/** In version 3, as the value of an attribute. */
function writeSavedGame(position: Position): string {
  const cells = savedCells(position).map(({ given, entry, marks }) => `${given || entry}|${marks}|${given ? 0 : 1}|`);
  return `version: 3&#10;${cells.join("")}`;
}

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

export function writeGame(position: Position, { remark }: PlacedNotes): string {
  const data = isPlayed(position) ? writeSavedGame(position) : position.givens.replaceAll(".", "0");
  return `  <game data="${data}"${remark ? ` note="${escaped(remark)}"` : ""} />`;
}

/** Only the second version of the file, which has folders, holds a game in play or a game's note. */
export function writeCollection(games: readonly string[], shared: PlacedNotes["named"] = new Map()): string {
  const name = escaped(shared.get("collection") ?? USUAL_COLLECTION);
  const head = Object.entries(OPENSUDOKU_NOTES).flatMap(([note, element]) =>
    note !== "collection" && shared.has(note) ? `  <${element}>${escaped(shared.get(note) ?? "")}</${element}>` : [],
  );
  const lines = games.some((game) => /version| note=/.test(game))
    ? [
        '<opensudoku version="2">',
        ...head,
        `  <folder name="${name}">`,
        ...games.map((game) => `  ${game}`),
        "  </folder>",
      ]
    : ["<opensudoku>", `  <name>${name}</name>`, ...head, ...games];
  return ['<?xml version="1.0" encoding="UTF-8"?>', ...lines, "</opensudoku>"].join("\n");
}
