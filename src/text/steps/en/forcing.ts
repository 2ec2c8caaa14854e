/** Forcing proofs, in brief and line by line. */

import type { Branch, Claim, ForcingPattern } from "../../../core/forcing-pattern.ts";
import { cellName, type House } from "../../../core/geometry.ts";
import { type Filling, type Gist, gistOf, type Hop, sameCandidate } from "../facts.ts";
import type { ProofWording } from "../wording.ts";
import { forced } from "./chains.ts";
import { cellList, claimed, count, houseName, list, nodeOff, nodeOn } from "./phrases.ts";

/** "that forces 3 into r1c2 and 4 into r5c2, so" */
function leadsTo({ forced, more, deductions }: Gist): string {
  const digits = forced.map((claim) => `${claim.digit} into ${cellName(claim)}`);
  const route = list(more > 0 ? [...digits, `${count(more)} more digits`] : digits);
  const help =
    deductions === 0 ? "" : `with the help of ${count(deductions)} further deduction${deductions === 1 ? "" : "s"}, `;
  return digits.length === 0 ? help : `${help}that forces ${route}, and then `;
}

function contradiction(branch: Branch): string {
  const gist = gistOf(branch);
  const [a, b] = gist.ends;
  const clash = sameCandidate(a, b)
    ? `${cellName(a)} both must and cannot be ${a.digit}`
    : `${claimed(a)} while ${claimed(b)}`;
  return `If ${claimed(gist.assumed)}, ${leadsTo(gist)}${clash}, which is impossible.`;
}

function oneCase(branch: Branch): string {
  const gist = gistOf(branch);
  if (branch.inferences.length === 1) return `One case is that ${claimed(gist.assumed)}.`;
  return `If ${claimed(gist.assumed)}, ${leadsTo(gist)}${list(gist.ends.map(claimed))}.`;
}

export function forcing({ argument, branches }: ForcingPattern): string {
  if (argument.kind === "contradiction") return contradiction(branches[0]);
  const cases = `${branches.map(oneCase).join(" ")} ${branches.length === 2 ? "Both cases end" : "Every case ends"} the same way.`;
  const assumed = branches.map(({ inferences }) => inferences[0]);
  if (argument.kind === "either-way") return cases;
  if (argument.kind === "cell")
    return `The cell ${cellName(argument.cell)} must be ${list(
      assumed.map(({ digit }) => digit),
      "or",
    )}. ${cases}`;
  return `The ${argument.digit} of ${houseName(argument.house)} must be in ${cellList(assumed, "or")}. ${cases}`;
}

function lines(labels: readonly string[]): string {
  return `${labels.length === 1 ? "line" : "lines"} ${list(labels)}`;
}

function cite(from: readonly string[]): string {
  return from.length === 0 ? "" : ` (${lines(from)})`;
}

function because({ on, digit }: Claim, house?: House): string {
  if (house)
    return on ? `${houseName(house)} has no other place for it` : `${houseName(house)} has its ${digit} elsewhere`;
  return on ? "it has no other candidate" : "it holds another digit";
}

export const proof: ProofWording = {
  hop: (hop: Hop): string =>
    hop.cause
      ? `As ${nodeOn(hop.cause)}, ${nodeOff(hop.off)}, so ${forced(hop)}.`
      : `Suppose that ${nodeOff(hop.off)}. Then ${forced(hop)}.`,
  filling: ({ candidates, emptied }: Filling): string =>
    `With ${list(candidates.map((each) => `${each.digit} in ${cellName(each)}`))}, ${emptied ? `nothing is left for ${cellName(emptied)}` : "a digit repeats"}.`,
  assumed: (claim: Claim): string => `Suppose that ${claimed(claim)}.`,
  inferred: (claim: Claim, house: House | undefined, from: readonly string[]): string =>
    `${claimed(claim)}: ${because(claim, house)}${cite(from)}.`,
  deduced: (claim: Claim, from: readonly string[], explanation: string): string =>
    `${claimed(claim)}, by a further deduction${cite(from)}. ${explanation}`,
  deducedAgain: (claim: Claim, line: string): string => `${claimed(claim)}, by the deduction of line ${line}.`,
  contradiction: (labels: readonly string[]): string =>
    `As ${lines(labels)} contradict each other, the assumption is wrong.`,
  agreement: (labels: readonly string[]): string => `One of the assumptions must be right, and ${lines(labels)} agree.`,
};
