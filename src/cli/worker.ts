/** A worker thread of the pool: it answers each piece that it is sent. */
import { parentPort, workerData } from "node:worker_threads";
import type { Task } from "./command.ts";
import type { Piece } from "./piece.ts";
import { loadCommand, work } from "./work.ts";

const task: Task = workerData;
const loading = loadCommand(task);

parentPort?.on("message", async (piece: Piece) => {
  const finished = await work(task, await loading, piece, { onStep() {} });
  parentPort?.postMessage(finished, [finished.output.buffer as ArrayBuffer]);
});
