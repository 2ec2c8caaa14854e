import type { TechniqueId } from "../../core/technique.ts";
import { candidateOf, cellOf, isOn, type Masks, members } from "./choices.ts";
import { ANY_RATING, type Finding, runSearch, type Search } from "./findings.ts";
import { deductionOf, needsOf } from "./proof.ts";
import type { Lemma, LemmaFinder } from "./rules.ts";

/** Lets a search run under an assumption: each of its findings is a lemma. */
export function nest(technique: TechniqueId, search: Search): LemmaFinder {
  return (live, budget) => {
    const findings = runSearch(search, live, budget, ANY_RATING);
    if (findings.length === 0) return [];
    const masks = live.slice();
    return findings.map((finding) => lemmaOf(technique, masks, finding));
  };
}

function lemmaOf(technique: TechniqueId, masks: Masks, finding: Finding): Lemma {
  let needs: readonly number[] | undefined;
  return {
    removes: finding.conclusions.flatMap((literal) => removedBy(masks, literal)),
    isChain: true,
    complexity: finding.complexity,
    needs: () => {
      needs ??= needsOf(masks, finding);
      return needs;
    },
    explain: (_, shown) => deductionOf(technique, masks, finding, shown),
  };
}

/** Placing a digit removes the other candidates of its cell. */
function removedBy(masks: Masks, literal: number): number[] {
  const candidate = candidateOf(literal);
  if (!isOn(literal)) return [candidate];
  return members(cellOf(candidate), masks[cellOf(candidate)]).filter((member) => member !== candidate);
}
