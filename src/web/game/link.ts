import { BLANK, CELLS, EMPTY_GRID, NO_MARKS, type PencilMarks } from "./cells.ts";
import { type Game, newGame } from "./game.ts";

/** A game as the part of an address after `#`. docs/page.md describes the format, which is kept for good. */
const VERSION = 1;

/** Why a link or a saved game cannot be read. */
export type Fault = "damaged" | "newer";

const GRID = /^[\d.*_?x-]{81}$/i;
const MARKS = /^(?:1?2?3?4?5?6?7?8?9?0){81}$/;

// Links hold digits only, because mail and chat programs cut full stops off the end of an address.
const writeGrid = (grid: string): string => grid.replaceAll(BLANK, "0");
const writeMarks = (marks: PencilMarks): string => marks.map((digits) => `${digits}0`).join("");

function readGrid(text: string | null): string | undefined {
  return text !== null && GRID.test(text) ? text.replace(/[^1-9]/g, BLANK) : undefined;
}

function readMarks(text: string | null): PencilMarks | undefined {
  if (text === null) return NO_MARKS;
  return MARKS.test(text) ? text.split("0", 81) : undefined;
}

export function writeLink({ givens, entries, marks, auto, struck }: Game): string {
  const progress = [
    auto && "a=1",
    entries !== EMPTY_GRID && `e=${writeGrid(entries)}`,
    marks.some(Boolean) && `m=${writeMarks(marks)}`,
    struck.some(Boolean) && `x=${writeMarks(struck)}`,
  ].filter(Boolean);
  return [`p=${writeGrid(givens)}`, ...(progress.length > 0 ? [`v=${VERSION}`, ...progress] : [])].join("&");
}

export function readLink(fragment: string): Game | Fault {
  const fields = new URLSearchParams(fragment.normalize("NFKC"));
  const version = Number(fields.get("v") ?? VERSION);
  if (version !== VERSION) return version > VERSION ? "newer" : "damaged";
  const givens = readGrid(fields.get("p"));
  const entries = readGrid(fields.get("e") ?? EMPTY_GRID);
  const marks = readMarks(fields.get("m"));
  const struck = readMarks(fields.get("x"));
  if (!givens || !entries || !marks || !struck) return "damaged";
  if (CELLS.some((cell) => givens[cell] !== BLANK && entries[cell] !== BLANK)) return "damaged";
  return { givens, entries, marks, auto: fields.get("a") === "1", struck };
}

export function sameGame(a: Game, b: Game): boolean {
  return writeLink(a) === writeLink(b);
}

/** Whether the player has done anything with the puzzle. */
export function hasProgress(game: Game): boolean {
  return !sameGame(game, newGame({ givens: game.givens }));
}
