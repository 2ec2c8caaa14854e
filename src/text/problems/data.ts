import type { DATA_PROBLEMS } from "../../core/problems/data.ts";
import { REQUEST_PROBLEMS_ZH } from "./request.ts";

export const DATA_PROBLEMS_ZH: typeof DATA_PROBLEMS = {
  "wrong-type": ({ found }) => `题目应是文本、每格一个数字的数组或按行排列的数组，收到的却是 ${found}`,
  "needs-parse": () => 'shudu/solver 只接受写成一行的单元格、数组或已解析的题目；其他内容请先用 "shudu" 的 parse 读取',
  "cell-count": ({ found, size = 9 }) =>
    `找到 ${found} 个单元格；一道 ${size}x${size} 的题应有 ${size * size} 个，空格请用 . 或 0 表示`,
  "row-count": ({ found, size = 9 }) =>
    `找到 ${found} 行（${found * size} 个单元格）；${size}x${size} 的盘面应有 ${size} 行`,
  "row-length": ({ row, found, size = 9 }) => `盘面第 ${row} 行有 ${found} 个单元格；连同空格在内，每行应有 ${size} 个`,
  "bad-cell": ({ cell, value, first = "1", last = "9" }) =>
    `${cell} 的内容是 ${value}；单元格只能填 ${first} 到 ${last} 或留空`,
  "bad-candidates": ({ cell, size = 9 }) =>
    `无法读取 ${cell} 的候选数；每个单元格应占${size === 9 ? "九" : ` ${size} `}个字符，例如 ${"1.3".padEnd(size, ".")}`,
  "bad-progress": ({ part }) => `解题进度（${part}）不完整或已损坏，未予读取；如需保留，请重新复制`,
  "other-size": ({ size }) =>
    `这可能是 ${size}x${size} 的题目，也可能只是其他内容的一部分；要按 ${size}x${size} 读取，请加上 --size ${size}`,
  "wrong-size": ({ size, asked }) => `这道题是 ${size}x${size} 的，而要求的是 ${asked}x${asked}`,
  "wrong-boxes": ({ boxes, asked }) => `这道题的宫是 ${boxes} 的，而要求的是 ${asked}`,
  "other-rules": ({ rules, remedy, known }) => {
    if (known) return REQUEST_PROBLEMS_ZH["bad-option"]({ option: "rules", value: rules, expected: known });
    const ifNot = "如果它没有这些规则，请删去相关内容";
    if (remedy === "option")
      return `这道题可能使用其他规则（${rules}）；如果只有这些，请加上 --rules ${rules.replaceAll(" ", "")}；${ifNot}`;
    if (remedy === "clues")
      return `这道题使用其他规则（${rules}），但这里读不到它们的线索；请改用 f-puzzles 链接或 JSON，或在网页版（shudu serve）中录入；${ifNot}`;
    return `这道题使用 shudu 无法应用的其他规则（${rules}）；${ifNot}`;
  },
};
