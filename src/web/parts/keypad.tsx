import type { ComponentChildren, VNode } from "preact";
import { DIGITS } from "../game/cells.ts";
import type { Session } from "../game/session.ts";
import { useWords } from "../words/words.ts";
import { Button } from "./button.tsx";

interface KeypadProps {
  readonly session: Session;
  /** The digits on the board, to show which are used up. */
  readonly grid: string;
  readonly pencil?: boolean;
  readonly onDigit: (digit: string) => void;
  readonly onErase: () => void;
  /** Further tools. */
  readonly children: ComponentChildren;
}

export function Keypad({ session, grid, pencil = false, onDigit, onErase, children }: KeypadProps): VNode {
  const { keypad } = useWords();
  const usedUp = (digit: string): boolean => grid.split(digit).length > 9;
  // A click leaves the focus on the board, so that the arrow keys go on working.
  return (
    <fieldset class={pencil ? "keypad pencil" : "keypad"} aria-label={keypad.label} onMouseDown={keepFocus}>
      <div class="digits">
        {DIGITS.map((digit) => (
          <button
            key={digit}
            type="button"
            class={usedUp(digit) ? "key used-up" : "key"}
            onClick={() => onDigit(digit)}
          >
            {digit}
          </button>
        ))}
      </div>
      <div class="tools">
        <Button
          look="tool"
          icon="undo"
          label={keypad.undo}
          disabled={!session.canUndo}
          onClick={() => session.undo()}
        />
        <Button
          look="tool"
          icon="redo"
          label={keypad.redo}
          disabled={!session.canRedo}
          onClick={() => session.redo()}
        />
        <Button look="tool" icon="erase" label={keypad.erase} onClick={onErase} />
        {children}
      </div>
    </fieldset>
  );
}

function keepFocus(event: Event): void {
  event.preventDefault();
}
