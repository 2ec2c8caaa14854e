import type { VNode } from "preact";
import { levelName, statusName, techniqueName } from "../../api/text.ts";
import type { Desk } from "../desk.ts";
import { EMPTY_GRID } from "../game/cells.ts";
import { useJob } from "../jobs/job.ts";
import { Button } from "./button.tsx";
import { Icon } from "./icon.tsx";
import { JobStatus } from "./job-status.tsx";

/** The line above the board: the verdict and the rating, kept up to date as the givens change. */
export function Status({ desk }: { readonly desk: Desk }): VNode {
  const { words, diagnosis, session } = desk;
  const status = session.game.givens === EMPTY_GRID ? undefined : diagnosis.result?.status;
  return (
    <div class="status">
      <p role="status">
        {status && (
          <span class={status === "unique" ? "chip good" : "chip warn"}>
            <Icon name={status === "unique" ? "check" : "warning"} />
            <span class="capital">{statusName(status, words)}</span>
          </span>
        )}
      </p>
      <JobStatus job={diagnosis} label={words.status.checking} />
      {status === "unique" && <Rating desk={desk} />}
      {desk.mode !== "edit" && <Button look="quiet" label={words.status.edit} onClick={() => desk.setMode("edit")} />}
    </div>
  );
}

function Rating({ desk: { words, session } }: { readonly desk: Desk }): VNode | null {
  const { givens } = session.game;
  const job = useJob((run) => run("rate", givens), [givens]);
  if (job.outcome.state !== "done") return <JobStatus job={job} label={words.status.rating} />;
  if (job.result?.status !== "unique" || !job.result.hardest) return null;
  const { level, rating, hardest, stopped } = job.result;
  return (
    <p class="chip" title={words.status.hardest(techniqueName(hardest, words))}>
      <span class="capital">{`${levelName(level, words)} · ${rating.toFixed(1)}${stopped ? "+" : ""}`}</span>
    </p>
  );
}
