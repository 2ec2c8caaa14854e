import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { stepMarks } from "../../api/draw.ts";
import type { TechniqueId } from "../../api/index.ts";
import { describeOutcome, techniqueName } from "../../api/text.ts";
import { Board } from "../board/board.tsx";
import { StepDrawing } from "../board/step-drawing.tsx";
import type { Desk } from "../desk.ts";
import { isKeyTaken, useDocumentEvent } from "../events.ts";
import { NO_MARKS } from "../game/cells.ts";
import { useJob } from "../jobs/job.ts";
import type { Frame, Lesson } from "../jobs/logic.ts";
import { Findings, findingFlags } from "../parts/findings.tsx";
import { JobStatus } from "../parts/job-status.tsx";
import { Pager } from "../parts/pager.tsx";
import { StepText } from "../parts/step-text.tsx";
import { useWords } from "../words/words.ts";

/** The whole explanation, a step at a time. After the last step comes the grid that it leaves. */
export function Learn({ desk }: { readonly desk: Desk }): VNode {
  const { givens } = desk.session.game;
  const job = useJob((run) => run("teach", givens), [givens]);
  const lesson = job.result;
  const solvable = lesson?.explanation.status === "unique" || lesson?.explanation.status === "multiple";
  const [index, setIndex] = useState(0);
  const frame = lesson?.frames.at(index);
  // A puzzle that needs only singles is easier to follow without a board full of candidates.
  const needsCandidates = lesson?.frames.some(({ step }) => step.remove.length > 0);
  const shown = frame && needsCandidates ? frame.candidates : NO_MARKS;

  return (
    <>
      <Board
        givens={givens}
        grid={frame?.grid ?? lesson?.end ?? givens}
        marks={shown}
        flags={frame ? {} : findingFlags(desk)}
      >
        {frame && <StepDrawing marks={stepMarks(frame.step)} candidates={frame.candidates} shown={shown} />}
      </Board>
      <div class="panel stack">
        <JobStatus job={job} label={desk.words.learn.working} />
        {solvable && <Steps lesson={lesson} index={index} onChange={setIndex} />}
        <Findings desk={desk} />
      </div>
    </>
  );
}

interface StepsProps {
  readonly lesson: Lesson;
  readonly index: number;
  readonly onChange: (index: number) => void;
}

function Steps({ lesson: { frames, explanation }, index, onChange }: StepsProps): VNode {
  const { lang, learn, steps } = useWords();
  const frame = frames.at(index);

  useDocumentEvent("keydown", (event) => {
    if (event.defaultPrevented || event.altKey || event.metaKey || isKeyTaken(event)) return;
    if (event.key === "ArrowLeft") onChange(Math.max(index - 1, 0));
    if (event.key === "ArrowRight") onChange(Math.min(index + 1, frames.length));
  });

  return (
    <>
      <Pager index={index} count={frames.length + 1} labels={steps.pager} onChange={onChange} />
      <div class="card stack" aria-live="polite">
        <h2>{frame ? steps.position(index + 1, frames.length) : learn.end}</h2>
        {frame ? (
          <StepText step={frame.step} />
        ) : (
          <p>{describeOutcome(explanation, { lang }).at(0) ?? learn.finished}</p>
        )}
      </div>
      {frames.length > 0 && <Techniques frames={frames} index={index} onChange={onChange} />}
    </>
  );
}

/** The techniques in use. Each leads to its next step, and from its last back to its first. */
function Techniques({ frames, index, onChange }: Omit<StepsProps, "lesson"> & { frames: readonly Frame[] }): VNode {
  const words = useWords();
  const used = frames.map(({ step }) => step.technique);

  function goTo(technique: TechniqueId): void {
    const later = used.indexOf(technique, index + 1);
    onChange(later >= 0 ? later : used.indexOf(technique));
  }

  return (
    <>
      <h3>{words.learn.techniques}</h3>
      <ul class="row techniques">
        {[...new Set(used)].map((technique) => (
          <li key={technique}>
            <button type="button" class="chip" aria-current={technique === used[index]} onClick={() => goTo(technique)}>
              <span class="capital">{techniqueName(technique, words)}</span>
              {` ×${used.filter((other) => other === technique).length}`}
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}
