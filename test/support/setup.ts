import fc from "fast-check";

// The same cases on every run. SHUDU_SEED tries others.
fc.configureGlobal({ seed: Number(process.env.SHUDU_SEED ?? 81) });
