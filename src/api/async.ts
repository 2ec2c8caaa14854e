/** `shudu/async`: the long calls of `shudu`, off the main thread. Each gives a promise, and takes a `signal` option. */
export type { SignalOption } from "../jobs/async/in-worker.ts";
export {
  countSolutions,
  diagnose,
  explain,
  generate,
  hint,
  inspect,
  minimize,
  neighbors,
  practice,
  rate,
  solve,
  trueCandidates,
} from "../jobs/async/long-calls.ts";
export { setWorkerUrl } from "../jobs/async/threads.ts";
