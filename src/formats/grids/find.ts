/**
 * Finds the grids in a table, be it a sheet, CSV, pasted cells or Markdown.
 *
 * The first digit that no grid has taken is the anchor. Of the placements round it, the best is the one that borders or
 * labels mark, or else the one that leaves out the fewest digits. If others have as good a claim, as when an edge row
 * is empty, the one that makes a proper puzzle is taken. If that does not settle it, nothing is guessed.
 */
import { problem } from "../../core/error.ts";
import { range } from "../../core/geometry.ts";
import { toLine } from "../../core/puzzle.ts";
import type { Status } from "../../core/verdict.ts";
import { unreadable } from "../cells.ts";
import { countClashes } from "../symbols.ts";
import { areaAddress, type Table, type TableCell } from "../table.ts";
import { evidenceFor } from "./evidence.ts";
import { readGrid } from "./read.ts";
import { areaOf, type GridRecord, Sheet } from "./sheet.ts";
import { LEAD, type Option, survey } from "./survey.ts";

/** Gives the verdict on 81 characters. */
export type Judge = (givens: string) => Status;

interface Weighed extends Option {
  readonly evidence: number;
  readonly loss: number;
  /** The text has exactly these rows and columns. */
  readonly framed: boolean;
}

/** `frames` are the top left cells of blocks of text that are exactly nine fields by nine. */
export function findGrids(table: Table, judge: Judge, frames: readonly TableCell[] = []): GridRecord[] {
  const sheet = new Sheet(table);
  const key = (row: number, column: number): string => `${row} ${column}`;
  const framed = new Set(frames.map(({ row, column }) => key(row, column)));
  const merges = new Map(table.merges?.map((area) => [key(area.top, area.left), area]));
  /** For each column, the last row that is known to be in no grid. */
  const barren = new Map<number, number>();
  const records: GridRecord[] = [];
  const anchors = frames.length > 0 ? [...frames, ...table.cells].sort((a, b) => a.row - b.row) : table.cells;
  for (const anchor of anchors) {
    const { row, column } = anchor;
    const kind = sheet.at(row, column)?.kind;
    if (kind === "taken" || (anchor.text !== "" && (kind !== "mark" || (barren.get(column) ?? 0) >= row))) continue;
    const { bottom = row, right = column } = merges.get(key(row, column)) ?? {};
    const options = survey(sheet, anchor, { rows: bottom - row + 1, columns: right - column + 1 }).map((option) =>
      weigh(sheet, option, !option.spaced && option.faults < 4 && framed.has(key(option.rows[0], option.columns[0]))),
    );
    const best = options.sort(byClaim).find((option) => isPlausible(sheet, option));
    if (!best) for (const step of range(LEAD + 1)) barren.set(column + step, row + LEAD);
    if (!best?.holdsAnchor) continue;
    const record = settle(sheet, best, options, judge);
    sheet.take(record.place);
    records.push(record);
  }
  return records.sort((a, b) => a.place.rows[0] - b.place.rows[0] || a.place.columns[0] - b.place.columns[0]);
}

function weigh(sheet: Sheet, option: Option, framed: boolean): Weighed {
  // One slip is free, so that a bad cell on the edge is reported and not stepped round.
  const loss = option.stranded + 2 * Math.max(0, option.faults - 1) + (option.spaced ? 0.5 : 0);
  return { ...option, framed, loss, evidence: option.marks > option.stranded ? evidenceFor(sheet, option) : 0 };
}

function byClaim(a: Weighed, b: Weighed): number {
  return (
    b.evidence - a.evidence ||
    a.loss - b.loss ||
    Number(b.holdsAnchor) - Number(a.holdsAnchor) ||
    Number(b.framed) - Number(a.framed) ||
    b.marks - a.marks
  );
}

/** Tells a grid from other small numbers, such as marks out of ten. */
function isPlausible(sheet: Sheet, option: Weighed): boolean {
  if (option.framed || option.evidence > 0) return true;
  if (option.marks < 12 || option.stranded * 2 > option.marks) return false;
  const marked = sheet.entries(option).flatMap((entry, cell) => (entry?.kind === "mark" ? [cell] : []));
  const axes = [marked.map((cell) => Math.floor(cell / 9)), marked.map((cell) => cell % 9)];
  if (axes.some((lines) => new Set(lines).size < 6 || Math.max(...lines) - Math.min(...lines) < 6)) return false;
  const digits = sheet.digits(option);
  const standsAlone = option.loss === 0 && axes.every((lines) => new Set(lines).size === 9);
  return standsAlone || countClashes(digits) <= 4 + digits.filter(Boolean).length / 4;
}

function settle(sheet: Sheet, best: Weighed, options: readonly Weighed[], judge: Judge): GridRecord {
  const slack = best.touched ? 3 : 0;
  const near = options.filter(
    (option) =>
      option.evidence === best.evidence &&
      Math.abs(option.rows[0] - best.rows[0]) < 4 &&
      Math.abs(option.columns[0] - best.columns[0]) < 4,
  );
  const peers = near.filter((option) => option.loss <= best.loss + slack || coversAsWell(sheet, option, best));
  // A placement that leaves out a little more has no claim of its own, but a proper puzzle would give it one.
  const outsiders = near.filter((option) => !peers.includes(option) && option.loss <= best.loss + 1 + 3 * slack);
  if (peers.length + outsiders.length === 1) return readGrid(sheet, best);
  const verdictOn = (option: Weighed): Status | false => option.faults === 0 && judge(toLine(sheet.digits(option)));
  const frame = peers.find((option) => option.framed);
  if (frame && !["invalid", "none"].includes(verdictOn(frame) || "")) return readGrid(sheet, frame);
  const properAmong = (group: readonly Weighed[]): Weighed[] =>
    group.filter((option) => verdictOn(option) === "unique");
  const properPeers = properAmong(peers);
  const proper = properPeers.length > 0 || best.faults > 0 ? properPeers : properAmong(outsiders);
  if (proper.length === 1) return readGrid(sheet, proper[0], peers.length > 1 || proper[0] !== best);
  const likeliest = frame ?? (peers.length === 1 ? best : peers.find((option) => option.faults > 0));
  if (likeliest && (frame || proper.length === 0)) return readGrid(sheet, likeliest);
  const ranges = (proper.length > 1 ? proper : peers).slice(0, 9).map((option) => areaAddress(areaOf(option)));
  const { at, place } = readGrid(sheet, best);
  return { ...unreadable(at, problem("ambiguous-grid", at, { ranges })), place };
}

/** Whether two placements differ only in empty cells. */
function coversAsWell(sheet: Sheet, option: Weighed, best: Weighed): boolean {
  if (option.marks !== best.marks || option.faults > Math.max(1, best.faults) || option.spaced !== best.spaced)
    return false;
  const entries = new Set(sheet.entries(option));
  return sheet.entries(best).every((entry) => entry?.kind !== "mark" || entries.has(entry));
}
