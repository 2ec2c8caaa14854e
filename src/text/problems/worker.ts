import type { WORKER_PROBLEMS } from "../../core/problems/worker.ts";

export const WORKER_PROBLEMS_ZH: typeof WORKER_PROBLEMS = {
  "worker-failed": ({ reason }) =>
    `shudu/async 的后台线程未能启动或已中断${reason && `（${reason}）`}；如果应用经过打包，请把 shudu/worker 打包为 ` +
    "shudu-worker.js 放在应用旁边，或用 setWorkerUrl 指明它的位置；在 Vite 7 及更早版本的开发服务器中，" +
    "请把 shudu 加入 optimizeDeps.exclude",
};
