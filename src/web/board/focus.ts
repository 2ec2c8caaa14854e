import { useLayoutEffect } from "preact/hooks";

export function focusBoard(): void {
  document.querySelector<HTMLElement>('[role="gridcell"][tabindex="0"]')?.focus({ preventScroll: true });
}

/** When the focused control goes away, as a hint's buttons do, the focus goes to the board and not to nowhere. */
export function useFocusRescue(): void {
  useLayoutEffect(() => {
    let focused: Node | undefined;
    document.addEventListener("focusin", ({ target }) => {
      focused = target as Node;
    });
    const observer = new MutationObserver(() => {
      if (focused?.isConnected === false && document.activeElement === document.body) focusBoard();
    });
    observer.observe(document.body, { childList: true, subtree: true });
  }, []);
}
