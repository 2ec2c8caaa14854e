/** `shudu/worker`: the script of the workers of `shudu/async`. An app may have to put it beside its own, by this name. */
import { answer, type Request } from "./calls.ts";
import { nodeModule } from "./node-modules.ts";

function serve(port: Pick<MessagePort, "onmessage" | "postMessage">): void {
  port.onmessage = ({ data }: MessageEvent<Request>) => answer(data, (reply) => port.postMessage(reply));
}

if (typeof postMessage !== "function") {
  nodeModule("worker_threads").then(({ parentPort }) => parentPort && serve(parentPort));
} else if (!("document" in globalThis)) {
  serve(globalThis as unknown as MessagePort);
}
