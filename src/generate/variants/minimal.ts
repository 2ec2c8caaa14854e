/** Looks for a puzzle of the right level that has nothing to spare. */
import { type Random, shuffled } from "../../core/random.ts";
import { type Clue, countGivens, type Ground, isBare, isCage, padWith } from "./draft.ts";
import { type Draft, judge, MOST_DEAD_ENDS } from "./judge.ts";
import { ALL_SINGLES } from "./pad/scratchpad.ts";
import { type Finding, otherSolution } from "./pad/search.ts";
import { Path } from "./path.ts";
import type { VariantRequest } from "./request.ts";
import { thin } from "./thin.ts";

/**
 * The minimal puzzles that one walk looks at, and how many more moves it makes between two looks after each in a row that
 * was too hard. A steered look is cheaper, and less often too hard.
 */
const PACE = { steered: { looks: 60, moves: 1 }, blind: { looks: 20, moves: 4 } };
/** A draft that is too hard to prove minimal counts as so many looks. */
const UNPROVED_LOOKS = 10;
const MOST_MOVES = 16;
/** A move adds so many clues, and takes out what it then can. */
const ADDED = 3;

/**
 * The clues less those that can go, in order, without a second solution. Undefined if that is too hard to tell. A clue whose
 * loss would leave the rest not `isWithinReach` stays, since the loss of later ones often makes it needed. If not, the draft
 * is `too-hard`.
 */
export function minimised(
  ground: Ground,
  clues: readonly Clue[],
  fewestGivens: number,
  isWithinReach: (clues: readonly Clue[]) => boolean = () => true,
): readonly Clue[] | "too-hard" | undefined {
  let kept = clues;
  const spare: Clue[] = [];
  const without = (clue: Clue): Clue[] => kept.filter((each) => each !== clue);
  // A solution that agreed with the known one in the clue's cells would have been one before.
  const search = (rest: readonly Clue[], { cells }: Clue): Finding =>
    otherSolution(padWith(ground, rest), ground.solution, cells, MOST_DEAD_ENDS);
  for (const clue of clues) {
    const rest = without(clue);
    if (isCage(clue) || countGivens(rest) < fewestGivens) continue;
    const finding = search(rest, clue);
    if (finding === "unknown") return undefined;
    if (finding === "found") continue;
    if (isWithinReach(rest)) kept = rest;
    else spare.push(clue);
  }
  return spare.reverse().every((clue) => search(without(clue), clue) === "found") ? kept : "too-hard";
}

/** A given counts double, so that a puzzle does not trade its other clues for givens. */
const weightOf = (clues: readonly Clue[]): number => clues.length + countGivens(clues);

/**
 * Most minimal puzzles are far too hard, because much could still go once singles were lost. So this wanders among drafts
 * that the pad finishes, which is cheap, and leans to lighter ones for as long as their minimal puzzles are too hard.
 * `stock` is every clue that there is, in the order in which to try without them.
 */
export function findMinimal(
  ground: Ground,
  stock: readonly Clue[],
  request: VariantRequest,
  random: Random,
): Draft | undefined {
  const { geometry, budget } = ground.pad;
  const thinned = (clues: readonly Clue[]): readonly Clue[] => thin(ground, [], clues, ALL_SINGLES, request.clues.min);
  const { level, needs, techniques, allowed } = request;
  // The pad knows too few techniques to steer towards one of them, towards the top level, or among drawn clues.
  // Steering an expert jigsaw takes longer than asking logic.
  const isJigsaw = geometry.rules !== "classic" && geometry.rules.regions !== undefined;
  const isSteered =
    (level === "hard" || (level === "expert" && !isJigsaw)) && !needs && !techniques && isBare(ground, stock);
  const isWithinReach = (clues: readonly Clue[]): boolean =>
    !isSteered || new Path(ground, clues).finishesByPatterns(allowed);
  const pace = isSteered ? PACE.steered : PACE.blind;
  let draft = thinned(stock);
  const mostGivens = countGivens(draft) + geometry.size / 2;
  const neighbour = (added: number): readonly Clue[] => {
    const others = shuffled(stock, random).filter((clue) => !draft.includes(clue));
    const next = thinned([...shuffled(draft, random), ...others.slice(0, added)]);
    return countGivens(next) <= mostGivens ? next : draft;
  };
  for (let looks = 0, moves = 0; looks < pace.looks && budget.left >= 0; ) {
    const clues = minimised(ground, draft, request.clues.min, isWithinReach);
    const judgement = typeof clues === "object" ? judge(ground, clues, request) : undefined;
    if (typeof clues === "object" && judgement?.is === "fitting") return { clues, level: judgement.level };
    looks += clues ? 1 : UNPROVED_LOOKS;
    moves = judgement?.is === "too-easy" ? 0 : Math.min(moves + pace.moves, MOST_MOVES);
    const before = draft;
    for (let move = 0; move < moves; move++) {
      const next = neighbour(ADDED);
      if (weightOf(next) <= weightOf(draft)) draft = next;
    }
    if (draft.every((clue) => before.includes(clue))) draft = neighbour(2 * ADDED);
  }
  return undefined;
}
