import { useState } from "preact/hooks";
import { Job, useRedraw, type Work } from "./jobs/job.ts";
import type { Words } from "./words/words.ts";

export type ErrandKind = keyof Words["errands"];

const MESSAGE_MS = 8000;

/** Work that the visitor asked for, such as a download. It may end with a message for them. */
export interface Errands {
  readonly jobs: ReadonlyMap<ErrandKind, Job<string | undefined>>;
  /** Takes the place of an earlier errand of the same kind. */
  start(kind: ErrandKind, work: Work<string | undefined>): void;
  dismiss(kind: ErrandKind): void;
  dismissEnded(): void;
}

export function useErrands(): Errands {
  const redraw = useRedraw();
  const [jobs] = useState(() => new Map<ErrandKind, Job<string | undefined>>());

  function dismiss(kind: ErrandKind): void {
    jobs.get(kind)?.cancel();
    jobs.delete(kind);
    redraw();
  }

  function start(kind: ErrandKind, work: Work<string | undefined>): void {
    dismiss(kind);
    const job = new Job(work, () => {
      if (job.outcome.state === "done") setTimeout(() => jobs.get(kind) === job && dismiss(kind), MESSAGE_MS);
      redraw();
    });
    jobs.set(kind, job);
    job.start();
  }

  function dismissEnded(): void {
    for (const [kind, job] of jobs) if (job.outcome.state !== "running") dismiss(kind);
  }

  return { jobs, start, dismiss, dismissEnded };
}
