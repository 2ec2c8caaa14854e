/** A player's progress, or a step, that does not go with its puzzle, in English. Codes are permanent. */
export const POSITION_PROBLEMS = {
  "progress-mismatch": ({ given, entered }: { given: number; entered: number }): string =>
    `the progress has ${entered} where the puzzle gives ${given}; check that they are the same puzzle`,
  "step-mismatch": ({ digit }: { digit: number }): string =>
    `the step places ${digit}, which is not a candidate there; apply steps in order, to the position they were found in`,
};
