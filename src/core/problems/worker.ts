/** What can go wrong with the workers of `shudu/async`, in English. Codes are permanent. */
export const WORKER_PROBLEMS = {
  /** `reason` is the platform's own, and may be empty. */
  "worker-failed": ({ reason }: { reason: string }): string =>
    `the worker of shudu/async did not start, or has died${reason && ` (${reason})`}; if this app is bundled, put a ` +
    "bundle of shudu/worker beside it as shudu-worker.js, or say where that is with setWorkerUrl; in the development " +
    "server of Vite 7 or older, name shudu in optimizeDeps.exclude",
};
