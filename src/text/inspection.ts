/** What `inspect` says to people. */
import { counted } from "./numbers.ts";

const en = {
  measures: {
    status: "Status",
    clues: "Clues",
    symmetry: "Symmetry",
    minimality: "Minimality",
    automorphisms: "Automorphisms",
    ratings: "Stated ratings",
  },
  symmetries: {
    none: "none",
    rotational: "rotational",
    mirror: "mirror",
    diagonal: "diagonal",
    flip: "flip",
    "anti-diagonal": "anti-diagonal",
    "quarter-turn": "quarter-turn",
    "both-mirrors": "both-mirrors",
    "both-diagonals": "both-diagonals",
    full: "full",
  },
  minimality: { minimal: "minimal", redundant: "givens to spare", unknown: "not settled" },
  forms: "Forms",
  distinct: "distinct",
  twins: "twins of those",

  minimal: "Minimal",
  yes: "yes",
  improper: "no, since it does not have exactly one solution",
  undecided: "not settled within the budget",
  redundant: (givens: readonly string[], mayBeMore: boolean): string =>
    `no, ${mayBeMore ? "at least " : ""}${counted(givens.length, "given is", "givens are each")} redundant: ${givens.join(" ")}`,
  canonical: "Canonical form",
  onlyClassic: "none, since only a classic 9x9 puzzle has one",
};

const zh: typeof en = {
  measures: {
    status: "解的情况",
    clues: "提示数",
    symmetry: "对称性",
    minimality: "极小性",
    automorphisms: "自同构数",
    ratings: "题库所标难度",
  },
  symmetries: {
    none: "不对称",
    rotational: "中心对称",
    mirror: "左右对称",
    diagonal: "主对角线对称",
    flip: "上下对称",
    "anti-diagonal": "副对角线对称",
    "quarter-turn": "四向旋转对称",
    "both-mirrors": "上下左右对称",
    "both-diagonals": "双对角线对称",
    full: "全对称",
  },
  minimality: { minimal: "极小", redundant: "有多余的提示数", unknown: "未能判定" },
  forms: "等价类",
  distinct: "互不等价",
  twins: "与前面的题等价",

  minimal: "是否极小",
  yes: "是",
  improper: "否，这道题没有唯一解",
  undecided: "计算量已用完，未能判定",
  redundant: (givens, mayBeMore) =>
    `否，${mayBeMore ? "至少" : ""}有 ${givens.length} 个提示数可以单独去掉：${givens.join(" ")}`,
  canonical: "标准型",
  onlyClassic: "无，只有 9x9 标准数独才有标准型",
};

export const INSPECTION_WORDS = { en, zh };
