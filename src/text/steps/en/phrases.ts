/** English names for the things that sentences mention. */

import type { Claim } from "../../../core/forcing-pattern.ts";
import { type Candidate, type Cell, cellName, type House } from "../../../core/geometry.ts";
import type { CellGroup, ChainNode } from "../../../core/step.ts";
import { inOrder } from "../../../core/step-parts.ts";
import { batches } from "../facts.ts";

type Conjunction = "and" | "or";

const NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

export function count(number: number): string {
  return NUMBERS[number] ?? String(number);
}

export function list(items: readonly (string | number)[], conjunction: Conjunction = "and"): string {
  return items.length < 2 ? items.join() : `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}

export function cellList(cells: readonly Cell[], conjunction?: Conjunction): string {
  return list(inOrder(cells).map(cellName), conjunction);
}

export function houseName({ kind, number }: House): string {
  return `${kind} ${number}`;
}

export function houseList(houses: readonly House[]): string {
  const [{ kind }] = houses;
  if (houses.length === 1 || houses.some((house) => house.kind !== kind)) return list(houses.map(houseName));
  return `${kind === "box" ? "boxes" : `${kind}s`} ${list(houses.map(({ number }) => number).sort())}`;
}

/** Starts with the digit, since in "In rows 2 and 6, 3 fits" the numbers run together. */
export function canGoOnly(digit: number, houses: readonly House[]): string {
  return `${digit}${houses.length > 1 ? "s" : ""} of ${houseList(houses)} can go only in`;
}

/** "1 and 2 from r1c1, and 3 from r2c2 and r2c3" */
export function candidateList(candidates: readonly Candidate[], preposition: "from" | "in"): string {
  const parts = batches(candidates).map(({ digits, cells }) => `${list(digits)} ${preposition} ${cellList(cells)}`);
  return parts.length === 1 ? parts[0] : `${parts.slice(0, -1).join(", ")}, and ${parts.at(-1)}`;
}

/** Cells with their candidates. */
export function holding({ cells, digits }: CellGroup): string {
  return `${cellList(cells)} (candidates ${digits.join(", ")})`;
}

export function claimed(claim: Claim): string {
  return `${cellName(claim)} is ${claim.on ? "" : "not "}${claim.digit}`;
}

export function nodeOn({ digit, cells }: ChainNode): string {
  return cells.length === 1 ? `${cellList(cells)} is ${digit}` : `one of ${cellList(cells)} is ${digit}`;
}

export function nodeOff({ digit, cells }: ChainNode): string {
  return cells.length === 1 ? `${cellList(cells)} is not ${digit}` : `${digit} is not in ${cellList(cells, "or")}`;
}
