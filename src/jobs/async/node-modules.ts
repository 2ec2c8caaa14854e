/** The little of Node that workers need. The library is compiled without its types. */
interface NodeModules {
  os: { availableParallelism(): number };
  worker_threads: {
    readonly parentPort: MessagePort | null;
    readonly Worker: new (script: string | URL, options: { execArgv: string[] }) => NodeWorker;
  };
}

interface NodeWorker {
  on<Value>(event: "message" | "error" | "exit", listener: (value: Value) => void): void;
  postMessage(message: unknown): void;
  terminate(): unknown;
  ref(): void;
  unref(): void;
}

/** The name is hidden from bundlers, which would look for the module even for a browser. */
export function nodeModule<Name extends keyof NodeModules>(name: Name): Promise<NodeModules[Name]> {
  return import(/* webpackIgnore: true */ /* @vite-ignore */ `node:${name}`);
}
