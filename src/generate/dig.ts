import { solveBatch, VERDICT } from "../solve/batch.ts";
import type { Draft } from "./draft.ts";
import type { Orbit } from "./symmetry.ts";

/** A draft to thin out. Each orbit in turn is removed unless that would allow a second solution. */
export interface Dig {
  readonly draft: Draft;
  /** The orbits still to try, the next one last. */
  readonly untried: Orbit[];
  /** The dig ends on reaching this many clues. */
  readonly target: number;
  /** It never goes below this many. */
  readonly floor: number;
}

/** Enough questions at once to keep the solver's lanes busy. */
const QUESTIONS = 256;
const MAX_LOOKAHEAD = 8;

function nextQuestions({ draft, untried, target, floor }: Dig, lookahead: number): Orbit[] {
  const questions: Orbit[] = [];
  while (untried.length > 0 && draft.clues > target && questions.length < lookahead) {
    const orbit = untried.pop() as Orbit;
    if (draft.clues - orbit.length >= floor) questions.push(orbit);
  }
  return questions;
}

/**
 * A needed orbit stays needed when others go, so those answers are final. Of the spare ones only the first may be
 * removed, and the rest are asked about again. The outcome is thus the same however far a dig looks ahead.
 */
function applyAnswers({ draft, untried }: Dig, questions: readonly Orbit[], verdicts: Uint8Array, first: number): void {
  let spare: Orbit | undefined;
  for (let index = questions.length - 1; index >= 0; index--) {
    if (verdicts[first + index] !== VERDICT.unique) continue;
    if (spare) untried.push(spare);
    spare = questions[index];
  }
  if (spare) draft.remove(spare);
}

/** Carries out the digs side by side, so that the solver gets many puzzles at a time. */
export function digAll(digs: readonly Dig[]): void {
  const capacity = digs.length + QUESTIONS;
  const text = new Uint8Array(capacity * 81);
  const starts = Int32Array.from({ length: capacity }, (_, index) => index * 81);
  for (let busy = digs; busy.length > 0; ) {
    const lookahead = Math.min(MAX_LOOKAHEAD, Math.ceil(QUESTIONS / busy.length));
    const questions = busy.map((dig) => nextQuestions(dig, lookahead));
    let count = 0;
    busy.forEach(({ draft }, index) => {
      for (const orbit of questions[index]) {
        text.set(draft.text, starts[count]);
        for (const cell of orbit) text[starts[count] + cell] ^= draft.solution[cell];
        count++;
      }
    });
    const { verdicts } = solveBatch(text, starts.subarray(0, count));
    count = 0;
    busy = busy.filter((dig, index) => {
      applyAnswers(dig, questions[index], verdicts, count);
      count += questions[index].length;
      return questions[index].length > 0;
    });
  }
}
