import { spawnSync } from "node:child_process";
import { getEventListeners } from "node:events";
import { createRequire } from "node:module";
import { availableParallelism } from "node:os";
import { expect, test } from "vitest";
import { EASY, HARD } from "../support/puzzles.ts";

// A worker runs the built files.
const require = createRequire(import.meta.url);
const [plain, inWorker, { describeProblem }] = ["shudu", "shudu/async", "shudu/text"].map((name) => require(name));

/** It would take centuries. */
const endless = (options) => inWorker.countSolutions(".".repeat(81), { limit: Number.POSITIVE_INFINITY, ...options });

function runProgram(input) {
  const { status, stdout, stderr } = spawnSync(process.execPath, ["--input-type=module"], {
    input,
    encoding: "utf8",
    timeout: 120_000,
  });
  return { status, stdout, stderr };
}

const CALLS = {
  generate: [{ seed: "a", count: 2, size: 6, rules: "killer" }],
  explain: [EASY, { lang: "zh" }],
  rate: [EASY],
  hint: [EASY, { detail: "nudge" }],
  solve: [plain.rowsOf(HARD)],
  countSolutions: [".".repeat(16), { limit: 1000 }],
  diagnose: [`.${HARD.slice(1)}`],
  trueCandidates: ["1..............."],
  inspect: [EASY],
  minimize: [EASY, { keepSymmetry: true }],
  practice: ["naked-pair", { seed: "a" }],
};

test("every call gives what its namesake gives, even when they all run at once", async () => {
  expect(Object.keys(inWorker).sort()).toEqual([...Object.keys(CALLS), "neighbors", "setWorkerUrl"].sort());
  const results = (library) => Object.entries(CALLS).map(([name, values]) => library[name](...values));
  expect(await Promise.all(results(inWorker))).toEqual(results(plain));
  expect(await Promise.all([EASY, HARD].map(inWorker.solve))).toEqual([EASY, HARD].map(plain.solve));
});

test("neighbors come as an array", async () => {
  const expected = [...plain.neighbors(EASY, { remove: 1, add: 0 })];
  expect(expected.length).toBeGreaterThan(0);
  expect(await inWorker.neighbors(EASY, { remove: 1, add: 0 })).toEqual(expected);
});

test("callbacks are called as they are without a worker, before the result comes", async () => {
  const heard = async (library) => {
    const calls = [];
    const onStep = (...values) => calls.push(["step", ...values]);
    await library.explain(EASY, { onStep, onProgress: (empty) => calls.push(empty) });
    await library.rate(EASY, { onProgress: (progress) => calls.push(progress) });
    return calls;
  };
  const expected = await heard(plain);
  expect(expected.length).toBeGreaterThan(50);
  expect(await heard(inWorker)).toEqual(expected);
});

test("an error of the library keeps its class and its fields", async () => {
  const error = await inWorker.rate(EASY.slice(1)).catch((error) => error);
  expect(error).toBeInstanceOf(plain.ShuduError);
  expect(() => plain.rate(EASY.slice(1))).toThrow(error);
  expect(error).toMatchObject({ code: "cell-count", at: "line 1" });
  expect(describeProblem(error, { lang: "zh" })).toContain("80");
});

test.each([
  [[EASY, "zh"], "options cannot be zh"],
  [[EASY, { signal: new AbortController() }], "signal cannot be"],
  [[EASY, { onProgress: 1 }], "onProgress cannot be 1"],
  [[EASY, { techniques: [() => {}] }], "options.techniques.0 cannot be function"],
  [[() => {}], "input cannot be function"],
])("bad arguments reject (%#)", async (values, message) => {
  await expect(inWorker.explain(...values)).rejects.toThrow(message);
});

test("a call takes its arguments as they are when it is made, through a proxy too", async () => {
  const rows = plain.rowsOf(EASY);
  const solving = [inWorker.solve(rows), inWorker.solve(new Proxy(rows, {}))];
  rows[0].fill(1);
  expect(await Promise.all(solving)).toEqual([plain.solve(EASY), plain.solve(EASY)]);
});

test("aborting rejects the running and the waiting calls of a signal with its reason, and no others", async () => {
  const controller = new AbortController();
  const { signal } = controller;
  const reason = { why: "bored" };
  const calls = Array.from({ length: availableParallelism() + 12 }, () => endless({ signal }).catch((why) => why));
  const other = inWorker.rate(EASY);
  setTimeout(() => controller.abort(reason), 100);
  for (const why of await Promise.all(calls)) expect(why).toBe(reason);
  expect(await other).toEqual(plain.rate(EASY));
  await expect(inWorker.solve(EASY, { signal })).rejects.toBe(reason);
});

test("a signal is listened to until its last call ends, and no longer", async () => {
  const controller = new AbortController();
  const { signal } = controller;
  await Promise.allSettled([EASY, "no puzzle"].map((puzzle) => inWorker.solve(puzzle, { signal })));
  expect(getEventListeners(signal, "abort")).toEqual([]);
  const last = endless({ signal });
  await inWorker.solve(EASY, { signal });
  controller.abort("enough");
  await expect(last).rejects.toBe("enough");
  expect(getEventListeners(signal, "abort")).toEqual([]);
});

test("a callback that throws or aborts is not called again", async () => {
  const controller = new AbortController();
  const error = new Error("enough");
  const raise = () => {
    throw error;
  };
  for (const stop of [raise, () => controller.abort(error)]) {
    const steps = [];
    const onStep = (step) => steps.push(step) && stop();
    await expect(inWorker.explain(EASY, { onStep, signal: controller.signal })).rejects.toBe(error);
    await inWorker.solve(EASY);
    expect(steps).toHaveLength(1);
  }
});

test("Node waits for a call, but neither for an aborted one nor for an idle worker", () => {
  const program = `
    import { countSolutions, solve } from "shudu/async";
    const stop = new AbortController();
    const options = { limit: Infinity, signal: stop.signal };
    const counts = Array.from({ length: 12 }, () => countSolutions(".".repeat(256), { ...options, onProgress: () => stop.abort() }));
    console.log((await Promise.allSettled(counts))[11].reason.name);
    for (const round of [1, 2]) console.log((await solve("${EASY}")).status);
    setTimeout(() => console.log("kept alive"), 20_000).unref();`;
  expect(runProgram(program)).toEqual({ status: 0, stdout: "AbortError\nunique\nunique\n", stderr: "" });
});

test("a worker that is not found is an error that says what to do, and another address can be tried", () => {
  const program = `
    import { setWorkerUrl, solve } from "shudu/async";
    import { describeProblem } from "shudu/text";
    setWorkerUrl("./nowhere.js");
    const error = await solve("${EASY}").catch((error) => error);
    console.log(error.code, /nowhere.*setWorkerUrl.*optimizeDeps/s.test(error.message), describeProblem(error, { lang: "zh" }).includes("线程"));
    setWorkerUrl(import.meta.resolve("shudu/worker"));
    console.log((await solve("${EASY}")).status);`;
  expect(runProgram(program)).toEqual({ status: 0, stdout: "worker-failed true true\nunique\n", stderr: "" });
});
