/** The workers of browsers and of Node, behind one interface. */
import { ofType } from "../../core/options.ts";
import type { Reply, Request } from "./calls.ts";
import { nodeModule } from "./node-modules.ts";

export interface Thread {
  send(request: Request): void;
  end(): void;
  /** Whether it keeps Node from exiting. */
  setBusy(isBusy: boolean): void;
}

export interface Listener {
  reply(reply: Reply): void;
  /** The worker did not start, or has died. */
  failure(cause: unknown): void;
}

export interface Platform {
  readonly cores: number;
  start(listener: Listener): Thread;
}

let scriptUrl: string | URL | undefined;

/**
 * Says where the app keeps its bundle of `shudu/worker`. Call it before the first call, and only if the worker is not
 * found: Node, webpack and Vite find it by themselves (up to Vite 7, with `optimizeDeps: { exclude: ["shudu"] }`).
 */
export function setWorkerUrl(url: string | URL): void {
  scriptUrl = url instanceof URL ? url : ofType("url", url, "string");
}

function startInBrowser({ reply, failure }: Listener): Thread {
  // Bundlers look for exactly the second form.
  const worker = scriptUrl
    ? new Worker(scriptUrl, { type: "module" })
    : new Worker(new URL("./shudu-worker.js", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }) => reply(data);
  worker.onerror = (event) => failure(event.message);
  return { send: (request) => worker.postMessage(request), end: () => worker.terminate(), setBusy() {} };
}

async function node(): Promise<Platform> {
  const [os, threads] = await Promise.all([nodeModule("os"), nodeModule("worker_threads")]);
  function start({ reply, failure }: Listener): Thread {
    const url = scriptUrl ?? new URL(/* webpackIgnore: true */ /* @vite-ignore */ "./shudu-worker.js", import.meta.url);
    // A flag such as --input-type would keep a worker from loading a file.
    const worker = new threads.Worker(String(url).startsWith("file:") ? new URL(url) : url, { execArgv: [] });
    worker.on("message", reply);
    worker.on("error", failure);
    worker.on("exit", (code) => failure(`exit ${code}`));
    return {
      send: (request) => worker.postMessage(request),
      end: () => worker.terminate(),
      setBusy: (isBusy) => (isBusy ? worker.ref() : worker.unref()),
    };
  }
  return { cores: os.availableParallelism(), start };
}

export async function loadPlatform(): Promise<Platform> {
  return typeof Worker === "function" ? { cores: navigator.hardwareConcurrency, start: startInBrowser } : node();
}
