/** SadMan Sudoku's .sdk file. After `[Puzzle]`, its sections `[State]` and `[PencilMarks]` hold a player's work. */
import { digitsIn } from "../../core/digit-set.ts";
import type { Position, Puzzle } from "../../core/puzzle.ts";
import { chunks } from "../arrays.ts";
import { markSet } from "../cells/candidates.ts";
import { digitsBeside, packedNotation, symbolsOf, writtenCells } from "../cells/notation.ts";
import { isPlayed, savedCells, withPlay } from "../cells/position.ts";
import { type Located, TAKEN, withLostProgress } from "../records.ts";
import { shapeOf } from "../rules/shape.ts";

const HEADING = /^\[([a-z ]+)\]\s*$/i;

/** The letters of the lines, such as `#A Anon`, that head a puzzle. */
export const SDK_NOTES: Readonly<Record<string, string>> = {
  author: "A",
  title: "D",
  comment: "C",
  date: "B",
  source: "S",
  level: "L",
  url: "U",
};

/** The sections that follow one `[Puzzle]`, by their names in lower case. */
interface Game {
  /** The line of its heading, counted from 1. */
  readonly line: number;
  readonly sections: Map<string, string[]>;
}

/** Takes every section but `[Puzzle]` out of the lines, so that none is read as a puzzle. */
export function takeSdkSections(lines: string[]): Game[] {
  const games: Game[] = [];
  let section: string[] | undefined;
  for (const [index, line] of lines.entries()) {
    const name = line.startsWith("[") ? HEADING.exec(line)?.[1].toLowerCase() : undefined;
    if (name === "puzzle") games.push({ line: index + 1, sections: new Map() });
    if (name) section = name === "puzzle" || games.length === 0 ? undefined : [];
    if (!section) continue;
    if (name) games.at(-1)?.sections.set(name, section);
    else if (line.trim() !== "" && !line.startsWith("#")) section.push(line);
    lines[index] = TAKEN;
  }
  return games;
}

/** Gives the first record under each `[Puzzle]` the progress that was saved with it. */
export function withSdkProgress(found: readonly Located[], games: readonly Game[]): Located[] {
  let next = 0;
  return found.map((located) => {
    const before = next;
    while (next < games.length && games[next].line < located.first) next++;
    const { record } = located;
    if (next === before || !record.puzzle) return located;
    return { ...located, record: { ...record, puzzle: withProgress(record.puzzle, games[next - 1], record.at) } };
  });
}

function withProgress(puzzle: Puzzle, { sections }: Game, at: string): Position {
  const { size } = shapeOf(puzzle.rules);
  const tokens: string[] =
    sections
      .get("state")
      ?.join(" ")
      .match(/[^\s|]+/g) ?? [];
  const entries =
    tokens.length > 0 ? digitsBeside(puzzle, tokens.length === size * size ? tokens : [...tokens.join("")]) : [];
  if (!entries) return withLostProgress(puzzle, at, "[State]");
  const symbols = symbolsOf(size, packedNotation(puzzle.rules));
  const lists = sections.get("pencilmarks")?.flatMap((row) => row.split(",")) ?? [];
  const marks = lists.flatMap((list) => markSet(list.trim(), symbols) ?? []);
  if (lists.length > 0 && (lists.length !== size * size || marks.length < lists.length)) {
    return withLostProgress(withPlay(puzzle, { entries }), at, "[PencilMarks]");
  }
  return withPlay(puzzle, { entries, marks });
}

export function writeSdk(position: Position, named: ReadonlyMap<string, string> = new Map()): string {
  const header = Object.entries(SDK_NOTES).filter(([name]) => named.has(name));
  return [...header.map(([name, letter]) => `#${letter} ${named.get(name)}`), sections(position)].join("\n");
}

function sections(position: Position): string {
  const { rules, givens, candidates } = position;
  const { size } = shapeOf(rules);
  const rows = (cells: readonly string[], between = ""): string =>
    chunks(cells, size)
      .map((row) => row.join(between))
      .join("\n");
  const cells = writtenCells(position, ".", packedNotation(rules));
  if (!isPlayed(position)) return rows(cells);
  // The later sections are in the notation that the puzzle is seen to have.
  const symbols = symbolsOf(size, cells.join("") === givens ? undefined : packedNotation(rules));
  const saved = savedCells(position);
  const state = saved.map(({ given, entry }) => symbols[(given || entry) - 1] ?? ".");
  const marks = saved.map(({ marks }) =>
    digitsIn(marks)
      .map((digit) => symbols[digit - 1])
      .join(""),
  );
  return [
    "[Puzzle]",
    rows(cells),
    "[State]",
    rows(state),
    ...(candidates ? ["[PencilMarks]", rows(marks, ",")] : []),
  ].join("\n");
}
