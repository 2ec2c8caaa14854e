/** Makes the puzzles of one request: fills grids, and makes attempts on them until one gives a good puzzle. */
import type { Budget } from "../../core/budget.ts";
import { type Geometry, geometryOf } from "../../core/geometry.ts";
import { toLine } from "../../core/puzzle.ts";
import type { Random } from "../../core/random.ts";
import { type Rules, rulesField } from "../../core/rules.ts";
import { withVariant } from "../../core/variant.ts";
import type { Found } from "../found.ts";
import { Attempt } from "./attempt.ts";
import { type Clue, countGivens, type Ground, gridOf, padWith, rulesOf } from "./draft.ts";
import { type Blank, blankOf, jigsawGround, plainGround } from "./grounds.ts";
import { otherSolution } from "./pad/search.ts";
import type { VariantRequest } from "./request.ts";

const ATTEMPTS_PER_GRID = 8;
/** Givens that take a longer search than this without the rules are no plain puzzle for anyone. */
const MOST_DEAD_ENDS = 100;
/** What a failed attempt costs besides its work. It is high, since small grids lack some levels, and should soon say so. */
const ATTEMPT_WORK = 200_000;
/** Some rules and sizes have no puzzle with these virtues, or hardly any, so each is asked of only the first attempts. */
const PATIENCE = { nothingToSpare: 3, rulesMatter: 48 };

export class Maker {
  private readonly request: VariantRequest;
  private readonly budget: Budget = { left: 0 };
  private readonly blank: Blank;
  /** For the same regions, without any further rule. */
  private readonly bareBlanks = new WeakMap<Geometry, Blank>();

  constructor(request: VariantRequest) {
    this.request = request;
    this.blank = blankOf(geometryOf(request.rules), this.budget);
  }

  /** Undefined if the work runs out. More work never changes a puzzle that less found. */
  find(random: Random, work: number, onWork: () => void): Found | undefined {
    const { request, budget } = this;
    const newGround = request.kinds.includes("jigsaw") ? jigsawGround : plainGround;
    budget.left = work;
    let ground: Ground | undefined;
    for (let attempts = 0; ; attempts++) {
      if (attempts % ATTEMPTS_PER_GRID === 0) ground = newGround(this.blank, random, onWork);
      if (!ground) return undefined;
      const isPicky = request.minimal || attempts < PATIENCE.nothingToSpare;
      const draft = new Attempt(ground, request, random, onWork).run(isPicky);
      if (draft?.solution) ground = { ...ground, solution: draft.solution };
      const isGood =
        draft &&
        this.hasEveryKind(draft.clues) &&
        (attempts >= PATIENCE.rulesMatter || this.rulesMatter(ground, draft.clues));
      if (budget.left < 0) return undefined;
      // A symmetry can leave a killer short of givens. To see that any sooner would change the attempts that follow.
      if (isGood && countGivens(draft.clues) >= request.clues.min) {
        const { clues, level } = draft;
        const [puzzle, solution] = [gridOf(ground, clues), ground.solution].map(toLine);
        return { puzzle, solution, ...(level && { level }), ...rulesField(rulesOf(ground, clues)) };
      }
      budget.left -= ATTEMPT_WORK;
      onWork();
    }
  }

  private hasEveryKind(clues: readonly Clue[]): boolean {
    return this.request.kinds.every((kind) => kind === "jigsaw" || clues.some(({ drawn }) => drawn?.kind === kind));
  }

  /** Whether rows, columns and boxes alone would leave the givens a second solution. */
  private rulesMatter({ pad: { geometry }, solution }: Ground, clues: readonly Clue[]): boolean {
    const givens = clues.filter(({ drawn }) => !drawn);
    const isOnlyJigsaw = givens.length === clues.length && geometry.constraints.length === 0;
    if (isOnlyJigsaw || countGivens(givens) < geometry.size - 1) return true;
    const { regions } = geometry.rules as Rules;
    const bare =
      this.bareBlanks.get(geometry) ?? blankOf(geometryOf(withVariant(geometry.rules, { regions })), this.budget);
    this.bareBlanks.set(geometry, bare);
    bare.pad.blame.fill(0);
    return otherSolution(padWith({ ...bare, solution }, givens), solution, geometry.cells, MOST_DEAD_ENDS) !== "none";
  }
}
