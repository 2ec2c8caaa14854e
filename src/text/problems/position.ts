import type { POSITION_PROBLEMS } from "../../core/problems/position.ts";

export const POSITION_PROBLEMS_ZH: typeof POSITION_PROBLEMS = {
  "progress-mismatch": ({ given, entered }) =>
    `进度里填的是 ${entered}，而题目的提示数是 ${given}；请核对两者是不是同一道题`,
  "step-mismatch": ({ digit }) => `这一步要填 ${digit}，但它不是该格的候选数；请在找到这些步骤的盘面上按顺序应用它们`,
};
