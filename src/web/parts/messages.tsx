import type { VNode } from "preact";
import type { Errands } from "../errands.ts";
import type { Session, SessionNews } from "../game/session.ts";
import { removeStored } from "../game/storage.ts";
import { useWords, type Words } from "../words/words.ts";
import { Button } from "./button.tsx";
import { JobStatus } from "./job-status.tsx";

function newsText(news: SessionNews, words: Words): string {
  return "fault" in news ? words.news[news.kind][news.fault] : words.news[news.kind];
}

/** What the session has to say about links and storage. */
export function News({ session }: { readonly session: Session }): VNode {
  const words = useWords();
  function discard(news: Extract<SessionNews, { kind: "bad-store" }>): void {
    for (const key of news.keys) removeStored(key);
    session.dismiss(news);
  }
  return (
    <div class="news" role="alert">
      {session.news.map((news) => (
        <div key={newsText(news, words)} class={`message ${news.kind}`}>
          <p>{newsText(news, words)}</p>
          {news.kind === "visiting" && (
            <Button look="quiet" label={words.news.resume} onClick={() => session.open(news.own.game)} />
          )}
          {news.kind === "bad-store" && news.fault === "damaged" && (
            <Button look="quiet" label={words.news.discard} onClick={() => discard(news)} />
          )}
          <Button look="icon" icon="close" label={words.dismiss} onClick={() => session.dismiss(news)} />
        </div>
      ))}
    </div>
  );
}

/** Errands that are under way, have failed, or have ended with a message. */
export function Toasts({ errands }: { readonly errands: Errands }): VNode {
  const words = useWords();
  const shown = [...errands.jobs].filter(([, job]) => job.outcome.state !== "done" || job.result);
  return (
    <div class="toasts" aria-live="polite">
      {shown.map(([kind, job]) => (
        <div key={kind} class="message">
          {job.result ? <p>{job.result}</p> : <JobStatus job={job} label={words.errands[kind]} />}
          {job.outcome.state !== "running" && (
            <Button look="icon" icon="close" label={words.dismiss} onClick={() => errands.dismiss(kind)} />
          )}
        </div>
      ))}
    </div>
  );
}
