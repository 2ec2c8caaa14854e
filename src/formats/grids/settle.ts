/**
 * Chooses between placements that have an equal claim, as when an edge row is empty: by labels or a frame, else by
 * which one makes a proper puzzle. If neither settles it, nothing is guessed.
 */
import { toLine } from "../../core/puzzle.ts";
import type { Status } from "../../core/verdict.ts";
import { unreadable } from "../cells.ts";
import { countClashes } from "../symbols.ts";
import { areaAddress } from "../table.ts";
import { readGrid } from "./read.ts";
import { areaOf, type GridRecord, type Sheet } from "./sheet.ts";
import type { Option } from "./survey.ts";

/** Gives the verdict on 81 characters. */
export type Judge = (givens: string) => Status;

export interface Claim extends Option {
  /** How well borders and shading fit. */
  readonly drawing: number;
  /** Roughly, how many digits it leaves unexplained. */
  readonly loss: number;
  /** The text has exactly these rows and columns. */
  readonly framed: boolean;
  /** How many sides have labels right against them. */
  readonly abutting: number;
}

/** Strongest first. Unlike borders, these hints can mislead: labels may stand apart, and a CSV file may be cropped. */
export function byHints(a: Claim, b: Claim): number {
  return Number(b.framed) - Number(a.framed) || b.abutting - a.abutting;
}

/** How many candidates a refusal names, strongest first. */
const MOST_LISTED = 6;

export function settle(sheet: Sheet, best: Claim, claims: readonly Claim[], judge: Judge): GridRecord {
  const { peers, outsiders } = rivalsOf(sheet, best, claims);
  if (peers.length + outsiders.length === 1) return readGrid(sheet, best);
  const verdictOn = (claim: Claim): Status => (claim.faults > 0 ? "invalid" : judge(toLine(sheet.digits(claim))));
  const [first, second] = peers.toSorted(byHints);
  const hinted = !second || byHints(first, second) < 0 ? first : undefined;
  const trusted: Status[] = hinted?.framed ? ["unique", "multiple"] : ["unique"];
  if (hinted && trusted.includes(verdictOn(hinted))) return readGrid(sheet, hinted);

  const isProper = (claim: Claim): boolean => verdictOn(claim) === "unique";
  const properPeers = peers.filter(isProper);
  const allProper = properPeers.length > 0 || best.faults > 0 ? properPeers : outsiders.filter(isProper);
  // A puzzle with givens to spare may stay proper when some are cut off.
  const proper = allProper.filter(({ marks }) => allProper.every((other) => other.marks <= marks));
  if (proper.length === 1) return readGrid(sheet, proper[0], true);
  // A slip on the edge is reported as such. A word there may as well be a title.
  const faulty = proper.length === 0 ? peers.find(({ faults }) => faults === Math.max(1, best.faults)) : undefined;
  const likeliest = hinted ?? faulty;
  if (likeliest) return readGrid(sheet, likeliest);

  const areas = (proper.length > 1 ? proper : peers).slice(0, MOST_LISTED).map(areaOf);
  const ranges = areas.sort((a, b) => a.top - b.top || a.left - b.left).map(areaAddress);
  const { at, place } = readGrid(sheet, best);
  return { ...unreadable("ambiguous-grid", at, { ranges }), place };
}

/** Peers, the best included, have as good a claim. Outsiders leave out a little more, and count only if proper. */
function rivalsOf(sheet: Sheet, best: Claim, claims: readonly Claim[]): { peers: Claim[]; outsiders: Claim[] } {
  const near = claims.filter(
    ({ drawing, rows, columns }) =>
      drawing === best.drawing && Math.abs(rows[0] - best.rows[0]) < 4 && Math.abs(columns[0] - best.columns[0]) < 4,
  );
  // A digit against the edge may belong to the grid, and so cannot be held against a rival as usual.
  const isPeer = (claim: Claim): boolean =>
    claim.loss <= best.loss + (best.touched ? 9 : 0) || sameMarks(sheet, claim, best);
  const doubted = best.touched || countClashes(sheet.digits(best)) > 2;
  const isOutsider = (claim: Claim): boolean => !isPeer(claim) && claim.loss <= best.loss + (doubted ? 20 : 2);
  return { peers: near.filter(isPeer), outsiders: near.filter(isOutsider) };
}

/** Whether two placements differ only in empty cells. */
function sameMarks(sheet: Sheet, claim: Claim, best: Claim): boolean {
  if (claim.marks !== best.marks || claim.faults > Math.max(2, best.faults) || claim.spaced !== best.spaced)
    return false;
  const entries = new Set(sheet.entries(claim));
  return sheet.entries(best).every((entry) => entry?.kind !== "mark" || entries.has(entry));
}
