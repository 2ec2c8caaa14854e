/** What `convert` says about the puzzles that it leaves out, or cannot change. */
import { counted, grouped } from "./numbers.ts";

type Say = (count: number) => string;

const tallied =
  (what: string): Say =>
  (count) =>
    `${grouped(count)} ${what}`;

const en = {
  about: (place: string, sentence: string): string => `${place}: ${sentence}`,
  notMinimized: "this puzzle does not have exactly one solution, so it cannot be minimized; it is left as it was",
  notFinished: "the budget ran out, so this puzzle may still have givens to spare; raise --budget to go on",
  undecided: "left out, because the budget ran out before it was known whether it passes the filters",
  unchanged: (reason: string): string => `${reason}; it is left as it was`,

  keptAll: "None was left out.",
  kept: (kept: number, leftOut: number, reasons: readonly string[]): string =>
    `Kept ${grouped(kept)} and left out ${grouped(leftOut)}: ${reasons.join(", ")}.`,
  reasons: {
    unreadable: tallied("unreadable"),
    clues: tallied("with another number of clues"),
    symmetry: tallied("without that symmetry"),
    undecided: tallied("out of budget"),
    status: tallied("with another status"),
    improper: tallied("without exactly one solution"),
    minimal: tallied("not minimal"),
    notClassic: tallied("not classic 9x9 and so without a rating (try --level)"),
    difficulty: tallied("of another difficulty"),
    techniques: tallied("needing other techniques"),
    twin: (count: number): string => counted(count, "twin of an earlier puzzle", "twins of earlier puzzles"),
  },
  events: {
    minimized: (count: number): string => `Took givens out of ${counted(count, "puzzle")}.`,
    unminimized: (count: number): string =>
      `Could not minimize ${counted(count, "puzzle")} without exactly one solution.`,
    unfinished: (count: number): string => `The budget ran out in minimizing ${counted(count, "puzzle")}.`,
    unmoved: (count: number): string => `Could not rearrange ${counted(count, "puzzle")}.`,
    stated: (count: number): string =>
      `Took the rating of ${counted(count, "puzzle")} from the input; add --rerate to rate every puzzle anew.`,
    unrated: (count: number): string => `Put ${counted(count, "puzzle")} without a rating last.`,
    comments: (count: number): string =>
      `Left out ${counted(count, "comment line")} between the rows; to keep a comment, put it in a column.`,
  },
  seed: (seed: string, version: number): string => `Seed "${seed}", disguise version ${version}.`,
};

const zh: typeof en = {
  about: (place, sentence) => `${place}：${sentence}`,
  notMinimized: "这道题没有唯一解，无法精简，已保持原样",
  notFinished: "计算量已用完，这道题可能还有多余的提示数；调高 --budget 可以继续",
  undecided: "计算量已用完，未能判定是否符合筛选条件，已略去",
  unchanged: (reason) => `${reason}；已保持原样`,

  keptAll: "没有略去任何题目。",
  kept: (kept, leftOut, reasons) => `保留 ${grouped(kept)} 道，略去 ${grouped(leftOut)} 道：${reasons.join("，")}。`,
  reasons: {
    unreadable: tallied("道无法读取"),
    clues: tallied("道的提示数个数不符"),
    symmetry: tallied("道没有这种对称性"),
    undecided: tallied("道用完了计算量"),
    status: tallied("道的解的情况不符"),
    improper: tallied("道没有唯一解"),
    minimal: tallied("道有多余的提示数"),
    notClassic: tallied("道不是 9x9 标准数独而没有难度分（可改用 --level）"),
    difficulty: tallied("道的难度不符"),
    techniques: tallied("道所需的技巧不符"),
    twin: tallied("道与前面的题等价"),
  },
  events: {
    minimized: (count) => `${grouped(count)} 道题去掉了多余的提示数。`,
    unminimized: (count) => `${grouped(count)} 道题没有唯一解，无法精简。`,
    unfinished: (count) => `${grouped(count)} 道题在精简时用完了计算量。`,
    unmoved: (count) => `${grouped(count)} 道题无法变换。`,
    stated: (count) => `${grouped(count)} 道题沿用了输入中标明的难度；加上 --rerate 可以全部重新评级。`,
    unrated: (count) => `${grouped(count)} 道题没有难度分，排在最后。`,
    comments: (count) => `略去了各行之间的 ${grouped(count)} 行注释；要保留注释，请把它放进某一列。`,
  },
  seed: (seed, version) => `种子“${seed}”，变换版本 ${version}。`,
};

export const COLLECTION_WORDS = { en, zh };
