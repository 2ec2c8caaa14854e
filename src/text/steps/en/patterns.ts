/** Singles, subsets, fish and other arguments that count digits in cells. */

import { cellName } from "../../../core/geometry.ts";
import type { Deduction, ExclusionPattern, FishPattern, SinglePattern, SubsetPattern } from "../../../core/step.ts";
import { type AlsPattern, digitsOf, type SueDeCoqPattern, sharesOf } from "../facts.ts";
import { candidateList, canGoOnly, cellList, count, holding, houseList, houseName, list } from "./phrases.ts";

export function single({ candidate, house }: SinglePattern, { technique }: Deduction): string {
  const cell = cellName(candidate);
  const { digit } = candidate;
  if (!house) return `Every digit but ${digit} is ruled out of ${cell}.`;
  if (technique === "full-house")
    return `The last empty cell of ${houseName(house)} is ${cell}, and the only digit missing is ${digit}.`;
  return `The ${canGoOnly(digit, [house])} ${cell}, as it is ruled out of every other cell there.`;
}

export function subset({ type, cells, digits, houses }: SubsetPattern): string {
  const size = count(cells.length);
  return type === "naked"
    ? `The ${size} cells ${cellList(cells)} can hold only ${list(digits)}. They use up those ${size} digits, which can go nowhere else in ${list(houses.map(houseName), "or")}.`
    : `In ${houseList(houses)}, the ${size} digits ${list(digits)} fit only in ${cellList(cells)}. They fill those ${size} cells, which leaves no room for any other digit.`;
}

export function fish({ digit, base, cover, cells, fins }: FishPattern): string {
  const covers = houseList(cover);
  if (base.length === 1) {
    return `The ${canGoOnly(digit, base)} ${cellList(cells, "or")}, which ${cells.length === 2 ? "both" : "all"} lie in ${covers}. Whichever it is, no other cell of ${covers} can be ${digit}.`;
  }
  const start = `The ${canGoOnly(digit, base)} ${covers}`;
  const [bases, lines] = [base, cover].map(([{ kind }]) => `${count(base.length)} ${kind}s`);
  if (fins.length === 0)
    return `${start}. Each of the ${bases} needs its own ${digit}, so between them they use up the ${digit}s of those ${lines}.`;
  const [fin, anyFin, everyFin] = fins.length === 1 ? ["fin", "the fin", "the fin"] : ["fins", "a fin", "every fin"];
  return `${start}, or in the ${fin} at ${cellList(fins)}. Either ${anyFin} is ${digit}, or the ${bases} use up the ${digit}s of those ${lines}. In both cases, no other cell of those ${lines} that sees ${everyFin} can be ${digit}.`;
}

export function als({ sets, links }: AlsPattern, { remove }: Deduction): string {
  const named = sets.map((set, at) => `${"ABC"[at]} is ${holding(set)}`).join("; set ");
  const start = `Set ${named}. Each has one more digit than it has cells, so it leaves out just one.`;
  const [x, y] = links.flat();
  const z = list(digitsOf(remove), "or");
  if (sets.length === 3) {
    return `${start} A and B cannot both hold ${x}, and B and C cannot both hold ${y}. B needs one of the two, so A leaves out ${x} or C leaves out ${y}, and that set uses all its other digits. A cell that sees every ${z} in A and C cannot be ${z}.`;
  }
  if (y === undefined) {
    return `${start} Every ${x} in A sees every ${x} in B, so one of the sets leaves out ${x} and uses all its other digits. A cell that sees every ${z} in both sets cannot be ${z}.`;
  }
  return `${start} The sets cannot both hold ${x}, nor both hold ${y}, so one takes ${x}, the other takes ${y}, and each uses all its other digits. A cell that sees every ${x} in both sets cannot be ${x}, and likewise for ${y}. For any other digit, it is enough to see all its places in one set.`;
}

export function sueDeCoq(pattern: SueDeCoqPattern): string {
  const [crossing, inLine, inBox] = pattern.sets;
  const [line, box] = [inLine, inBox].map(({ house }) => houseName(house));
  const [lineDigits, boxDigits] = sharesOf(pattern).map((digits) => list(digits));
  const size = count(pattern.sets.flatMap(({ cells }) => cells).length);
  return `Start with ${holding(crossing)}, where ${line} crosses ${box}. Add ${holding(inLine)} from the ${inLine.house.kind}, and ${holding(inBox)} from the box. These ${size} cells have no digit to spare: those in ${line} use up ${lineDigits}, and those in ${box} use up ${boxDigits}.`;
}

export function exclusion({ cells, excluders }: ExclusionPattern, { remove }: Deduction): string {
  const watchers = list(excluders.map(({ cell, digits }) => `${cellName(cell)} (${list(digits, "or")})`));
  return `The cells ${cellList(cells)} ${cells.length === 2 ? "both" : "all"} see ${watchers}. Every way to fill them that uses ${candidateList(remove, "in")} repeats a digit or leaves one of those cells with nothing.`;
}
