/** The long calls of `shudu`, each made in a worker. A new one takes a line here, and its name in calls.ts. */
import type { Calls } from "./calls.ts";
import { type InWorker, inWorker } from "./in-worker.ts";

/** Makes new puzzles in a worker. See `generate` of `shudu`. */
export const generate: InWorker<Calls["generate"], 0> = inWorker("generate", 0);
/** Finds the steps that solve a puzzle in a worker. See `explain` of `shudu`. */
export const explain: InWorker<Calls["explain"], 1> = inWorker("explain", 1);
/** Rates a puzzle in a worker. See `rate` of `shudu`. */
export const rate: InWorker<Calls["rate"], 1> = inWorker("rate", 1);
/** Finds a player's mistakes or next step in a worker. See `hint` of `shudu`. */
export const hint: InWorker<Calls["hint"], 1> = inWorker("hint", 1);
/** Gives a puzzle's verdict in a worker. See `solve` of `shudu`. */
export const solve: InWorker<Calls["solve"], 1> = inWorker("solve", 1);
/** Counts a puzzle's solutions in a worker. See `countSolutions` of `shudu`. */
export const countSolutions: InWorker<Calls["countSolutions"], 1> = inWorker("countSolutions", 1);
/** Looks for what spoils a puzzle in a worker. See `diagnose` of `shudu`. */
export const diagnose: InWorker<Calls["diagnose"], 1> = inWorker("diagnose", 1);
/** Finds the digits that lead to a solution in a worker. See `trueCandidates` of `shudu`. */
export const trueCandidates: InWorker<Calls["trueCandidates"], 1> = inWorker("trueCandidates", 1);
/** Makes positions that need a technique in a worker. See `practice` of `shudu`. */
export const practice: InWorker<Calls["practice"], 1> = inWorker("practice", 1);
/** Finds a puzzle's symmetry, redundant givens and canonical form in a worker. See `inspect` of `shudu`. */
export const inspect: InWorker<Calls["inspect"], 1> = inWorker("inspect", 1);
/** Takes out redundant givens in a worker. See `minimize` of `shudu`. */
export const minimize: InWorker<Calls["minimize"], 1> = inWorker("minimize", 1);
/** Finds the puzzles near one, all at once as an array, in a worker. See `neighbors` of `shudu`. */
export const neighbors: InWorker<Calls["neighbors"], 1> = inWorker("neighbors", 1);
