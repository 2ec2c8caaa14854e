import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { describeVerdict } from "../../api/text.ts";
import { Board } from "../board/board.tsx";
import type { Desk } from "../desk.ts";
import { useJob } from "../jobs/job.ts";
import { Button } from "../parts/button.tsx";
import { Findings, findingFlags, Origin } from "../parts/findings.tsx";
import { copyText, download, solveFile } from "../transfer.ts";

/** The solution, shown without touching the player's entries, and the ways to take it away. */
export function Solve({ desk }: { readonly desk: Desk }): VNode {
  const { words, session } = desk;
  const { givens } = session.game;
  const verdict = desk.diagnosis.result;
  const [example, setExample] = useState<number>();
  const examples = verdict?.status === "multiple" ? verdict.examples : [];
  const chosen = example === undefined ? undefined : examples.at(example);
  const grid = verdict?.status === "unique" ? verdict.solution : (chosen ?? givens);

  return (
    <>
      <Board givens={givens} grid={grid} flags={findingFlags(desk)} />
      <div class="panel stack">
        <div aria-live="polite">
          {verdict?.status === "unique" && (
            <div class="card good">
              <h2>{words.solve.solved}</h2>
              <p>{describeVerdict(verdict, words)[0]}</p>
            </div>
          )}
          <Findings desk={desk} />
        </div>
        {examples.length > 0 && (
          <div class="row even">
            {examples.map((solution, index) => (
              <Button
                key={solution}
                label={words.solve.example(index + 1)}
                pressed={index === example}
                onClick={() => setExample(index === example ? undefined : index)}
              />
            ))}
          </div>
        )}
        <Downloads desk={desk} />
        <Copies desk={desk} grid={grid} />
        <Origin desk={desk} />
      </div>
    </>
  );
}

function Downloads({ desk }: { readonly desk: Desk }): VNode {
  const { words, errands, origin } = desk;
  const { givens } = desk.session.game;
  // Once the givens are edited, the file no longer holds the puzzle on the board.
  const own = origin?.givens === givens && origin.file.fillable ? origin.file : undefined;
  const save = (kind: "workbook" | "pdf"): void =>
    errands.start(kind, async (run) => download(await run(kind, { givens, lang: words.lang }), words));
  return (
    <>
      <h3>{words.solve.download}</h3>
      {own && <Button look="primary" icon="download" label={words.solve.own} onClick={() => solveFile(desk, own)} />}
      <div class="row even">
        {!own && <Button icon="download" label={words.solve.workbook} onClick={() => save("workbook")} />}
        <Button icon="download" label={words.solve.pdf} onClick={() => save("pdf")} />
      </div>
    </>
  );
}

function Copies({ desk: { words, errands }, grid }: { readonly desk: Desk; readonly grid: string }): VNode {
  // Made ahead, because a browser allows copying only straight after a click.
  const copies = useJob((run) => run("copies", grid), [grid]).result;
  const copy = (as: "text" | "cells"): void => copies && errands.start("copy", () => copyText(copies[as], words));
  return (
    <>
      <h3>{words.solve.copy}</h3>
      <div class="row even">
        <Button icon="copy" label={words.solve.text} disabled={!copies} onClick={() => copy("text")} />
        <Button icon="copy" label={words.solve.cells} disabled={!copies} onClick={() => copy("cells")} />
      </div>
    </>
  );
}
