/** The long calls of `shudu`, each made in a worker. A new one takes a line here, and its name in calls.ts. */
import type { Calls } from "./calls.ts";
import { type InWorker, inWorker } from "./in-worker.ts";

export const generate: InWorker<Calls["generate"], 0> = inWorker("generate", 0);
export const explain: InWorker<Calls["explain"], 1> = inWorker("explain", 1);
export const rate: InWorker<Calls["rate"], 1> = inWorker("rate", 1);
export const hint: InWorker<Calls["hint"], 1> = inWorker("hint", 1);
export const solve: InWorker<Calls["solve"], 1> = inWorker("solve", 1);
export const countSolutions: InWorker<Calls["countSolutions"], 1> = inWorker("countSolutions", 1);
export const diagnose: InWorker<Calls["diagnose"], 1> = inWorker("diagnose", 1);
export const trueCandidates: InWorker<Calls["trueCandidates"], 1> = inWorker("trueCandidates", 1);
export const practice: InWorker<Calls["practice"], 1> = inWorker("practice", 1);
export const inspect: InWorker<Calls["inspect"], 1> = inWorker("inspect", 1);
export const minimize: InWorker<Calls["minimize"], 1> = inWorker("minimize", 1);
/** It gives them all at once, as an array. */
export const neighbors: InWorker<Calls["neighbors"], 1> = inWorker("neighbors", 1);
