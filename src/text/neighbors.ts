/** What `neighbors` says when it is done. */
import { counted, grouped } from "./numbers.ts";

const en = {
  found: (count: number): string =>
    count === 0 ? "No neighbour has exactly one solution." : `Found ${counted(count, "neighbour")}.`,
  repeats: (count: number): string => `Left out ${grouped(count)} that had been listed already.`,
  twins: (count: number): string =>
    `Left out ${grouped(count)} that had been listed already, as they are or in disguise.`,
};

const zh: typeof en = {
  found: (count) => (count === 0 ? "没有找到有唯一解的邻近题目。" : `找到 ${grouped(count)} 道邻近题目。`),
  repeats: (count) => `略去 ${grouped(count)} 道重复的题目。`,
  twins: (count) => `略去 ${grouped(count)} 道重复或等价的题目。`,
};

export const NEIGHBOR_WORDS = { en, zh };
