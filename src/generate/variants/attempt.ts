/** One try at a puzzle on a solved grid: draws clues, then takes givens and clues away until it is what was asked for. */
import type { Grid } from "../../core/puzzle.ts";
import { type Random, shuffled } from "../../core/random.ts";
import type { Range } from "../conditions.ts";
import type { Pattern } from "../pattern/check.ts";
import { Filler } from "../pattern/filling.ts";
import { wander } from "../pattern/wander.ts";
import { drawClues, underClues } from "./clues.ts";
import { type Clue, countGivens, type Ground, narrowersIn, type Weakening } from "./draft.ts";
import { type Draft, type Judgement, judge } from "./judge.ts";
import { Killer } from "./killer.ts";
import { findMinimal, minimised } from "./minimal.ts";
import { singlesAmong } from "./pad/scratchpad.ts";
import type { VariantRequest } from "./request.ts";
import { thin } from "./thin.ts";

/** The last clue of a kind stays. */
function removal(clue: Clue): Weakening {
  return (clues) => {
    const rest = clues.filter((each) => each !== clue);
    return !clue.drawn || rest.some(({ drawn }) => drawn?.kind === clue.drawn?.kind) ? rest : undefined;
  };
}

/** A clue about one cell says nothing where that cell is given. */
function withoutCovered(clues: readonly Clue[]): readonly Clue[] {
  const isGiven = (cell: number): boolean => clues.some(({ cells, drawn }) => !drawn && cells.includes(cell));
  return clues.filter(({ cells, drawn }) => !drawn || cells.length > 1 || !isGiven(cells[0]));
}

/** The first of these givens that make up the least number asked for. */
function fewestOf(givens: readonly Clue[], { min, max }: Range): Clue[] {
  const taken: Clue[] = [];
  let count = 0;
  for (const clue of givens) {
    if (count >= min) break;
    if (count + clue.cells.length > max) continue;
    taken.push(clue);
    count += clue.cells.length;
  }
  return taken;
}

export class Attempt {
  /** Its solution changes where a pattern is filled. */
  private ground: Ground;
  private readonly request: VariantRequest;
  private readonly random: Random;
  private readonly onWork: () => void;
  /** All that the solution offers, in random order. */
  private readonly drawn: readonly Clue[];
  private readonly givens: readonly Clue[];

  constructor(ground: Ground, request: VariantRequest, random: Random, onWork: () => void) {
    this.onWork = onWork;
    this.request = request;
    this.random = random;
    this.drawn = shuffled(drawClues(ground, request.kinds, random), random);
    this.givens = shuffled(request.orbits, random).map((cells) => ({ cells }));
    this.ground = underClues(ground, this.drawn);
  }

  /** Unless it `isPicky`, a hard puzzle may keep a clue without which it would still have one solution, but be too hard. */
  run(isPicky: boolean): Draft | undefined {
    const { ground, request, random, givens, drawn } = this;
    const { kinds, aim, allowed, isMinimal, fewestOnTheWay, pattern } = request;
    if (kinds.includes("killer")) return this.withCages(isPicky);
    if (pattern) return this.onPattern(pattern);
    if (isMinimal && isPicky) return findMinimal(ground, [...givens, ...drawn], request, random);
    const fewest = Math.max(fewestOnTheWay, aim ? aim.min + random(aim.max - aim.min + 1) : 0);
    const clues = [...thin(ground, drawn, givens, singlesAmong(allowed), fewest), ...drawn];
    const weakened = this.weaken(clues, clues.map(removal), isMinimal);
    const draft = weakened && this.padded(weakened);
    return draft && { ...draft, clues: withoutCovered(draft.clues) };
  }

  /** The givens keep their cells and change their digits, under all the drawn clues. Only those can then be taken away. */
  private onPattern(pattern: Pattern): Draft | undefined {
    const { ground, request, random, givens } = this;
    const clues = withoutCovered([...givens, ...this.drawn]);
    if (clues.length === givens.length) {
      const judgeBy = (solution: Grid): Judgement => judge({ ...ground, solution }, clues, request);
      const filled = wander(ground, pattern, request, random, judgeBy);
      return filled && { ...filled, clues };
    }
    const clued = { ...ground, narrowers: narrowersIn(clues, ground.narrowers.slice()) };
    const { solution } = new Filler(clued, pattern, singlesAmong(request.allowed), random).anneal(ground.solution);
    this.ground = { ...ground, solution };
    const draft = this.weaken(clues, this.drawn.map(removal), false);
    return draft && { ...draft, solution };
  }

  private withCages(isPicky: boolean): Draft | undefined {
    const { ground, request, random, drawn } = this;
    const { isMinimal, clues: range } = request;
    const killer = new Killer(ground, request, random);
    const others = [...fewestOf(this.givens, range), ...drawn];
    const fitted = killer.fit(others, request.graded ? request.allowed : request.ladders.easy);
    const clues = fitted && isMinimal && isPicky ? minimised(ground, fitted, range.min) : fitted;
    const prunes = isMinimal && !isPicky && drawn.length > 0;
    if (typeof clues !== "object") return undefined;
    return this.weaken(clues, prunes ? [...killer.merges(), ...drawn.map(removal)] : killer.merges(), prunes);
  }

  /** Adds givens that leave a draft as hard as it is, until it has as many as were asked for. */
  private padded(first: Draft): Draft | undefined {
    const { ground, request } = this;
    let draft = first;
    for (const given of this.givens) {
      if (countGivens(draft.clues) >= request.clues.min) return draft;
      if (draft.clues.includes(given)) continue;
      const clues = [...draft.clues, given];
      const { is, level } = judge(ground, clues, request);
      if (is === "fitting") draft = { clues, level };
    }
    return countGivens(draft.clues) >= request.clues.min ? draft : undefined;
  }

  /** Takes each step that does not make it too hard: up to the first draft that will do, or `toTheEnd`. */
  private weaken(first: readonly Clue[], steps: Iterable<Weakening>, toTheEnd: boolean): Draft | undefined {
    const { ground, request } = this;
    let clues = first;
    let judgement = judge(ground, clues, request);
    if (judgement.is === "too-hard") return undefined;
    for (const step of judgement.is === "too-easy" || toTheEnd ? steps : []) {
      const weaker = step(clues);
      if (!weaker || countGivens(weaker) < request.fewestOnTheWay) continue;
      const next = judge(ground, weaker, request);
      if (next.is !== "too-hard") [clues, judgement] = [weaker, next];
      this.onWork();
      if ((judgement.is === "fitting" && !toTheEnd) || ground.pad.budget.left < 0) break;
    }
    return judgement.is === "fitting" ? { clues, level: judgement.level } : undefined;
  }
}
