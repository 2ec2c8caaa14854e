/** Chains, and the short ones that have names of their own. */

import { type Candidate, cellName } from "../../../core/geometry.ts";
import type { ChainNode, ChainPattern, ColoringPattern, Deduction } from "../../../core/step.ts";
import { clashOf, closingLinks, type Hop, hopsOf, isLong, sameCells, sameNode } from "../facts.ts";
import type { EmptyRectangle, Pincer, RemotePair, Turbot, TwoPlaces, Wing, WWing } from "../figures.ts";
import { cellList, count, holding, houseName, list, nodeOff, nodeOn } from "./phrases.ts";

function places({ inner, outer }: TwoPlaces): string {
  return cellList([inner, outer], "或");
}

export function turbot({ digit, sides: [a, b], bridge }: Turbot, { technique }: Deduction): string {
  const ends = technique === "skyscraper" ? "两个楼顶" : technique === "two-string-kite" ? "两个线头" : "另外两端";
  return `${houseName(a.house)}的 ${digit} 只能在 ${places(a)}，${houseName(b.house)}的 ${digit} 只能在 ${places(b)}。${cellList([a.inner, b.inner], "和")} 同在${houseName(bridge)}，不能都是 ${digit}，所以${ends} ${cellList([a.outer, b.outer])} 中至少有一个是 ${digit}。能同时看到它们的单元格不能是 ${digit}。`;
}

export function emptyRectangle({ digit, box, near, far, pair }: EmptyRectangle): string {
  return `${houseName(box)}的 ${digit} 只能在${houseName(near)}或${houseName(far)}上，${houseName(pair.house)}的 ${digit} 只能在 ${places(pair)}。要么 ${cellName(pair.outer)} 是 ${digit}；要么 ${cellName(pair.inner)} 是 ${digit}，把${houseName(box)}的 ${digit} 挤到${houseName(far)}上。无论哪种情况，${houseName(far)}上位于该宫之外、又能看到 ${cellName(pair.outer)} 的单元格都不能是 ${digit}。`;
}

function pinched(digit: number, pincers: readonly Pincer[]): string {
  const forces = ({ cell, trigger }: Pincer): string =>
    `如果是 ${trigger}，翼格 ${cellName(cell)}（${list([trigger, digit].sort(), "或")}）就是 ${digit}`;
  return pincers.map(forces).join("；");
}

export function xyWing({ digit, pivot, pincers }: Wing<"xy-wing">): string {
  const digits = list(pincers.map(({ trigger }) => trigger).sort(), "或");
  return `轴心格 ${cellName(pivot)} 只能是 ${digits}。${pinched(digit, pincers)}。无论哪种情况，能同时看到两个翼格的单元格都不能是 ${digit}。`;
}

export function xyzWing({ digit, pivot, pincers }: Wing<"xyz-wing">): string {
  const digits = list([digit, ...pincers.map(({ trigger }) => trigger)].sort(), "或");
  return `轴心格 ${cellName(pivot)} 只能是 ${digits}。${pinched(digit, pincers)}；否则它自己就是 ${digit}。能同时看到这三格的单元格不能是 ${digit}。`;
}

export function wWing({ digit, other, ends, house, places }: WWing): string {
  const [first, second] = ends.map(cellName);
  return `${first} 和 ${second} 都只能是 ${list([digit, other].sort(), "或")}。${houseName(house)}的 ${other} 只能在 ${list(places.map(cellName), "或")}，前者能看到 ${first}，后者能看到 ${second}。无论 ${other} 填在哪里，这两格中总有一格是 ${digit}，能同时看到它们的单元格就不能是 ${digit}。`;
}

export function remotePair({ digits, cells }: RemotePair): string {
  const ends = cellList([cells[0], cells[cells.length - 1]], "和");
  return `${list(cells.map(cellName))} 都只能是 ${list(digits, "或")}，并且每一格都能看到下一格，所以两个数字交替出现。两端的 ${ends} 各占一个，能同时看到它们的单元格这两个数字都不能填。`;
}

export function coloring(pattern: ColoringPattern): string {
  const { type, digit, colors } = pattern;
  const start = `凡是 ${digit} 在某一行、列或宫中只有两个位置，这两格必定一真一假，把它们染成不同的颜色。这样一路染下去，${cellList(colors[0])} 是一种颜色，${cellList(colors[1])} 是另一种。必有一种颜色全是 ${digit}，另一种全不是。`;
  return type === "trap"
    ? `${start}能同时看到两种颜色的单元格不能是 ${digit}。`
    : `${start}${cellList(clashOf(pattern), "和")} 颜色相同却能互相看到，所以这种颜色全不是 ${digit}。`;
}

/** What a strong link forces once its first end is false. */
export function forced({ on, house, set }: Hop): string {
  if (set) return `待定数组 ${holding(set)}的其余数字就都要用上，其中 ${on.digit} 只能在 ${cellList(on.cells, "或")}`;
  return house ? `${houseName(house)}的 ${on.digit} 只能在 ${cellList(on.cells, "或")}` : `它只能是 ${on.digit}`;
}

function walk(pattern: ChainPattern, first: ChainNode, last: ChainNode): string {
  if (isLong(pattern))
    return `如果 ${nodeOff(first)}，沿着链推${count(pattern.nodes.length - 1)}步，可得 ${nodeOn(last)}。`;
  const clauses = hopsOf(pattern).map((hop) => `${nodeOff(hop.off)}，${forced(hop)}`);
  return `如果 ${clauses.join("；于是 ")}。`;
}

function eitherEnd([a, b]: readonly ChainNode[]): string {
  if (a.digit === b.digit) return `${cellList([...a.cells, ...b.cells])} 中必有一格是 ${a.digit}`;
  return `${cellList(a.cells)} 只能是 ${list([a.digit, b.digit].sort(), "或")}`;
}

function closed(pattern: ChainPattern, remove: readonly Candidate[]): string {
  const facts = closingLinks(pattern, remove).map(eitherEnd);
  if (pattern.links.some(({ set }) => set)) facts.push("每个待定数组中不在链上的数字都要用上");
  return `这又推出 ${nodeOff(pattern.nodes[0])}，链首尾相接成环。要么以上全部成立，要么每一步都恰好相反。无论哪种情况，${facts.join("；")}。`;
}

/** Why the candidates go whichever end of an open chain is true. */
function eitherWay(first: ChainNode, last: ChainNode, remove: readonly Candidate[]): string {
  if (first.digit === last.digit) return `，能同时看到两端的单元格不能是 ${first.digit}`;
  if (sameCells(first, last)) return "，这一格就不能再填别的数字";
  const reasons = remove.map((victim) => {
    const own = victim.digit === first.digit ? last : first;
    return `${cellName(victim)} 要么自己是 ${own.digit}，要么能看到那个 ${victim.digit}`;
  });
  return `，所以 ${reasons.join("；")}`;
}

export function chain(pattern: ChainPattern, { remove }: Deduction): string {
  const { nodes, loop } = pattern;
  const [first, last] = [nodes[0], nodes[nodes.length - 1]];
  const start = walk(pattern, first, last);
  if (loop) return `${start}${closed(pattern, remove)}`;
  if (sameNode(first, last)) return `${start}这与开头的假设矛盾，可见 ${nodeOn(first)}。`;
  return `${start}可见“${nodeOn(first)}”和“${nodeOn(last)}”至少有一个成立${eitherWay(first, last, remove)}。`;
}
