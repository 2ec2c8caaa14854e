import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Board, useCursor } from "../board/board.tsx";
import { useTyping } from "../board/typing.ts";
import type { Desk } from "../desk.ts";
import { BLANK, isSolved } from "../game/cells.ts";
import { enter, erase, type Game, gridOf, newGame, shownMarks, toggleMark } from "../game/game.ts";
import { hasProgress } from "../game/link.ts";
import { Button } from "../parts/button.tsx";
import { Findings, findingFlags, Origin } from "../parts/findings.tsx";
import { Keypad } from "../parts/keypad.tsx";
import { useAdvice } from "./advice.tsx";

export function Play({ desk }: { readonly desk: Desk }): VNode {
  const { words, session } = desk;
  const { game } = session;
  const grid = gridOf(game);
  const cursor = useCursor(Math.max(grid.indexOf(BLANK), 0));
  const [pencil, setPencil] = useState(false);
  const advice = useAdvice(desk);
  const solved = isSolved(grid) && grid !== game.givens;

  function write(digits: string, shifted = false): void {
    const put = (before: Game, digit: string): Game => {
      if (digit === BLANK) return erase(before, cursor.cell);
      return (pencil || shifted ? toggleMark : enter)(before, cursor.cell, digit);
    };
    session.change([...digits].reduce(put, session.game));
  }

  const remove = (): void => write(BLANK);
  const togglePencil = (): void => setPencil(!pencil);
  const toggleAuto = (): void => session.change({ ...game, auto: !game.auto });
  const onText = useTyping(session, { write, backspace: remove, remove, space: togglePencil });

  return (
    <>
      <Board
        givens={game.givens}
        grid={grid}
        marks={shownMarks(game)}
        flags={{ ...findingFlags(desk), ...advice.flags }}
        cursor={cursor}
        onText={onText}
      >
        {advice.drawing}
      </Board>
      <div class="panel stack">
        <Keypad session={session} grid={grid} pencil={pencil} onDigit={write} onErase={remove}>
          <Button look="tool" icon="pencil" label={words.play.pencil} pressed={pencil} onClick={togglePencil} />
          <Button look="tool" icon="spark" label={words.play.auto} pressed={game.auto} onClick={toggleAuto} />
        </Keypad>
        <p class="spoken" role="status">
          {pencil ? words.play.pencilOn : words.play.pencilOff}
        </p>
        <div class="row even">
          <Button look="primary" icon="bulb" label={words.play.hint} disabled={solved} onClick={advice.hint} />
          <Button icon="check" label={words.play.check} onClick={advice.check} />
          <Restart desk={desk} />
        </div>
        <div class="advice" aria-live="polite">
          {solved ? <Solved desk={desk} /> : advice.card}
        </div>
        <Findings desk={desk} />
        <Origin desk={desk} />
        {session.isExample && !session.canUndo && !advice.card && <p class="aside">{words.play.welcome}</p>}
        <Shortcuts desk={desk} />
      </div>
    </>
  );
}

function Restart({ desk: { words, session } }: { readonly desk: Desk }): VNode {
  const restart = (): void => session.change(newGame({ givens: session.game.givens }));
  return <Button icon="restart" label={words.play.restart} disabled={!hasProgress(session.game)} onClick={restart} />;
}

function Solved({ desk }: { readonly desk: Desk }): VNode {
  const { play } = desk.words;
  return (
    <div class="card good stack">
      <h2>{play.solved}</h2>
      <Button icon="plus" label={play.another} onClick={() => desk.showDialog("new")} />
    </div>
  );
}

function Shortcuts({ desk: { words } }: { readonly desk: Desk }): VNode {
  return (
    <details class="aside">
      <summary>{words.play.keyboard}</summary>
      <dl class="shortcuts">
        {Object.values(words.play.shortcuts).map(({ keys, effect }) => (
          <div key={keys}>
            <dt>{keys}</dt>
            <dd>{effect}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}
