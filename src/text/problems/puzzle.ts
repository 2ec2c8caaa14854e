import type { PUZZLE_PROBLEMS } from "../../core/problems/puzzle.ts";

export const PUZZLE_PROBLEMS_ZH: typeof PUZZLE_PROBLEMS = {
  "empty-input": () => "输入内容为空",
  "no-puzzle": () =>
    "没有找到数独题目；题目应是 9x9 之类的方形盘面，或把全部单元格写成一行；不常见的尺寸需用 --size 指明",
  "several-puzzles": ({ count }) => `这里只能给一道题，却找到了 ${count} 道`,
  "bad-symbol": ({ position, cell, value }) =>
    `第 ${position} 个字符（${cell}）是 ${value}；单元格只能填 1 到 9，空格请用 . 或 0 表示`,
  "bad-frame": () => "盘面中的分隔线没有划出大小相同的宫；请改正，或删去分隔线并用 --boxes 指明宫的形状",
  "rounded-number": ({ value }) => `题目被存成了数值 ${value}，只保留了前 15 位；请把单元格设为文本格式后重新输入`,
  "damaged-game": () => "保存的游戏不完整或已损坏；请重新导出",
  "damaged-link": () => "链接不完整或已损坏；请重新复制整个链接",
  "link-too-large": ({ megabytes }) =>
    `此链接解压后超过了 ${megabytes} MB 的上限，任何题目都用不了这么大；请向发送者另要一个`,
  "newer-link": () => "这个链接由更新版本的 shudu 生成；请升级 shudu 后再打开",
  "closed-link": ({ site }) =>
    `这个链接只能由 ${site} 打开，其中的规则只是图形或该网站自己的格式；请向作者要一个 f-puzzles 链接，或在网页版（shudu serve）中录入题目`,
  "short-link": ({ site, address }) =>
    `这个链接只是 ${site} 上一道题的编号，而 shudu 不联网；${
      address
        ? `请在浏览器中打开 ${address}，如果其中的文本以 fpuz 开头，就把它交给 shudu；否则请向作者要一个 f-puzzles 链接`
        : "请在浏览器中打开它，选择 Export，再把得到的长链接交给 shudu"
    }`,
  "rules-lost": ({ layout, rules, option }) =>
    `${layout} 格式会丢失这道题的规则（${rules}）；请改写成 JSON 或使用 --layout f-puzzles${option ? `，或在写出和读回时都加上 ${option}` : ""}`,
  "boxes-lost": ({ layout, boxes }) =>
    `${layout} 格式会丢失这道题 ${boxes} 的宫；请改写成 JSON，或在写出和读回时都加上 --boxes ${boxes}`,
  "unfit-layout": ({ layout, size, boxes }) =>
    `${layout} 格式无法保存宫为 ${boxes} 的 ${size}x${size} 题目；请改写成 JSON，它可以保存任何题目`,
  "line-too-long": ({ limit }) => `这一行超过了 ${limit} 个字符的上限；请每行只写一道题`,
  "text-too-large": ({ megabytes }) =>
    `文本超过了 ${megabytes} MB 的上限；请拆分文件，或按每行一题的格式交给命令行处理`,
  "too-many-fields": ({ limit }) => `行数与字段数（含空字段）合计超过了 ${limit} 的上限；请拆分文件，或只保留题目`,
  "too-many-lines": ({ limit, length }) => `不超过 ${length} 个字符的短行多于 ${limit} 行；请拆分文件，或只保留题目`,
  "nested-too-deep": ({ limit }) => `括号嵌套超过了 ${limit} 层的上限`,
};
