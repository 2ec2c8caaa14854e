/** Chains, and the short ones that have names of their own. */

import { type Candidate, cellName } from "../../../core/geometry.ts";
import type { ChainNode, ChainPattern, ColoringPattern, Deduction } from "../../../core/step.ts";
import { clashOf, closingLinks, type Hop, hopsOf, isLong, sameCells, sameNode } from "../facts.ts";
import type { EmptyRectangle, Pincer, RemotePair, Turbot, TwoPlaces, Wing, WWing } from "../figures.ts";
import { canGoOnly, cellList, count, holding, houseName, list, nodeOff, nodeOn } from "./phrases.ts";

function twoPlaces(digit: number, { house, inner, outer }: TwoPlaces): string {
  return `${canGoOnly(digit, [house])} ${cellList([inner, outer], "or")}`;
}

export function turbot({ digit, sides: [a, b], bridge }: Turbot, { technique }: Deduction): string {
  const ends = technique === "skyscraper" ? "rooftops" : technique === "two-string-kite" ? "string ends" : "far ends";
  return `The ${twoPlaces(digit, a)}, and the ${twoPlaces(digit, b)}. As ${cellList([a.inner, b.inner])} share ${houseName(bridge)}, they cannot both be ${digit}, so at least one of the ${ends}, ${cellList([a.outer, b.outer])}, is ${digit}. A cell that sees both cannot be ${digit}.`;
}

export function emptyRectangle({ digit, box, near, far, pair }: EmptyRectangle): string {
  return `The ${canGoOnly(digit, [box])} ${houseName(near)} or ${houseName(far)}, and the ${twoPlaces(digit, pair)}. Either ${cellName(pair.outer)} is ${digit}, or ${cellName(pair.inner)} is, which pushes the box's ${digit} into ${houseName(far)}. In both cases, a cell of ${houseName(far)} that lies outside the box and sees ${cellName(pair.outer)} cannot be ${digit}.`;
}

function pinched(digit: number, [a, b]: readonly Pincer[]): string {
  const forces = ({ cell, trigger }: Pincer): string =>
    `it is ${trigger}, the pincer ${cellName(cell)} (${list([trigger, digit].sort(), "or")}) must be ${digit}`;
  return `If ${forces(a)}; if ${forces(b)}.`;
}

export function xyWing({ digit, pivot, pincers }: Wing<"xy-wing">): string {
  const digits = list(pincers.map(({ trigger }) => trigger).sort(), "or");
  return `The pivot ${cellName(pivot)} is ${digits}. ${pinched(digit, pincers)} Either way, a cell that sees both pincers cannot be ${digit}.`;
}

export function xyzWing({ digit, pivot, pincers }: Wing<"xyz-wing">): string {
  const digits = list([digit, ...pincers.map(({ trigger }) => trigger)].sort(), "or");
  return `The pivot ${cellName(pivot)} is ${digits}. ${pinched(digit, pincers)} Otherwise it is ${digit} itself. A cell that sees all three cannot be ${digit}.`;
}

export function wWing({ digit, other, ends, house, places }: WWing): string {
  const [first, second] = places.map((place, at) => `${cellName(place)}, which sees ${cellName(ends[at])}`);
  return `Both ${cellList(ends)} can hold only ${list([digit, other].sort(), "or")}. The ${canGoOnly(other, [house])} ${first}, or ${second}. Wherever it goes, it forces one of the two cells to be ${digit}, and a cell that sees both cannot be ${digit}.`;
}

export function remotePair({ digits, cells }: RemotePair): string {
  const ends = cellList([cells[0], cells[cells.length - 1]]);
  return `Each of ${list(cells.map(cellName))} can hold only ${list(digits, "or")} and sees the next, so the two digits alternate. The ends, ${ends}, get one each, and a cell that sees both can hold neither.`;
}

export function coloring(pattern: ColoringPattern): string {
  const { type, digit, colors } = pattern;
  const start = `Where ${digit} has just two places in a row, column or box, one is true and the other false, so give them opposite colours. Going on from pair to pair puts ${cellList(colors[0])} in one colour, and ${cellList(colors[1])} in the other. All the cells of one colour are ${digit}, and none of the other.`;
  return type === "trap"
    ? `${start} A cell that sees both colours cannot be ${digit}.`
    : `${start} As ${cellList(clashOf(pattern))} have the same colour and see each other, theirs is the false one.`;
}

/** What a strong link forces once its first end is false. */
export function forced({ on, house, set }: Hop): string {
  if (set)
    return `the set of ${holding(set)} needs all its other digits, with ${on.digit} in ${cellList(on.cells, "or")}`;
  return house ? `the ${on.digit} of ${houseName(house)} is in ${cellList(on.cells, "or")}` : `it is ${on.digit}`;
}

function walk(pattern: ChainPattern, first: ChainNode, last: ChainNode): string {
  if (isLong(pattern))
    return `If ${nodeOff(first)}, a chain of ${count(pattern.nodes.length - 1)} links shows that ${nodeOn(last)}.`;
  const sentences = hopsOf(pattern).map((hop, at) =>
    at === 0 ? `If ${nodeOff(hop.off)}, ${forced(hop)}.` : `Then ${nodeOff(hop.off)}, so ${forced(hop)}.`,
  );
  return sentences.join(" ");
}

function eitherEnd([a, b]: readonly ChainNode[]): string {
  if (a.digit === b.digit) return `${a.digit} is in ${cellList([...a.cells, ...b.cells], "or")}`;
  return `${cellList(a.cells)} is ${list([a.digit, b.digit].sort(), "or")}`;
}

function closed(pattern: ChainPattern, remove: readonly Candidate[]): string {
  const facts = closingLinks(pattern, remove).map(eitherEnd);
  if (pattern.links.some(({ set }) => set)) facts.push("each set uses all of its digits that are not in the chain");
  return `That in turn means that ${nodeOff(pattern.nodes[0])}, which closes a loop. Either all of this holds, or the exact opposite does at every step. In both cases, ${facts.join("; ")}.`;
}

/** Why the candidates go whichever end of an open chain is true. */
function eitherWay(first: ChainNode, last: ChainNode, remove: readonly Candidate[]): string {
  if (first.digit === last.digit) return `A cell that sees both ends cannot be ${first.digit}.`;
  if (sameCells(first, last)) return "Either way, the cell has no room for any other digit.";
  const reasons = remove.map((victim) => {
    const own = victim.digit === first.digit ? last : first;
    return `${cellName(victim)} is ${own.digit} or sees that ${victim.digit}`;
  });
  return `Either way, ${reasons.join(", and ")}.`;
}

export function chain(pattern: ChainPattern, { remove }: Deduction): string {
  const { nodes, loop } = pattern;
  const [first, last] = [nodes[0], nodes[nodes.length - 1]];
  const start = walk(pattern, first, last);
  if (loop) return `${start} ${closed(pattern, remove)}`;
  if (sameNode(first, last)) return `${start} That contradicts the start, so in fact ${nodeOn(first)}.`;
  return `${start} That leaves two cases: ${nodeOn(first)}, or ${nodeOn(last)}. ${eitherWay(first, last, remove)}`;
}
