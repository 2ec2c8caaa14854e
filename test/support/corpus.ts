import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";

const root = resolve(process.env.SHUDU_CORPUS ?? "../shared");
if (!existsSync(join(root, "puzzles"))) {
  throw new Error(`No corpus at ${root}. Set SHUDU_CORPUS to a folder that holds puzzles/ and samples/.`);
}

/** The slowest sets run only with SHUDU_SLOW=1. */
export const SLOW = process.env.SHUDU_SLOW === "1";

export const corpusPath = (name) => join(root, name);

export const corpusLines = (name) => readFileSync(corpusPath(name), "utf8").split(/\r?\n/).filter(Boolean);
