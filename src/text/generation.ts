import { counted, grouped } from "./numbers.ts";

const ADVICE = {
  en: "The conditions are very rare or cannot be met together: loosen one, or raise the budget.",
  zh: "符合这些条件的题目极为罕见，或者并不存在；请放宽条件，或提高工作量上限。",
};

const en = {
  seed: (seed: string, version: number): string => `Seed "${seed}", generator version ${version}.`,
  stopped: (made: number): string =>
    made === 0
      ? `No puzzle was found within the work budget. ${ADVICE.en}`
      : `Stopped after ${counted(made, "puzzle")}: the next was not found within the work budget. ${ADVICE.en}`,
};

const zh: typeof en = {
  seed: (seed, version) => `种子“${seed}”，生成器版本 ${version}。`,
  stopped: (made) =>
    made === 0
      ? `在工作量上限内没有找到题目。${ADVICE.zh}`
      : `生成 ${grouped(made)} 道题后停止：在工作量上限内没有找到下一道。${ADVICE.zh}`,
};

export const GENERATION_WORDS = { en, zh };
