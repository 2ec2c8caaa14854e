import type { GENERATE_PROBLEMS } from "../../core/problems/generate.ts";

export const GENERATE_PROBLEMS_ZH: typeof GENERATE_PROBLEMS = {
  "too-few-clues": ({ clues }) => `只有 ${clues} 个提示数的题目不可能有唯一解，至少需要 17 个`,
  "too-few-clues-for-size": ({ clues, size }) =>
    `只有 ${clues} 个提示数的 ${size}x${size} 数独不可能有唯一解；请增加提示数`,
  "odd-clues-with-symmetry": ({ clues, size, symmetry }) =>
    `${symmetry} 对称的 ${size}x${size} 数独只能有偶数个提示数，而这些条件需要 ${clues} 个；请去掉对称，或改用别的难度或提示数个数`,
  "clues-not-symmetric": ({ size, symmetry, below, above }) =>
    `${symmetry} 对称的 ${size}x${size} 数独可以有 ${below} 或 ${above} 个提示数，而这些条件需要的个数在两者之间；请改用别的对称、难度或提示数个数`,
  "too-many-clues-for-minimal": ({ clues, size, most }) =>
    `这些条件需要 ${clues} 个提示数，而提示数多于 ${most} 个的 ${size}x${size} 极小题目无法找到；请减少提示数、提高难度，或允许有多余的提示数`,
  "rating-needs-classic": ({ size }) => `只有标准 9x9 数独才有难度分；这种 ${size}x${size} 数独请改用难度等级`,
  "level-out-of-reach": ({ level, size }) =>
    `难度为 ${level} 的 ${size}x${size} 数独无法满足其他条件；请去掉难度等级，或者去掉对提示数和技巧的要求`,
  "no-such-rating": ({ min, max }) =>
    `没有已知题目的难度分在 ${min} 到 ${max} 之间；难度分从 1.0 到 11.9，且并不连续，请放宽范围`,
  "rating-outside-level": ({ min, max, level }) =>
    `${level} 级别的题目，难度分不会在 ${min} 到 ${max} 之间；级别和难度分请只指定一个`,
  "needs-not-allowed": ({ needs }) => `题目必须用到 ${needs}，但它不在允许的技巧之列；请把它加进去`,
  "needs-too-hard": ({ needs, lowest, max }) =>
    `必须用到 ${needs} 的题目难度分至少为 ${lowest.toFixed(1)}，而要求的上限是 ${max.toFixed(1)}；请提高级别或难度分`,
  "techniques-too-easy": ({ highest, min }) =>
    `只用这些技巧就能解完的题目难度分至多为 ${highest.toFixed(1)}，而要求的下限是 ${min.toFixed(1)}；请允许更多技巧，或降低级别或难度分`,
  "techniques-without-singles": () =>
    "只允许使用列出的技巧，而其中没有能填入数字的基础技巧，任何题目都解不完；请加上 hidden-single 和 naked-single",
  "needs-more-clues": ({ clues }) =>
    `只用 full-house 就能解完的题目（难度分 1.0）至少有 ${clues} 个提示数；请把提示数设为 ${clues} 到 70 个，或允许更难的题目`,
  "no-grid": ({ size, rules }) =>
    `没有任何 ${size}x${size} 盘面能满足这些规则（${rules}）；请去掉其中一条，或改用别的大小`,
  "rule-needs-technique": ({ rule, technique }) =>
    `不用 ${technique} 就无法利用 ${rule} 的线索，而这些条件不允许使用它；请把它加入技巧列表，或同时指定难度等级`,
  "neighbors-need-classic": () => "只能为 9x9 标准数独列出邻近题目",
  "canonical-needs-classic": () => "只有 9x9 标准数独才有标准型",
  "variant-not-disguised": () => "变型数独无法做等价变换，因为调换行列会破坏它的规则",
};
