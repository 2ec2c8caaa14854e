/** Runs pieces of work on as many threads as are worth starting, and gives the results back in order. */
import { availableParallelism } from "node:os";
import type { Worker } from "node:worker_threads";

/** Work to be taken a piece at a time. Sizes are in records. */
export interface Feed<Piece> {
  /** About how many records there are, if that is known. */
  readonly total: number | undefined;
  /** About `size` records, or undefined at the end. */
  take(size: number): Promise<Piece | undefined>;
}

export interface Done {
  readonly records: number;
  readonly milliseconds: number;
}

export interface Pace {
  /** The bounds on the size of a piece. */
  readonly least: number;
  readonly most: number;
  /** How long a piece should take, where larger ones than usual are cheaper by the record. */
  readonly milliseconds?: number;
  /** No record takes long, so the main thread can take its share and still keep the others supplied. */
  readonly brisk?: boolean;
}

export interface Job<Piece, Result> extends Pace {
  readonly threads: number | undefined;
  /** The module that a worker runs, and what it is told at its start. It answers each piece with a result. */
  readonly script: URL;
  readonly data: unknown;
  runHere(piece: Piece): Promise<Result>;
}

const PIECE_MS = 20;
/** A thread needs about a tenth of a second to start and to compile its code. */
const WORTH_THREADS_MS = 300;
/** How many pieces may be unfinished or unwritten for each thread. It bounds memory when one piece is slow. */
const WINDOW = 16;
/** Each thread's share of the work that is left is cut into at least this many pieces. */
const LAST_PIECES = 6;

interface Slot<Result> {
  result?: Result;
}

interface Thread<Result> {
  readonly worker: Worker;
  readonly waiting: Slot<Result>[];
}

class Pool<Piece, Result extends Done> {
  /** Pieces in input order, from the oldest not yet given back. */
  private readonly slots: Slot<Result>[] = [];
  private readonly threads: Thread<Result>[] = [];
  private readonly job: Job<Piece, Result>;
  private readonly feed: Feed<Piece>;
  private size: number;
  private records = 0;
  private milliseconds = 0;
  private exhausted = false;
  private failure: unknown;
  private wake = (): void => {};

  constructor(job: Job<Piece, Result>, feed: Feed<Piece>) {
    this.job = job;
    this.feed = feed;
    this.size = job.least;
  }

  async *results(): AsyncGenerator<Result> {
    try {
      while (!this.exhausted || this.slots.length > 0) {
        if (this.failure) throw this.failure;
        const { result } = this.slots[0] ?? {};
        if (result) {
          this.slots.shift();
          yield result;
        } else await this.advance();
      }
    } finally {
      for (const { worker } of this.threads) worker.terminate();
    }
  }

  /** Hands out or runs one more piece, or else waits for a thread. */
  private async advance(): Promise<void> {
    if (this.threads.length === 0 && this.worthThreads()) await this.startThreads();
    const thread = this.idleThread();
    const here = this.threads.length === 0 || this.job.brisk;
    if (this.exhausted || this.slots.length >= WINDOW * (this.threads.length + 1) || !(thread || here)) {
      return new Promise((resolve) => {
        this.wake = resolve;
      });
    }
    const piece = await this.feed.take(this.nextSize());
    this.exhausted = piece === undefined;
    if (piece === undefined) return;
    const slot: Slot<Result> = {};
    this.slots.push(slot);
    if (thread) {
      thread.waiting.push(slot);
      thread.worker.postMessage(piece);
    } else {
      this.fill(slot, await this.job.runHere(piece));
      // Lets in the threads' answers, and Ctrl-C.
      await new Promise(setImmediate);
    }
  }

  /** Pieces shrink towards the end, so that no thread is left with a long one while the others have nothing. */
  private nextSize(): number {
    const { total } = this.feed;
    if (total === undefined || this.threads.length === 0) return this.size;
    const share = (total - this.records) / (LAST_PIECES * (this.threads.length + 1));
    return Math.ceil(Math.min(this.size, Math.max(share, this.size / LAST_PIECES)));
  }

  /** The least busy thread that has room. It needs pieces in hand for the time that the main thread is working. */
  private idleThread(): Thread<Result> | undefined {
    const quick = this.size > 1;
    const depth = this.job.brisk ? 3 : quick ? 2 : 1;
    return this.threads
      .filter(({ waiting }) => waiting.length < depth)
      .sort((a, b) => a.waiting.length - b.waiting.length)[0];
  }

  private fill(slot: Slot<Result>, result: Result): void {
    slot.result = result;
    this.records += result.records;
    this.milliseconds += result.milliseconds;
    const { milliseconds: aim = PIECE_MS } = this.job;
    const fitting = Math.round((aim * result.records) / (result.milliseconds || aim));
    this.size = Math.max(this.job.least, Math.min(fitting, this.size * 4, this.job.most));
  }

  private worthThreads(): boolean {
    if (this.job.threads === 1 || this.records === 0) return false;
    const { total } = this.feed;
    if (total === undefined) return this.milliseconds > WORTH_THREADS_MS;
    // The first records of slower work say little: they pay for compiling the code.
    if (!this.job.brisk && this.milliseconds < WORTH_THREADS_MS / 2) return false;
    return total - this.records > 1 && ((total - this.records) * this.milliseconds) / this.records > WORTH_THREADS_MS;
  }

  private async startThreads(): Promise<void> {
    const { script, data, brisk, threads = availableParallelism() } = this.job;
    if (threads === 1) return;
    const { Worker } = await import("node:worker_threads");
    const pieces = Math.ceil(((this.feed.total ?? Number.POSITIVE_INFINITY) - this.records) / this.size);
    for (let started = brisk ? 1 : 0; started < Math.min(threads, pieces); started++) {
      const worker = new Worker(script, { workerData: data });
      const waiting: Slot<Result>[] = [];
      worker.on("message", (result: Result) => {
        this.fill(waiting.shift() ?? {}, result);
        this.wake();
      });
      worker.on("error", (error) => {
        this.failure = error;
        this.wake();
      });
      this.threads.push({ worker, waiting });
    }
  }
}

export function runInOrder<Piece, Result extends Done>(
  job: Job<Piece, Result>,
  feed: Feed<Piece>,
): AsyncGenerator<Result> {
  return new Pool(job, feed).results();
}
