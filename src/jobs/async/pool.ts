/** Gives each call a worker to itself, so that any call can be stopped by ending its worker. */
import { ShuduError, wordedProblem } from "../../core/error.ts";
import { WORKER_PROBLEMS } from "../../core/problems/worker.ts";
import type { Reply, Request } from "./calls.ts";
import { loadPlatform, type Platform, type Thread } from "./threads.ts";

/** Even with few cores, a hint should not have to wait for the search for a rare puzzle. */
const LEAST_AT_ONCE = 4;
const IDLE_MS = 30_000;

export interface Task {
  readonly request: Request;
  readonly callbacks: Readonly<Record<string, (...values: unknown[]) => unknown>>;
  readonly signal: AbortSignal | undefined;
}

interface Call extends Task {
  readonly resolve: (value: unknown) => void;
  readonly reject: (reason: unknown) => void;
}

interface Seat {
  thread?: Thread;
  call?: Call;
  /** Runs while there is no call. */
  timer?: ReturnType<typeof setTimeout>;
}

const waiting = new Set<Call>();
const seats = new Set<Seat>();
const callCounts = new WeakMap<AbortSignal, number>();
let loading: Promise<Platform> | undefined;

function workerFailure(cause: unknown): ShuduError {
  const details = { reason: String(cause instanceof Error ? cause.message : (cause ?? "")) };
  return Object.assign(new ShuduError(wordedProblem(WORKER_PROBLEMS, "worker-failed", undefined, details)), { cause });
}

/** Ends a worker, and its call if it has one. */
function close(seat: Seat, reason?: unknown): void {
  if (!seats.delete(seat)) return;
  clearTimeout(seat.timer);
  seat.thread?.end();
  seat.call?.reject(reason);
  // Replies that are on their way are for nobody.
  seat.call = undefined;
  dispatch();
}

function vacate(seat: Seat): void {
  seat.call = undefined;
  seat.thread?.setBusy(false);
  seat.timer = setTimeout(() => close(seat), IDLE_MS);
  Object(seat.timer).unref?.();
  dispatch();
}

function receive(seat: Seat, reply: Reply): void {
  const { call } = seat;
  if (!call) return;
  try {
    if (reply.kind === "crash") throw reply.error;
    if (reply.kind === "callback") return void call.callbacks[reply.name](...reply.values);
    if (reply.kind === "result") call.resolve(reply.value);
    else call.reject(new ShuduError(reply.problem));
    vacate(seat);
  } catch (error) {
    close(seat, error);
  }
}

function begin(call: Call, seat: Seat, platform: Platform): void {
  waiting.delete(call);
  seats.add(seat);
  clearTimeout(seat.timer);
  seat.call = call;
  const failure = (cause: unknown): void => close(seat, workerFailure(cause));
  try {
    seat.thread ??= platform.start({ reply: (reply) => receive(seat, reply), failure });
    seat.thread.setBusy(true);
    seat.thread.send(call.request);
  } catch (cause) {
    failure(cause);
  }
}

/** Starts as many of the waiting calls as there is room for, oldest first. */
async function dispatch(): Promise<void> {
  try {
    loading ??= loadPlatform();
    const platform = await loading;
    const most = Math.max(LEAST_AT_ONCE, platform.cores || 0);
    for (const call of waiting) {
      const seat = [...seats].find(({ call }) => !call) ?? (seats.size < most ? {} : undefined);
      if (!seat) return;
      begin(call, seat, platform);
    }
  } catch (cause) {
    for (const call of waiting) call.reject(workerFailure(cause));
    waiting.clear();
  }
}

/** One listener serves every call, since Node warns of a signal that has more than ten. */
function dropAborted(): void {
  for (const call of waiting) if (call.signal?.aborted && waiting.delete(call)) call.reject(call.signal.reason);
  for (const seat of seats) if (seat.call?.signal?.aborted) close(seat, seat.call.signal.reason);
}

/** The listener goes with the last call, since it would keep a signal of `AbortSignal.any` in memory for ever. */
function countCalls(signal: AbortSignal | undefined, change: 1 | -1): void {
  if (!signal) return;
  const count = (callCounts.get(signal) ?? 0) + change;
  callCounts.set(signal, count);
  if (count > 0) signal.addEventListener("abort", dropAborted);
  else signal.removeEventListener("abort", dropAborted);
}

export async function runInWorker(task: Task): Promise<unknown> {
  if (task.signal?.aborted) throw task.signal.reason;
  countCalls(task.signal, 1);
  try {
    return await new Promise((resolve, reject) => {
      waiting.add({ ...task, resolve, reject });
      dispatch();
    });
  } finally {
    countCalls(task.signal, -1);
  }
}
