/** Eureka, the notation in which forums write chains: `=` is a strong link and `-` a weak one. */

import type { Branch } from "../../core/forcing-pattern.ts";
import { type Cell, cellName } from "../../core/geometry.ts";
import type { ChainNode, ChainPattern, Deduction } from "../../core/step.ts";
import { distinct } from "../../core/step-parts.ts";
import { batches } from "./facts.ts";

/** `r1c23` for two cells of a row. */
function compactCells(cells: readonly Cell[]): string {
  if (cells.length === 1) return cellName(cells[0]);
  const rows = distinct(cells.map(({ row }) => row)).sort();
  const columns = distinct(cells.map(({ column }) => column)).sort();
  if (rows.length * columns.length === cells.length) return `r${rows.join("")}c${columns.join("")}`;
  return rows.map((row) => compactCells(cells.filter((cell) => cell.row === row))).join(",");
}

/** Links within a cell go inside its brackets: `(1=2)r3c4`. */
function linked(nodes: readonly ChainNode[], startsStrong: boolean): string {
  const places = nodes.map(({ cells }) => compactCells(cells));
  const parts = nodes.map(({ digit }, at) => {
    const link = at === 0 ? "" : (at % 2 === 1) === startsStrong ? "=" : "-";
    const open = places[at] === places[at - 1] ? "" : "(";
    return `${link}${open}${digit}${places[at] === places[at + 1] ? "" : `)${places[at]}`}`;
  });
  return parts.join("");
}

/** Whether each inference follows from the one before it and from nothing else. */
function isPlainChain({ inferences }: Branch): boolean {
  return inferences
    .slice(1)
    .every(({ parents, reason }, at) => parents.length === 1 && parents[0] === at && reason.kind !== "deduction");
}

function branchNotation({ inferences }: Branch): string {
  const nodes = inferences.map((claim) => ({ digit: claim.digit, cells: [claim] }));
  return linked(nodes, !inferences[0].on);
}

/** The ends of a link within a set are written with all of its cells: `(3=7)r1c256`. */
function writtenNodes({ nodes, links }: ChainPattern): ChainNode[] {
  return nodes.map(({ digit, cells }, at) => ({ digit, cells: links[at - (at % 2)].set?.cells ?? cells }));
}

function chainNotation({ pattern }: Deduction): string | undefined {
  if (pattern.kind === "chain") return `${linked(writtenNodes(pattern), true)}${pattern.loop ? "-loop" : ""}`;
  if (pattern.kind !== "forcing" || !pattern.branches.every(isPlainChain)) return undefined;
  return pattern.branches.map(branchNotation).join(" || ");
}

export function toEureka(deduction: Deduction): string | undefined {
  const chain = chainNotation(deduction);
  if (chain === undefined) return undefined;
  const placed = deduction.place.map((candidate) => `${cellName(candidate)}=${candidate.digit}`);
  const removed = batches(deduction.remove).map(({ digits, cells }) => `${compactCells(cells)}<>${digits.join("")}`);
  return `${chain} => ${[...placed, ...removed].join(", ")}`;
}
