import type { GENERATE_PROBLEMS } from "../../core/problems/generate.ts";

export const GENERATE_PROBLEMS_ZH: typeof GENERATE_PROBLEMS = {
  "too-few-clues": ({ clues }) => `只有 ${clues} 个提示数的题目不可能有唯一解，至少需要 17 个`,
  "missing-characters": ({ characters }) =>
    `PDF 的字体缺少这些字符：${characters}；请指定包含它们的字体，或改为输出 HTML`,
  "unsupported-script": ({ characters }) =>
    `这些字符需要连写、叠加或从右向左排版，PDF 无法处理：${characters}；请改为输出 HTML`,
  "bad-font": () => "无法嵌入这个字体；请提供完好的 .ttf、.otf 或 .ttc 文件",
};
