import {
  type Diagnosis,
  diagnose,
  format,
  type Generation,
  generate,
  type Level,
  type Rating,
  rate,
} from "../../api/index.ts";
import { listFile, makePdf, makeWorkbook, snapshot, solveFile } from "./files.ts";
import { advise, teach } from "./logic.ts";

export type Report = (done: number, total: number) => void;

/** All that the page asks of its workers. Each task takes one input and may report its progress. */
export const TASKS = {
  diagnose: (givens: string): Diagnosis => diagnose(givens),
  rate: (givens: string): Rating => rate(givens),
  generate: (level: Level): Generation => generate({ level, symmetry: "rotational" }),
  copies: (grid: string): Record<"text" | "cells", string> => ({
    text: format(grid, { layout: "grid" }),
    cells: format(grid, { layout: "cells" }),
  }),
  teach,
  advise,
  snapshot,
  listFile,
  solveFile,
  workbook: makeWorkbook,
  pdf: makePdf,
};

export type TaskName = keyof typeof TASKS;
