/** Hints and checks: what the page says about the player's position, until the position changes. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { stepMarks } from "../../api/draw.ts";
import type { Hint } from "../../api/index.ts";
import { describeOutcome, describeStep } from "../../api/text.ts";
import type { CellFlags } from "../board/flags.ts";
import { StepDrawing } from "../board/step-drawing.tsx";
import type { Desk } from "../desk.ts";
import { filledCells, toIndex } from "../game/cells.ts";
import { follow, type Game, shownMarks } from "../game/game.ts";
import { useJob } from "../jobs/job.ts";
import type { Frame, Question } from "../jobs/logic.ts";
import { Button } from "../parts/button.tsx";
import { JobStatus } from "../parts/job-status.tsx";
import { Pager } from "../parts/pager.tsx";
import { StepText } from "../parts/step-text.tsx";
import { useWords } from "../words/words.ts";

interface Advice {
  readonly card?: VNode;
  readonly flags?: CellFlags;
  readonly drawing?: VNode;
}

/** How much of a hint is shown: 0 is the nudge, 1 is where to look, and from 2 on its steps in full. */
const WHERE = 1;
const FULL = 2;

export function useAdvice(desk: Desk): Advice & { hint(): void; check(): void } {
  const { words, session } = desk;
  const [asked, setAsked] = useState<Question>();
  const [stage, setStage] = useState(0);
  const question = asked?.game === session.game ? asked : undefined;
  if (asked && !question) setAsked(undefined);
  const job = useJob(async (run) => question && run("advise", question), [question]);
  const tip = job.result;

  function ask(kind: Question["kind"]): void {
    setAsked({ game: session.game, kind });
    setStage(0);
  }

  function advice(): Advice {
    if (!question) return {};
    if (!tip) return { card: <JobStatus job={job} label={words.advice.thinking} /> };
    if (tip.frames.length === 0) {
      return { card: <Remarks question={question} hint={tip.hint} ask={ask} />, flags: mistakeFlags(tip.hint) };
    }
    const apply = (): void => session.change(follow(session.game, tip.hint.steps));
    const hide = (): void => setAsked(undefined);
    return {
      card: <HintCard frames={tip.frames} stage={stage} onStage={setStage} onApply={apply} onHide={hide} />,
      drawing: hintDrawing(session.game, tip.frames, stage),
    };
  }

  return {
    ...advice(),
    hint() {
      if (tip?.frames.length) setStage(Math.min(stage + 1, FULL + tip.frames.length - 1));
      else ask("hint");
    },
    check: () => ask("check"),
  };
}

function mistakeFlags({ mistakes, missingMarks }: Hint): CellFlags {
  const missing = missingMarks.map(toIndex);
  return { missing, wrong: mistakes.map(toIndex).filter((cell) => !missing.includes(cell)) };
}

function hintDrawing(game: Game, frames: readonly Frame[], stage: number): VNode | undefined {
  if (stage < WHERE) return undefined;
  const { step, candidates } = frames[Math.max(stage - FULL, 0)];
  const marks = stepMarks(step, { detail: stage === WHERE ? "where" : "full" });
  const needsCandidates = frames.some((frame) => frame.step.remove.length > 0);
  return <StepDrawing marks={marks} candidates={candidates} shown={needsCandidates ? candidates : shownMarks(game)} />;
}

interface RemarksProps {
  readonly question: Question;
  readonly hint: Hint;
  readonly ask: (kind: Question["kind"]) => void;
}

/** The answer when there is no step to show: mistakes, their absence, or why logic has nothing to offer. */
function Remarks({ question, hint, ask }: RemarksProps): VNode {
  const { lang, advice } = useWords();
  const { status, mistakes, missingMarks } = hint;
  if (status === "none" || status === "invalid") return <p class="card">{advice.mendFirst}</p>;
  if (question.kind === "check" && mistakes.length === 0) {
    if (status === "multiple") return <p class="card">{advice.possible}</p>;
    return <p class="card good">{advice.right(filledCells(question.game.entries).length)}</p>;
  }
  // Many players mark only some of a cell's candidates, and mean nothing by leaving one out.
  const onlyMarks = mistakes.length > 0 && mistakes.length === missingMarks.length;
  return (
    <div class="card warn stack">
      {describeOutcome(hint, { lang, detail: "where" }).map((line) => (
        <p key={line}>{line}</p>
      ))}
      {onlyMarks && <Button label={advice.withoutMarks} onClick={() => ask("hint-without-marks")} />}
    </div>
  );
}

interface HintCardProps {
  readonly frames: readonly Frame[];
  readonly stage: number;
  readonly onStage: (stage: number) => void;
  readonly onApply: () => void;
  readonly onHide: () => void;
}

function HintCard({ frames, stage, onStage, onApply, onHide }: HintCardProps): VNode {
  const { lang, advice, steps } = useWords();
  const index = Math.max(stage - FULL, 0);
  const { step } = frames[index];
  const full = stage >= FULL;
  const more = stage === WHERE ? advice.showStep : advice.showWhere;
  return (
    <div class="card stack">
      {full && frames.length > 1 && (
        <div>
          <h2>{steps.position(index + 1, frames.length)}</h2>
          <Pager index={index} count={frames.length} labels={steps.pager} onChange={(to) => onStage(FULL + to)} />
        </div>
      )}
      {full ? (
        <StepText step={step} />
      ) : (
        <p>{describeStep(step, { lang, detail: stage === WHERE ? "where" : "nudge" })}</p>
      )}
      <div class="row even">
        <Button label={full ? advice.apply : more} onClick={full ? onApply : () => onStage(stage + 1)} />
        <Button look="quiet" label={advice.hide} onClick={onHide} />
      </div>
    </div>
  );
}
