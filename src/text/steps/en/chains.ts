/** Chains, and the short ones that have names of their own. */

import { cellName } from "../../../core/geometry.ts";
import type { ChainNode, ChainPattern, ColoringPattern, Deduction } from "../../../core/step.ts";
import { clashOf, type Hop, hopsOf, isLong, sameNode } from "../facts.ts";
import type { EmptyRectangle, Pincer, RemotePair, Turbot, TwoPlaces, Wing, WWing } from "../figures.ts";
import { cellList, count, houseName, list, nodeOff, nodeOn } from "./phrases.ts";

function places({ inner, outer }: TwoPlaces): string {
  return cellList([inner, outer]);
}

export function turbot({ digit, sides: [a, b], bridge }: Turbot, { technique }: Deduction): string {
  const ends = technique === "skyscraper" ? "rooftops" : technique === "two-string-kite" ? "string ends" : "far ends";
  return `In ${houseName(a.house)}, ${digit} fits only in ${places(a)}; in ${houseName(b.house)}, only in ${places(b)}. As ${cellList([a.inner, b.inner])} share ${houseName(bridge)}, they cannot both be ${digit}, so at least one of the ${ends}, ${cellList([a.outer, b.outer])}, is ${digit}. A cell that sees both cannot be ${digit}.`;
}

export function emptyRectangle({ digit, box, near, far, pair }: EmptyRectangle): string {
  return `In ${houseName(box)}, every place for ${digit} lies in ${houseName(near)} or ${houseName(far)}. In ${houseName(pair.house)}, ${digit} fits only in ${places(pair)}. Either ${cellName(pair.outer)} is ${digit}, or ${cellName(pair.inner)} is, which pushes the box's ${digit} into ${houseName(far)}. A cell that is ruled out both ways cannot be ${digit}.`;
}

function pinched(digit: number, [a, b]: readonly Pincer[]): string {
  const forces = ({ cell, trigger }: Pincer): string =>
    `it is ${trigger}, the pincer ${cellName(cell)} (${list([trigger, digit].sort(), "or")}) must be ${digit}`;
  return `If ${forces(a)}; if ${forces(b)}.`;
}

export function xyWing({ digit, pivot, pincers }: Wing<"xy-wing">): string {
  const digits = list(pincers.map(({ trigger }) => trigger).sort(), "or");
  return `The pivot ${cellName(pivot)} is ${digits}. ${pinched(digit, pincers)} Either way a cell that sees both pincers cannot be ${digit}.`;
}

export function xyzWing({ digit, pivot, pincers }: Wing<"xyz-wing">): string {
  const digits = list([digit, ...pincers.map(({ trigger }) => trigger)].sort(), "or");
  return `The pivot ${cellName(pivot)} is ${digits}. ${pinched(digit, pincers)} Otherwise it is ${digit} itself. A cell that sees all three cannot be ${digit}.`;
}

export function wWing({ digit, other, ends, house, places }: WWing): string {
  const [first, second] = places.map((place, at) => `${cellName(place)}, which sees ${cellName(ends[at])}`);
  return `Both ${cellList(ends)} can hold only ${list([digit, other].sort(), "or")}. In ${houseName(house)}, ${other} fits only in ${first}, and ${second}. Wherever it goes, it makes one of the two cells ${digit}, and a cell that sees both cannot be ${digit}.`;
}

export function remotePair({ digits, cells }: RemotePair): string {
  const ends = cellList([cells[0], cells[cells.length - 1]]);
  return `Each of ${cellList(cells)} can hold only ${list(digits, "or")} and sees the next, so the two digits alternate. The ends, ${ends}, get one each, and a cell that sees both can hold neither.`;
}

export function coloring(pattern: ColoringPattern): string {
  const { type, digit, colors } = pattern;
  const start = `Wherever ${digit} has just two places in a row, column or box, give them opposite colours. That puts ${cellList(colors[0])} in one colour, and ${cellList(colors[1])} in the other. All the cells of one colour are ${digit}, and none of the other.`;
  return type === "trap"
    ? `${start} A cell that sees both colours cannot be ${digit}.`
    : `${start} As ${cellList(clashOf(pattern))} have the same colour and see each other, theirs is the false one.`;
}

/** What a strong link forces once its first end is false. */
export function forced({ on, house, set }: Hop): string {
  if (set)
    return `the set ${cellList(set.cells)} needs all its other digits, with ${on.digit} in ${cellList(on.cells, "or")}`;
  return house ? `the ${on.digit} of ${houseName(house)} is in ${cellList(on.cells, "or")}` : `it is ${on.digit}`;
}

function walk(pattern: ChainPattern, first: ChainNode, last: ChainNode): string {
  if (isLong(pattern))
    return `If ${nodeOff(first)}, it follows in ${count(pattern.nodes.length - 1)} links that ${nodeOn(last)}.`;
  const sentences = hopsOf(pattern).map((hop, at) =>
    at === 0 ? `If ${nodeOff(hop.off)}, ${forced(hop)}.` : `Then ${nodeOff(hop.off)}, so ${forced(hop)}.`,
  );
  return sentences.join(" ");
}

export function chain(pattern: ChainPattern): string {
  const { nodes, loop } = pattern;
  const [first, last] = [nodes[0], nodes[nodes.length - 1]];
  const start = walk(pattern, first, last);
  if (loop)
    return `${start} That in turn means ${nodeOff(first)}, which closes a loop: its candidates are true and false by turns, one way round or the other. A candidate that is ruled out both ways is false.`;
  if (sameNode(first, last)) return `${start} That contradicts the start.`;
  const victim =
    first.digit === last.digit
      ? `a cell that sees both ends cannot be ${first.digit}`
      : "a candidate that clashes with both is false";
  return `${start} Either ${nodeOn(first)} or ${nodeOn(last)}, then, and ${victim}.`;
}
