import { useLayoutEffect, useRef } from "preact/hooks";

/** Whether text that is pasted or dropped belongs to a field. */
export function isInTextField({ target }: Event): boolean {
  return target instanceof Element && target.matches('textarea, input[type="text"]');
}

/** Whether a key belongs to a form control or an open dialog, and so not to the board. */
export function isKeyTaken({ target }: KeyboardEvent): boolean {
  return target instanceof HTMLInputElement || document.querySelector("dialog[open]") !== null;
}

/** Listens on the whole document, always with the handler of the latest render. */
export function useDocumentEvent<Type extends keyof DocumentEventMap>(
  type: Type,
  handler: (event: DocumentEventMap[Type]) => void,
): void {
  const latest = useRef(handler);
  latest.current = handler;
  useLayoutEffect(() => {
    const listener = (event: DocumentEventMap[Type]): void => latest.current(event);
    document.addEventListener(type, listener);
    return () => document.removeEventListener(type, listener);
  }, [type]);
}
