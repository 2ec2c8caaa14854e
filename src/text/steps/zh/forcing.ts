/** Forcing proofs, in brief and line by line. */

import type { Branch, Claim, ForcingPattern } from "../../../core/forcing-pattern.ts";
import { cellName, type House } from "../../../core/geometry.ts";
import { type DeadEnd, deadEndOf } from "../../../core/step-parts.ts";
import { bulkOf, digitsOf, type Filling, type Gist, gistOf, type Hop } from "../facts.ts";
import type { ProofWording } from "../wording.ts";
import { forced } from "./chains.ts";
import { cellList, claimed, count, houseName, list, nodeOff, nodeOn } from "./phrases.ts";

/** "如果 r1c1 是 2，可推出 r1c2 是 3、r5c2 是 4，于是`result`。" */
function leadsTo({ assumed, forced, more }: Gist, result: string): string {
  const rest = more > 0 ? `，再推出另外${count(more)}格` : "";
  const route = forced.length > 0 ? `可推出 ${list(forced.map(claimed))}${rest}，于是` : "那么";
  return `如果 ${claimed(assumed)}，${route}${result.startsWith("r") ? " " : ""}${result}。`;
}

function deadEnd(end: DeadEnd): string {
  if (end.kind === "cell") return `${cellName(end.cell)} 无数可填`;
  if (end.kind === "house") return `${houseName(end.house)}的 ${end.digit} 无处可填`;
  return end.claims.map(claimed).join("，同时 ");
}

function oneCase(branch: Branch): string {
  const gist = gistOf(branch);
  if (branch.inferences.length === 1) return `有一种情况就是“${claimed(gist.assumed)}”。`;
  return leadsTo(gist, list(gist.ends.map(claimed)));
}

function outline({ argument, branches }: ForcingPattern): string {
  if (argument.kind === "contradiction")
    return leadsTo(gistOf(branches[0]), `${deadEnd(deadEndOf(branches[0]))}，出现矛盾`);
  const cases = `${branches.map(oneCase).join("")}${count(branches.length)}种情况的结果都一样。`;
  const assumed = branches.map(({ inferences }) => inferences[0]);
  if (argument.kind === "either-way") return `${cellName(assumed[0])} 要么是 ${assumed[0].digit}，要么不是。${cases}`;
  if (argument.kind === "cell") return `${cellName(argument.cell)} 只能是 ${list(digitsOf(assumed), "或")}。${cases}`;
  return `${houseName(argument.house)}的 ${argument.digit} 只能在 ${cellList(assumed, "或")}。${cases}`;
}

export function forcing(pattern: ForcingPattern): string {
  const bulk = bulkOf(pattern);
  if (!bulk) return outline(pattern);
  const help = bulk.deductions > 0 ? `，其中 ${bulk.deductions} 步要借助别的结构或链` : "";
  return `${outline(pattern)}（推理共 ${bulk.inferences} 步${help}。）`;
}

/** Lines are 条, since 行 would be taken for a row of the grid. */
function lines(labels: readonly string[]): string {
  return `第 ${list(labels)} 条`;
}

function cite(from: readonly string[]): string {
  return from.length === 0 ? "" : `（由${lines(from)}）`;
}

function because({ on, digit }: Claim, house?: House): string {
  if (house) return `${houseName(house)}的 ${digit} ${on ? "没有别的位置" : "已在别处"}`;
  return on ? "这一格没有别的候选数" : "这一格已填了别的数字";
}

export const proof: ProofWording = {
  hop: (hop: Hop): string =>
    hop.cause
      ? `因为 ${nodeOn(hop.cause)}，所以 ${nodeOff(hop.off)}，${forced(hop)}。`
      : `假设 ${nodeOff(hop.off)}，那么${forced(hop)}。`,
  filling: ({ candidates, emptied }: Filling): string =>
    `如果 ${list(candidates.map((each) => `${cellName(each)} 填 ${each.digit}`))}，${emptied ? `${cellName(emptied)} 就无数可填` : "数字就重复了"}。`,
  assumed: (claim: Claim): string => `假设 ${claimed(claim)}。`,
  inferred: (claim: Claim, house: House | undefined, from: readonly string[]): string =>
    `${claimed(claim)}：${because(claim, house)}${cite(from)}。`,
  deduced: (claim: Claim, from: readonly string[], explanation: string): string =>
    `${claimed(claim)}，这要借助另一次推理${cite(from)}。${explanation}`,
  deducedAgain: (claim: Claim, line: string): string => `${claimed(claim)}：理由同${lines([line])}。`,
  contradiction: (labels: readonly string[]): string => `${lines(labels)}互相矛盾，所以假设不成立。`,
  agreement: (labels: readonly string[]): string => `这些假设中必有一个成立，而${lines(labels)}的结论相同。`,
};
