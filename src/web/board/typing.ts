import { useRef } from "preact/hooks";
import { isKeyTaken, useDocumentEvent } from "../events.ts";
import { BLANK } from "../game/cells.ts";
import type { Session } from "../game/session.ts";
import { focusBoard } from "./focus.ts";
import { digitOfKey, plainText } from "./keys.ts";

export interface Typing {
  /** Digits in the order typed, with `.` for a blank. */
  write(digits: string, shifted: boolean): void;
  backspace(): void;
  remove(): void;
  space(): void;
}

function toDigits(text: string): string {
  return text.replace(/[^\d.]/g, "").replaceAll("0", BLANK);
}

/** Sends the keyboard to the board, wherever the focus is. Returns the handler for text from an input method. */
export function useTyping(session: Session, typing: Typing): (text: string) => void {
  // An input method may report a key and then send the same digit again as text.
  const echo = useRef<string | undefined>(undefined);

  function actionOf(event: KeyboardEvent): (() => void) | undefined {
    const key = plainText(event.key).toLowerCase();
    if (event.ctrlKey || event.metaKey) {
      if (key === "y" || (key === "z" && event.shiftKey)) return () => session.redo();
      return key === "z" ? () => session.undo() : undefined;
    }
    const digit = key === BLANK ? BLANK : digitOfKey(event);
    if (digit) return () => typing.write(toDigits(digit), event.shiftKey);
    if (key.startsWith("arrow") && !event.defaultPrevented) return focusBoard;
    if (key === "backspace") return typing.backspace;
    if (key === "delete") return typing.remove;
    const onControl = event.target instanceof Element && event.target.matches("button, summary");
    return key === " " && !onControl ? typing.space : undefined;
  }

  useDocumentEvent("keydown", (event) => {
    const action = isKeyTaken(event) || event.altKey || event.isComposing ? undefined : actionOf(event);
    echo.current = action && event.key === "Process" ? digitOfKey(event) : undefined;
    if (!action) return;
    event.preventDefault();
    action();
  });

  return (text) => {
    if (text !== echo.current && toDigits(text)) typing.write(toDigits(text), false);
    echo.current = undefined;
  };
}
