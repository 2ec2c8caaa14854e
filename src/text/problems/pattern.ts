import type { PATTERN_PROBLEMS } from "../../core/problems/pattern.ts";

export const PATTERN_PROBLEMS_ZH: typeof PATTERN_PROBLEMS = {
  "bad-pattern-symbol": ({ symbol }) => `图案中有“${symbol}”；请用 x 表示提示数，用 . 表示空格`,
  "ragged-pattern": ({ cells, first }) => `图案的这一行有 ${cells} 格，而第一行有 ${first} 格；每个空格都请写成 .`,
  "pattern-not-square": ({ rows, columns }) =>
    `图案有 ${rows} 行，每行 ${columns} 格；它必须是 4x4 到 25x25 的正方形，例如 9 行、每行 9 格，或写成一行 81 格`,
  "pattern-other-size": ({ side, size }) => `图案是 ${side}x${side} 的，而要求的是 ${size}x${size} 数独`,
  "pattern-other-clues": ({ clues }) => `图案有 ${clues} 个提示数，与要求的个数不符；请去掉对提示数个数的要求`,
  "pattern-other-symmetry": ({ symmetry, greatest }) =>
    `图案不是 ${symmetry} 对称的（它的对称性是 ${greatest}）；请去掉对称`,
  "pattern-empty-rows": ({ first, second }) =>
    `这个图案不可能有唯一解：第 ${first} 行和第 ${second} 行都是空的，在任何解中都可以互换；请在其中一行加一个提示数`,
  "pattern-empty-columns": ({ first, second }) =>
    `这个图案不可能有唯一解：第 ${first} 列和第 ${second} 列都是空的，在任何解中都可以互换；请在其中一列加一个提示数`,
  "pattern-not-minimal": ({ first, last }) =>
    `这个图案不可能是极小题目：它填满了从 ${first} 到 ${last} 的整行、整列或整个区域，其中任何一个提示数都能由其余的推出`,
};
