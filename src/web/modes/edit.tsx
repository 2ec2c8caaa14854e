import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Board, useCursor } from "../board/board.tsx";
import { focusBoard } from "../board/focus.ts";
import { useTyping } from "../board/typing.ts";
import type { Desk } from "../desk.ts";
import { BLANK, filledCells } from "../game/cells.ts";
import { setGiven } from "../game/game.ts";
import { Button } from "../parts/button.tsx";
import { Findings, findingFlags } from "../parts/findings.tsx";
import { Keypad } from "../parts/keypad.tsx";

/** Typing in the givens. The cursor moves on after each digit, so a puzzle can be typed straight through. */
export function Edit({ desk }: { readonly desk: Desk }): VNode {
  const { words, session } = desk;
  const { givens } = session.game;
  const cursor = useCursor();
  const { cell } = cursor;
  useLayoutEffect(focusBoard, []);

  function write(digits: string): void {
    const fitting = [...digits.slice(0, 81 - cell)];
    session.change(fitting.reduce((game, digit, offset) => setGiven(game, cell + offset, digit), session.game));
    cursor.moveTo(Math.min(cell + fitting.length, 80));
  }

  function clear(target: number): void {
    session.change(setGiven(session.game, target, BLANK));
    cursor.moveTo(target);
  }

  const backspace = (): void => clear(givens[cell] === BLANK ? Math.max(cell - 1, 0) : cell);
  const skip = (): void => write(BLANK);
  const onText = useTyping(session, { write, backspace, remove: () => clear(cell), space: skip });

  return (
    <>
      <Board givens={givens} grid={givens} flags={findingFlags(desk)} cursor={cursor} onText={onText} />
      <div class="panel stack">
        <Keypad session={session} grid={givens} onDigit={write} onErase={backspace}>
          <Button look="tool" icon="forward" label={words.edit.blank} onClick={skip} />
        </Keypad>
        <Button look="primary" icon="check" label={words.edit.done} onClick={() => desk.setMode("play")} />
        <p class="aside">{words.edit.guide(filledCells(givens).length)}</p>
        {!stillTyping(desk) && <Findings desk={desk} />}
      </div>
    </>
  );
}

/** A puzzle that is half typed has countless solutions, which is no news. */
function stillTyping({ diagnosis: { result } }: Desk): boolean {
  return result?.status === "multiple" && result.capped;
}
